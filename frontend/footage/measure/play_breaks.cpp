#include "frontend/footage/measure/play_breaks.h"

#include <utility>

namespace qixlab {
namespace {

// The signs of a death, from the one that dates it best. No one of them makes a death, and no game shows them
// all.
enum Sign : uint8_t { BorderFlashed, QixStopped, MarkerGone, LineLost, AllFrozen };
constexpr std::array kSigns{BorderFlashed, QixStopped, MarkerGone, LineLost, AllFrozen};
using Signs = std::array<std::vector<TimeSpan>, kSigns.size()>;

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

// Of those in a span, the frames of the pictures that pass a test.
template <class Test>
double framesOf(Observations seen, TimeSpan span, Test test) {
  const Observations pictures = between(seen, span.from, span.to);
  return span.frames() * static_cast<double>(std::ranges::count_if(pictures, test)) /
         std::max<double>(std::ssize(pictures), 1);
}

int timeLineFrom(Observations seen, double from) {
  std::vector<int> lengths;
  for (const Observation& one : between(seen, from, from + kNoticeable)) {
    if (one.showing == Showing::Field) lengths.push_back(static_cast<int>(one.timeLine.count()));
  }
  return median(lengths);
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

// Blinks are of one thing, unless the marker walks between them.
void addBlink(std::vector<TimeSpan>& spans, TimeSpan span, Observations seen, bool anyway) {
  const bool goesOn =
      !spans.empty() && spans.back().holds(span.from, 2 * kNoticeable) &&
      (anyway || std::ranges::none_of(between(seen, spans.back().to, span.from), &Observation::walking));
  (goesOn ? spans.back() : spans.emplace_back(span)).to = span.to;
}

// Nothing at all moves, in the middle of play.
bool isFrozen(TimeSpan span, Observations seen) {
  const auto playsFrom = [&](double from) {
    return std::ranges::count_if(between(seen, from, from + kNoticeable), &Observation::qixMoved) >= 2;
  };
  return span.frames() >= 1.5 * kNoticeable && playsFrom(span.from - kNoticeable) && playsFrom(span.to) &&
         framesOf(seen, span, [](const Observation& one) { return one.moving || !one.marker; }) <=
             kNoticeable;
}

// A fill accounts for all that goes with it, and behind a title card anything may happen.
Signs signsIn(Observations seen) {
  const auto isShown = [&](TimeSpan span) {
    return span.frames() - framesOf(seen, span, &Observation::hidden) >= kNoticeable;
  };
  Signs signs;
  // A step or two are no proof of play, since a dying marker may pass for one that moves.
  const auto goesOn = [&](const Observation& one) {
    return one.filling || one.qixMoved ||
           (one.walking && std::ranges::count_if(between(seen, one.time, one.time + kNoticeable),
                                                 &Observation::walking) > 2);
  };
  for (const TimeSpan span : gapsIn(seen, goesOn)) {
    if (isShown(span)) signs[isFrozen(span, seen) ? AllFrozen : QixStopped].push_back(span);
  }
  for (const TimeSpan span : gapsIn(seen, [](const Observation& one) { return one.filling || one.marker; })) {
    if (isShown(span)) addBlink(signs[MarkerGone], span, seen, false);
  }
  for (const Observation& one : seen) {
    if (!one.filling && one.showing == Showing::Flash)
      addBlink(signs[BorderFlashed], {one.time, one.time}, seen, true);
  }
  signs[LineLost] = lostLines(seen);
  return signs;
}

// Play leads up to it. And when a demonstration is simply over the screen goes at once, but a death is given
// time to show.
bool interruptsPlay(TimeSpan span, Observations seen) {
  const Observations before = between(seen, span.from - 4 * kNoticeable, span.from);
  const bool hadTimeLine = timeLineFrom(seen, span.from - kNoticeable) > 2 * kNoticeable;
  const auto inPlay = [](const Observation& one) { return one.moving && (one.marker || one.hasTimeLine()); };
  const auto gameShows = [&](const Observation& one) {
    return one.showing == Showing::Flash || (hadTimeLine ? one.hasTimeLine() : !one.hidden());
  };
  span.to = std::min(span.to, span.from + 4 * kNoticeable);
  return std::ranges::count_if(before, inPlay) >= 3 &&
         std::ranges::none_of(before.last(before.size() / 2), &Observation::hidden) &&
         framesOf(seen, span, gameShows) >= std::min(kNoticeable, span.frames() / 2);
}

// What a sign says for a death that starts at `onset`, where 2 is enough. Poor footage hides the Qix for
// moments and the marker for long, but it does not stop the time line.
double weightOf(Sign sign, TimeSpan span, double onset, Observations seen) {
  constexpr double kSlowestTick = 60;
  const double forItsLength = std::min(span.frames() / (2 * kNoticeable), 1.0);
  if (sign != MarkerGone) return sign == QixStopped ? forItsLength : sign == AllFrozen ? 0.5 : 1;
  const int timeLine = timeLineFrom(seen, span.from);
  const int ticked = timeLine - timeLineFrom(seen, span.to - kNoticeable);
  if (span.from < onset - kNoticeable || (ticked > kGame.sparxRadius && ticked != timeLine)) return 0.5;
  return timeLine > 0 && ticked == 0 && span.frames() > kSlowestTick + kNoticeable ? 2 : forItsLength;
}

// If other signs bear `first` out, the span from the death until its life has been taken.
std::optional<TimeSpan> deathAt(Sign sign, TimeSpan first, const Signs& signs, Observations seen,
                                double won) {
  constexpr double kWeightOfALife = 1.5;
  const double latest = first.from + kGame.longestDeath;
  TimeSpan death{first.from, std::min(first.to, latest)};
  double weight = 0;
  for (const Sign kind : kSigns) {
    const auto other = std::ranges::find_if(signs[kind], [&](TimeSpan one) {
      return one.to > first.from &&
             one.from < std::min(first.to, latest) + (sign == BorderFlashed ? kNoticeable : 0);
    });
    if (other == signs[kind].end()) continue;
    weight += weightOf(kind, *other, sign == BorderFlashed ? other->from : first.from, seen);
    // Play may stop before the flash, and the marker may go in mid-stride before play stops.
    const bool leads =
        sign == BorderFlashed
            ? kind == QixStopped
            : kind == MarkerGone &&
                  std::ranges::any_of(between(seen, other->from - kNoticeable / 3, other->from),
                                      &Observation::walking);
    if (leads && other->from > first.from - kGame.longestDeath)
      death.from = std::min(death.from, other->from);
    if (kind != LineLost)
      death.to = std::max(death.to, std::min(other->to, kind == MarkerGone ? latest : other->to));
  }
  // Its life is taken before the marker walks on, and that is noticed a little later.
  const double sure = (sign == BorderFlashed ? latest : std::min(death.to, latest)) + 3 * kNoticeable;
  double end = death.to + 8 * kNoticeable;
  int steps = 0;
  for (const Observation& one : between(seen, death.to, end))
    end = one.walking && ++steps == 2 ? one.time : end;
  const Observations after = between(seen, death.from + kNoticeable / 2, end + kNoticeable);
  const auto taken = std::ranges::find_if(after, &Observation::livesChanged);
  const bool costsALife = taken != after.end() && taken->time < sure;
  // A line's closing may have ended the screen, or started a fill that the footage does not see out.
  const bool explained =
      death.to > won ||
      std::ranges::all_of(between(seen, death.from + 4 * kNoticeable, INFINITY), &Observation::hidden) ||
      std::ranges::any_of(between(seen, death.from - kNoticeable / 2, death.from + 2), &Observation::closing);
  // Where the lives are seen to change, their staying as they are speaks against it.
  weight += costsALife ? kWeightOfALife : std::ranges::any_of(seen, &Observation::livesChanged) ? -1 : 0;
  if (weight < 2 || (explained && !costsALife) || !interruptsPlay(death, seen)) return std::nullopt;
  return TimeSpan{death.from, taken != after.end() ? std::max(std::min(first.to, latest), taken->time) : end};
}

}  // namespace

// Play goes on either side of a cut, and two of these leap: the Qix, the marker and the time line. A long
// leap of the time line is enough.
std::vector<SeenEvent> findCuts(Observations seen) {
  constexpr int kLeastLoss = 4;  // of the time line; more than a Sparx hides
  std::vector<SeenEvent> cuts;
  const Observation* last = nullptr;
  for (const Observation& one : seen) {
    const bool leapt = one.marker && last != nullptr && one.time - last->time < kNoticeable &&
                       !canTravel(*last->marker, *one.marker, one.time - last->time);
    const bool wasPlaying = last != nullptr && one.time - last->time < kNoticeable && one.time > kNoticeable;
    if (one.marker) last = &one;
    const bool dropped =
        &one != seen.data() && one.timeLine.count() + kLeastLoss < (&one)[-1].timeLine.count();
    if (!wasPlaying || !(leapt || one.qixJumped || dropped) ||
        (!cuts.empty() && one.time - cuts.back().time < kNoticeable))
      continue;
    if (std::ranges::any_of(between(seen, one.time, one.time + kNoticeable), &Observation::hidden)) continue;
    const int is = timeLineFrom(seen, one.time);
    const int loss = timeLineFrom(seen, one.time - kNoticeable - 0.5) - is;
    const bool shortened = is > 0 && loss >= (leapt || one.qixJumped ? kLeastLoss : 2 * kLeastLoss);
    if (!shortened && !(leapt && one.qixJumped && is < kGame.timeLineLength - kLeastLoss)) continue;
    cuts.push_back({SeenEvent::Kind::Cut, one.time});
    if (shortened) cuts.back().frames = Estimate{loss - 1.0, kLeastLoss};
  }
  return cuts;
}

std::vector<TimeSpan> findBreaks(Observations seen, double won, std::vector<SeenEvent>& events) {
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
    if (!isInADeath(stop) && stop.to < won)
      events.push_back(
          {SeenEvent::Kind::Pause, stop.from, Estimate{stop.frames() - kNoticeable / 4, kNoticeable / 2}});
  }
  spans.insert(spans.end(), signs[QixStopped].begin(), signs[QixStopped].end());
  for (const SeenEvent& event : events) spans.push_back({event.time, event.time});
  for (const TimeSpan gap : gapsIn(seen, [](const Observation& one) { return !one.hidden(); }))
    events.push_back({SeenEvent::Kind::NoField, gap.from, Estimate{gap.frames(), 0}});
  return spans;
}

}  // namespace qixlab
