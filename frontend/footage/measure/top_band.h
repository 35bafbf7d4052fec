// What is shown above the field: the time line and the lives.
#pragma once

#include "frontend/footage/measure/observation.h"

namespace qixlab {

class TopBand {
 public:
  explicit TopBand(const Levels& levels) : levels_(levels) {}

  // Takes each picture of the field. A change of the lives, as dots or as a figure, is noted once it has
  // lasted.
  void add(const FootagePicture& picture, Observation& seen);

 private:
  Levels levels_;
  std::vector<uint8_t> lives_;
  double lastAlike_ = 0;
};

}  // namespace qixlab
