// Runs stock MAME on our ROMs, NVRAM and controls, in a temporary folder of its own.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/io/temporary_folder.h"
#include "frontend/setup/setup.h"
#include "frontend/system/process.h"

namespace qixlab {

// `chosen` is the user's --mame, or empty to search. Throws when there is no MAME.
std::filesystem::path findMame(const std::string& chosen = "");
std::string mameVersion(const std::filesystem::path& mame);
// The timing that follows this MAME, with a warning if that is only the nearest.
Timing timingToFollow(const std::filesystem::path& mame);

struct MameOptions {
  int64_t frames = 0;   // it exits after this many; with 0 it runs no script and has no controls
  std::string probe{};  // Lua that may write to `out`, and define on_frame()
  std::vector<std::string> arguments{};  // for example {"-aviwrite", "run.avi"}; such files land in folder()
  // Without a word from the probe for this long, read() gives up on it.
  std::chrono::milliseconds longestSilence = std::chrono::minutes(1);
};

class MameRun {
 public:
  MameRun(const std::filesystem::path& mame, const Setup& setup, const MameOptions& options);

  // Fills `bytes` from what the probe wrote. False at the end. Throws if MAME has stalled.
  bool read(std::span<uint8_t> bytes);

  // Waits for the end and returns what MAME printed. Throws if it did not get there, which MAME only confirms
  // for a run of two seconds or more.
  std::string finish();

  // For when the probe's output stopped too soon.
  [[noreturn]] void failEarly();

  const TemporaryFolder& folder() const { return folder_; }

 private:
  std::filesystem::path mame_;
  std::chrono::milliseconds longestSilence_;
  TemporaryFolder folder_;
  std::unique_ptr<Process> process_;
};

}  // namespace qixlab
