// A frame is calm if nothing in it retimes the CRTC or flips the screen, and the 6802 interrupts the data CPU
// only in answer to it. Nearly all are, and the CPUs need far fewer meetings in a frame that is assumed to
// be. This keeps the means to run it again if it was not.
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
  // Call before running the hardware in any other way.
  void leave(Hardware& hardware, FrameRunner run);
  // Call on replacing its state.
  void end();

 private:
  struct Checkpoint {
    explicit Checkpoint(const Hardware& hardware)
        : state(hardware.state), display(hardware.display), undocumented(hardware.undocumented) {}

    BoardState state;
    Display display;
    UndocumentedLog undocumented;
  };

  void runAgainFromCheckpoint(Hardware& hardware, FrameRunner run);

  std::unique_ptr<Checkpoint> checkpoint_;
  std::vector<Controls> sinceCheckpoint_;
  bool skipsHistory_ = false;
  int calmFrames_ = 0;
  int calmFramesToTrust_ = 1;
};

}  // namespace qixlab
