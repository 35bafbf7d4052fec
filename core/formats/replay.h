// The controls of each frame, and what else fixes a run. docs/formats.md describes the text.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/controls.h"
#include "core/board/power_on_ram.h"
#include "core/board/state.h"

namespace qixlab {

inline constexpr int64_t kMostFrames = 20'000'000;  // four days of play
inline constexpr size_t kReplayFileLimit = 64 << 20;

struct Replay {
  struct Change {
    int64_t frame;
    Controls controls;
    bool operator==(const Change&) const = default;
  };

  std::optional<uint32_t> romChecksum;
  std::optional<Timing> timing;
  std::optional<Nvram> nvram;
  std::vector<Change> changes;  // in order of frame; the last may repeat its controls to mark the end
  PowerOnRam ram{};

  Controls at(int64_t frame) const;

  // Frames up to and including the last line's.
  int64_t length() const { return changes.empty() ? 0 : changes.back().frame + 1; }

  // Holds `controls` from `frame` on, and forgets whatever came at or after it.
  void hold(int64_t frame, Controls controls);

  bool operator==(const Replay&) const = default;
};

// The timings' names, for a message.
std::string timingChoices();

// RAM at power-on by its name, in lower case, as in a replay or after --ram.
inline constexpr std::string_view kPowerOnRamChoices =
    "zero, ff, random or random:SEED, with a seed up to 4294967295";
std::optional<PowerOnRam> findPowerOnRam(std::string_view name);
std::string powerOnRamName(PowerOnRam ram);

Replay parseReplay(std::string_view text, const std::string& name);

// A whole file is its header and then a line for each change.
std::string formatReplay(const Replay& replay);
std::string formatReplayHeader(const Replay& replay);
std::string formatReplayChange(const Replay::Change& change);

}  // namespace qixlab
