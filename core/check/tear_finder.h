// Finds drawings that the beam shows in part, with the rest a frame later. A drawing is a run of writes that
// are close in time and place. One that takes longer than a frame cannot help it, and one that is torn once,
// as it appears, is not seen; so only what is torn again and again in the same place is a fault.
#pragma once

#include <bitset>
#include <deque>

#include "core/board/state.h"
#include "core/check/findings.h"

namespace qixlab::check {

class TearFinder {
 public:
  // `state` is at the frame's end.
  void beginFrame(const BoardState& state);

  void check(const Executed& step, Findings& findings) {
    if ((step.written & devices(BusDevice::VideoRam)) != 0 && regular_) noteWrites(step, findings);
    if (step.verb() == Verb::Sync || step.verb() == Verb::Wait) endDrawing(findings);
  }

 private:
  struct Drawing {
    Cycles start = 0;
    Cycles last = 0;
    int left = 0, right = -1, bottom = 0, top = 0;
    std::vector<uint16_t> changed;
    int64_t shownIn = 0;  // the frame that shows its first change
    std::optional<Spot> tornAt;
    int tornColumn = 0;
  };

  struct Tear {
    Spot at;
    int repeats;
    std::vector<uint16_t> pixels;
  };

  void noteWrites(const Executed& step, Findings& findings);
  void endDrawing(Findings& findings);
  void judgeTear(const Spot& at, Findings& findings);

  // Of the frame.
  bool regular_ = false;
  int64_t frame_ = 0;
  std::array<Cycles, 256> columnTimes_{};
  std::array<uint8_t, 256> colours_{};

  Drawing drawing_;
  std::bitset<0x10000> changedOnce_;
  std::bitset<0x10000> changedTwice_;
  std::deque<Tear> tears_;
};

}  // namespace qixlab::check
