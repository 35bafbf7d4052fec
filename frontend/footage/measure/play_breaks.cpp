#include "frontend/footage/measure/play_breaks.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace qixlab {
namespace {

bool hasMarker(const Observation& one) { return one.marker.has_value(); }
bool flashing(const Observation& one) { return one.showing == Showing::Flash; }

// No one of these makes a death, and no game shows them all.
enum Sign : uint8_t { MarkerGone, ClockStopped, LineLost, PlayStopped, BorderFlashed, LivesChanged, Signs };

struct Break {
  TimeSpan span;
  std::bitset<Signs> signs;
  std::vector<TimeSpan> stops{};  // of play
};

// Of those in a span, the frames of the pictures that pass a test.
template <class Test>
double framesOf(const Observations& seen, TimeSpan span, Test test) {
  const auto pictures = between(seen, span.from, span.to);
  return span.frames() * static_cast<double>(std::ranges::count_if(pictures, test)) /
         std::max<double>(std::ssize(pictures), 1);
}

// Behind a title card anything may happen.
Break breakShown(const Observations& seen, TimeSpan span, Sign sign) {
  const auto shown = [](const Observation& one) { return one.showing != Showing::Other; };
  if (framesOf(seen, span, shown) < kNoticeable) return {span, {}};
  return {span, std::bitset<Signs>().set(sign), std::vector(sign == PlayStopped ? 1 : 0, span)};
}

size_t longestTimeLine(const Observations& seen, double from, double to) {
  size_t longest = 0;
  for (const Observation& one : between(seen, from, to)) longest = std::max(longest, one.timeLine.count());
  return longest;
}

// The time line is no shorter after a span in which even the slowest would have shrunk.
bool clockStood(const Observations& seen, TimeSpan span) {
  constexpr double kSlowestTick = 60;
  const size_t was = longestTimeLine(seen, span.from, span.from + kNoticeable);
  return span.frames() > kSlowestTick + kNoticeable && was > 0 &&
         longestTimeLine(seen, span.to - kNoticeable, span.to) == was;
}

// Where the border flashes, the marker is not seen, nothing gets anywhere, or a line leads to no capture.
std::vector<Break> interruptions(const Observations& seen) {
  std::vector<Break> found;
  const Observation* last = nullptr;  // with a marker
  FieldPoint start;                   // of its line, or of as much as it was followed on
  bool arrived = false;               // at a wall with its line, and has stood there since
  const Observation* tip = nullptr;   // where its line last grew
  FieldPoint stand;
  double lastStep = 0;
  double lastProgress = 0;
  for (const Observation& one : seen) {
    if (flashing(one))
      found.push_back({{one.time, one.time + kNoticeable}, std::bitset<Signs>().set(BorderFlashed)});
    const bool isEnd = &one == &seen.back();
    const bool walked = one.marker && stepsBetween(*one.marker, stand) >= kSureSteps;
    // One stray sighting is not play.
    const bool walksOn = walked && one.time - std::exchange(lastStep, one.time) < kNoticeable;
    if (walked) stand = one.marker.value_or(stand);
    // The footage may end before a fill does.
    if (isEnd && arrived) break;
    arrived = arrived && !walked;
    if (one.qixMoved || walksOn || isEnd) {
      if (last != nullptr && one.time - lastProgress > kNoticeable)
        found.push_back(breakShown(seen, {lastProgress, one.time}, PlayStopped));
      lastProgress = one.time;
    }
    if (!one.marker && !isEnd) continue;
    const TimeSpan gone{(last != nullptr ? *last : seen.front()).time, one.time};
    if (gone.frames() > kNoticeable / 2) found.push_back(breakShown(seen, gone, MarkerGone));
    const FieldPoint at = one.marker.value_or(start);
    const bool followsOn = last != nullptr && one.marker && one.time - last->time < kNoticeable &&
                           canTravel(last->marker.value_or(at), at, one.time - last->time);
    if (tip != nullptr && !one.drawing) {
      arrived = followsOn && stepsBetween(at, start) > 2 * kSureSteps;
      if (!arrived) found.push_back({{tip->time, one.time}, std::bitset<Signs>().set(LineLost)});
      tip = nullptr;
    }
    if (!one.drawing || (!followsOn && tip == nullptr)) start = at;
    if (one.drawing && followsOn && stepsBetween(at, start) > kSureSteps) tip = &one;
    last = &one;
  }
  return found;
}

// Signs that overlap, or nearly, are of one thing.
std::vector<Break> joined(std::vector<Break> pieces) {
  std::ranges::stable_sort(pieces, {}, [](const Break& piece) { return piece.span.from; });
  std::vector<Break> breaks;
  for (const Break& piece : pieces) {
    if (breaks.empty() || !breaks.back().span.meets(piece.span, kNoticeable)) {
      breaks.push_back(piece);
      continue;
    }
    Break& all = breaks.back();
    // Noise hides the marker for a moment at any time, so that does not date what follows.
    if (all.signs.none() && piece.signs.any()) all.span.from = piece.span.from;
    all.span.to = std::max(all.span.to, piece.span.to);
    all.signs |= piece.signs;
    all.stops.insert(all.stops.end(), piece.stops.begin(), piece.stops.end());
  }
  return breaks;
}

bool livesChangeIn(const Observations& seen, TimeSpan span) {
  return std::ranges::any_of(between(seen, span.from, span.to + 2 * kNoticeable), &Observation::livesChanged);
}

// A marker may be hidden for long before a death, and so may the Qix for a moment. So a death is dated by its
// flash, or else by the stop in play, and by the marker's going only if it has neither.
double onsetOf(const Break& gap, const Observations& seen) {
  const auto pictures = between(seen, gap.span.from, gap.span.to);
  const auto flash = std::ranges::find_if(pictures, flashing);
  if (flash == pictures.end()) return (gap.stops.empty() ? gap.span : gap.stops.front()).from;
  const auto stop = std::ranges::find_if(gap.stops, [&](TimeSpan one) {
    return one.meets({flash->time, flash->time});
  });
  return stop != gap.stops.end() ? stop->from : flash->time;
}

bool isDeath(Break gap, const Observations& seen) {
  gap.signs[ClockStopped] = gap.signs[MarkerGone] && clockStood(seen, gap.span);

  // When a demonstration is simply over, the screen goes at once. A death is given time to show.
  const bool hadTimeLine = std::ranges::any_of(between(seen, gap.span.from - kNoticeable, gap.span.from),
                                               &Observation::hasTimeLine);
  const auto gameShows = [&](const Observation& one) {
    return flashing(one) || (hadTimeLine ? one.hasTimeLine() : one.showing == Showing::Field);
  };
  const TimeSpan aftermath{gap.span.from, std::min(gap.span.to, gap.span.from + 4 * kNoticeable)};
  const auto inPlay = [](const Observation& one) { return one.moving && (one.marker || one.hasTimeLine()); };
  const bool wasPlaying =
      std::ranges::count_if(between(seen, gap.span.from - 4 * kNoticeable, gap.span.from), inPlay) >= 3;
  const auto hidden = [](const Observation& one) { return one.showing == Showing::Other; };
  if (std::ranges::any_of(between(seen, gap.span.from - kNoticeable, gap.span.from), hidden)) return false;
  return wasPlaying && gap.signs.count() >= 2 &&
         framesOf(seen, aftermath, gameShows) >= std::min(kNoticeable, aftermath.frames() / 2);
}

// Nothing at all moves, in the middle of play.
std::optional<SeenEvent> pauseIn(TimeSpan span, const Observations& seen) {
  const auto inPlay = [](const Observation& one) { return one.qixMoved && one.marker; };
  const auto playsIn = [&](double from) {
    return std::ranges::count_if(between(seen, from, from + kNoticeable), inPlay) >= 2;
  };
  const auto changes = [](const Observation& one) { return one.moving || !one.marker; };
  const double doubt = kNoticeable / 2;
  if (span.frames() < 1.5 * kNoticeable || !playsIn(span.from - 2 * kNoticeable) || !playsIn(span.to) ||
      framesOf(seen, span, changes) > kNoticeable)
    return std::nullopt;
  return SeenEvent{SeenEvent::Kind::Pause, span.from, Estimate{span.frames() - doubt / 2, doubt}};
}

}  // namespace

// Play goes on either side of a cut, but with the whole Qix elsewhere, or the marker and the time line.
std::vector<SeenEvent> findCuts(const Observations& seen) {
  constexpr size_t kLeastLoss = 4;  // more than a Sparx hides
  std::vector<SeenEvent> cuts;
  const Observation* last = nullptr;
  for (const Observation& one : seen) {
    const bool leapt = one.marker && last != nullptr && one.time - last->time < kNoticeable &&
                       !canTravel(*last->marker, *one.marker, one.time - last->time);
    if (one.marker) last = &one;
    if (!(leapt || one.jumped) || (!cuts.empty() && one.time - cuts.back().time < kNoticeable)) continue;
    const auto before = between(seen, one.time - kNoticeable / 2, one.time - 0.5);
    const auto after = between(seen, one.time + 0.5, one.time + kNoticeable / 2);
    const size_t was = longestTimeLine(seen, one.time - kNoticeable / 2, one.time - 0.5);
    const size_t is = longestTimeLine(seen, one.time, one.time + kNoticeable / 2);
    const auto plays = [](const auto& pictures) {
      return std::ranges::any_of(pictures, hasMarker) &&
             std::ranges::any_of(pictures, &Observation::qixMoved);
    };
    const bool shortened = is > 0 && is + kLeastLoss <= was;
    if (!shortened &&
        !(one.jumped && one.newLines >= 2 && plays(before) && plays(after) && is < one.timeLine.size()))
      continue;
    cuts.push_back({SeenEvent::Kind::Cut, one.time});
    if (is < was) cuts.back().frames = Estimate{static_cast<double>(was - is), kLeastLoss};
  }
  return cuts;
}

PlayBreaks findBreaks(const Observations& seen, const std::vector<TimeSpan>& fills,
                      const std::vector<SeenEvent>& cuts) {
  PlayBreaks found{cuts, fills};
  for (const SeenEvent& cut : cuts) found.spans.push_back({cut.time, cut.time});
  // A fill accounts for all that starts with it, unless a life is lost before play is seen again.
  std::vector<Break> pieces = interruptions(seen);
  std::erase_if(pieces, [&](Break& piece) {
    const auto cutHere = [&](const SeenEvent& cut) {
      return piece.span.meets({cut.time, cut.time}) && piece.span.frames() < kNoticeable;
    };
    const auto fill = std::ranges::find_if(fills, [&](TimeSpan one) {
      return piece.span.from < one.to && piece.span.to > one.from - kNoticeable / 2;
    });
    if (fill == fills.end()) return std::ranges::any_of(cuts, cutHere);
    const auto costsALife = [&](double from) {
      return from < piece.span.to &&
             livesChangeIn(seen, {from, std::min(piece.span.to, from + kGame.longestFill / 4.0)});
    };
    if (piece.span.from >= fill->from && costsALife(piece.span.from)) return false;
    piece.span.from = fill->to;
    piece.stops.clear();
    return !costsALife(fill->to);
  });
  // A game may take the life away only some time after a death, and what it shows until then is the same
  // death.
  TimeSpan lifeOwed;
  for (Break gap : joined(std::move(pieces))) {
    gap.span.from = onsetOf(gap, seen);
    const bool owed =
        gap.span.from < lifeOwed.to &&
        std::ranges::none_of(between(seen, lifeOwed.from, gap.span.from), &Observation::livesChanged);
    gap.signs[LivesChanged] = livesChangeIn(seen, gap.span);
    const bool death = !owed && isDeath(gap, seen);
    if (death) lifeOwed = {gap.span.from, gap.span.to + 8 * kNoticeable};
    if (death || owed || gap.signs[PlayStopped] || gap.span.to == seen.back().time)
      found.spans.push_back(gap.span);
    const std::optional<SeenEvent> event =
        death ? SeenEvent{SeenEvent::Kind::Death, gap.span.from} : pauseIn(gap.span, seen);
    if (event) found.events.push_back(*event);
  }
  for (auto one = seen.begin(); one != seen.end();) {
    const auto shown =
        std::find_if(one, seen.end(), [](const Observation& next) { return next.showing != Showing::Other; });
    const double frames = (shown == seen.end() ? seen.back() : *shown).time - one->time;
    if (frames > kNoticeable)
      found.events.push_back({SeenEvent::Kind::NoField, one->time, Estimate{frames, 0}});
    one = shown == one ? one + 1 : shown;
  }
  return found;
}

}  // namespace qixlab
