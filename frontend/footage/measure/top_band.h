// What is shown above the field: the time line and the lives.
#pragma once

#include "frontend/footage/measure/observation.h"

namespace qixlab {

class TopBand {
 public:
  TopBand(const Levels& levels, double step) : levels_(levels), step_(step) {}

  // Takes each picture of the field. The lives may be shown as dots or as a figure.
  void add(const FootagePicture& picture, Observation& seen);

 private:
  Levels levels_;
  double step_;
  std::array<double, kGame.timeLineLength> litFor_{};  // lately, in frames
  std::bitset<kGame.timeLineLength> steadilyLit_;
  std::vector<uint8_t> lives_;
  double lastAlike_ = 0;
};

}  // namespace qixlab
