// The evidence that is kept of each picture.
#pragma once

#include <algorithm>
#include <bitset>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "core/rules/ground.h"
#include "frontend/footage/read/picture_stream.h"
#include "frontend/footage/read/statistics.h"

namespace qixlab {

// Its index in a picture.
constexpr int pixelOf(FieldPoint point) { return (point.y + kGame.top) * kScreenSize + point.x + kGame.left; }
constexpr VideoPoint exactly(FieldPoint point) { return {1.0 * point.x, 1.0 * point.y}; }
inline FieldPoint nearestPixel(VideoPoint at) {
  return {static_cast<int>(std::lround(at.x)), static_cast<int>(std::lround(at.y))};
}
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

// Whether a place is on a line, as nearly as a sighting can be.
inline bool isOnLine(FieldPoint place, const FieldPath& line, int within = kSureSteps - 1) {
  return std::ranges::any_of(line, [&](FieldPoint point) { return pixelsApart(place, point) <= within; });
}

struct TimeSpan {
  double from = 0;
  double to = 0;

  double frames() const { return to - from; }
  bool holds(double time, double slack = 0) const { return from - slack <= time && time <= to + slack; }
};

struct QixLine {
  VideoPoint middle;
  double length = 0;
  double life = 0;  // frames since it was drawn
};

struct Observation {
  double time = 0;
  Showing showing = Showing::Other;
  bool repeat = false;

  // These are known for any picture of the field.
  std::optional<FieldPoint> marker;  // a guess at first, which MarkerPath::settle() corrects
  std::bitset<kGame.timeLineLength> timeLine;
  // Pixels of that which have gone out. This and a change of the lives are known only once they have lasted a
  // noticeable time.
  int ticks = 0;
  bool livesChanged = false;

  // These come from what has been rubbed out since the last picture, which paint never is.
  bool moving = false;
  bool qixMoved = false;
  bool qixJumped = false;  // even what was newest is gone, as at a cut or in a burst
  std::vector<QixLine> qixLines;
  std::vector<VideoPoint> sparks;  // of a Sparx or the fuse

  // And these are known once the screen is over.
  bool drawing = false;  // the marker is on open ground
  bool walking = false;  // it has just moved, and not for the first time
  bool closing = false;  // it is drawing, and about to reach a wall
  bool filling = false;

  bool hasTimeLine() const { return timeLine.count() >= 8; }
  bool hidden() const { return showing == Showing::Other; }
};

// Oldest first.
using Observations = std::span<const Observation>;

// Those from one time to another, both included.
inline Observations between(Observations seen, double from, double to) {
  const auto first = std::ranges::lower_bound(seen, from, {}, &Observation::time);
  return {first, std::ranges::upper_bound(first, seen.end(), to, {}, &Observation::time)};
}

// Of those, how many pass a test.
template <class Test>
int countIn(Observations seen, double from, double to, Test test) {
  return static_cast<int>(std::ranges::count_if(between(seen, from, to), test));
}

// Of those in a span, the frames of the pictures that pass a test.
template <class Test>
double framesOf(Observations seen, TimeSpan span, Test test) {
  return span.frames() * countIn(seen, span.from, span.to, test) /
         std::max<double>(std::ssize(between(seen, span.from, span.to)), 1);
}

// The spans of over `least` frames in which no picture passes a test.
template <class Test>
std::vector<TimeSpan> gapsIn(Observations seen, Test test, double least = kNoticeable) {
  std::vector<TimeSpan> gaps;
  double last = seen.front().time;
  for (const Observation& one : seen) {
    if (!std::invoke(test, one) && &one != &seen.back()) continue;
    if (one.time - last > least) gaps.push_back({last, one.time});
    last = one.time;
  }
  return gaps;
}

// Or fades, or pages with no field. What is briefer is a border that blinks.
inline std::vector<TimeSpan> titleCards(Observations seen) {
  return gapsIn(seen, std::not_fn(&Observation::hidden));
}

// The time line's usual length for a moment from then on, since Sparx hide parts of it and add to
// its ends.
inline int timeLineFrom(Observations seen, double from) {
  std::vector<int> lengths;
  for (const Observation& one : between(seen, from, from + kNoticeable)) {
    if (one.showing == Showing::Field) lengths.push_back(static_cast<int>(one.timeLine.count()));
  }
  return median(lengths);
}

// The longest that something usually takes to show again in unbroken play, in frames. For `moving`, that is
// the footage's grain, which limits how well any moment can be timed.
inline double usualGap(Observations seen, bool Observation::*signal, double step) {
  std::vector<double> gaps;
  double last = -kNoticeable;
  for (const Observation& one : seen) {
    if (!(one.*signal) || !one.marker) continue;
    if (one.time - last < kNoticeable) gaps.push_back(one.time - last);
    last = one.time;
  }
  return std::max(quantile(std::move(gaps), 0.9), step);
}

}  // namespace qixlab
