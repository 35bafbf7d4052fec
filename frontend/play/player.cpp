#include "frontend/play/player.h"

#include <fmt/format.h>

#include <utility>

namespace qixlab {

Player::Player(const PlayOptions& options, UserFiles files)
    : lastFrame_(options.frames),
      files_(std::move(files)),
      game_(options.setup, files_, notices_),
      settings_(files_.settings(), notices_),
      recordings_(files_, notices_),
      screen_(settings()),
      paused_(options.paused) {
  game_.refuseClashesWith(options.record);
  if (!options.record.empty()) recordings_.startReplay(options.record, playthrough().runner());
  controls_.setDoor(doorStartsOpen(playthrough().setup()));
  speaker_.configure(settings().soundBufferMs, settings().volume);
  // Fonts and textures load at their first use, which should not hold up a frame.
  drawPanes();
  present();
}

bool Player::running() const {
  return !quitting_ && (lastFrame_ == 0 || playthrough().frames() < lastFrame_);
}

void Player::tick() {
  constexpr int kTicksBetweenNvramSaves = static_cast<int>(30 * kFrameRate);
  constexpr int kTicksBetweenLooksAtSources = 8;
  ++ticks_;
  notices_.tick();
  if (ticks_ % kTicksBetweenNvramSaves == 0) notices_.attemptWrite([&] { game_.saveNvramInBackground(); });
  if (ticks_ % kTicksBetweenLooksAtSources == 0 && game_.sourceWasSaved())
    replaceGame("Reloaded", [&] { game_.reload(); });

  const bool rewinding = controls_.holds(Hotkey::Rewind);
  const bool hurrying = controls_.holds(Hotkey::FastForward);
  if (help_ || paused_ || rewinding || hurrying || slowMotion_) speaker_.fallSilent();
  if ((help_ || paused_) && !rewinding) recordings_.completeReplay(playthrough().runner());
  if (help_) return;
  if (rewinding) return rewind(kRewindSpeed);
  if (hurrying) {
    for (int i = 0; i < kFastForwardSpeed && !paused_ && running(); ++i) advance(false);
  } else if (!paused_ && (!slowMotion_ || ticks_ % kSlowMotionDivisor == 0)) {
    advance(!slowMotion_);
  }
}

void Player::advance(bool audible) {
  const Runner& runner = playthrough().runner();
  const Profiler& profiler = playthrough().overlay().profiler();
  if (runner.fault()) return speaker_.fallSilent();
  const bool wasReplaying = playthrough().followingReplay();
  const bool wasFilling = profiler.captureInProgress() != nullptr;
  stale_ = true;
  game_.playthrough().watchReads(view_ == OverlayView::Planes);
  game_.advance(controls_.nextFrame());
  if (audible) speaker_.play(runner.board().sound());
  recordings_.addFrame(runner);

  if (wasReplaying && !playthrough().followingReplay())
    notices_.say("The replay has ended: the controls are yours");
  const bool captureBegan =
      !wasFilling && (profiler.captureInProgress() != nullptr || !profiler.justFinished().empty());
  if (captureBegan && settings().pauseOnCapture != 0) paused_ = true;
  for (const CaptureRecord& capture : profiler.justFinished()) {
    if (!capture.mistake.empty()) notices_.say(capture.fill + " filled wrongly: " + capture.mistake);
  }
  if (const auto& fault = runner.fault()) notices_.say(*fault);
}

void Player::rewind(int frames) {
  if (!game_.playthrough().runner().rewind(frames)) return;
  recordings_.noteRewind();
  stale_ = true;
}

void Player::replaceGame(const std::string& news, const std::function<void()>& open) {
  recordings_.completeReplay(playthrough().runner());
  if (!notices_.attempt(open)) return;
  notices_.say(news + (recordings_.recordingReplay() ? "; the recording has ended" : ""));
  recordings_.endReplay();
  endVideo();
  controls_.setDoor(doorStartsOpen(playthrough().setup()));
  paused_ = false;
  stale_ = true;
}

void Player::endVideo() {
  speaker_.fallSilent();
  if (recordings_.recordingVideo()) recordings_.toggleVideo();
}

PlayStatus Player::status() const {
  const Runner& runner = playthrough().runner();
  return {.notice = notices_.current(),
          .fault = runner.fault().value_or(game_.sourceError()),
          .paused = paused_,
          .rewinding = controls_.holds(Hotkey::Rewind),
          .fastForward = controls_.holds(Hotkey::FastForward) ? kFastForwardSpeed : 0,
          .slowMotion = slowMotion_,
          .recordingVideo = recordings_.recordingVideo(),
          .followingReplay = playthrough().followingReplay(),
          .stage = game_.stage(),
          .controller = controllerIsConnected()};
}

void Player::drawPanes() {
  const PlayStatus now = status();
  stale_ |= std::exchange(drawnStatus_, now) != now;
  if (stale_) help_ ? screen_.drawHelp(*help_) : screen_.drawGame(playthrough(), view_, now);
}

void Player::present() {
  if (!std::exchange(stale_, false)) return;
  // Running ahead would put a still picture out of step with the overlay.
  const bool live = !paused_ && !controls_.holds(Hotkey::Rewind);
  Runner& runner = game_.playthrough().runner();
  help_ ? screen_.presentHelp() : screen_.presentGame(runner.pictureAhead(live ? settings().runAhead : 0));
  const std::string& name = runner.program().name();
  screen_.setTitle(paused_ ? fmt::format("{}, paused before frame {} - qixlab", name, runner.frames())
                           : name + " - qixlab");
}

void Player::finish() {
  const Runner& runner = playthrough().runner();
  recordings_.completeReplay(runner);
  endVideo();
  notices_.attemptWrite([&] { game_.saveNvram(); });
  notices_.throwIfAWriteFailed();
  if (const auto& fault = runner.fault()) throw RunFault(*fault);
}

}  // namespace qixlab
