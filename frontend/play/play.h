// `qixlab play`
#pragma once

#include "frontend/setup/setup.h"

namespace qixlab {

struct PlayOptions {
  SetupOptions setup;
  std::string dropped{};  // a file to open, whatever its kind
  std::string record;     // empty for no recording
  int64_t frames = 0;     // quit on reaching this many; 0 for never
  bool paused = false;
  bool stats = false;
};

// Returns when the player quits. Throws if a file could not be written along the way.
void play(PlayOptions options);

}  // namespace qixlab
