// The data CPU's writes to shared RAM that the video CPU has yet to come to. Each saves the two a meeting.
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

  // The byte as it will be once they have all landed.
  uint8_t newest(uint16_t address) const {
    for (unsigned at = end_; at > next_; --at) {
      if (writes_[at - 1].address == address) return writes_[at - 1].value;
    }
    return ram_[address & block::kOffsetMask];
  }

  // Call before an access to shared RAM at that time, unless it is unopposed (see shared_ram_habits.h).
  void landThrough(Cycles now) {
    for (; due_ <= now; due_ = writes_[++next_].stamp)
      ram_[writes_[next_].address & block::kOffsetMask] = writes_[next_].value;
  }
  // Call when the video CPU has caught up.
  void landAll() {
    landThrough(VideoState::kNever - 1);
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
