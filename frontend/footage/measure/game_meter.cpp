#include "frontend/footage/measure/game_meter.h"

#include <utility>

#include "core/board/timing.h"
#include "frontend/footage/measure/play_breaks.h"

namespace qixlab {

GameMeter::GameMeter(double rate, const Levels& levels, size_t pictures)
    : step_(kFrameRate / rate),
      markers_(levels, step_),
      marker_(step_),
      band_(levels, step_),
      movement_(levels),
      spotter_(levels, step_, pictures) {}

void GameMeter::add(const FootagePicture& picture) {
  constexpr double kLongestUnread = 5 * 60 * kFrameRate;
  Observation& seen = seen_.emplace_back();
  seen.time = static_cast<double>(pictures_++) * step_;
  seen.showing = picture.showing;
  seen.repeat = picture.repeat;
  if (seen.showing == Showing::Field) {
    band_.add(picture, seen);
    marker_.add(markers_.candidates(picture.channels), seen);
    if (!seen.repeat) movement_.add(picture.luma, spotter_.open(), seen);
  }
  spotter_.add(picture, seen_);

  if (spotter_.screens.size() > screens_ + 1) {
    readUpTo(spotter_.screens.back().start);
    spotter_.screens[screens_++].figures = std::exchange(screen_, {}).figures();
    open_ = Area::wholeField();
  } else if (seen.time - seen_.front().time > kLongestUnread) {
    readUpTo(seen.time - 2 * kGame.longestFill);
  }
}

void GameMeter::readUpTo(double time) {
  constexpr double kSettingUp = 30;  // frames, in which the lives are first drawn
  marker_.settle(seen_);
  marker_.forgetBefore(time);
  const std::span<Observation> seen(seen_.begin(),
                                    std::ranges::lower_bound(seen_, time, {}, &Observation::time));
  if (seen.empty()) return;
  // Between screens, whatever looks like the marker is not in play.
  const SeenScreen screen =
      spotter_.screens.empty() ? SeenScreen{time, time, 0, true, {}} : spotter_.screens[screens_];
  for (Observation& one : seen) {
    const double end = screen.end > screen.start ? screen.end : INFINITY;
    if (one.time < screen.start + kSettingUp || one.time > end - kNoticeable) one.livesChanged = false;
    if (one.time < screen.start || one.time > end) one.marker.reset();
    if (const std::optional<FieldPoint> marker = one.marker)
      std::erase_if(one.sparks, [&](VideoPoint spark) {
        return (spark - exactly(*marker)).length() <= 3 * kGame.markerRadius;
      });
    // A Qix that was wiped draws for a while before it rubs anything out.
    for (const QixLine& line : one.qixLines) {
      Observation& drawn =
          *std::ranges::lower_bound(seen, one.time - line.life - step_ / 2, {}, &Observation::time);
      drawn.moving = drawn.qixMoved = true;
    }
  }
  std::vector<SeenEvent> events = findCuts(seen);
  const size_t first = captures_;
  std::vector<FoundCapture>& captures = spotter_.captures;
  for (; captures_ < captures.size() && captures[captures_].screen == static_cast<int>(screens_) &&
         captures[captures_].time < time;
       ++captures_)
    timeCapture(captures[captures_], seen, events, step_);
  const std::span<FoundCapture> read = std::span(captures).subspan(first, captures_ - first);
  placeQix(read, seen);
  const double won = markPlay(seen, read);
  measurePlay(between(seen, 0, won), findBreaks(seen, won, step_, events));
  events_.insert(events_.end(), events.begin(), events.end());
  seen_.erase(seen_.begin(), seen_.begin() + std::ssize(seen));
}

// Says of each picture whether the marker is walking or drawing, and whether a fill is under way. Gives the
// time of a capture that may have won the screen, as the marker is not seen to go on from it.
double GameMeter::markPlay(std::span<Observation> seen, std::span<FoundCapture> captures) {
  auto next = captures.begin();
  std::optional<FieldPoint> stand;
  double lastStep = 0;
  for (Observation& one : seen) {
    for (; next != captures.end() && next->time <= one.time; ++next) open_ = next->line.open;
    if (!one.marker) continue;
    one.drawing = open_.encloses(*one.marker);
    if (stand && stepsBetween(*one.marker, *stand) < kSureSteps) continue;
    one.walking =
        stand && one.time - lastStep < kNoticeable && canTravel(*stand, *one.marker, one.time - lastStep + 1);
    one.closing = one.walking && open_.encloses(*stand) &&
                  !open_.encloses(*one.marker + stepTowards(*stand, *one.marker) * kGame.topSpeed);
    std::tie(stand, lastStep) = std::pair(one.marker, one.time);
  }
  for (FoundCapture& capture : captures) {
    TimeSpan fill{capture.closed.value_or(capture.time) - kNoticeable / 2, capture.over};
    // A death before play is seen again says nothing of how long the fill held it.
    const bool waitsLong = std::ranges::none_of(captures, [&](const FoundCapture& other) {
      return &other != &capture && other.left &&
             other.over - other.painted > fill.to - capture.painted - kNoticeable;
    });
    const double goesOn = waitsLong ? capture.left.value_or(INFINITY) : fill.to;
    const TimeSpan wait{capture.painted + kNoticeable / 2,
                        std::min(goesOn + 2 * kNoticeable, capture.painted + kGame.longestDeath)};
    if (countIn(seen, wait.from, wait.to, &Observation::livesChanged) > 0) {
      fill.to = capture.painted;
      capture.resumed.reset();
      capture.playWentOn = capture.left && *capture.left < wait.from;
    }
    for (Observation& one : seen) one.filling = one.filling || (capture.watched && fill.holds(one.time));
  }
  if (captures.empty()) return INFINITY;
  FoundCapture& last = captures.back();
  const auto walksOnAWall = [](const Observation& one) { return one.walking && !one.drawing; };
  if (!(last.split || last.claimed > kGame.lowestTarget) ||
      countIn(seen, last.over, INFINITY, walksOnAWall) >= 2)
    return INFINITY;
  last.playWentOn = last.left && !last.split;
  return last.painted;
}

void GameMeter::measurePlay(Observations seen, const std::vector<TimeSpan>& breaks) {
  const double grain = usualGap(seen, &Observation::moving, step_);
  const auto isOff = [&](const Observation& one) {
    return one.showing != Showing::Field || one.filling ||
           std::ranges::any_of(breaks, [&](TimeSpan span) { return span.holds(one.time, grain); });
  };
  auto first = std::ranges::find_if(seen, [](const Observation& one) { return one.marker.has_value(); });
  while ((first = std::find_if(first, seen.end(), [&](const Observation& one) {
            return one.moving && !isOff(one);
          })) != seen.end()) {
    auto end = first;
    for (double moved = first->time;
         end != seen.end() && !isOff(*end) && end->time - moved <= 1.5 * grain + 1; ++end)
      moved = end->moving ? end->time : moved;
    repeatsInPlay_ += std::ranges::count_if(first, end, &Observation::repeat);
    whole_.add({first, end}, step_, grain);
    screen_.add({first, end}, step_, grain);
    first = end;
  }
}

GameFigures GameMeter::finish() {
  const double frames = static_cast<double>(pictures_) * step_;
  spotter_.finish(seen_);
  readUpTo(frames);
  if (!spotter_.screens.empty()) spotter_.screens.back().figures = screen_.figures();
  const PlayFigures play = whole_.figures();
  settleStandstills(spotter_.captures);
  settleKinds(spotter_.captures, play);
  const std::optional<Estimate> each = play.timeLine.times(kFrameRate / kGame.timeLineLength).estimate;
  for (SeenEvent& event : events_) {
    if (event.kind != SeenEvent::Kind::Cut || !event.frames) continue;
    const Estimate pixels = *std::exchange(event.frames, std::nullopt);
    if (each)
      event.frames = {pixels.value * each->value,
                      pixels.value * each->uncertainty + pixels.uncertainty * each->value};
  }
  std::ranges::stable_sort(events_, {}, &SeenEvent::time);
  return {play,
          spotter_.screens,
          {spotter_.captures.begin(), spotter_.captures.end()},
          events_,
          frames,
          static_cast<double>(repeatsInPlay_) * step_ / std::max(play.framesInPlay, 1.0)};
}

}  // namespace qixlab
