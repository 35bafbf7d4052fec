// What broke play on one screen: deaths, and the video's own pauses, cuts and title cards.
#pragma once

#include "frontend/footage/measure/standstills.h"

namespace qixlab {

struct TimeSpan {
  double from = 0;
  double to = 0;

  double frames() const { return to - from; }
  bool meets(TimeSpan other, double slack = 0) const {
    return from <= other.to + slack && other.from <= to + slack;
  }
};

// Their `frames` are pixels of the time line, until its speed is known.
std::vector<SeenEvent> findCuts(const Observations& seen);

struct PlayBreaks {
  std::vector<SeenEvent> events;
  std::vector<TimeSpan> spans;  // in which there is no play to measure
};

// `fills` run from each closing until play is seen again, or to the end for the fill that won the screen.
PlayBreaks findBreaks(const Observations& seen, const std::vector<TimeSpan>& fills,
                      const std::vector<SeenEvent>& cuts);

}  // namespace qixlab
