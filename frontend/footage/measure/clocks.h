// The game's two clocks: the Qix, whose lines come in a beat, and the time line. Each is read over stretches
// of unbroken play, since both stop for a fill.
#pragma once

#include <array>
#include <vector>

#include "frontend/footage/measure/figures.h"
#include "frontend/footage/measure/observation.h"
#include "frontend/footage/read/line_fit.h"

namespace qixlab {

// The mean of something that wanders, so that its values are alike for a while.
class WanderingMean {
 public:
  void add(double value);
  // `bias` is the share by which every value may be off.
  Figure figure(double bias) const;

 private:
  static constexpr int kAlike = 10;

  int count_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

// At 30 frames a second the beat has aliases, so it is looked for only near a seventh of the time for which a
// line stays on screen.
class QixMeter {
 public:
  QixMeter();

  void add(const Observation& seen, double grain);
  void interrupt();
  void report(PlayFigures& figures) const;

 private:
  void listen();
  Figure period() const;

  double grain_ = 1;
  std::optional<double> stretchStart_;
  std::vector<std::pair<double, double>> newLines_;  // each picture's time and count
  std::vector<double> power_;                        // by period
  double framesHeard_ = 0;
  int windows_ = 0;
  std::vector<int> lives_;  // a count for each quarter of a frame
  WanderingMean length_;
  WanderingMean speed_;
};

// Fits the time at which each of its pixels went out against that pixel's distance from the end.
class TimeLineMeter {
 public:
  void add(const Observation& seen, double grain);
  void interrupt();
  Figure seconds() const;

 private:
  struct Column {
    int lit = 0;      // pictures
    int litUpTo = 0;  // the number of pictures up to the last of those
    double lastLit = 0;
  };

  double grain_ = 1;
  std::array<Column, kGame.timeLineLength> columns_{};
  int pictures_ = 0;
  double start_ = 0;
  double end_ = 0;
  size_t length_ = 0;
  LineFit fit_;
  double squaredDurations_ = 0;
};

}  // namespace qixlab
