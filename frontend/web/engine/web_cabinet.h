// A game being played in the page: the desktop's Playthrough and ControlPanel, without a window or files.
#pragma once

#include "core/helix/capture_list.h"
#include "frontend/cabinet/control_panel.h"
#include "frontend/cabinet/first_boot.h"
#include "frontend/overlay/playthrough.h"

namespace qixlab {

class WebCabinet {
 public:
  WebCabinet(Setup setup, const std::optional<Nvram>& stored);

  // `command` is a name from playCommands(). Pressing a switch takes over from a replay.
  void input(const InputEvent& event, std::string_view command);
  // Works the slew switches, whenever a game is on, until it uses this strategy. So a replay has the change.
  void wishFor(FillStrategy fill);
  // Puts in a coin, unless there is a credit, and then presses start.
  void startGame();
  void advance();
  void rewind(int frames);
  void drawOverlay(Canvas& canvas, OverlayView view);

  const Playthrough& run() const { return run_; }
  // The strategy in use, or wished for.
  std::string fill() const;
  // Whether the player's own game of HELIX, or its menu, is on the screen.
  bool busy() const;
  // Empty unless the game is waiting for its operator.
  std::string hint() const;
  // The screens lately played, up to the newest capture, which comes last. Empty if there is none.
  CaptureList newestCaptures() const;
  const std::vector<CaptureRecord>& records() const { return records_; }

 private:
  Controls slewTowardsWish(Controls controls);
  Controls workStartSwitches();

  Playthrough run_;
  ControlPanel panel_;
  std::optional<FillStrategy> wish_;
  Controls slew_ = 0;
  int slewFramesLeft_ = 0;
  int startFramesLeft_ = 0;
  StageWatch stage_;
  std::vector<CaptureRecord> records_;
};

}  // namespace qixlab
