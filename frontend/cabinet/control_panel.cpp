#include "frontend/cabinet/control_panel.h"

#include <algorithm>

namespace qixlab {

void ControlPanel::press(const InputEvent& event, const PlayCommand& command) {
  using namespace control;
  constexpr Controls kByHand = onEitherPanel(kUp | kDown | kLeft | kRight | kFast | kSlow);
  if (event.repeat) return;
  if (command.control == kDoor) {
    doorOpen_ = !doorOpen_;
    return;
  }
  const Controls controls = event.secondPlayer ? onEitherPanel(command.control) : command.control;
  const int framesOwed = controls == 0 ? 0 : (controls & kByHand) != 0 ? 1 : kShortestTapFrames;
  presses_.push_back({event.input, event.device, controls, command.hotkey, framesOwed});
  gate_.pass(held());  // so that it knows the order of presses within a frame
}

void ControlPanel::release(const InputEvent& event) {
  for (Press& press : presses_) press.released |= press.input == event.input && press.device == event.device;
  forgetSpentPresses();
}

bool ControlPanel::holds(Hotkey hotkey) const {
  return std::ranges::count(presses_, hotkey, &Press::hotkey) != 0;
}

Controls ControlPanel::nextFrame() {
  const Controls controls = gate_.pass(held());
  for (Press& press : presses_) press.framesOwed = std::max(press.framesOwed - 1, 0);
  forgetSpentPresses();
  return controls;
}

Controls ControlPanel::held() const {
  Controls held = doorOpen_ ? control::kDoor : 0;
  for (const Press& press : presses_) held |= press.controls;
  return held;
}

void ControlPanel::forgetSpentPresses() {
  std::erase_if(presses_, [](const Press& press) { return press.released && press.framesOwed == 0; });
  gate_.heldBefore &= held();
}

}  // namespace qixlab
