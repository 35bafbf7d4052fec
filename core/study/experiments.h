// The lines that a study draws, each to answer a question about the fill.
#pragma once

#include <random>
#include <string_view>

#include "core/study/steering.h"

namespace qixlab {

enum class Experiment : uint8_t {
  TinyBox,
  FastBox,
  SlowBox,
  MirroredBox,
  Staircase,
  Notch,
  LargeBox,
  QixOnSmallerSide,
  FillUp,  // only to make the field nearly full
  TinyBoxOnFullField
};
inline constexpr size_t kExperiments = static_cast<size_t>(Experiment::TinyBoxOnFullField) + 1;

std::string_view describe(Experiment experiment);

// A field counts as nearly full from the first share. A line stays under the second, so as not to end the
// screen.
inline constexpr double kNearlyFull = 0.55;
inline constexpr double kFullest = 0.70;

inline double filledShare(const Area& open) { return 1 - static_cast<double>(open.cells()) / Area::kCells; }

struct Plan {
  Route route;
  Area smallerSide;
};

// A line for the experiment, from within `reach` pixels along the wall if it fits there, and suited to the
// Qix as it is now. Nothing if none was found.
std::optional<Plan> planLine(Experiment experiment, const Area& open, FieldPoint marker,
                             std::span<const FieldPoint> qix, int reach, std::minstd_rand& random);

// The share of the Qix's pixels that lie in an area.
double shareIn(const Area& area, std::span<const FieldPoint> qix);

}  // namespace qixlab
