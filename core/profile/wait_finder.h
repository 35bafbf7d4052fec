// Finds the waiting in a ROM without symbols: sleep, and loops that only poll or count down.
#pragma once

#include "core/board/board.h"
#include "core/profile/timeline.h"

namespace qixlab {

class WaitFinder {
 public:
  static constexpr size_t kLongestLoop = 48;  // instructions in one turn

  // A loop that only counts may be meant to keep a CPU busy, but it can be no part of a fill.
  enum class Counting : bool { IsWork, IsWaiting };

  WaitFinder() = default;
  explicit WaitFinder(Counting counting) : counting_(counting) {}

  // Builds a timeline of waiting, interrupt entries and other work.
  void read(const Board& board, const FrameLog& log, CpuId cpu, Timeline& timeline);

 private:
  bool waits(const Board& board, CpuId cpu, const CpuLog& log, std::span<const Step> turn);

  Counting counting_ = Counting::IsWork;
  struct Verdict {
    uint64_t path = 0;
    bool waits = false;
  };
  std::array<Verdict, 509> verdicts_{};  // by a hash of the turn's addresses
};

}  // namespace qixlab
