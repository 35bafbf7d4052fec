// The things that can be picked out of one picture of the field without knowing any other.
#pragma once

#include <optional>
#include <vector>

#include "frontend/footage/measure/observation.h"

namespace qixlab {

class Scene {
 public:
  // Both must outlive it.
  Scene(const FootagePicture& picture, const Levels& levels) : picture_(picture), levels_(levels) {}

  std::vector<SparxSighting> findSparx(std::optional<FieldPoint> marker) const;
  TimeLinePixels timeLine() const;

 private:
  int luma(FieldPoint point) const { return picture_.luma[pixelOf(point)]; }
  int redness(FieldPoint point) const;
  std::vector<int> dotsBeside(int side) const;

  const FootagePicture& picture_;
  const Levels& levels_;
};

// Notices a lasting change where the lives are shown, whether as dots or as a figure.
class LivesWatcher {
 public:
  explicit LivesWatcher(const Levels& levels) : leastChange_(levels.line() / 4 + 2 * levels.noise) {}

  // True once for each change, a little after it.
  bool add(const std::vector<uint8_t>& luma, double time);

 private:
  int leastChange_;
  std::vector<uint8_t> held_;
  double lastAlike_ = 0;
};

}  // namespace qixlab
