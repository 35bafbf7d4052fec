#include <numeric>
#include <utility>

#include "frontend/footage/measure/play_breaks.h"

namespace qixlab {
namespace {

// No one of them makes a death, and no game shows them all.
enum Sign : uint8_t { BorderFlashes, Burst, QixStands, ClockStands, MarkerGone, LineLost, kSigns };

struct SignRule {
  double proof;     // frames of it that count in full
  double evidence;  // that a death is under way, of one picture with it
};

// Poor footage hides the Qix for moments and the marker for long. And a marker may stand on its line for any
// time before that is lost.
constexpr std::array<SignRule, kSigns> kSignRules{{{kNoticeable / 3, 3},
                                                   {kNoticeable, 1.5},
                                                   {2 * kNoticeable, 1},
                                                   {2 * kNoticeable, 1},
                                                   {2 * kNoticeable, 0.4},
                                                   {2 * kNoticeable, 0}}};
constexpr double kAWhile = 4 * kNoticeable;  // of play before a death, and of the game after it
constexpr int kFewestSteps = 4;              // more than a knot in the Qix passes for the marker

// From where a line last grew until the marker is back on a wall, with no fill and no closing.
std::vector<TimeSpan> lostLines(Observations seen) {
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

// Where the time line has missed a tick.
std::vector<TimeSpan> clockStops(Observations seen) {
  constexpr double kJitter = 3;  // frames, between its two ends or by the frame rate
  std::vector<double> ticks;
  for (const TimeSpan gap : gapsIn(seen, &Observation::ticks, kJitter + 1)) ticks.push_back(gap.frames());
  const double tick = median(ticks);
  if (tick > kGame.slowestTick) return {};
  std::vector<TimeSpan> stops = gapsIn(seen, &Observation::ticks, 1.5 * tick + kJitter);
  for (TimeSpan& stop : stops)
    stop = {stop.from - kNoticeable + 0.75 * tick, stop.to - kNoticeable - tick / 2};
  return stops;
}

// Play leads up to it. And when a demonstration is simply over the screen goes at once, but a death is given
// time to show.
bool interruptsPlay(TimeSpan span, Observations seen) {
  const bool hadTimeLine = timeLineFrom(seen, span.from - kNoticeable) > kGame.timeLineLength / 9;
  const auto inPlay = [](const Observation& one) {
    return one.filling || (one.moving && (one.marker || one.hasTimeLine()));
  };
  const auto gameShows = [&](const Observation& one) {
    return one.showing == Showing::Flash || (hadTimeLine ? one.hasTimeLine() : !one.hidden());
  };
  span.to = std::min(span.to, span.from + kAWhile);
  // Footage may start in the middle of one, whose burst passes for play. But it is on no wall, it does not
  // walk, and the clock stands.
  const auto began = [&](const Observation& one) {
    return one.ticks > 0 || (one.marker && !one.drawing && one.time <= span.from);
  };
  const bool walked =
      countIn(seen, span.from - 2 * kNoticeable, span.from, &Observation::walking) >= kFewestSteps;
  return (walked || countIn(seen, 0, span.from + kNoticeable, began) > 1) &&
         countIn(seen, span.from - kAWhile, span.from, inPlay) >= 3 &&
         framesOf(seen, span, gameShows) >= std::min(kNoticeable, span.frames() / 2);
}

// A line's closing may have ended the screen, or started a fill that the footage does not show whole.
bool mayFollowACapture(TimeSpan span, Observations seen, double won) {
  return span.to > won ||
         std::ranges::all_of(between(seen, span.from + kAWhile, INFINITY), &Observation::hidden) ||
         countIn(seen, span.from - kNoticeable / 2, span.from + kGame.pictureLag, &Observation::closing) > 0;
}

// The signs in each picture. A fill accounts for all that goes with it, and behind a title card anything may
// happen.
class DeathSigns {
 public:
  // Pictures by their numbers, both included.
  struct Stretch {
    int first;
    int last;
  };

  DeathSigns(Observations seen, double step) : seen_(seen), step_(step), signs_(seen.size()) {
    const auto qixPlays = [](const Observation& one) {
      return one.filling || (one.qixMoved && !one.qixJumped);
    };
    const auto mark = [&](const std::vector<TimeSpan>& spans, auto change) {
      for (const TimeSpan span : spans) {
        for (const Observation& one : between(seen, span.from, span.to)) change(signs_[&one - seen.data()]);
      }
    };
    mark(gapsIn(seen, qixPlays), [](Signs& signs) { signs.set(QixStands); });
    mark(clockStops(seen), [](Signs& signs) { signs.set(ClockStands); });
    mark(lostLines(seen), [](Signs& signs) { signs.set(LineLost); });
    for (size_t i = 0; i < seen.size(); ++i) {
      const Observation& one = seen[i];
      signs_[i]
          .set(BorderFlashes, one.showing != Showing::Field)
          .set(Burst, one.qixJumped)
          .set(MarkerGone, !one.marker);
      if (one.showing == Showing::Field && !one.hasTimeLine()) signs_[i].reset(ClockStands);
      if (one.filling) signs_[i].reset();
    }
    mark(titleCards(seen), [](Signs& signs) { signs.reset(); });
  }

  int picturesIn(double frames) const { return static_cast<int>(std::lround(frames / step_)); }

  // How many signs it shows in full. The Qix's stop and the clock's are one sign, as any fill has both.
  double count(Stretch stretch) const {
    std::array<double, kSigns> shown{};
    for (int i = std::max(stretch.first, 0); i <= stretch.last; ++i) {
      for (size_t sign = 0; signs_[i].any() && sign < kSigns; ++sign)
        shown[sign] = std::min(shown[sign] + (signs_[i][sign] ? step_ / kSignRules[sign].proof : 0), 1.0);
    }
    return std::accumulate(shown.begin(), shown.end(), -std::min(shown[QixStands], shown[ClockStands]));
  }

  // The break that picture `at` belongs to. It starts where the evidence rises to the break's own level, so a
  // faint sign dates it only if there is no other. Nothing if it had begun by picture `earliest`.
  std::optional<Stretch> breakAt(int at, int earliest) const {
    constexpr double kShareOfLevel = 0.4;
    constexpr double kPlainEvidence = 0.75;
    constexpr double kLastTrace = 0.3;
    constexpr double kPlainPlay = -0.1;  // which parts two breaks, though the lives may change after it
    double level = 0;
    for (int i = earliest; i <= at; ++i) level = std::max(level, evidenceFrom(i));
    const double usual = std::min(kShareOfLevel * level, kPlainEvidence);
    std::optional<Stretch> best;
    double sum = 0, most = 0;
    bool playedSince = false;
    for (int first = earliest, i = first; i < std::min(size(), at + picturesIn(2 * kNoticeable)); ++i) {
      const double lasting = evidenceFrom(i);
      playedSince = playedSince || lasting <= kPlainPlay;
      if (playedSince && i < at && std::min(lasting, evidenceOf(i)) > usual)
        std::tie(sum, first, playedSince) = std::tuple(0, i, false);
      sum += evidenceOf(i) - usual;
      if (sum > most && i >= at) std::tie(most, best) = std::pair(sum, Stretch{first, i});
      if (sum <= 0 && i < at) std::tie(sum, first) = std::pair(0, i + 1);
    }
    if (!best || best->first == earliest) return std::nullopt;
    while (evidenceFrom(best->last + 1) > kLastTrace) ++best->last;
    return best;
  }

  void explain(Stretch stretch) { std::fill(&signs_[stretch.first], &signs_[stretch.last] + 1, Signs()); }

 private:
  using Signs = std::bitset<kSigns>;

  int size() const { return static_cast<int>(seen_.size()); }

  // A marker that walks speaks against it.
  double evidenceOf(int picture) const {
    double sum = seen_[picture].walking ? -1 : 0;
    for (size_t sign = 0; sign < kSigns; ++sign) sum += signs_[picture][sign] ? kSignRules[sign].evidence : 0;
    return sum;
  }

  // The mean, for a moment.
  double evidenceFrom(int first) const {
    double sum = 0;
    for (int i = first; i < std::min(first + picturesIn(kNoticeable), size()); ++i) sum += evidenceOf(i);
    return sum / picturesIn(kNoticeable);
  }

  Observations seen_;
  double step_;
  std::vector<Signs> signs_;
};

// Where one death starts with a flash, all do. What came before another's was a fill or a pause.
void dateByTheFlash(std::vector<TimeSpan>& deaths, Observations seen) {
  const auto flashDelay = [&](TimeSpan death) {
    const Observations during = between(seen, death.from, death.to);
    const auto flash =
        std::ranges::find_if(during, [](const Observation& one) { return one.showing != Showing::Field; });
    return flash == during.end() ? INFINITY : flash->time - death.from;
  };
  if (std::ranges::none_of(deaths, [&](TimeSpan death) { return flashDelay(death) < kNoticeable; })) return;
  for (TimeSpan& death : deaths) {
    if (const double delay = flashDelay(death); delay > 2 * kNoticeable && delay < INFINITY)
      death.from += delay;
  }
}

}  // namespace

// A death takes two signs. A change of the lives is nearly enough alone, and where they are seen to change,
// their staying as they are speaks against it.
std::vector<TimeSpan> findDeaths(Observations seen, double won, double step) {
  constexpr double kWorthOfALife = 1.5;
  const double signsWithNoLife = std::ranges::any_of(seen, &Observation::livesChanged) ? 3 : 2;
  DeathSigns signs(seen, step);
  std::vector<TimeSpan> deaths;
  for (const bool costsALife : {true, false}) {
    const double needed = costsALife ? 2 - kWorthOfALife : signsWithNoLife;
    for (int at = 0, lastLife = 0; at < std::ssize(seen); ++at) {
      if (costsALife ? !seen[at].livesChanged : signs.count({at - signs.picturesIn(kAWhile), at}) < needed)
        continue;
      const auto found =
          signs.breakAt(at, std::max(lastLife, at - signs.picturesIn(kGame.longestDeath + kNoticeable)));
      if (!found) continue;
      if (costsALife) lastLife = at;
      const TimeSpan span{seen[found->first].time, seen[found->last].time};
      const bool dies = signs.count(*found) >= needed && interruptsPlay(span, seen) &&
                        (costsALife || !mayFollowACapture(span, seen, won));
      if (dies) deaths.push_back(span);
      // The next death may follow so soon that the signs never stop.
      const bool another = costsALife && countIn(seen, seen[at].time + 1, span.to + 2 * kNoticeable,
                                                 &Observation::livesChanged) > 0;
      if (dies || !costsALife) signs.explain({found->first, another ? at : found->last});
    }
  }
  dateByTheFlash(deaths, seen);
  return deaths;
}

}  // namespace qixlab
