// How each 6809 has lately used each byte of shared RAM. A long calm spell assumes that they will keep to
// that, so a CPU needs no meeting for bytes that the other leaves alone, such as its stack.
#pragma once

#include "core/board/address_map.h"
#include "core/board/state.h"

namespace qixlab {

class SharedRamHabits {
 public:
  static constexpr uint8_t kRead = 1;
  static constexpr uint8_t kWrite = 2;

  // Those two bits for each byte.
  struct OfCpu {
    Kilobyte used{};
    Kilobyte unopposed{};  // uses that nothing the other CPU does can tell the time of

    bool isUnopposed(uint16_t address, uint8_t use) const {
      return (unopposed[address & block::kOffsetMask] & use) != 0;
    }
    // Call for any other access.
    void note(uint16_t address, uint8_t use) { used[address & block::kOffsetMask] |= use; }
  };

  OfCpu& of(CpuId cpu) { return cpu == CpuId::Video ? video_ : data_; }

  // Assumes nothing, and watches afresh.
  void forget() { data_ = video_ = {}; }
  // Assumes what has been seen since the last call of either. A program that has once broken its habits is
  // not trusted again.
  void assume();
  // Call after each frame. False if it broke an assumption.
  bool wereKept();

 private:
  OfCpu data_;
  OfCpu video_;
  bool trusted_ = true;
};

}  // namespace qixlab
