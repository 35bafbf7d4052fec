// Speeds, from stretches in which something went straight and steadily.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "frontend/footage/measure/figures.h"
#include "frontend/footage/measure/observation.h"
#include "frontend/footage/read/line_fit.h"

namespace qixlab {

struct SteadyRun {
  LineFit fit;  // position against time
  double start = 0;
  double end = 0;
  int label = 0;  // that most of its sightings had, or -1 if none had enough
};

// Sorts sightings into runs, each along one lane at one speed. A stray sighting starts a run of its own,
// which comes to nothing.
class RunFinder {
 public:
  // `wobble` is how many pixels a sighting may be off.
  explicit RunFinder(double wobble) : wobble_(wobble) {}

  // `label` is -1 for none. `grain` is how many frames its time may be off.
  void add(int lane, double time, double position, int label, double grain);
  // Those with no sighting for a while before `time`.
  std::vector<SteadyRun> takeEnded(double time);

 private:
  struct Sighting {
    double time, position;
    int label;
  };
  struct OpenRun {
    int lane = 0;
    std::vector<Sighting> sightings;
    LineFit whole;
  };

  bool accepts(const OpenRun& run, double time, double position, double grain) const;
  std::optional<SteadyRun> finish(const OpenRun& run) const;

  double wobble_;
  std::vector<OpenRun> runs_;
};

// The speed at which most of the time was spent. Runs far from it, such as a later screen's, are left out.
class SpeedTally {
 public:
  // `bias` is how many pixels a run may seem longer or shorter than it was.
  explicit SpeedTally(double bias) : bias_(bias) {}

  void add(const SteadyRun& run);
  // Of the runs at speeds from `least` up to `most`.
  Figure figure(double grain, double least = 0, double most = kGame.topSpeed + 1) const;
  // The highest that was kept up for a while, or 0.
  double topSpeed() const;

 private:
  struct Band {
    LineFit fit;
    int runs = 0;
    double squaredSpeeds = 0;  // each weighted by its leverage
    double squaredDurations = 0;
  };

  double bias_;
  std::map<int, Band> bySpeed_;
};

// The speeds of the marker, the Sparx and the fuse, and the fuse's delay.
class SpriteMeter {
 public:
  void add(const Observation& seen, double grain);
  void interrupt();
  void report(PlayFigures& figures) const;

 private:
  void tallyEnded(double time);

  double grain_ = 1;
  RunFinder markerRuns_{1.2};
  RunFinder sparxRuns_{kGame.sparxRadius};
  RunFinder fuseRuns_{2.5};
  SpeedTally onWalls_{0.5};
  SpeedTally drawing_{0.5};
  SpeedTally sparx_{1.5};
  SpeedTally fuse_{1.5};
  std::optional<double> markerStopped_;
  std::vector<Estimate> fuseDelays_;
};

}  // namespace qixlab
