// Speeds, from stretches in which something went straight and steadily.
#pragma once

#include "frontend/footage/measure/figures.h"
#include "frontend/footage/measure/observation.h"

namespace qixlab {

struct Sighting {
  int lane = 0;
  double time = 0;
  double position = 0;
};

// The runs of one kind of thing. Each is its position against time.
struct SteadyRuns {
  double wobble;  // pixels by which a sighting may be off
  std::vector<LineFit> runs{};

  // Sorts sightings, which come in order of time, into runs along one lane at one speed. A stray one starts a
  // run of its own, which comes to nothing. `grain` is how many frames a time may be off.
  void add(const std::vector<Sighting>& sightings, double grain);

  // The speed that it was below for that share of the time.
  double speedAt(double share) const;
  // Of the runs from `least` up to `most`, the usual speed. Those far from it, such as a later screen's, are
  // left out.
  Figure speed(double grain, double least = 0, double most = kGame.topSpeed + 1) const;
};

}  // namespace qixlab
