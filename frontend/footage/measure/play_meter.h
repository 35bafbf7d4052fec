// A game's speeds and clocks, over stretches of unbroken play, since they may stop between those.
#pragma once

#include "frontend/footage/measure/qix_meter.h"
#include "frontend/footage/measure/speeds.h"

namespace qixlab {

class PlayMeter {
 public:
  void add(Observations stretch, double step, double grain);
  PlayFigures figures() const;

 private:
  void addTimeLine(Observations stretch, double step);
  void addFuses(Observations stretch);
  void addBurn(const std::vector<Sighting>& sparks, std::optional<double> stopped);

  double grain_ = 1;
  double frames_ = 0;
  SteadyRuns onWalls_{1.2};
  SteadyRuns drawing_{1.2};
  SteadyRuns sparx_{kGame.sparxRadius};
  SteadyRuns fuse_{3};
  SteadyRuns timeLine_{0.25};
  std::vector<Estimate> fuseDelays_;
  QixMeter qix_;
};

}  // namespace qixlab
