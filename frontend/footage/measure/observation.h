// The evidence that is kept of one picture.
#pragma once

#include <algorithm>
#include <bitset>
#include <cstdlib>
#include <deque>
#include <optional>
#include <ranges>
#include <vector>

#include "core/helix/field.h"
#include "core/rules/game_facts.h"
#include "frontend/footage/read/picture_stream.h"

namespace qixlab {

// Its index in a picture.
constexpr int pixelOf(FieldPoint point) { return (point.y + kGame.top) * kScreenSize + point.x + kGame.left; }

inline int pixelsApart(FieldPoint a, FieldPoint b) {
  return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

// A sighting of the marker may be a pixel off, so it has moved only when it is this far away.
inline constexpr int kSureSteps = 2;

// Play has stopped, or the marker has gone, when it has not shown for this many frames. The slowest Qix draws
// more often, and a Sparx passes sooner.
inline constexpr double kNoticeable = 12;

inline bool canTravel(FieldPoint from, FieldPoint to, double frames) {
  return stepsBetween(from, to) < kSureSteps + kGame.topSpeed * frames;
}

// Whether a place is on the line with those corners, as nearly as a sighting can be.
bool isOnLine(FieldPoint place, const std::vector<FieldPoint>& corners);
// Too far from any wall for a Sparx to reach it.
bool isClearOfSparx(FieldPoint point, const Field& field);

// Only on the left, right and bottom of the border: the black outside it shows them, and no Qix goes there.
struct SparxSighting {
  static constexpr int kSides = 3;
  int side = 0;
  double position = 0;
};

struct EndedQixLine {
  double length = 0;
  double life = 0;
  std::optional<double> travel;  // of its Qix's middle in that time
};

struct FuseSighting {
  double distance = 0;            // along the line, from its start
  std::optional<double> stopped;  // when the marker did, if for the first time on this line
};

using TimeLinePixels = std::bitset<kGame.timeLineLength>;

struct Observation {
  double time = 0;
  Showing showing = Showing::Other;
  bool repeat = false;

  // These are known for any picture of the field.
  std::optional<FieldPoint> marker;  // a guess at first, which MarkerPath::settle() corrects
  bool drawing = false;              // it is on open ground; known once the screen is over
  TimeLinePixels timeLine;
  bool livesChanged = false;

  // And these for a new one.
  bool moving = false;    // something was rubbed out, which paint never does
  bool qixMoved = false;  // and where only the Qix goes
  bool jumped = false;    // the whole Qix is gone from where it was
  std::vector<SparxSighting> sparx;
  std::optional<FuseSighting> fuse;
  int newLines = 0;
  int linesAside = 0;  // of those, far from another as new, and so of a second Qix
  std::vector<EndedQixLine> endedLines;
  std::vector<FieldPoint> lit;  // some of the pixels that have just lit up, away from the marker

  bool fresh() const { return showing == Showing::Field && !repeat; }
  bool hasTimeLine() const { return timeLine.count() >= 8; }
};

// Oldest first.
using Observations = std::deque<Observation>;

// Clang 14 cannot compile libstdc++'s subrange.
struct ObservationRange {
  Observations::const_iterator first;
  Observations::const_iterator last;

  [[nodiscard]] Observations::const_iterator begin() const { return first; }
  [[nodiscard]] Observations::const_iterator end() const { return last; }
  [[nodiscard]] size_t size() const { return last - first; }
};

// Those from one time to another, both included.
inline ObservationRange between(const Observations& seen, double from, double to) {
  const auto first = std::ranges::lower_bound(seen, from, {}, &Observation::time);
  return {first, std::ranges::upper_bound(first, seen.end(), to, {}, &Observation::time)};
}

// The longest that something usually takes to show again in unbroken play, in frames. For `moving`, that is
// the footage's grain, which limits how well any moment can be timed.
double usualGap(const Observations& seen, bool Observation::*signal, double step);

}  // namespace qixlab
