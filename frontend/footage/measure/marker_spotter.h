// Finds what looks like the marker, a hollow red diamond, in each picture of the field.
#pragma once

#include "frontend/footage/measure/observation.h"

namespace qixlab {

// A marker on black has a likeness of 8 on the board, and about 4 in a video. Over walls or paint it may have
// as little as 1.
inline constexpr double kFullLikeness = 4;
inline constexpr double kLeastLikeness = 1;

struct MarkerCandidate {
  FieldPoint at;
  double likeness = 0;
  bool isNew = true;  // and not scenery, or a marker that stands
};

class MarkerSpotter {
 public:
  MarkerSpotter(const Levels& levels, double step) : levels_(levels), step_(step) {}

  std::vector<MarkerCandidate> candidates(const Channels& picture);

 private:
  Levels levels_;
  double step_;
  std::vector<int16_t> redness_ = std::vector<int16_t>(kPlanePixels);
  std::vector<int16_t> lately_ = redness_;  // less the scenery
  std::vector<int16_t> scenery_;            // the recent mean, in sixteenths
};

}  // namespace qixlab
