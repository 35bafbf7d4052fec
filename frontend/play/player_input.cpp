// What the player's keys, buttons and dropped files do.
#include <fmt/format.h>

#include "frontend/play/player.h"

namespace qixlab {
namespace {

OverlayView nextView(OverlayView view) {
  switch (view) {
    case OverlayView::Budget: return OverlayView::Beam;
    case OverlayView::Beam: return OverlayView::Planes;
    case OverlayView::Planes: return OverlayView::Quadtree;
    default: return OverlayView::Budget;
  }
}

}  // namespace

void Player::handleEvents() {
  for (SDL_Event event; running() && SDL_PollEvent(&event) != 0;) {
    if (event.type == SDL_QUIT) quitting_ = true;
    if (event.type == SDL_WINDOWEVENT || event.type == SDL_RENDER_TARGETS_RESET) stale_ = true;
    if (event.type == SDL_DROPFILE) {
      const std::filesystem::path path = event.drop.file;
      SDL_free(event.drop.file);
      replaceGame("Opened " + path.filename().string(), [&] { game_.openDropped(path); });
    }
    for (const InputEvent& input : devices_.translate(event)) handle(input);
  }
  if (std::string news = devices_.takeNews(); !news.empty()) notices_.say(std::move(news));
}

void Player::handle(const InputEvent& event) {
  stale_ = true;
  if (!event.down) return controls_.release(event);
  if (help_) {
    PlaySettings wanted = settings();
    if (!help_->press(event, wanted)) help_.reset();
    return changeSettings(wanted);
  }
  const PlayCommand* command = settings().bindings.commandOf(event.input);
  if (command == nullptr) return;
  controls_.press(event, *command);
  const bool repeats = command->hotkey == Hotkey::Step || command->hotkey == Hotkey::StepBack;
  if (event.repeat && !repeats) return;
  act(command->hotkey);

  if (command->control == control::kDoor)
    notices_.say(controls_.doorOpen() ? "Coin door open" : "Coin door shut");
  // Not the draw buttons, since Ctrl and Alt are pressed for other reasons too.
  if ((command->control & ~(control::kFast | control::kSlow)) != 0 && playthrough().followingReplay()) {
    game_.playthrough().takeOver();
    notices_.say("You have taken over from the replay");
  }
}

void Player::act(Hotkey hotkey) {
  switch (hotkey) {
    case Hotkey::None:
    case Hotkey::Rewind:
    case Hotkey::FastForward: break;  // tick() looks at what is held
    case Hotkey::Help: help_.emplace(); break;
    case Hotkey::Quit: quitting_ = true; break;
    case Hotkey::Reset: notices_.attempt([&] { reset(); }); break;
    case Hotkey::Pause: paused_ = !paused_; break;
    case Hotkey::Step:
      paused_ = true;
      advance(false);
      break;
    case Hotkey::StepBack:
      paused_ = true;
      rewind(1);
      break;
    case Hotkey::SlowMotion: slowMotion_ = !slowMotion_; break;
    case Hotkey::SaveState:
      if (notices_.attemptWrite([&] { game_.saveSlot(slot_); }))
        notices_.say(fmt::format("Saved slot {}", slot_));
      break;
    case Hotkey::NextSlot:
      slot_ = slot_ % OpenGame::kSlots + 1;
      notices_.say(fmt::format("Slot {}{}", slot_, game_.slotIsUsed(slot_) ? "" : " (empty)"));
      break;
    case Hotkey::LoadState: notices_.attempt([&] { loadSlot(); }); break;
    case Hotkey::Screenshot:
      recordings_.saveScreenshot(
          settings().overlay != 0 ? pictureWithOverlay(playthrough().board(), playthrough().overlay(), view_)
                                  : framedPicture(playthrough().board().picture()));
      break;
    case Hotkey::RecordVideo: recordings_.recordingVideo() ? endVideo() : recordings_.toggleVideo(); break;
    case Hotkey::FullScreen: toggle(&PlaySettings::fullScreen); break;
    case Hotkey::Overlay: toggle(&PlaySettings::overlay); break;
    case Hotkey::NextView: showView(nextView(view_)); break;
    case Hotkey::Grid:
      showView(view_ == OverlayView::Quadtree ? OverlayView::Grid : OverlayView::Quadtree);
      break;
    case Hotkey::PauseOnCapture:
      notices_.say(settings().pauseOnCapture == 0 ? "Pausing on each capture"
                                                  : "No longer pausing on captures");
      toggle(&PlaySettings::pauseOnCapture);
      break;
  }
}

void Player::changeSettings(const PlaySettings& wanted) {
  if (wanted == settings()) return;
  settings_.change(wanted);
  screen_.applySettings();
  speaker_.configure(wanted.soundBufferMs, wanted.volume);
}

void Player::toggle(int PlaySettings::*option) {
  PlaySettings wanted = settings();
  wanted.*option ^= 1;
  changeSettings(wanted);
}

void Player::showView(OverlayView view) {
  view_ = view;
  game_.playthrough().watchReads(view == OverlayView::Planes);
  if (settings().overlay == 0) toggle(&PlaySettings::overlay);
}

void Player::loadSlot() {
  const std::string before = playthrough().setup().program.name();
  recordings_.completeReplay(playthrough().runner());
  if (!game_.loadSlot(slot_)) return notices_.say(fmt::format("Slot {} is empty", slot_));
  const std::string& name = playthrough().setup().program.name();
  notices_.say(fmt::format("Loaded slot {}{}", slot_, name == before ? "" : ", which was saved in " + name));
  recordings_.startNewTake(playthrough().runner());
}

// The door stays as it is, since a game may want it open as the power comes on.
void Player::reset() {
  recordings_.completeReplay(playthrough().runner());
  game_.reset();
  paused_ = false;
  notices_.say("Switched off and on");
  recordings_.startNewTake(playthrough().runner());
}

}  // namespace qixlab
