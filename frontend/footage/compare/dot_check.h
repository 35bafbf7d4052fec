// Looks in the footage, at full size, for the dots and thin lines that ours has lately drawn. Sparks that are
// a pixel out of place look the same once they are blurred, but fair footage still shows where each dot is.
#pragma once

#include "frontend/footage/compare/sighting.h"

namespace qixlab {

class DotCheck {
 public:
  // Takes the pictures of one video, and learns from them how much of a dot it keeps.
  Sighting compare(const Image& footage, const RunWindow& run, int64_t frame, const Sketch::Cells& hidden);

 private:
  double drawn_ = 1;
  double seen_ = 0;
};

}  // namespace qixlab
