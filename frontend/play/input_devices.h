// The keyboard and any game controllers, as named inputs going down and up.
#pragma once

#include <SDL_events.h>

#include <memory>
#include <set>
#include <utility>
#include <vector>

#include "frontend/cabinet/control_panel.h"

namespace qixlab {

class InputDevices {
 public:
  // Also opens and closes controllers as they come and go. Unplugging one releases whatever it held.
  std::vector<InputEvent> translate(const SDL_Event& event);

  // Names a controller that has come or gone since the last call; otherwise empty.
  std::string takeNews() { return std::exchange(news_, {}); }

 private:
  struct Pad {
    SDL_JoystickID id;
    std::shared_ptr<SDL_GameController> handle;
    std::set<std::string> held{};
  };

  void plugIn(int deviceIndex);
  void unplug(Pad& pad);
  void moveAxis(Pad& pad, int axis);
  void setHeld(Pad& pad, const std::string& input, bool down);

  std::vector<Pad> pads_;
  std::vector<InputEvent> events_;
  std::string news_;
};

}  // namespace qixlab
