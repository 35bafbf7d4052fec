// Keeps emulated time in step with the host's clock, whatever the display's refresh rate.
#pragma once

#include <chrono>

#include "core/board/timing.h"

namespace qixlab {

class Pacer {
 public:
  using Clock = std::chrono::steady_clock;

  // A shorter hold-up is made good by running frames back to back. After a longer one, such as a suspend,
  // the game carries on from where it was.
  static constexpr std::chrono::milliseconds kLongestCatchUp{250};

  explicit Pacer(Clock::time_point now) : due_(now) {}

  Clock::time_point due() const { return due_; }

  // Whether a frame is due at `now`. If so, the next is due a frame after it.
  // Deadlines add up exactly, so a late wake-up never becomes drift.
  bool takeFrame(Clock::time_point now) {
    if (now < due_) return false;
    if (now - due_ > kLongestCatchUp) due_ = now;
    due_ += std::chrono::round<Clock::duration>(std::chrono::duration<double>(1 / kFrameRate));
    return true;
  }

 private:
  Clock::time_point due_;
};

}  // namespace qixlab
