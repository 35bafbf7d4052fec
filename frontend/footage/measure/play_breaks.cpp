#include "frontend/footage/measure/play_breaks.h"

namespace qixlab {
namespace {

// Nothing at all moves, in the middle of play. A line's closing may have started a fill too small to see.
bool isPause(TimeSpan stop, Observations seen) {
  const auto playsFrom = [&](double from) {
    return countIn(seen, from, from + kNoticeable, &Observation::qixMoved) >= 2 &&
           countIn(seen, from, from + kNoticeable, &Observation::hidden) == 0;
  };
  const auto changes = [](const Observation& one) { return one.moving || !one.marker; };
  return stop.frames() >= 1.5 * kNoticeable && playsFrom(stop.from - kNoticeable) && playsFrom(stop.to) &&
         framesOf(seen, stop, changes) <= std::min(kNoticeable, stop.frames() / 3) &&
         countIn(seen, stop.from - kNoticeable / 2, stop.from + kNoticeable / 2, &Observation::closing) == 0;
}

}  // namespace

std::vector<TimeSpan> findBreaks(Observations seen, double won, double step, std::vector<SeenEvent>& events) {
  std::erase_if(events, [&](const SeenEvent& cut) { return cut.time > won + kNoticeable; });
  const std::vector<TimeSpan> deaths = findDeaths(seen, won, step);
  std::vector<TimeSpan> spans =
      gapsIn(seen, [](const Observation& one) { return one.filling || one.qixMoved || one.walking; });
  for (const TimeSpan stop : spans) {
    const auto overlaps = [&](TimeSpan death) { return death.from < stop.to && stop.from < death.to; };
    const Estimate frames{stop.frames() - kNoticeable / 4, kNoticeable / 2};  // less a beat of the Qix
    if (stop.to < won && isPause(stop, seen) && std::ranges::none_of(deaths, overlaps))
      events.push_back({SeenEvent::Kind::Pause, stop.from, frames});
  }
  for (const TimeSpan death : deaths) events.push_back({SeenEvent::Kind::Death, death.from});
  for (const SeenEvent& event : events) spans.push_back({event.time, event.time});
  spans.insert(spans.end(), deaths.begin(), deaths.end());
  for (const TimeSpan card : titleCards(seen))
    events.push_back({SeenEvent::Kind::NoField, card.from, Estimate{card.frames(), 0}});
  return spans;
}

}  // namespace qixlab
