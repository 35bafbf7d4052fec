// What the player's window shows: the picture with its overlay and status line, or the help panel.
#pragma once

#include "frontend/overlay/playthrough.h"
#include "frontend/play/help_panel.h"
#include "frontend/play/status_line.h"
#include "frontend/play/window.h"

namespace qixlab {

class Screen {
 public:
  // `settings` must outlive it.
  explicit Screen(const PlaySettings& settings) : settings_(settings), window_(settings) {}

  void applySettings() { window_.apply(settings_); }
  WindowLayout layout() const { return window_.layout(settings_); }

  void drawHelp(const HelpPanel& help);
  void drawGame(const Playthrough& run, OverlayView view, const PlayStatus& status);

  // Each shows what its drawing function drew last.
  void presentHelp();
  void presentGame(const Picture& picture);
  void setTitle(const std::string& title) { window_.setTitle(title); }

 private:
  const PlaySettings& settings_;
  Window window_;
  Pane panelPane_;
  Pane statusPane_;
  Pane helpPane_;
};

}  // namespace qixlab
