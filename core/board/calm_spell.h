// A frame is calm if nothing in it retimes the CRTC or flips the screen, the 6802 interrupts the data CPU
// only in answer to it, and the 6809s keep their habits in shared RAM. Nearly all are, and the CPUs need far
// fewer meetings in a frame that is assumed to be. This keeps the means to run it again if it was not.
#pragma once

#include <optional>
#include <vector>

#include "core/board/hardware.h"

namespace qixlab {

class CalmSpell {
 public:
  using FrameRunner = void (*)(Hardware&, Controls);

  CalmSpell();

  // Has the same effect as `run`, which runs a whole frame.
  void runFrame(Hardware& hardware, Controls controls, FrameRunner run);
  // Call before running the hardware in any other way.
  void leave(Hardware& hardware, FrameRunner run);
  // Call on replacing its state.
  void end(Hardware& hardware);

 private:
  struct Checkpoint {
    explicit Checkpoint(const Hardware& hardware)
        : state(hardware.state), display(hardware.display), undocumented(hardware.undocumented) {}

    BoardState state;
    Display display;
    UndocumentedLog undocumented;
  };

  void runAgainFromCheckpoint(Hardware& hardware, FrameRunner run);

  std::optional<Checkpoint> checkpoint_;
  std::vector<Controls> sinceCheckpoint_;
  bool skipsHistory_ = false;
  int calmFrames_ = 0;
  int calmFramesToTrust_ = 1;
};

}  // namespace qixlab
