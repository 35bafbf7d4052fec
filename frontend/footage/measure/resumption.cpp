#include "frontend/footage/measure/found_capture.h"

namespace qixlab {
namespace {

// The gap in a kind of movement that holds the end of the paint, if that goes on within a span. A fill may
// redraw a sprite as it paints, and that alone is not play.
std::optional<TimeSpan> gapAround(double painted, TimeSpan within, bool Observation::*signal, double usual,
                                  Observations seen) {
  for (const Observation& one : between(seen, within.from, within.to)) {
    if (!(one.*signal)) continue;
    const int around =
        countIn(seen, one.time - (one.time < painted ? 3 * usual : 0), one.time + 3 * usual + 2, signal);
    if (one.time < painted + 2 * usual && around < 3) continue;
    if (one.time >= painted) return TimeSpan{within.from, one.time};
    within.from = one.time;
  }
  return std::nullopt;
}

// When Sparx that twinkled in one place at the start of a span left it. Nothing if they never stood.
std::optional<double> sparxSettingOff(TimeSpan span, Observations seen) {
  constexpr double kLeftBehind = kGame.sparxRadius + 1;  // pixels, and about as many frames
  std::vector<VideoPoint> stands;
  std::vector<double> strays;  // since the last spark that stood, when each must have set off
  for (const Observation& one : between(seen, span.from, span.to)) {
    for (const VideoPoint spark : one.sparks) {
      if (one.time < span.from + kLeftBehind) stands.push_back(spark);
      double nearest = INFINITY;
      for (const VideoPoint stand : stands) nearest = std::min(nearest, (spark - stand).length());
      if (nearest < kLeftBehind / 2) strays.clear();
      if (nearest > kLeftBehind && nearest < 2 * kLeftBehind) strays.push_back(one.time - nearest);
    }
  }
  return strays.size() > 2 && median(strays) > span.from + 2 * kLeftBehind ? std::optional(median(strays))
                                                                           : std::nullopt;
}

}  // namespace

void findResumption(FoundCapture& capture, Observations seen, double shownUntil, double step) {
  const double middle = capture.painting.time(0.5);
  const TimeSpan within{capture.closed.value_or(middle - kGame.longestFill), shownUntil};
  const double painted = std::max(capture.painted, within.from + step / 2);
  const double grain = usualGap(seen, &Observation::moving, step);
  const double beat = usualGap(seen, &Observation::qixMoved, step);
  const std::optional<TimeSpan> qix = gapAround(painted, within, &Observation::qixMoved, beat, seen);
  capture.playWentOn = capture.left || qix;
  // One that goes on only after the marker was blocked, or too close by a wall to be seen.
  if (!qix || qix->to - beat > capture.over + capture.doubt) return;

  // Anything else that goes on within the Qix's beat dates that more closely, unless it only twinkled on.
  const TimeSpan any = gapAround(painted, within, &Observation::moving, grain, seen).value_or(*qix);
  const bool together =
      any.frames() > qix->frames() - 2 * beat && any.to < qix->to && any.to > qix->to - beat - step;
  const double doubt = ((together ? grain : beat) - step) / 2;
  Resumption resumed{std::min((together ? any : *qix).to - (step - 1) / 2 - doubt, capture.over), doubt};
  const std::optional<double> sparx = sparxSettingOff({qix->from + grain, resumed.time}, seen);
  if (sparx && *sparx > painted) resumed = {*sparx, kGame.sparxRadius / 2.0};

  if (qix->frames() > beat + step / 2 || (together && any.frames() > grain + capture.doubt)) {
    resumed.hadStopped = true;
  } else if (capture.closed && painted - *capture.closed > beat + capture.doubt) {
    resumed.hadStopped = false;
  }
  // A Qix is easily missed in a corner, or as it grows again from one line. And a strip's paint may be dated
  // late.
  resumed.mayBeLate = countIn(seen, qix->to, qix->to + 6 * beat, &Observation::qixMoved) < 5 ||
                      countIn(seen, qix->from, painted, &Observation::qixJumped) > 0 ||
                      !resumed.hadStopped.value_or(!capture.painting.narrow);
  capture.resumed = resumed;
  capture.over = std::min(capture.over, qix->to);
  capture.closedUnseen =
      !capture.closed && qix->frames() > 2 * beat && qix->from > within.from && qix->from < middle;
  if (!capture.closedUnseen) return;
  capture.closed = qix->from + beat / 2 - 1;
  capture.doubt += beat / 2;
}

}  // namespace qixlab
