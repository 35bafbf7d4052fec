// A measurement as text, JSON, a page and a capture list.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "frontend/footage/measure/measure.h"
#include "frontend/footage/measure/strategy_times.h"
#include "frontend/footage/read/page.h"

namespace qixlab {

struct MeasureReport {
  const Footage& footage;
  const Measurement& measurement;
  GameFigures helix;
  StrategyTimes strategies;  // empty unless the captures were replayed

  double seconds(double time) const { return footage.firstFrame() / footage.rate() + time / kFrameRate; }
};

struct FigureRow {
  std::string_view key;
  std::string_view label;
  std::string_view unit;
  int decimals;
  int hastePower;  // in footage that runs fast, 1 if it grows in proportion and -1 if it shrinks
  Figure PlayFigures::*figure;
};

inline constexpr std::array<FigureRow, 10> kFigureRows{
    {{"marker_fast", "marker, fast", "pixels a frame", 3, 1, &PlayFigures::fastSpeed},
     {"marker_slow", "marker, slow", "pixels a frame", 3, 1, &PlayFigures::slowSpeed},
     {"marker_wall", "marker, on walls", "pixels a frame", 3, 1, &PlayFigures::wallSpeed},
     {"sparx", "Sparx", "pixels a frame", 3, 1, &PlayFigures::sparxSpeed},
     {"qix_line_period", "Qix", "frames a line", 2, -1, &PlayFigures::qixPeriod},
     {"time_line", "time line", "seconds", 1, -1, &PlayFigures::timeLine},
     {"qix_length", "Qix's length", "pixels", 0, 0, &PlayFigures::qixLength},
     {"qix_speed", "Qix's speed", "pixels a frame", 2, 0, &PlayFigures::qixSpeed},
     {"fuse_delay", "fuse's delay", "frames", 0, -1, &PlayFigures::fuseDelay},
     {"fuse_speed", "fuse's speed", "pixels a frame", 3, 1, &PlayFigures::fuseSpeed}}};

std::string formatFigure(const Figure& figure, int decimals);
// The reason, and what to try.
std::string_view describeDoubt(Doubt doubt);
std::string_view describeSweep(Sweep sweep);
Figure percentOfField(const MeasuredCapture& capture);
// The video CPU's cycles that went by, whether it worked or waited.
Figure elapsedCyclesPerPixel(const Figure& frames, const Figure& pixels);

// How fast the footage runs, if that one thing explains why several figures are not HELIX's.
std::optional<Estimate> commonSpeed(const PlayFigures& footage, const PlayFigures& helix);

struct TimelineEntry {
  double time = 0;
  std::string_view kind;  // screen, capture, split, unwatched, death, pause, cut or no_field
  std::string text;
  std::optional<double> claimed{};
  std::optional<Estimate> frames{};
};

std::vector<TimelineEntry> timelineOf(const GameFigures& figures);

// What the text and the page both say.
report::Blocks measureBlocks(const MeasureReport& report);

std::string formatMeasurementText(const MeasureReport& report);
std::string formatMeasurementJson(const MeasureReport& report);
std::string formatMeasurementHtml(const MeasureReport& report);
// Empty if there are none.
std::string formatSeenCaptures(const MeasureReport& report);

}  // namespace qixlab
