// Turns held keys and buttons into what the cabinet's switches could have done.
#pragma once

#include <string>
#include <vector>

#include "frontend/play/commands.h"

namespace qixlab {

// A key or button going down or up.
struct InputEvent {
  static constexpr int kKeyboard = -1;

  std::string input;
  bool down = true;
  bool repeat = false;
  int device = kKeyboard;
  bool secondPlayer = false;  // any controller but the first
};

class ControlPanel {
 public:
  // A tap closes a switch for this long, since programs ignore shorter closures as contact bounce.
  static constexpr int kShortestTapFrames = 3;

  void press(const InputEvent& event, const PlayCommand& command);
  void release(const InputEvent& event);

  bool holds(Hotkey hotkey) const;
  bool doorOpen() const { return doorOpen_; }

  // The controls for the next frame. Each stick gives one direction at most: opposites cancel, and of what
  // is left the newest wins. A press that came and went since the last call still counts.
  Controls nextFrame();

 private:
  struct Press {
    std::string input;
    int device;
    Controls controls;
    Hotkey hotkey;
    int framesOwed;
    bool released = false;
  };

  Controls newestOf(Controls directions) const;
  void forgetSpentPresses();

  std::vector<Press> presses_;  // oldest first
  bool doorOpen_ = false;
};

}  // namespace qixlab
