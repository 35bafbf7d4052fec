// HELIX's own figures. They are measured afresh from the built-in ROMs, by the code that measures footage, so
// they follow the game and mean the same thing.
#pragma once

#include "core/run/runner.h"
#include "frontend/footage/measure/figures.h"

namespace qixlab {

// Some seconds of play that show every figure: a slow box, a walk along a wall, and a fast box. The Qix may
// cut one `attempt` short; each starts at another time, and so meets another Qix. `fillFrames` is how long it
// waits for each fill, and `fuseFrames` how long it stands on the second line.
Replay showcaseReplay(int attempt, int fillFrames, int fuseFrames = 0);
inline constexpr int kShowcaseAttempts = 60;

// Of the first `frames` frames of a run, straight from the board.
GameFigures measureRun(const RunSetup& setup, int64_t frames);

// With the factory's settings. The Qix wanders, so its length and speed are averaged over about `qixFrames`
// of play, or half a minute at most.
GameFigures measureHelix(double qixFrames = 0);

}  // namespace qixlab
