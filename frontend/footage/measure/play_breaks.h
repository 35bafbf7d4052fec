// What broke play on one screen: deaths, and the video's own pauses, cuts and title cards.
#pragma once

#include "frontend/footage/measure/figures.h"
#include "frontend/footage/measure/observation.h"

namespace qixlab {

// Their `frames` are pixels of the time line, until its speed is known.
std::vector<SeenEvent> findCuts(Observations seen);

// Each from the fatal touch until its signs are over. The screen may have been won at `won`.
std::vector<TimeSpan> findDeaths(Observations seen, double won, double step);

// Adds to `events`, which has this screen's cuts. Gives the spans in which there is no play to measure.
std::vector<TimeSpan> findBreaks(Observations seen, double won, double step, std::vector<SeenEvent>& events);

}  // namespace qixlab
