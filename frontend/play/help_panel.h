// Lists every key and setting, and changes them.
#pragma once

#include "frontend/cabinet/control_panel.h"
#include "frontend/overlay/canvas.h"
#include "frontend/play/settings.h"

namespace qixlab {

class HelpPanel {
 public:
  // In design units.
  static constexpr double kWidth = 760;
  static constexpr double kHeight = 580;

  // Pixels to a design unit. A window too small to read two columns in gets one, which scrolls.
  static double scaleFor(int width, int height, double density);

  // Acts on a key or button going down. False once the panel should close.
  bool press(const InputEvent& event, PlaySettings& settings);

  void draw(Canvas& canvas, const PlaySettings& settings, bool controller) const;

 private:
  void rebind(const std::string& input, Bindings& bindings);
  std::string footer(bool controller) const;
  void drawRow(Canvas& canvas, const Box& line, int row, const PlaySettings& settings) const;
  void drawTwoColumns(Canvas& canvas, const Box& area, const PlaySettings& settings) const;
  void drawOneColumn(Canvas& canvas, const Box& area, const PlaySettings& settings) const;

  int selected_ = 0;  // the commands, then the options
  bool awaitingInput_ = false;
  std::string note_;
};

}  // namespace qixlab
