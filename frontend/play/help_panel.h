// Lists every key and setting, and changes them.
#pragma once

#include "frontend/overlay/canvas.h"
#include "frontend/play/control_panel.h"
#include "frontend/play/settings.h"

namespace qixlab {

class HelpPanel {
 public:
  // In design units.
  static constexpr double kWidth = 760;
  static constexpr double kHeight = 580;

  // Acts on a key or button going down. False once the panel should close.
  bool press(const InputEvent& event, PlaySettings& settings);

  void draw(Canvas& canvas, const PlaySettings& settings) const;

 private:
  void rebind(const std::string& input, Bindings& bindings);
  std::string footer() const;

  int selected_ = 0;  // the commands, then the options
  bool awaitingInput_ = false;
  std::string note_;
};

}  // namespace qixlab
