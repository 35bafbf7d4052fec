// Sees what moves by what it rubs out: a long thin streak is one of the Qix's lines, and a small scatter is a
// spark. Paint, lettering, a watermark and a glow all stay, so they do not show.
#pragma once

#include "frontend/footage/measure/observation.h"

namespace qixlab {

class MovementSpotter {
 public:
  // Half of what is left of a blue line, the faintest.
  explicit MovementSpotter(const Levels& levels) : leastChange_(10 + levels.line() / 10 + levels.noise) {}

  // Takes each new picture of the field, once its marker is found.
  void add(const Plane& luma, const Area& open, Observation& seen);

 private:
  std::vector<FieldPoint> rubbedOut(const Plane& luma, double time);
  bool touchesMarker(const std::vector<FieldPoint>& group) const;
  void classify(const std::vector<FieldPoint>& group, const Area& open, Observation& seen) const;

  int leastChange_;
  Plane before_{};
  std::vector<double> litAt_ = std::vector<double>(kPlanePixels);
  FieldPoint marker_;  // where it was last seen
};

}  // namespace qixlab
