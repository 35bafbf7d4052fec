// Finds the waiting in a ROM without symbols: sleep, and loops that only poll or count down.
#pragma once

#include "core/board/board.h"
#include "core/profile/timeline.h"

namespace qixlab {

class WaitFinder {
 public:
  static constexpr size_t kLongestLoop = 48;  // instructions in one turn

  // Builds a timeline of waiting, interrupt entries and other work.
  void read(const Board& board, const FrameLog& log, CpuId cpu, Timeline& timeline);

 private:
  bool waits(const Board& board, CpuId cpu, const CpuLog& log, std::span<const Step> turn);

  struct Verdict {
    uint64_t path = 0;
    bool waits = false;
  };
  std::array<Verdict, 509> verdicts_{};  // by a hash of the turn's addresses
};

}  // namespace qixlab
