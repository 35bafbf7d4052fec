// How like the marker, a hollow red diamond, each place in an upright picture looks.
#pragma once

#include <vector>

#include "core/rules/field_point.h"
#include "frontend/footage/read/levels.h"

namespace qixlab {

// Red less two thirds of green. The marker adds to that over black, a white wall and any paint but its own
// red.
using Redness = std::vector<int16_t>;
Redness rednessOf(const Image& picture);

// A marker on black has 8 on the board and about 4 in a video. Over walls or paint it may have as little as
// this.
inline constexpr double kLeastLikeness = 1;

class MarkerLook {
 public:
  MarkerLook(const Redness& redness, const Levels& levels);

  double likeness(FieldPoint centre) const;
  // Those on the lines of the grid with more than the least, within `reach` of `middle` each way.
  std::vector<FieldPoint> places(FieldPoint middle = {}, int reach = kScreenSize) const;

 private:
  std::vector<int16_t> contrasts_;
  double scale_;
};

}  // namespace qixlab
