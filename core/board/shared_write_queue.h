// The data CPU's writes to shared RAM whose time the video CPU has not reached. Queuing one saves
// synchronising the two.
#pragma once

#include <algorithm>
#include <array>

#include "core/board/address_map.h"
#include "core/board/state.h"

namespace qixlab {

class SharedWriteQueue {
 public:
  explicit SharedWriteQueue(Kilobyte& sharedRam) : ram_(sharedRam) {}

  bool hasRoom() const { return end_ < kCapacity; }
  void add(uint16_t address, uint8_t value, Cycles now) {
    writes_[end_] = {now, address, value};
    writes_[++end_].stamp = VideoState::kNever;
    due_ = std::min(due_, now);
  }

  // Call before an access to shared RAM at that time.
  void commitThrough(Cycles now) {
    for (; due_ <= now; due_ = writes_[++next_].stamp)
      ram_[writes_[next_].address & block::kOffsetMask] = writes_[next_].value;
  }
  // Call when the video CPU has caught up.
  void commitAll() {
    commitThrough(VideoState::kNever - 1);
    next_ = end_ = 0;
  }

 private:
  static constexpr unsigned kCapacity = 31;

  Kilobyte& ram_;
  Cycles due_ = VideoState::kNever;
  unsigned next_ = 0;
  unsigned end_ = 0;
  std::array<PendingWrite, kCapacity + 1> writes_;  // one more marks the end
};

}  // namespace qixlab
