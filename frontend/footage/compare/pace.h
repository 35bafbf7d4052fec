// The speed of the footage, and its pauses, cuts and slips, from the frames that its pictures were found to
// show.
#pragma once

#include <vector>

#include "frontend/footage/compare/comparison.h"

namespace qixlab {

// A picture that says what time it is in our run.
struct TimedPicture {
  int32_t footageFrame = 0;
  int32_t first = 0;  // and last, of the frames that look the same
  int32_t last = 0;
  int32_t held = 0;  // pictures just before it that showed nothing new
};

// `step` is frames to a picture, and `jitter` how far off a frame may be by the rounding of frame rates.
void readPace(const std::vector<TimedPicture>& pictures, int64_t firstFootageFrame, double step,
              double jitter, FootageComparison& result);

}  // namespace qixlab
