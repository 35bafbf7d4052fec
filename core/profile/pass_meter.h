// A pass is the work from one frame_done to the next: a turn of the program's main loop, however many frames
// it takes. A frame's work cannot exceed the budget, so only a pass shows by how much a program misses it.
#pragma once

#include <optional>

#include "core/profile/timeline.h"

namespace qixlab {

struct Pass {
  Cycles cycles = 0;  // all but waiting
  int64_t firstFrame = 0;
  int64_t lastFrame = 0;
};

struct PassTotals {
  int64_t count = 0;  // of those that ended
  Cycles cycles = 0;
  std::optional<Pass> longest{};  // the one under way counts, so that a hang shows

  [[nodiscard]] Cycles mean() const { return count == 0 ? 0 : (cycles + count / 2) / count; }
};

// Boot is no pass, and nor is one in which the screen changes.
class PassMeter {
 public:
  // Each frame in order. `screenChange` is when one started on either CPU. A paced fill that is `pausing` as
  // the frame ends has done what it meant to in that frame, which ends the pass.
  void addFrame(int64_t frame, const Timeline& timeline, std::optional<Cycles> screenChange, bool pausing);
  // Forgets the passes that have ended.
  void restartCounts() { totals_ = {}; }

  [[nodiscard]] PassTotals totals() const;

 private:
  void endPass(int64_t frame);

  std::optional<Pass> open_;
  PassTotals totals_;
};

}  // namespace qixlab
