// The shell command that opens the debugger where a fill went wrong.
#pragma once

#include "frontend/setup/setup.h"

namespace qixlab {

// Where a list of captures comes from: a file, the generator, the game that `frames` or a replay plays, or
// else the built-in set.
struct CaptureSource {
  std::string file{};
  int64_t random = 0;
  uint32_t seed = 1;
  int64_t frames = 0;
};

// For the start of the run.
std::string debugCommandFor(const SetupOptions& options);
// For a capture of a game. `options.fill` names the one fill.
std::string debugCommand(const SetupOptions& options, const CaptureRecord& wrong);
// For a capture of a list, by its index from 0.
std::string debugCommand(const SetupOptions& options, const CaptureSource& list, size_t index);

// Has the runner judge each capture, and warn of the first wrong one with its command.
void warnOfFirstWrongFill(Runner& runner, const Setup& setup, const SetupOptions& options);

}  // namespace qixlab
