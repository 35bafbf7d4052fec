#include "frontend/footage/measure/play_breaks.h"

namespace qixlab {

// Play goes on either side of a cut, and two of these leap: the Qix, the marker and the time line. A long
// leap of the time line is enough.
std::vector<SeenEvent> findCuts(Observations seen) {
  constexpr int kShortestLeap = 4;  // of the time line; more than a tick
  const auto qixPlaysFrom = [&](double from) {
    return countIn(seen, from + 1, from + kNoticeable, &Observation::qixMoved) >= 2;
  };
  std::vector<SeenEvent> cuts;
  const Observation* last = nullptr;  // with a marker
  for (size_t i = 1; i < seen.size(); ++i) {
    const Observation& one = seen[i];
    if (seen[i - 1].marker) last = &seen[i - 1];
    const bool hadMarker = last != nullptr && one.time - last->time < kNoticeable;
    if ((!hadMarker && !qixPlaysFrom(one.time - kNoticeable - 1)) ||
        one.time <= (cuts.empty() ? 0 : cuts.back().time) + kNoticeable)
      continue;
    const bool markerLeapt =
        hadMarker && one.marker &&
        !canTravel(last->marker.value_or(*one.marker), *one.marker, one.time - last->time);
    if (!markerLeapt && !qixPlaysFrom(one.time)) continue;
    const int leaps = (markerLeapt ? 1 : 0) + (one.qixJumped ? 1 : 0);
    if (leaps == 0 && one.timeLine.count() + kShortestLeap >= seen[i - 1].timeLine.count()) continue;
    if (countIn(seen, one.time, one.time + kNoticeable, &Observation::hidden) > 0) continue;
    const int left = timeLineFrom(seen, one.time);
    int loss = 0;
    for (const Observation& later :
         between(seen, one.time + 0.75 * kNoticeable, one.time + 1.25 * kNoticeable))
      loss += later.ticks;
    if (left > 0 && loss >= (leaps > 0 ? 1 : 2) * kShortestLeap) {
      cuts.push_back({SeenEvent::Kind::Cut, one.time, Estimate{1.0 * loss, kShortestLeap}});
    } else if (leaps == 2 &&
               left < kGame.timeLineLength - kShortestLeap) {  // a whole one starts a new screen
      cuts.push_back({SeenEvent::Kind::Cut, one.time});
    }
  }
  return cuts;
}

}  // namespace qixlab
