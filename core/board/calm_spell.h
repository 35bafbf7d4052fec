// A frame is calm if nothing in it retimes the CRTC or flips the screen. Nearly all are, and the CPUs need
// far fewer meetings in a frame that is assumed to be. This keeps the means to run it again if it was not.
#pragma once

#include <memory>
#include <vector>

#include "core/board/hardware.h"

namespace qixlab {

class CalmSpell {
 public:
  using FrameRunner = void (*)(Hardware&, Controls);

  // Has the same effect as `run`, which runs a whole frame.
  void runFrame(Hardware& hardware, Controls controls, FrameRunner run);
  // Call when the hardware has changed in any other way.
  void end();

 private:
  struct Checkpoint {
    explicit Checkpoint(const Hardware& hardware)
        : state(hardware.state), display(hardware.display), undocumented(hardware.undocumented) {}

    BoardState state;
    Display display;
    UndocumentedLog undocumented;
  };

  void goBackOneFrame(Hardware& hardware, FrameRunner run);

  std::unique_ptr<Checkpoint> checkpoint_;
  std::vector<Controls> sinceCheckpoint_;
  int calmFrames_ = 0;
  int calmFramesToTrust_ = 1;
};

}  // namespace qixlab
