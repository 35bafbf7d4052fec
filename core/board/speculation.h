// Nearly every frame is steady: nothing in it retimes the CRTC or flips the screen. The scheduler needs to
// synchronise the 6809s far less often if it may assume so. This decides when it may, and keeps a checkpoint
// from which to run the frame again if it was wrong.
#pragma once

#include <memory>
#include <vector>

#include "core/board/hardware.h"

namespace qixlab {

class Speculation {
 public:
  // Has the same effect as running a whole frame with runScheduler().
  void runFrame(Hardware& hardware, Controls controls, FrameLog* log);
  // Call before running the hardware in any other way.
  void leave(Hardware& hardware);
  // Call on replacing its state.
  void forget();

 private:
  struct Checkpoint {
    explicit Checkpoint(const Hardware& hardware)
        : state(hardware.state), display(hardware.display), undocumented(hardware.undocumented) {}

    BoardState state;
    Display display;
    UndocumentedLog undocumented;
  };

  void returnToFrameStart(Hardware& hardware);

  std::unique_ptr<Checkpoint> checkpoint_;
  std::vector<Controls> sinceCheckpoint_;
  bool skipsHistory_ = false;
  int steadyFrames_ = 0;
  int steadyFramesNeeded_ = 4;  // so that a run of a few frames does not pay for a checkpoint
};

}  // namespace qixlab
