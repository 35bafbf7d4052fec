#include "frontend/play/control_panel.h"

#include <algorithm>

namespace qixlab {
namespace {

constexpr Controls kVerticalAxis = control::kUp | control::kDown;
constexpr Controls kHorizontalAxis = control::kLeft | control::kRight;
constexpr Controls kStickBits = kVerticalAxis | kHorizontalAxis;
constexpr Controls kHandBits = kStickBits | control::kFast | control::kSlow;

}  // namespace

void ControlPanel::press(const InputEvent& event, const PlayCommand& command) {
  if (event.repeat) return;
  Controls controls = command.control;
  if (controls == control::kDoor) {
    doorOpen_ = !doorOpen_;
    return;
  }
  // An upright cabinet's second player uses the first stick, and a cocktail table's the second.
  if (event.secondPlayer) controls |= control::player2(controls & kHandBits);
  const bool byHand = (controls & (kHandBits | control::player2(kHandBits))) != 0;
  const int framesOwed = controls == 0 ? 0 : byHand ? 1 : kShortestTapFrames;
  presses_.push_back({event.input, event.device, controls, command.hotkey, framesOwed});
}

void ControlPanel::release(const InputEvent& event) {
  for (Press& press : presses_) press.released |= press.input == event.input && press.device == event.device;
  forgetSpentPresses();
}

bool ControlPanel::holds(Hotkey hotkey) const {
  return std::ranges::count(presses_, hotkey, &Press::hotkey) != 0;
}

Controls ControlPanel::nextFrame() {
  Controls held = doorOpen_ ? control::kDoor : 0;
  for (const Press& press : presses_) held |= press.controls;
  for (const auto& [stick, vertical] : {std::pair{kStickBits, kVerticalAxis},
                                        {control::player2(kStickBits), control::player2(kVerticalAxis)}}) {
    Controls directions = held & stick;
    for (const Controls axis : {vertical, stick & ~vertical}) {
      if ((directions & axis) == axis) directions &= ~axis;
    }
    held = (held & ~stick) | newestOf(directions);
  }
  for (Press& press : presses_) press.framesOwed = std::max(press.framesOwed - 1, 0);
  forgetSpentPresses();
  return held;
}

Controls ControlPanel::newestOf(Controls directions) const {
  Controls newest = 0;
  for (const Press& press : presses_) {
    if ((press.controls & directions) != 0) newest = press.controls & directions;
  }
  return newest;
}

void ControlPanel::forgetSpentPresses() {
  std::erase_if(presses_, [](const Press& press) { return press.released && press.framesOwed == 0; });
}

}  // namespace qixlab
