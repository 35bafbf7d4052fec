#include "frontend/footage/measure/found_capture.h"

namespace qixlab {
namespace {

// Only if nearly every fill does.
bool fillsStopTheQix(const std::vector<FoundCapture>& captures) {
  int lead = 0;
  for (const FoundCapture& one : captures) {
    if (one.resumed && one.resumed->hadStopped) lead += *one.resumed->hadStopped ? 1 : -2;
  }
  return lead > 0;
}

// A video that pauses at a capture looks just like a fill that is slow to choose its side. Only the other
// captures can tell that it is the game's habit.
void doubtLoneStandstills(std::vector<FoundCapture>& captures) {
  constexpr double kShortestSuspect = 25;
  constexpr double kAsLong = 3;
  const auto frozen = [](const FoundCapture& one) {
    return one.still.estimate.value_or(Estimate{}).value - one.paint.estimate.value_or(Estimate{}).value;
  };
  for (FoundCapture& one : captures) {
    const auto alike = [&](const FoundCapture& other) { return kAsLong * frozen(other) >= frozen(one); };
    if (!one.still.estimate || frozen(one) < kShortestSuspect || std::ranges::count_if(captures, alike) > 1)
      continue;
    one.still.estimate->upperBound = true;
    one.time = one.painted;  // the pause may have come just before the line closed
  }
}

}  // namespace

// The marker is free at some time between the last sign of the fill and its next move. That sign is the end
// of the paint, or the Qix's moving again in a game that stops it. The game holds the marker for no longer
// after it than the player ever waited.
void settleStandstills(std::vector<FoundCapture>& captures) {
  constexpr double kLongestReaction = 10;
  const bool stops = fillsStopTheQix(captures);
  // A strip may light with its line, long before its fill is over. But that takes no longer than a wide one.
  double briefestWide = INFINITY;
  for (const FoundCapture& one : captures) {
    if (one.closed && !one.painting.narrow) briefestWide = std::min(briefestWide, one.painted - *one.closed);
  }
  const auto signOf = [&](const FoundCapture& one) { return stops ? one.resumed : Resumption{one.painted}; };
  std::vector<double> waits;
  for (const FoundCapture& one : captures) {
    if (const auto sign = signOf(one); sign && one.closed && one.left)
      waits.push_back(std::max(*one.left - sign->time, 1.0));
  }
  const double hold = waits.empty() ? kGame.longestFill : std::ranges::min(waits);

  for (FoundCapture& one : captures) {
    if (one.closedUnseen && !stops) one.closed.reset();
    if (one.split || !one.watched) continue;
    if (!one.closed && one.still.doubt == Doubt::None) one.still = Figure::withheld(Doubt::Faint);
    if (!one.closed || !one.playWentOn) continue;
    // The marker waits just that long, again and again, which is beyond a player's reaction.
    const auto alike =
        std::ranges::count_if(waits, [&](double wait) { return wait < hold + 1.5 * one.doubt; });
    const bool habit = hold > kLongestReaction && alike >= 2 &&
                       (stops ? alike > 2 && alike == std::ssize(waits) : 3 * alike >= std::ssize(waits));
    std::optional<Resumption> sign = signOf(one);
    if (sign && !stops && one.painting.narrow) sign->time = std::max(sign->time, *one.closed + briefestWide);
    const double limit =
        std::min(one.left.value_or(one.painted + kGame.longestFill),
                 sign ? sign->time + hold + (stops ? 0 : std::max(one.untimed - one.doubt, 0.0))
                      : one.painted + kGame.longestFill);
    const auto until = [&](double end, double more) {
      return Estimate::ofSpan(std::max(end - *one.closed - 1, 0.0), one.doubt + more);
    };
    Estimate still;
    if (stops && sign && !habit) {
      still = until(sign->time, sign->doubt);
      still.upperBound = still.upperBound || sign->mayBeLate;
    } else if (limit < one.painted + kGame.longestFill) {
      const double slack = std::max(limit - one.painted - 1, 0.0);
      const double early = habit ? 0 : slack > kLongestReaction ? slack : slack / 2;
      still = until(limit - early, early);
      still.upperBound = still.upperBound || slack > one.doubt || limit != one.left || one.painting.narrow;
    } else {
      continue;
    }
    one.time = *one.closed;
    one.still = {still};
    if (one.painting.narrow) one.paint = {Estimate{still.value, still.uncertainty, true}};
  }
  doubtLoneStandstills(captures);
}

}  // namespace qixlab
