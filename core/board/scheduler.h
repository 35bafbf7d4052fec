// Decides who runs when. The data CPU leads. The video CPU and the 6802 follow, and are brought up to date
// only where the data CPU could see them or be seen. The 6809s also stop together as the CRTC starts each
// line, unless the data CPU is asleep or the frame is assumed to be steady (see speculation.h).
//
// Synchronising is what costs time, so each time the scheduler also finds out for how long the follower will
// stay quiet, by running it ahead. The data CPU's writes to shared RAM mostly need no synchronising at all
// (see shared_write_queue.h).
#pragma once

#include <limits>

#include "core/board/hardware.h"

namespace qixlab {

inline constexpr Cycles kEndOfFrame = std::numeric_limits<Cycles>::max();

// As Board::runUntil(), for a `stop` that has not been reached.
bool runScheduler(Hardware& hardware, Cycles stop, Controls controls, FrameLog* log);

}  // namespace qixlab
