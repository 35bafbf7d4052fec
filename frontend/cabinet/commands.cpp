#include "frontend/cabinet/commands.h"

#include <algorithm>

namespace qixlab {

std::span<const PlayCommand> playCommands() {
  using namespace control;
  static constexpr PlayCommand kCommands[] = {
      {"up", "Up", "up pad-dpup pad-lefty-", kUp},
      {"down", "Down", "down pad-dpdown pad-lefty+", kDown},
      {"left", "Left", "left pad-dpleft pad-leftx-", kLeft},
      {"right", "Right", "right pad-dpright pad-leftx+", kRight},
      {"fast", "Fast draw", "left-ctrl z pad-a", kFast},
      {"slow", "Slow draw", "left-alt x pad-b", kSlow},
      {"coin1", "Insert a coin", "5 pad-back", kCoin1},
      {"start1", "Start, 1 player", "1 pad-start", kStart1},
      {"start2", "Start, 2 players", "2", kStart2},
      {"test-up", "Next fill (slew up)", "f", kTestUp},
      {"test-down", "Previous fill (slew down)", "d", kTestDown},
      {"test-advance", "Operator menu (test advance)", "9", kTestAdvance},
      {"test-next", "Next menu line (test next)", "0", kTestNext},
      {"door", "Open or shut the coin door", "8", kDoor},
      {"coin2", "Coin slot 2", "6", kCoin2},
      {"coin3", "Coin slot 3", "7", kCoin3},
      {"tilt", "Tilt", "t", kTilt},
      {"p2-up", "Cocktail player 2 up", "i", player2(kUp)},
      {"p2-down", "Cocktail player 2 down", "k", player2(kDown)},
      {"p2-left", "Cocktail player 2 left", "j", player2(kLeft)},
      {"p2-right", "Cocktail player 2 right", "l", player2(kRight)},
      {"p2-fast", "Cocktail player 2 fast", "n", player2(kFast)},
      {"p2-slow", "Cocktail player 2 slow", "m", player2(kSlow)},
      {"help", "Help and settings", "f1 pad-guide pad-rightstick", 0, Hotkey::Help},
      {"quit", "Quit", "escape", 0, Hotkey::Quit},
      {"reset", "Reset", "f3", 0, Hotkey::Reset},
      {"pause", "Pause", "p pad-y", 0, Hotkey::Pause},
      {"step", "Step a frame", ". pad-rightshoulder", 0, Hotkey::Step},
      {"step-back", "Step back a frame", ", pad-leftshoulder", 0, Hotkey::StepBack},
      {"rewind", "Rewind (hold)", "backspace pad-lefttrigger+", 0, Hotkey::Rewind},
      {"fast-forward", "Fast forward (hold)", "space pad-righttrigger+", 0, Hotkey::FastForward},
      {"slow-motion", "Slow motion", "s", 0, Hotkey::SlowMotion},
      {"pause-on-capture", "Pause on each capture", "c", 0, Hotkey::PauseOnCapture},
      {"overlay", "Show or hide the overlay", "o", 0, Hotkey::Overlay},
      {"view", "Next overlay view", "v pad-x", 0, Hotkey::NextView},
      {"grid", "Quadtree or uniform grid", "g", 0, Hotkey::Grid},
      {"save-state", "Save state", "f5", 0, Hotkey::SaveState},
      {"next-slot", "Next state slot", "f6", 0, Hotkey::NextSlot},
      {"load-state", "Load state", "f7", 0, Hotkey::LoadState},
      {"record-video", "Start or stop a video", "f9", 0, Hotkey::RecordVideo},
      {"full-screen", "Full screen", "f11", 0, Hotkey::FullScreen},
      {"screenshot", "Screenshot", "f12", 0, Hotkey::Screenshot},
  };
  return kCommands;
}

const PlayCommand* findPlayCommand(std::string_view name) {
  const auto found = std::ranges::find(playCommands(), name, &PlayCommand::name);
  return found == playCommands().end() ? nullptr : &*found;
}

}  // namespace qixlab
