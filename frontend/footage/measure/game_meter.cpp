#include "frontend/footage/measure/game_meter.h"

#include <algorithm>
#include <utility>

#include "core/board/timing.h"
#include "core/helix/reference_fill.h"

namespace qixlab {

void GameMeter::PlayMeters::interrupt() {
  sprites.interrupt();
  qix.interrupt();
  timeLine.interrupt();
}

PlayFigures GameMeter::PlayMeters::finish() {
  interrupt();
  PlayFigures figures;
  sprites.report(figures);
  qix.report(figures);
  figures.timeLine = timeLine.seconds();
  figures.framesInPlay = frames;
  return figures;
}

GameMeter::GameMeter(double rate, const Levels& levels, size_t pictures)
    : step_(kFrameRate / rate),
      levels_(levels),
      markers_(levels, step_),
      marker_(step_),
      lives_(levels),
      qix_(levels),
      fuse_(levels),
      spotter_(levels, step_, pictures) {}

void GameMeter::add(const FootagePicture& picture) {
  constexpr double kLongestUnread = 5 * 60 * kFrameRate;
  Observation& seen = seen_.emplace_back();
  seen.time = static_cast<double>(pictures_++) * step_;
  seen.showing = picture.showing;
  seen.repeat = picture.repeat;
  if (seen.showing == Showing::Field) {
    const Scene scene(picture, levels_);
    seen.timeLine = scene.timeLine();
    seen.livesChanged = lives_.add(picture.luma, seen.time);
    marker_.add(markers_.candidates(picture.image), seen);
    if (!seen.repeat) {
      seen.sparx = scene.findSparx(seen.marker);
      qix_.add(picture.luma, spotter_.field(), seen);
      fuse_.add(picture.luma, spotter_.field(), seen);
    }
  }
  spotter_.add(picture, seen_);

  if (spotter_.screens().size() > screens_.size() + 1) {
    readUpTo(spotter_.screens().back().start);
    screens_.push_back(std::exchange(screen_, {}).finish());
  } else if (seen.time - seen_.front().time > kLongestUnread) {
    readUpTo(seen.time - 2 * kGame.longestFill);
  }
}

void GameMeter::readUpTo(double time) {
  marker_.settle(seen_);
  marker_.forgetBefore(time);
  Observations seen;
  for (; !seen_.empty() && seen_.front().time < time; seen_.pop_front())
    seen.push_back(std::move(seen_.front()));
  if (seen.empty()) return;
  // Between screens, whatever looks like the marker is not in play.
  const std::vector<SeenScreen>& screens = spotter_.screens();
  const SeenScreen screen = screens.empty() ? SeenScreen{} : screens[screens_.size()];
  constexpr double kSettingUp = 30;  // frames, in which the lives are first drawn
  for (Observation& one : seen) {
    if (one.time < screen.start + kSettingUp) one.livesChanged = false;
    if (screens.empty() || one.time < screen.start || (screen.end > screen.start && one.time > screen.end))
      one.marker.reset();
  }
  const std::vector<SeenEvent> cuts = findCuts(seen);
  const PlayBreaks breaks = findBreaks(seen, readCaptures(seen, cuts), cuts);
  figures_.events.insert(figures_.events.end(), breaks.events.begin(), breaks.events.end());
  // A death before the marker has moved on says nothing of how long the fill held it.
  for (const SeenEvent& event : breaks.events) {
    const auto last = std::ranges::find_if(clues_.rbegin(), clues_.rend(), [&](const CaptureClues& one) {
      return one.closed && *one.closed <= event.time;
    });
    if (event.kind != SeenEvent::Kind::Death || last == clues_.rend() || event.time > last->over) continue;
    last->closed.reset();
    last->resumed = {};
  }
  measurePlay(seen, breaks.spans);
}

// Also notes when the marker is drawing. Gives the spans of their fills.
std::vector<TimeSpan> GameMeter::readCaptures(Observations& seen, const std::vector<SeenEvent>& cuts) {
  std::vector<double> cutTimes(cuts.size());
  std::ranges::transform(cuts, cutTimes.begin(), &SeenEvent::time);
  auto unmarked = seen.begin();
  const auto markUpTo = [&](double time) {
    for (; unmarked != seen.end() && unmarked->time < time; ++unmarked)
      unmarked->drawing = unmarked->marker && field_[*unmarked->marker] == FieldPixel::Open;
  };
  std::vector<TimeSpan> fills;
  const int screen = static_cast<int>(screens_.size());
  if (figures_.captures.empty() || figures_.captures.back().screen != screen) field_ = Field();
  for (size_t i = clues_.size(); i < spotter_.captures().size(); ++i) {
    MeasuredCapture capture = spotter_.captures()[i];
    if (capture.screen > screen || (capture.screen == screen && capture.time > seen.back().time)) break;
    const CaptureClues& clues =
        clues_.emplace_back(readCapture(capture, spotter_.paintings()[i], seen, cutTimes, step_));
    markUpTo(capture.time);
    referenceFill(field_, capture.capture);
    const bool isLast = i + 1 == spotter_.captures().size() || spotter_.captures()[i + 1].screen != screen;
    const bool won =
        isLast && capture.watched && !clues.left && (capture.split || capture.claimed > kGame.lowestTarget);
    fills.push_back({capture.time, won ? seen.back().time : clues.over});
    figures_.captures.push_back(std::move(capture));
  }
  markUpTo(seen.back().time + 1);
  return fills;
}

// Over stretches of unbroken play, since the game's clocks may stop between them.
void GameMeter::measurePlay(Observations& seen, const std::vector<TimeSpan>& breaks) {
  const double grain = usualGap(seen, &Observation::moving, step_);
  bool started = false;
  bool broken = true;
  double lastMovement = 0;
  for (Observation& one : seen) {
    const auto holdsIt = [&](TimeSpan span) { return span.meets({one.time, one.time}, grain); };
    started = started || one.marker;
    const bool off =
        !started || one.showing != Showing::Field || one.jumped || std::ranges::any_of(breaks, holdsIt);
    broken = broken || off || one.time - lastMovement > 1.5 * grain + 1;
    if (one.moving) lastMovement = one.time;
    if (off || (broken && !one.moving)) continue;
    if (!one.drawing) one.fuse.reset();
    repeatsInPlay_ += one.repeat ? 1 : 0;
    for (PlayMeters* meters : {&whole_, &screen_}) {
      meters->frames += step_;
      if (broken) meters->interrupt();
      if (one.repeat) continue;
      meters->sprites.add(one, grain);
      meters->qix.add(one, grain);
      meters->timeLine.add(one, grain);
    }
    broken = false;
  }
}

GameFigures GameMeter::finish() {
  spotter_.finish(seen_);
  GameFigures& figures = figures_;
  figures.frames = static_cast<double>(pictures_) * step_;
  readUpTo(figures.frames);
  static_cast<PlayFigures&>(figures) = whole_.finish();
  figures.repeatedShare = static_cast<double>(repeatsInPlay_) * step_ / std::max(figures.framesInPlay, 1.0);
  // How many Qix there were is known only at a screen's end.
  for (size_t i = 0; i < figures.captures.size(); ++i)
    figures.captures[i].capture.qix = spotter_.captures()[i].capture.qix;
  settleStandstills(figures.captures, clues_);
  settleKinds(figures.captures, clues_, figures);
  for (SeenEvent& event : figures.events) {
    if (event.kind != SeenEvent::Kind::Cut || !event.frames) continue;
    const auto [pixels, doubtfulPixels, bound] = *std::exchange(event.frames, std::nullopt);
    if (const std::optional<Estimate> each =
            figures.timeLine.times(kFrameRate / kGame.timeLineLength).estimate)
      event.frames = {pixels * each->value, pixels * each->uncertainty + doubtfulPixels * each->value};
  }
  std::ranges::stable_sort(figures.events, {}, &SeenEvent::time);
  figures.screens = spotter_.screens();
  screens_.push_back(screen_.finish());
  for (size_t i = 0; i < figures.screens.size() && i < screens_.size(); ++i)
    figures.screens[i].figures = screens_[i];
  return figures;
}

}  // namespace qixlab
