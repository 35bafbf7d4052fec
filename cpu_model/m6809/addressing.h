// The 6809's addressing modes. Each takes its own cycles and returns the operand's address.
#pragma once

#include "cpu_model/m6809/cpu.h"

namespace qixlab {

template <class Bus>
inline uint16_t M6809<Bus>::fetchWord() {
  const uint8_t high = fetch();
  return high << 8 | fetch();
}

template <class Bus>
inline uint16_t M6809<Bus>::readWord(uint16_t address) {
  const uint8_t high = read(address);
  return high << 8 | read(address + 1);
}

template <class Bus>
inline uint16_t M6809<Bus>::direct() {
  const uint16_t address = r_.dp << 8 | fetch();
  bus_.idle(1);
  return address;
}

template <class Bus>
inline uint16_t M6809<Bus>::extended() {
  const uint16_t address = fetchWord();
  bus_.idle(1);
  return address;
}

template <class Bus>
inline uint16_t& M6809<Bus>::indexRegister(M6809State& state, uint8_t postbyte) {
  static constexpr uint16_t M6809State::*kRegisters[] = {&M6809State::x, &M6809State::y, &M6809State::u,
                                                         &M6809State::s};
  return state.*kRegisters[(postbyte >> 5) & 3];
}

template <class Bus>
uint16_t M6809<Bus>::indexed() {
  const uint8_t postbyte = fetch();
  uint16_t& base = indexRegister(r_, postbyte);
  if ((postbyte & 0x80) == 0) {
    prefetch();
    bus_.idle(1);
    return base + (postbyte & 0x0F) - (postbyte & 0x10);
  }
  postbyte_ = postbyte;
  const uint16_t address = indexedBeforeIndirection(base);
  if ((postbyte & 0x10) == 0) return address;
  const uint16_t target = readWord(address);
  bus_.idle(1);
  return target;
}

// Post-increment or pre-decrement.
template <class Bus>
inline uint16_t M6809<Bus>::stepIndex(uint16_t& base, int by) {
  prefetch();
  bus_.idle(1 + (by < 0 ? -by : by));
  autoStep_ = by;
  base += by;
  return by < 0 ? base : base - by;
}

template <class Bus>
inline uint16_t M6809<Bus>::indexedBeforeIndirection(uint16_t& base) {
  uint16_t offset = 0;
  // clang-format off
  switch (postbyte_ & 0x0F) {
    case 0x0: return stepIndex(base, 1);
    case 0x1: return stepIndex(base, 2);
    case 0x2: return stepIndex(base, -1);
    case 0x3: return stepIndex(base, -2);
    case 0x4: prefetch(); return base;
    case 0x5: prefetch(); bus_.idle(1); return base + static_cast<int8_t>(r_.b);
    case 0x6: prefetch(); bus_.idle(1); return base + static_cast<int8_t>(r_.a);
    case 0x8: offset = fetch(); prefetch(); return base + static_cast<int8_t>(offset);
    case 0x9: offset = fetchWord(); bus_.idle(3); return base + offset;
    case 0xB: prefetch(); prefetch(1); bus_.idle(3); return base + r_.d();
    case 0xC: offset = fetch(); bus_.idle(1); return r_.pc + static_cast<int8_t>(offset);
    case 0xD: offset = fetchWord(); bus_.idle(4); return r_.pc + offset;
    case 0xF: return extended();
    default: undocumented(); return 0;
  }
  // clang-format on
}

}  // namespace qixlab
