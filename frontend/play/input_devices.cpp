#include "frontend/play/input_devices.h"

#include <algorithm>

#include "frontend/play/bindings.h"

namespace qixlab {
namespace {

std::string controllerName(SDL_GameController* controller) {
  const char* name = SDL_GameControllerName(controller);
  return name != nullptr ? name : "a controller";
}

}  // namespace

std::vector<InputEvent> InputDevices::translate(const SDL_Event& event) {
  const auto withPad = [&](SDL_JoystickID id, auto use) {
    const auto pad = std::ranges::find(pads_, id, &Pad::id);
    if (pad != pads_.end()) use(*pad);
  };
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      events_.push_back(
          {keyInput(event.key.keysym.scancode), event.type == SDL_KEYDOWN, event.key.repeat != 0});
      break;
    case SDL_CONTROLLERDEVICEADDED: plugIn(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED: withPad(event.cdevice.which, [&](Pad& pad) { unplug(pad); }); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      withPad(event.cbutton.which, [&](Pad& pad) {
        setHeld(pad, padButtonInput(event.cbutton.button), event.cbutton.state == SDL_PRESSED);
      });
      break;
    case SDL_CONTROLLERAXISMOTION:
      withPad(event.caxis.which, [&](Pad& pad) { moveAxis(pad, event.caxis.axis); });
      break;
    default: break;
  }
  return std::exchange(events_, {});
}

void InputDevices::plugIn(int deviceIndex) {
  const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(deviceIndex);
  if (std::ranges::count(pads_, id, &Pad::id) != 0) return;
  SDL_GameController* controller = SDL_GameControllerOpen(deviceIndex);
  if (controller == nullptr) {
    news_ = std::string("Cannot open a controller: ") + SDL_GetError();
    return;
  }
  pads_.push_back({id, {controller, SDL_GameControllerClose}});
  news_ = "Connected " + controllerName(controller);
}

void InputDevices::unplug(Pad& pad) {
  for (const std::string& input : std::set(pad.held)) setHeld(pad, input, false);
  news_ = "Disconnected " + controllerName(pad.handle.get());
  pads_.erase(pads_.begin() + (&pad - pads_.data()));
}

// A stick points along its stronger axis only, as a 4-way gate would make it. A held direction keeps an
// advantage, so that a thumb resting on a diagonal or on the edge of the dead zone does not chatter.
void InputDevices::moveAxis(Pad& pad, int axis) {
  constexpr int kThreshold = 16'000;
  constexpr int kHeldAdvantage = 5'000;
  const bool trigger = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT;
  std::vector<std::string> ends;
  std::string winner;
  int strongest = kThreshold;
  for (const int each : {axis, trigger ? axis : axis ^ 1}) {
    const int value = SDL_GameControllerGetAxis(pad.handle.get(), static_cast<SDL_GameControllerAxis>(each));
    for (const bool positive : {false, true}) {
      const std::string& input = ends.emplace_back(padAxisInput(each, positive));
      const int strength = (positive ? value : -value) + (pad.held.contains(input) ? kHeldAdvantage : 0);
      if (strength <= strongest) continue;
      strongest = strength;
      winner = input;
    }
  }
  for (const std::string& input : ends) setHeld(pad, input, input == winner);
}

void InputDevices::setHeld(Pad& pad, const std::string& input, bool down) {
  const bool changed = down ? pad.held.insert(input).second : pad.held.erase(input) != 0;
  if (changed) events_.push_back({input, down, false, pad.id, &pad != &pads_.front()});
}

}  // namespace qixlab
