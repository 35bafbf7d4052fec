#include <algorithm>
#include <cmath>
#include <utility>

#include "frontend/footage/measure/standstills.h"

namespace qixlab {
namespace {

constexpr double kPaceFrames = 12;  // enough to average out whole pixels and whole frames

struct Footstep {
  double time;
  FieldPoint at;
};
using Footsteps = std::vector<Footstep>;

// Of the marker, from that one on, for a while.
std::optional<double> paceFrom(const Footsteps& steps, size_t first) {
  int distance = 0;
  FieldPoint from = steps[first].at;
  for (size_t i = first + 1; i < steps.size(); ++i) {
    const double frames = std::abs(steps[i].time - steps[first].time);
    const bool last = frames >= kPaceFrames || i + 1 == steps.size();
    if (last || stepsBetween(from, steps[i].at) > kSureSteps)
      distance += stepsBetween(std::exchange(from, steps[i].at), steps[i].at);
    if (last && frames >= kPaceFrames / 2) return distance / frames;
  }
  return std::nullopt;
}

// Takes sightings that lead away from a stand at `end`, forwards or backwards in time. Gives the time at
// which the marker was a pixel from it, by its pace. Nothing if it was not seen to go.
std::optional<double> partingFrom(FieldPoint end, const Footsteps& steps, int direction, double standing) {
  constexpr int kFurthestUnseen = 24;
  const auto away =
      std::ranges::find_if(steps, [&](Footstep step) { return stepsBetween(step.at, end) >= kSureSteps; });
  if (away == steps.end()) return std::nullopt;
  const int distance = stepsBetween(away->at, end);
  const double unseen = std::abs(away->time - (away == steps.begin() ? standing : away[-1].time));
  if (distance > kFurthestUnseen || !canTravel(end, away->at, unseen)) return std::nullopt;
  // It may stop again at once, and a slow pace would then lead too far back.
  const double pace = std::max(paceFrom(steps, away - steps.begin()).value_or(1), 0.5);
  double lead = (distance - 1) / pace;
  if (away != steps.begin() && away[-1].at == end) lead = std::min(lead, unseen - 1);
  return away->time - direction * std::max(lead, 0.0);
}

// The marker's sightings on the line, back from the last before its paint.
Footsteps drawingOf(const std::vector<FieldPoint>& line, double painted, const Observations& seen) {
  Footsteps steps;
  for (const Observation& one : between(seen, painted - 2 * kGame.longestFill, painted)) {
    if (!one.marker || !one.fresh()) continue;
    if (!isOnLine(*one.marker, line)) {
      // It may be off already, in the picture that first shows the paint.
      if (one.time < painted - kPaceFrames / 2) steps.clear();
      continue;
    }
    steps.push_back({one.time, *one.marker});
  }
  std::ranges::reverse(steps);
  return steps;
}

std::optional<Resumption> resumptionOf(bool Observation::*signal, double closed, double painted,
                                       const Observations& seen, double step) {
  const double usual = usualGap(seen, signal, step);
  const double stop = 1.5 * usual + 1;
  double last = closed;
  for (const Observation& one : between(seen, closed + step / 2, painted + kGame.longestFill)) {
    if (!(one.*signal)) continue;
    // A fill may redraw a sprite as it paints, and that alone is not play.
    const auto next = between(seen, one.time + step / 2, one.time + 2 * stop);
    if (std::ranges::count_if(next, signal) < 2) continue;
    if (one.time < painted) {
      last = one.time;
      continue;
    }
    Resumption resumption{one.time - (step - 1) / 2 - (usual - step) / 4, (usual - step) / 2,
                          one.time - last > stop};
    if (one.time - closed <= stop) resumption.hadStopped.reset();
    return resumption;
  }
  return std::nullopt;
}

}  // namespace

CaptureClues readCapture(MeasuredCapture& capture, Painting painting, const Observations& seen,
                         std::span<const double> cuts, double step) {
  const double grain = usualGap(seen, &Observation::moving, step);
  std::vector<FieldPoint>& line = capture.capture.line;
  CaptureClues clues;
  clues.doubt = grain + 1;
  clues.tint = painting.tint;
  clues.narrow = painting.narrow;
  clues.painted = clues.over = capture.time;
  capture.watched = painting.seenComing;
  if (!capture.watched) return clues;

  // A strip's cells may light with its line, so its middle cell is the surest to be late enough.
  const double middle = painting.time(0.5);
  const double paintedBy = painting.narrow ? painting.time(0.9) : middle;
  if (Footsteps drawn = drawingOf(line, paintedBy, seen); !drawn.empty()) {
    if (stepsBetween(drawn[0].at, line.front()) < stepsBetween(drawn[0].at, line.back()))
      std::ranges::reverse(line);
    if (const std::optional<double> time = partingFrom(line.back(), drawn, -1, paintedBy))
      clues.closed = *time + 1;
    std::erase_if(drawn, [&](Footstep one) { return one.at == line.front() || one.at == line.back(); });
    for (size_t i = 0; i < drawn.size(); ++i) {
      if (drawn[i].time - drawn.back().time >= kPaceFrames || i == 0)
        clues.pace = std::max(clues.pace, paceFrom(drawn, i));
    }
  }
  // The Qix's old lines and lettering light some cells early.
  if (clues.closed && *clues.closed < middle + grain)
    std::erase_if(painting.cellsByTime,
                  [&](const auto& entry) { return entry.first < std::min(*clues.closed - 1, middle); });
  const double first = painting.time(0.005);
  const double last = painting.narrow ? paintedBy : painting.time(0.995);
  capture.time = clues.closed.value_or(middle);
  clues.painted = clues.over = std::max(last, capture.time);

  const auto hidden = [](const Observation& one) { return one.showing == Showing::Other; };
  const bool edited =
      std::ranges::any_of(
          cuts,
          [&](double cut) { return cut >= std::min(capture.time, middle) - grain && cut <= last + grain; }) ||
      (!clues.closed && std::ranges::any_of(between(seen, middle - 2 * grain, middle), hidden));
  if (edited) {
    capture.watched =
        (clues.closed && *clues.closed < middle) || painting.time(0.8) - painting.time(0.2) > grain;
    capture.still = capture.paint = Figure::withheld(Doubt::Edited);
    clues.closed.reset();
    return clues;
  }

  Footsteps onwards;
  bool qixMoved = false;
  bool over = false;
  for (const Observation& one : between(seen, paintedBy, clues.painted + kGame.longestFill)) {
    // Whatever follows a screen's last fill is no play.
    if (one.showing != Showing::Field || std::ranges::count(cuts, one.time) > 0) break;
    if (one.marker && !one.repeat) onwards.push_back({one.time, *one.marker});
    if (one.time < clues.painted || over) continue;
    clues.over = one.time;
    qixMoved = qixMoved || one.qixMoved;
    over = qixMoved && one.marker;
  }
  clues.left = partingFrom(line.back(), onwards, 1, capture.time);
  // That is reckoned from its pace, but this is certain.
  const auto away = std::ranges::find_if(
      onwards, [&](Footstep one) { return stepsBetween(one.at, line.back()) >= kSureSteps; });
  const double goneBy = clues.left ? away->time : clues.over + kGame.longestFill;
  clues.over = std::min(clues.over, goneBy);
  if (clues.left && goneBy < clues.painted + clues.doubt)
    clues.painted = std::min(clues.painted, *clues.left);
  if (clues.closed && over) {
    clues.resumed = {resumptionOf(&Observation::moving, capture.time, clues.painted, seen, step),
                     resumptionOf(&Observation::qixMoved, capture.time, clues.painted, seen, step)};
  }
  // If the Qix was the first thing to move, play may have begun as much earlier as its beat allows.
  if (auto& [anything, qix] = clues.resumed; anything && qix && qix->time <= anything->time)
    anything = {qix->time, qix->doubt, anything->hadStopped};
  // A Qix that is blocked, or close by a wall, can be slow to show that it is free.
  for (std::optional<Resumption>& resumed : clues.resumed) {
    if (resumed && resumed->time - resumed->doubt > goneBy + clues.doubt) resumed.reset();
    if (resumed) resumed->time = std::min(resumed->time, goneBy);
  }
  if (!clues.closed && !capture.split) capture.still = Figure::withheld(Doubt::Faint);
  if (painting.narrow) return clues;
  // The cells beside its walls were not timed, and may have been the first and the last.
  const double span = std::max(clues.painted - first, 0.0);
  const double untimed = span * painting.untimedShare / 2;
  capture.paint = {Estimate::ofSpan(span + 1 + untimed, clues.doubt + untimed)};
  capture.sweep = painting.sweep;
  return clues;
}

}  // namespace qixlab
