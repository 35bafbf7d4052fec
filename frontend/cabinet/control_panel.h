// Turns held keys and buttons into what the cabinet's switches could have done.
#pragma once

#include <string>
#include <vector>

#include "frontend/cabinet/commands.h"
#include "frontend/cabinet/four_way_gate.h"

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
  void setDoor(bool open) { doorOpen_ = open; }

  // The controls for the next frame, with four-way sticks. A press that came and went since the last call
  // still counts.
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

  Controls held() const;
  void forgetSpentPresses();

  std::vector<Press> presses_;
  FourWayGate gate_;
  bool doorOpen_ = false;
};

}  // namespace qixlab
