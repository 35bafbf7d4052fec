// The condition codes of the 6809 and the 6802, whose H, I, N, Z, V and C flags sit in the same bits.
#pragma once

#include <cstdint>
#include <type_traits>

namespace qixlab {

namespace flag {
inline constexpr uint8_t kCarry = 0x01;
inline constexpr uint8_t kOverflow = 0x02;
inline constexpr uint8_t kZero = 0x04;
inline constexpr uint8_t kNegative = 0x08;
inline constexpr uint8_t kIrqMask = 0x10;
inline constexpr uint8_t kHalfCarry = 0x20;
inline constexpr uint8_t kFirqMask = 0x40;  // 6809 only
inline constexpr uint8_t kEntire = 0x80;    // 6809 only
inline constexpr uint8_t kNzv = kNegative | kZero | kOverflow;
inline constexpr uint8_t kNzvc = kNzv | kCarry;
}  // namespace flag

// CC as a running CPU keeps it. Most flags are never looked at, so an instruction only leaves the values that
// they follow from. Kept apart, one flag need not wait in the host for another to be worked out.
class Flags {
 public:
  explicit Flags(uint8_t cc = 0)
      : result_(-(cc & flag::kNegative) * 0x10000 | (~cc & flag::kZero)),
        carry_(cc & flag::kCarry),
        carriesForV_((cc & flag::kOverflow) << 6),
        carriesForH_(cc >> 1),
        masks_(cc & (flag::kIrqMask | flag::kFirqMask | flag::kEntire)) {}

  uint8_t byte() const {
    return masks_ | halfCarry() << 5 | negative() << 3 | zero() << 2 | overflow() << 1 | carry_;
  }

  bool negative() const { return result_ < 0; }
  bool zero() const { return static_cast<uint16_t>(result_) == 0; }
  bool overflow() const { return ((carriesForV_ ^ carriesForV_ >> 1) & 0x80) != 0; }
  unsigned carry() const { return carry_; }
  bool halfCarry() const { return (carriesForH_ & 0x10) != 0; }
  // E, F and I, in their bits.
  unsigned masks() const { return masks_; }

  // N and Z, from an 8- or 16-bit value.
  template <class Word>
  void setResult(Word value) {
    result_ = static_cast<std::make_signed_t<Word>>(value);  // NOLINT(bugprone-signed-char-misuse): it is N
  }
  void setZeroOnly(uint16_t value) { result_ = (result_ & ~0xFFFF) | value; }
  void setOverflow(bool set) { carriesForV_ = set << 7; }
  void setCarry(unsigned carry) { carry_ = carry; }
  // From the carries into each of an 8-bit sum's 9 bits.
  void setOverflowFrom(unsigned carries) { carriesForV_ = carries; }
  void setHalfCarryFrom(unsigned carries) { carriesForH_ = carries; }
  void setMasks(uint8_t affected, unsigned masks) { masks_ = (masks_ & ~affected) | masks; }

 private:
  int32_t result_;  // its sign is N, and its low 16 bits give Z
  unsigned carry_;
  unsigned carriesForV_;
  unsigned carriesForH_;
  unsigned masks_;
};

// The 6809's model has flags of its own, unless its bus keeps them from one instruction to the next.
template <class Bus>
concept KeepsFlags = requires(Bus& bus) {
  bus.keptFlags();
};

template <class Bus>
using FlagsFor = std::conditional_t<KeepsFlags<Bus>, Flags&, Flags>;

Flags flagsFor(auto& /*bus*/) { return Flags(); }
Flags& flagsFor(KeepsFlags auto& bus) { return bus.keptFlags(); }

}  // namespace qixlab
