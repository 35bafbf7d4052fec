#include <utility>

#include "frontend/footage/measure/found_capture.h"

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
  // A line shows where an unseen marker went, and a wall does not.
  const int furthestUnseen = direction < 0 ? 24 : 10;
  const auto away =
      std::ranges::find_if(steps, [&](Footstep step) { return stepsBetween(step.at, end) >= kSureSteps; });
  if (away == steps.end()) return std::nullopt;
  const int distance = stepsBetween(away->at, end);
  const double unseen = std::abs(away->time - (away == steps.begin() ? standing : away[-1].time));
  if (distance > furthestUnseen || !canTravel(end, away->at, unseen)) return std::nullopt;
  // It may stop again at once, and a slow pace would then lead too far back.
  double lead = (distance - 1) / std::max(paceFrom(steps, away - steps.begin()).value_or(1), 0.5);
  for (auto one = steps.begin(); one != away; ++one) {
    if (one->at == end) lead = std::min(lead, std::abs(away->time - one->time) - 1);
  }
  return away->time - direction * std::clamp(lead, 0.0, std::abs(away->time - standing));
}

// By the marker's sightings on the line, back from the last before its paint.
void followDrawing(FoundCapture& capture, double painted, Observations seen) {
  FieldPath& line = capture.line.path;
  Footsteps steps;
  const auto hasArrived = [&] {
    return !steps.empty() && stepsBetween(steps.front().at, steps.back().at) > 2 * kGame.markerRadius &&
           isOnLine(steps.back().at, {line.front(), line.back()}, kGame.unseenTravel());
  };
  for (const Observation& one : between(seen, painted - 2 * kGame.longestFill, painted)) {
    if (!one.marker || one.repeat) continue;
    // It may be off already as the paint first shows, and a nook may pass for it during the fill.
    if (isOnLine(*one.marker, line)) {
      steps.push_back({one.time, *one.marker});
    } else if (one.time < painted - kPaceFrames / 2 && !hasArrived() &&
               !isOnLine(*one.marker, line, kGame.markerRadius)) {
      steps.clear();
    }
  }
  if (steps.empty()) {
    // Nobody drew it, so a cut has brought it. But a cut moves the marker, and what stays put is only a nook.
    const Observations around = between(seen, painted - kPaceFrames, painted + kPaceFrames);
    capture.watched =
        countIn(seen, painted - kPaceFrames, painted, [](const Observation& one) { return !one.marker; }) >
            0 ||
        std::ranges::all_of(around, [&](const Observation& one) {
          return !one.marker ||
                 stepsBetween(*one.marker, around.front().marker.value_or(*one.marker)) < kSureSteps;
        });
    return;
  }
  const auto misfit = [&](FieldPoint start, FieldPoint end) {
    return stepsBetween(steps.front().at, start) + 2 * stepsBetween(steps.back().at, end);
  };
  if (misfit(line.back(), line.front()) < misfit(line.front(), line.back())) std::ranges::reverse(line);
  std::ranges::reverse(steps);
  if (const std::optional<double> time = partingFrom(line.back(), steps, -1, painted))
    capture.closed = *time + 1;
  std::erase_if(steps, [&](Footstep one) { return one.at == line.front() || one.at == line.back(); });
  for (size_t i = 0; i < steps.size() && (i == 0 || steps[i].time - steps.back().time >= kPaceFrames); ++i)
    capture.pace = std::max(capture.pace, paceFrom(steps, i));
}

// Sets `over` to when the marker has surely gone, or else to the end of `seen`.
void followLeaving(FoundCapture& capture, Observations seen) {
  const FieldPoint end = capture.line.path.back();
  const auto distanceOf = [&](Footstep one) { return stepsBetween(one.at, end); };
  Footsteps steps;
  for (const Observation& one : seen) {
    if (one.marker && !one.repeat) steps.push_back({one.time, *one.marker});
    capture.over = std::max(capture.over, one.time);
  }
  // New paint makes nooks that pass for a marker that has moved, but they do not move on.
  auto away = steps.begin();
  while ((away = std::find_if(away, steps.end(),
                              [&](Footstep one) { return distanceOf(one) >= kSureSteps; })) != steps.end()) {
    const auto further = std::find_if(
        away, steps.end(), [&](Footstep one) { return distanceOf(one) >= distanceOf(*away) + kSureSteps; });
    if (further != steps.end() && further->time < away->time + kPaceFrames) break;
    away =
        steps.erase(away, std::find_if(away, steps.end(), [&](Footstep one) { return one.at != away->at; }));
  }
  const std::optional<double> left = partingFrom(end, steps, 1, capture.time);
  if (!left) return;
  capture.over = away->time;
  capture.left = std::max(*left, away->time - kPaceFrames / 2);
  if (away->time < capture.painted + capture.doubt)
    capture.painted = std::min(capture.painted, *capture.left);
}

}  // namespace

void timeCapture(FoundCapture& capture, Observations seen, const std::vector<SeenEvent>& cuts, double step) {
  const double grain = usualGap(seen, &Observation::moving, step);
  Painting& painting = capture.painting;
  capture.doubt = grain + 1;
  capture.painted = capture.over = capture.time;
  capture.watched = painting.seenComing;
  // A strip's cells may light with its line, so its last cells are the surest to be late enough.
  const double middle = painting.time(painting.narrow ? 0.9 : 0.5);
  if (capture.watched) followDrawing(capture, middle, seen);
  capture.capture.line = cornersOf(capture.line.path);
  if (!capture.watched) return;

  // The Qix's old lines and lettering light some cells early.
  if (capture.closed)
    std::erase_if(painting.cellsByTime,
                  [&](const auto& entry) { return entry.first < std::min(*capture.closed - 1, middle); });
  const TimeSpan paint{painting.time(0.005), painting.narrow ? middle : painting.time(0.995)};
  capture.time = capture.closed.value_or(middle);
  capture.painted = capture.over = std::max(paint.to, capture.time);

  const auto cutsIt = [&](const SeenEvent& cut) {
    return TimeSpan{std::min(capture.time, middle), paint.to}.holds(cut.time, grain);
  };
  if (std::ranges::any_of(cuts, cutsIt) ||
      (!capture.closed && countIn(seen, middle - 2 * grain, middle, &Observation::hidden) > 0)) {
    capture.watched = (capture.closed && *capture.closed < middle - grain) ||
                      painting.time(0.8) - painting.time(0.2) > grain;
    capture.still = capture.paint = Figure::withheld(Doubt::Edited);
    capture.closed.reset();
    return;
  }
  // Whatever follows a screen's last fill is no play.
  const Observations after = between(seen, painting.time(0.5), capture.painted + kGame.longestFill);
  const Observations shown(after.begin(), std::ranges::find_if(after, [&](const Observation& one) {
                             return one.showing != Showing::Field ||
                                    std::ranges::count(cuts, one.time, &SeenEvent::time) > 0;
                           }));
  followLeaving(capture, shown);
  findResumption(capture, seen, shown.empty() ? capture.over : shown.back().time, step);
  if (painting.narrow) return;
  // The cells beside its walls were not timed, and may have been the first and the last.
  const double span = std::max(capture.painted - paint.from, 0.0);
  const double untimed = capture.untimed = span * painting.untimedShare / 2;
  capture.paint = {Estimate::ofSpan(span + 1 + untimed, capture.doubt + untimed)};
  capture.sweep = painting.sweep;
}

}  // namespace qixlab
