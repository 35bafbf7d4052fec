// The game in its window: what the keys do, and how time passes. It keeps no clock of its own: play() calls
// tick() at the board's frame rate.
#pragma once

#include "frontend/play/input_devices.h"
#include "frontend/play/open_game.h"
#include "frontend/play/play.h"
#include "frontend/play/recordings.h"
#include "frontend/play/screen.h"
#include "frontend/play/settings_keeper.h"
#include "frontend/play/speaker.h"

namespace qixlab {

class Player {
 public:
  static constexpr int kFastForwardSpeed = 8;
  static constexpr int kSlowMotionDivisor = 4;
  static constexpr int kRewindSpeed = 2;

  Player(const PlayOptions& options, UserFiles files);

  bool running() const;
  void handleEvents();
  void tick();
  void drawPanes();
  void present();
  // Writes what is kept. Throws if that fails, or if any write failed earlier.
  void finish();

  const Playthrough& playthrough() const { return game_.playthrough(); }
  const PlaySettings& settings() const { return settings_.settings(); }
  WindowLayout layout() const { return screen_.layout(); }
  bool paused() const { return paused_; }
  std::string statusText() const { return status().text(settings().bindings); }
  std::string soundReport() { return speaker_.report(); }

 private:
  // player.cpp
  void advance(bool audible);
  void rewind(int frames);
  // `open` starts another game, or throws.
  void replaceGame(const std::string& news, const std::function<void()>& open);
  void endVideo();
  PlayStatus status() const;

  // player_input.cpp
  void handle(const InputEvent& event);
  void act(Hotkey hotkey);
  void changeSettings(const PlaySettings& wanted);
  void toggle(int PlaySettings::*option);
  void showView(OverlayView view);
  void loadSlot();
  void reset();

  int64_t lastFrame_;  // 0 for none
  UserFiles files_;
  Notices notices_;
  OpenGame game_;
  SettingsKeeper settings_;
  Recordings recordings_;

  SdlLibrary sdl_;
  Screen screen_;
  Speaker speaker_;
  InputDevices devices_;
  ControlPanel controls_;
  std::optional<HelpPanel> help_;

  OverlayView view_ = OverlayView::Budget;
  int slot_ = 1;
  bool paused_;
  bool slowMotion_ = false;
  bool quitting_ = false;
  bool stale_ = true;  // the window needs drawing
  PlayStatus drawnStatus_;
  int64_t ticks_ = 0;
};

}  // namespace qixlab
