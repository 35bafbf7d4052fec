// Turns the options that most commands share into everything that fixes a run.
#pragma once

#include <string>

#include "core/helix/setup.h"
#include "frontend/system/warn.h"

namespace qixlab {

// Each is empty when it was not given.
struct SetupOptions {
  std::string roms;
  std::string replay;
  std::string fill;
  std::string timing;
  std::string nvram;
  std::string diagnostic{};  // these two are in place of `roms`
  std::string source{};
  std::string ram{};
  std::vector<std::string> images{};  // so are these
  std::vector<std::string> symbols{};

  // Whichever of the four was given, or else the symbols that take the place of HELIX's.
  const std::string& programName() const {
    if (!images.empty()) return images.front();
    if (!symbols.empty() && (source + diagnostic + roms).empty()) return symbols.front();
    return !source.empty() ? source : !diagnostic.empty() ? diagnostic : roms;
  }
};

// An option overrides the replay's header. Warnings go to standard error.
Setup loadSetup(const SetupOptions& options);

// A strategy's name in any letter case, or the path of a source.
FillChoice loadFill(const std::string& name, const Program& helix = helixProgram());

CaptureList loadCaptureList(const std::string& path);

// Call as a run ends.
void warnIfWaitingOnFirstBoot(const Runner& runner);

// Warns about the undocumented opcodes that the board has met since the last call.
class UndocumentedReporter {
 public:
  void report(const Board& board);

 private:
  size_t reported_ = 0;
};

}  // namespace qixlab
