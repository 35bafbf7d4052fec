#include "frontend/play/input_devices.h"

#include <fmt/format.h>

#include <algorithm>

#include "frontend/play/bindings.h"

namespace qixlab {
namespace {

std::string controllerName(SDL_GameController* controller) {
  const char* name = SDL_GameControllerName(controller);
  return name != nullptr ? name : "a controller";
}

// Lays a joystick that SDL does not know out as a controller, the way most arcade sticks are wired. Returns
// words that say so, or nothing if it has too few buttons to be for games.
std::string guessMapping(int deviceIndex) {
  const std::shared_ptr<SDL_Joystick> stick(SDL_JoystickOpen(deviceIndex), SDL_JoystickClose);
  const int buttons = SDL_JoystickNumButtons(stick.get());
  if (buttons < 1) return {};
  std::vector<const char*> names{
      "a",       "b",       "x",       "y",       "leftshoulder", "rightshoulder", "leftstick", "misc1",
      "paddle1", "paddle2", "paddle3", "paddle4", "touchpad",     "rightstick",    "guide"};
  const int back = std::clamp(buttons - 2, 2, 8);
  names.insert(names.begin() + back, {"back", "start"});

  std::array<char, 33> guid{};
  SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(stick.get()), guid.data(), guid.size());
  std::fill_n(guid.begin() + 4, 4, '0');  // a checksum of the name, which SDL does not expect in a mapping
  std::string mapping = fmt::format("{},*,", guid.data());
  for (int i = 0; i < std::min<int>(buttons, std::ssize(names)); ++i)
    mapping += fmt::format("{}:b{},", names[i], i);
  constexpr std::array kAxes{"leftx", "lefty", "rightx", "righty"};
  for (int i = 0; i < std::min<int>(SDL_JoystickNumAxes(stick.get()), kAxes.size()); ++i)
    mapping += fmt::format("{}:a{},", kAxes[i], i);
  if (SDL_JoystickNumHats(stick.get()) > 0) mapping += "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,";
  SDL_GameControllerAddMapping(mapping.c_str());
  return "; its buttons 1 and 2 are A and B" +
         (buttons < 4 ? "" : fmt::format(", and {} and {} are Back and Start", back + 1, back + 2));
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
    case SDL_JOYDEVICEADDED: plugIn(event.jdevice.which); break;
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
  const std::string layout = SDL_IsGameController(deviceIndex) == SDL_TRUE ? "" : guessMapping(deviceIndex);
  if (SDL_IsGameController(deviceIndex) == SDL_FALSE) return;
  SDL_GameController* controller = SDL_GameControllerOpen(deviceIndex);
  if (controller == nullptr) {
    news_ = std::string("Cannot open a controller: ") + SDL_GetError();
    return;
  }
  pads_.push_back({id, {controller, SDL_GameControllerClose}});
  news_ = "Connected " + controllerName(controller) + layout;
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
