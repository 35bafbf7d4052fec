// Follows, bit by bit, the values that the program never chose: those of RAM that was never written, and of
// reads that nothing answers. They may be copied, saved, masked away and computed with. It is a fault only
// when one decides a branch or an address, or reaches a device. The blame then goes to the read that brought
// it in.
#pragma once

#include <bitset>

#include "core/board/state.h"
#include "core/check/findings.h"

namespace qixlab::check {

struct Undefined {
  enum class Cause : uint8_t { NeverWritten, BlankNvram, NeverDrawn, Unmapped, UnderStack };
  // What has been done with it, which tells a test of kept data from a use.
  enum History : uint8_t {
    kRead = 1,  // `origin` and `address` are set
    kChanged = 2,
    kCompared = 4,
    kSummed = 8,
    kAgainstMagicByte = 16,
    kAgainstMagicWord = 32,
    kVetted = 64,  // these two are of NVRAM itself
    kRelied = 128
  };

  uint16_t bits = 0;
  Cause cause = Cause::NeverWritten;
  uint8_t history = 0;
  uint16_t address = 0;
  uint8_t framesRead = 0;
  Spot origin{};

  explicit operator bool() const { return bits != 0; }
  bool has(unsigned any) const { return (history & any) != 0; }
  Undefined only(unsigned kept) const {
    Undefined part = *this;
    part.bits = kept;
    return part;
  }
  Undefined operator|(const Undefined& other) const {
    return (bits != 0 ? *this : other).only(bits | other.bits);
  }
};

class UndefinedValues {
 public:
  // After power-on, all RAM counts as written.
  explicit UndefinedValues(const BoardState& state);

  // `excused` takes what it reads as defined, since another rule has blamed the access.
  void check(const Executed& step, bool excused, Findings& findings) {
    if (anyInRegisters(step.cpu) || !settleQuickly(step)) follow(step, excused, findings);
  }

  bool anyInRegisters(CpuId cpu) const { return anyInRegisters_[cpuIndex(cpu)]; }
  bool isUndefined(int cell) const { return memory_[cell].bits != 0; }
  bool wasNeverWritten(int cell) const {
    return memory_[cell] && !memory_[cell].has(Undefined::kChanged | Undefined::kVetted);
  }
  bool wasNeverDrawn(uint16_t pixel) const { return !drawn_[pixel]; }
  void markWritten(int cell) { memory_[cell].bits = 0; }
  // A variable has lost its value to that push.
  void markOverwritten(const Touch& touch, const Spot& push) {
    memory_[touch.cell] = {0xFF, Undefined::Cause::UnderStack, Undefined::kRead, touch.address, 0, push};
  }

 private:
  using Registers = std::array<Undefined, 12>;  // by Register, but for D
  class Flow;

  // With defined registers. False if the step reads anything that may not be.
  bool settleQuickly(const Executed& step) {
    if ((step.read & kUndrivenDevices) != 0) return false;
    for (const Touch& touch : step.touches()) {
      if (touch.cell != cell::kNone) {
        if (touch.write) memory_[touch.cell].bits = 0;
        if (memory_[touch.cell]) return false;
      } else if (touch.device == BusDevice::VideoRam) {
        if (touch.write) drawn_[touch.pixel] = true;
        if (!drawn_[touch.pixel]) return false;
      }
    }
    return true;
  }
  void follow(const Executed& step, bool excused, Findings& findings);
  void vetNvram();

  static constexpr Devices kUndrivenDevices =
      devices(BusDevice::Nothing, BusDevice::Firq, BusDevice::PaletteBank, BusDevice::PixelLatch);

  std::vector<Undefined> memory_ = std::vector<Undefined>(cell::kCount);
  std::bitset<0x10000> drawn_;
  std::array<Registers, 3> registers_{};
  std::array<bool, 3> anyInRegisters_{};
};

}  // namespace qixlab::check
