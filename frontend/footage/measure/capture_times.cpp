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
  const int furthestUnseen =
      direction < 0 ? 24 : 10;  // a line shows where the marker went, and a wall does not
  const auto away =
      std::ranges::find_if(steps, [&](Footstep step) { return stepsBetween(step.at, end) >= kSureSteps; });
  if (away == steps.end()) return std::nullopt;
  const int distance = stepsBetween(away->at, end);
  const double unseen = std::abs(away->time - (away == steps.begin() ? standing : away[-1].time));
  if (distance > furthestUnseen || !canTravel(end, away->at, unseen)) return std::nullopt;
  // It may stop again at once, and a slow pace would then lead too far back.
  double lead = (distance - 1) / std::max(paceFrom(steps, away - steps.begin()).value_or(1), 0.5);
  if (away != steps.begin() && away[-1].at == end) lead = std::min(lead, unseen - 1);
  return away->time - direction * std::clamp(lead, 0.0, unseen);
}

// By the marker's sightings on the line, back from the last before its paint.
void followDrawing(FoundCapture& capture, double painted, Observations seen) {
  FieldPath& line = capture.line.path;
  Footsteps steps;
  for (const Observation& one : between(seen, painted - 2 * kGame.longestFill, painted)) {
    if (!one.marker || one.repeat) continue;
    if (isOnLine(*one.marker, line)) {
      steps.push_back({one.time, *one.marker});
    } else if (one.time < painted - kPaceFrames / 2 && !isOnLine(*one.marker, line, kGame.markerRadius)) {
      steps.clear();  // but it may be off already as the paint first shows, and a nook by the line may pass
                      // for it
    }
  }
  if (steps.empty()) {
    // Nobody drew it, so a cut has brought it.
    const Observations last = between(seen, painted - kPaceFrames, painted);
    capture.watched =
        !std::ranges::all_of(last, [](const Observation& one) { return one.marker.has_value(); });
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

// The gap in a kind of movement that holds the end of the paint, if that goes on within a span. A fill may
// redraw a sprite as it paints, and that alone is not play.
std::optional<TimeSpan> gapAround(double painted, TimeSpan within, bool Observation::*signal, double usual,
                                  Observations seen) {
  for (const Observation& one : between(seen, within.from, within.to)) {
    if (!(one.*signal)) continue;
    const Observations around =
        between(seen, one.time - (one.time < painted ? 3 * usual : 0), one.time + 3 * usual + 2);
    if (one.time < painted + 2 * usual && std::ranges::count_if(around, signal) < 3) continue;
    if (one.time >= painted) return TimeSpan{within.from, one.time};
    within.from = one.time;
  }
  return std::nullopt;
}

// When Sparx that twinkled in one place at the start of a span left it. Nothing if they never stood.
std::optional<double> sparxSettingOff(TimeSpan span, Observations seen) {
  constexpr double kLeftBehind = kGame.sparxRadius + 1;  // pixels, and about as many frames
  std::vector<VideoPoint> stands;
  int strays = 0;
  for (const Observation& one : between(seen, span.from, span.to)) {
    for (const VideoPoint spark : one.sparks) {
      if (one.time < span.from + kLeftBehind) stands.push_back(spark);
      double nearest = INFINITY;
      for (const VideoPoint stand : stands) nearest = std::min(nearest, (spark - stand).length());
      if (nearest < kLeftBehind || nearest > 2 * kLeftBehind || ++strays < 2) continue;
      return one.time > span.from + 3 * kLeftBehind ? std::optional(one.time - nearest) : std::nullopt;
    }
  }
  return std::nullopt;
}

// When the marker and the enemies are seen to go on.
void followResuming(FoundCapture& capture, Observations seen, const std::vector<SeenEvent>& cuts,
                    double step) {
  const FieldPoint end = capture.line.path.back();
  const double middle = capture.painting.time(0.5);
  Footsteps onwards;
  for (const Observation& one : between(seen, middle, capture.painted + kGame.longestFill)) {
    // Whatever follows a screen's last fill is no play.
    if (one.showing != Showing::Field || std::ranges::count(cuts, one.time, &SeenEvent::time) > 0) break;
    capture.over = std::max(capture.over, one.time);
    if (one.marker && !one.repeat) onwards.push_back({one.time, *one.marker});
  }
  // New paint makes nooks that pass for a marker that has moved, but they do not move on.
  for (auto one = onwards.begin(); one != onwards.end();) {
    const auto further = std::find_if(one, onwards.end(), [&](Footstep next) {
      return stepsBetween(next.at, end) >= stepsBetween(one->at, end) + kSureSteps;
    });
    const bool away = stepsBetween(one->at, end) >= kSureSteps;
    if (away && further != onwards.end() && further->time < one->time + kPaceFrames) break;
    one = away ? onwards.erase(one) : one + 1;
  }
  capture.left = partingFrom(end, onwards, 1, capture.time);
  // That is reckoned from its pace, but this is certain.
  const auto away =
      std::ranges::find_if(onwards, [&](Footstep one) { return stepsBetween(one.at, end) >= kSureSteps; });
  const double goneBy = capture.left ? away->time : capture.over;
  if (capture.left) capture.left = std::max(*capture.left, goneBy - kPaceFrames / 2);
  if (capture.left && goneBy < capture.painted + capture.doubt)
    capture.painted = std::min(capture.painted, *capture.left);

  const TimeSpan within{capture.closed.value_or(middle - kGame.longestFill), capture.over};
  const double painted = std::max(capture.painted, within.from + step / 2);
  const double beat = usualGap(seen, &Observation::qixMoved, step);
  const std::optional<TimeSpan> ofQix = gapAround(painted, within, &Observation::qixMoved, beat, seen);
  capture.playWentOn = capture.left || ofQix;
  capture.over = ofQix ? std::min(ofQix->to, goneBy) : goneBy;
  // A Qix that is blocked, or close by a wall, can be slow to show that it is free.
  if (!ofQix || ofQix->to - beat > goneBy + capture.doubt) return;
  // Anything else that goes on within the Qix's beat dates that more closely. What went on before is a
  // twinkle.
  const double grain = capture.doubt - 1;
  const TimeSpan ofAny = gapAround(painted, within, &Observation::moving, grain, seen).value_or(*ofQix);
  const bool together = ofAny.frames() > ofQix->frames() - 2 * beat && ofAny.to < ofQix->to &&
                        ofAny.to > ofQix->to - beat - step;
  const double doubt = together ? (grain - step) / 2 : (beat - step) / 2;
  Resumption& resumed = capture.resumed.emplace(
      Resumption{std::min((together ? ofAny : *ofQix).to - (step - 1) / 2 - doubt, goneBy), doubt});
  // A Qix that is blocked may stand on for a while.
  if (const auto sparx = sparxSettingOff({ofQix->from + grain, resumed.time}, seen);
      sparx && *sparx > painted)
    resumed = {*sparx, kGame.sparxRadius / 2.0};
  if (ofQix->frames() > beat + step / 2 || (together && ofAny.frames() > grain + capture.doubt)) {
    resumed.hadStopped = true;
  } else if (capture.closed && painted - *capture.closed > beat + capture.doubt) {
    resumed.hadStopped = false;
  }
  // A Qix is easily missed in a corner, or as it grows again from one line. And a strip's paint may be dated
  // late.
  const auto beats =
      std::ranges::count_if(between(seen, ofQix->to, ofQix->to + 6 * beat), &Observation::qixMoved);
  resumed.mayBeLate = beats < 5 ||
                      std::ranges::any_of(between(seen, ofQix->from, painted), &Observation::qixJumped) ||
                      !resumed.hadStopped.value_or(!capture.painting.narrow);
  capture.closedUnseen =
      !capture.closed && ofQix->frames() > 2 * beat && ofQix->from > within.from && ofQix->from < middle;
  if (capture.closedUnseen)
    std::tie(capture.closed, capture.doubt) = std::pair(ofQix->from + beat / 2 - 1, capture.doubt + beat / 2);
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
      (!capture.closed &&
       std::ranges::any_of(between(seen, middle - 2 * grain, middle), &Observation::hidden))) {
    capture.watched = (capture.closed && *capture.closed < middle - grain) ||
                      painting.time(0.8) - painting.time(0.2) > grain;
    capture.still = capture.paint = Figure::withheld(Doubt::Edited);
    capture.closed.reset();
    return;
  }
  followResuming(capture, seen, cuts, step);
  if (painting.narrow) return;
  // The cells beside its walls were not timed, and may have been the first and the last.
  const double span = std::max(capture.painted - paint.from, 0.0);
  const double untimed = span * painting.untimedShare / 2;
  capture.paint = {Estimate::ofSpan(span + 1 + untimed, capture.doubt + untimed)};
  capture.sweep = painting.sweep;
}

}  // namespace qixlab
