#include "frontend/footage/measure/play_breaks.h"

#include <utility>

namespace qixlab {
namespace {

// The signs of a death, from the one that dates it best. No one of them makes a death, and no game shows them
// all.
enum Sign : uint8_t { BorderFlashed, QixStopped, MarkerGone, LineLost, AllFrozen };
constexpr std::array kSigns{BorderFlashed, QixStopped, MarkerGone, LineLost, AllFrozen};
using Signs = std::array<std::vector<TimeSpan>, kSigns.size()>;

constexpr double kLongestDarkPhase = 2 * kNoticeable;  // of something that blinks
constexpr double kAWhile = 4 * kNoticeable;            // of play before a death, and of the game after it

// Of those in a span, the frames of the pictures that pass a test.
template <class Test>
double framesOf(Observations seen, TimeSpan span, Test test) {
  return span.frames() * countIn(seen, span.from, span.to, test) /
         std::max<double>(std::ssize(between(seen, span.from, span.to)), 1);
}

// The noticeable ones in which no picture passes a test.
template <class Test>
std::vector<TimeSpan> gapsIn(Observations seen, Test test) {
  std::vector<TimeSpan> gaps;
  double last = seen.front().time;
  for (const Observation& one : seen) {
    if (!test(one) && &one != &seen.back()) continue;
    if (one.time - last > kNoticeable) gaps.push_back({last, one.time});
    last = one.time;
  }
  return gaps;
}

// From where a line last grew until the marker is back on a wall, with no fill and no closing.
std::vector<TimeSpan> lostLines(Observations seen) {
  constexpr int kFewestSteps = 4;  // more than a knot in the Qix passes for the marker
  std::vector<TimeSpan> lost;
  double tip = 0;
  int steps = 0;
  for (const Observation& one : seen) {
    if (one.walking && one.drawing) std::tie(tip, steps) = std::pair(one.time, steps + 1);
    if (one.filling || one.closing) steps = 0;
    if (one.drawing || (!one.marker && &one != &seen.back())) continue;
    if (std::exchange(steps, 0) >= kFewestSteps && !one.walking) lost.push_back({tip, one.time});
  }
  return lost;
}

// Nothing at all moves, in the middle of play.
bool isFrozen(TimeSpan span, Observations seen) {
  const auto playsFrom = [&](double from) {
    return countIn(seen, from, from + kNoticeable, &Observation::qixMoved) >= 2;
  };
  const auto changes = [](const Observation& one) { return one.moving || !one.marker; };
  const auto flashes = [](const Observation& one) { return one.showing == Showing::Flash; };
  return span.frames() >= 1.5 * kNoticeable && countIn(seen, span.from, span.to, flashes) == 0 &&
         playsFrom(span.from - kNoticeable) && playsFrom(span.to) &&
         framesOf(seen, span, changes) <= kNoticeable;
}

// A fill accounts for all that goes with it, and behind a title card anything may happen.
Signs signsIn(Observations seen) {
  Signs signs;
  const auto add = [&](Sign sign, TimeSpan span) {
    if (sign != BorderFlashed && span.frames() - framesOf(seen, span, &Observation::hidden) < kNoticeable)
      return;
    std::vector<TimeSpan>& spans = signs[sign];
    const bool soon = !spans.empty() && spans.back().holds(span.from, kLongestDarkPhase);
    const bool blinks =
        soon && (sign == BorderFlashed || (sign == MarkerGone && countIn(seen, spans.back().to, span.from,
                                                                         &Observation::walking) == 0));
    (blinks ? spans.back() : spans.emplace_back(span)).to = span.to;
  };
  // A step or two are no proof of play, since a dying marker may pass for one that moves.
  const auto goesOn = [&](const Observation& one) {
    return one.filling || one.qixMoved ||
           (one.walking && countIn(seen, one.time, one.time + kNoticeable, &Observation::walking) > 2);
  };
  for (const TimeSpan span : gapsIn(seen, goesOn)) add(isFrozen(span, seen) ? AllFrozen : QixStopped, span);
  for (const TimeSpan span : gapsIn(seen, [](const Observation& one) { return one.filling || one.marker; }))
    add(MarkerGone, span);
  for (const Observation& one : seen) {
    if (!one.filling && one.showing == Showing::Flash) add(BorderFlashed, {one.time, one.time});
  }
  signs[LineLost] = lostLines(seen);
  return signs;
}

// Signs that overlap, and what they say for a death. A weight of 2 is enough.
struct Break {
  TimeSpan span;
  double weight = 0;
};

// Poor footage hides the Qix for moments and the marker for long, but it does not stop the time line.
double weightOf(Sign sign, TimeSpan span, double onset, Observations seen) {
  constexpr double kWeak = 0.5;
  const double forItsLength = std::min(span.frames() / (2 * kNoticeable), 1.0);
  if (sign != MarkerGone) return sign == QixStopped ? forItsLength : sign == AllFrozen ? kWeak : 1;
  const int timeLine = timeLineFrom(seen, span.from);
  const int ticked = timeLine - timeLineFrom(seen, span.to - kNoticeable);
  if (span.from < onset - kNoticeable || (ticked > kGame.sparxRadius && ticked != timeLine)) return kWeak;
  return timeLine > 0 && ticked == 0 && span.frames() > kGame.slowestTick + kNoticeable ? 2 : forItsLength;
}

Break breakAround(Sign sign, TimeSpan first, const Signs& signs, Observations seen) {
  const bool flash = sign == BorderFlashed;
  const double latest = first.from + kGame.longestDeath;
  Break all{first};
  for (const Sign kind : kSigns) {
    const auto other = std::ranges::find_if(signs[kind], [&](TimeSpan one) {
      return one.to > first.from && one.from < first.to + (flash ? kNoticeable : 0);
    });
    if (other == signs[kind].end()) continue;
    all.weight += weightOf(kind, *other, flash ? other->from : first.from, seen);
    // Play may stop before the flash, and the marker may go in mid-stride before play stops.
    const bool midStride =
        countIn(seen, other->from - kNoticeable / 3, other->from, &Observation::walking) > 0;
    if ((flash ? kind == QixStopped : kind == MarkerGone && midStride) &&
        other->from > first.from - kGame.longestDeath)
      all.span.from = std::min(all.span.from, other->from);
    if (kind != LineLost)
      all.span.to = std::max(all.span.to, kind == MarkerGone ? std::min(other->to, latest) : other->to);
  }
  return all;
}

// Play leads up to it. And when a demonstration is simply over the screen goes at once, but a death is given
// time to show.
bool interruptsPlay(TimeSpan span, Observations seen) {
  const bool hadTimeLine = timeLineFrom(seen, span.from - kNoticeable) > kGame.timeLineLength / 9;
  const auto inPlay = [](const Observation& one) { return one.moving && (one.marker || one.hasTimeLine()); };
  const auto gameShows = [&](const Observation& one) {
    return one.showing == Showing::Flash || (hadTimeLine ? one.hasTimeLine() : !one.hidden());
  };
  span.to = std::min(span.to, span.from + kAWhile);
  // Footage may start in the middle of one, whose burst passes for play. But it is on no wall, and the clock
  // stands.
  const bool began =
      countIn(seen, 0, span.from, [](const Observation& one) { return one.marker && !one.drawing; }) > 1 ||
      timeLineFrom(seen, std::max(span.from - kAWhile, 0.0), 0.75) > timeLineFrom(seen, span.from);
  return began && countIn(seen, span.from - kAWhile, span.from, inPlay) >= 3 &&
         countIn(seen, span.from - kAWhile / 2, span.from, &Observation::hidden) == 0 &&
         framesOf(seen, span, gameShows) >= std::min(kNoticeable, span.frames() / 2);
}

// A line's closing may have ended the screen, or started a fill that the footage does not show whole.
bool mayFollowACapture(TimeSpan span, Observations seen, double won) {
  return span.to > won || span.from < kAWhile ||
         std::ranges::all_of(between(seen, span.from + kAWhile, INFINITY), &Observation::hidden) ||
         countIn(seen, span.from - kNoticeable / 2, span.from + kGame.pictureLag, &Observation::closing) > 0;
}

// If other signs bear `first` out, the span from the death until its life has been taken.
std::optional<TimeSpan> deathAt(Sign sign, TimeSpan first, const Signs& signs, Observations seen,
                                double won) {
  constexpr double kWeightOfALife = 1.5;
  const double latest = first.from + kGame.longestDeath;
  first.to = std::min(first.to, latest);
  auto [span, weight] = breakAround(sign, first, signs, seen);
  // The life is taken before the marker walks on, and that is noticed a moment later. But a burst can pass
  // for a walking marker, so a flash, or a break that is plain without it, has the first life that may be its
  // own.
  const bool plain = sign == BorderFlashed || weight >= 2;
  double end = span.to + 2 * kAWhile;
  int steps = 0;
  for (const Observation& one : between(seen, span.to, end))
    end = one.walking && ++steps == 2 ? one.time : end;
  const Observations after = between(seen, span.from + kNoticeable / 2,
                                     std::max(end, plain ? latest + 2 * kNoticeable : 0) + kNoticeable);
  const auto taken = std::ranges::find_if(after, &Observation::livesChanged);
  const bool costsALife =
      taken != after.end() && taken->time < (plain ? latest : std::min(span.to, latest)) + 3 * kNoticeable;
  // Where the lives are seen to change, their staying as they are speaks against it.
  weight += costsALife ? kWeightOfALife : std::ranges::any_of(seen, &Observation::livesChanged) ? -1 : 0;
  if (weight < 2 || (!costsALife && mayFollowACapture(span, seen, won)) || !interruptsPlay(span, seen))
    return std::nullopt;
  return TimeSpan{span.from, taken != after.end() ? std::max(first.to, taken->time) : end};
}

}  // namespace

std::vector<TimeSpan> findBreaks(Observations seen, double won, std::vector<SeenEvent>& events) {
  std::erase_if(events, [&](const SeenEvent& cut) { return cut.time > won + kNoticeable; });
  const Signs signs = signsIn(seen);
  std::vector<TimeSpan> spans;  // at first only of deaths
  const auto isInADeath = [&](TimeSpan span) {
    return std::ranges::any_of(spans,
                               [&](TimeSpan death) { return death.from < span.to && span.from < death.to; });
  };
  for (const Sign sign : kSigns) {
    for (const TimeSpan first : signs[sign]) {
      const std::optional<TimeSpan> death = deathAt(sign, first, signs, seen, won);
      if (!death || isInADeath(*death)) continue;
      spans.push_back(*death);
      events.push_back({SeenEvent::Kind::Death, death->from});
    }
  }
  for (const TimeSpan stop : signs[AllFrozen]) {
    const Estimate frames{stop.frames() - kNoticeable / 4, kNoticeable / 2};  // less a beat of the Qix
    if (!isInADeath(stop) && stop.to < won) events.push_back({SeenEvent::Kind::Pause, stop.from, frames});
  }
  spans.insert(spans.end(), signs[QixStopped].begin(), signs[QixStopped].end());
  for (const SeenEvent& event : events) spans.push_back({event.time, event.time});
  for (const TimeSpan gap : gapsIn(seen, [](const Observation& one) { return !one.hidden(); }))
    events.push_back({SeenEvent::Kind::NoField, gap.from, Estimate{gap.frames(), 0}});
  return spans;
}

}  // namespace qixlab
