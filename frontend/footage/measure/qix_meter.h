// The Qix's beat, length and speed, from the lines that it rubs out.
#pragma once

#include "frontend/footage/measure/figures.h"
#include "frontend/footage/measure/observation.h"

namespace qixlab {

class QixMeter {
 public:
  // Of unbroken play.
  void add(Observations stretch);
  void report(PlayFigures& figures, double grain) const;

 private:
  std::vector<float> lives_;
  LineFit lengths_;  // only their mean and scatter are used
  LineFit speeds_;
};

}  // namespace qixlab
