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

// An opcode's high nibble gives its mode, on every page. LEA shares a row with inherent instructions.
template <class Bus>
inline uint16_t M6809<Bus>::operandAddress(unsigned opcode) {
  constexpr unsigned kDirectRows = 1 << 0x0 | 1 << 0x9 | 1 << 0xD;
  constexpr unsigned kIndexedRows = 1 << 0x6 | 1 << 0xA | 1 << 0xE;
  constexpr unsigned kExtendedRows = 1 << 0x7 | 1 << 0xB | 1 << 0xF;
  const unsigned row = 1U << ((opcode >> 4) & 0xF);
  if ((row & kIndexedRows) != 0 || opcode >> 2 == 0x30 >> 2) return indexed();
  if ((row & kDirectRows) != 0) return direct();
  return (row & kExtendedRows) != 0 ? extended() : 0;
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
inline uint16_t M6809<Bus>::indexed() {
  static constexpr uint16_t M6809State::*kIndexes[] = {&M6809State::x, &M6809State::y, &M6809State::u,
                                                       &M6809State::s};
  const uint8_t postbyte = fetch();
  const auto index = kIndexes[(postbyte >> 5) & 3];
  if ((postbyte & 0x80) == 0) {
    prefetch();
    bus_.idle(1);
    return r_.*index + (postbyte & 0x0F) - (postbyte & 0x10);
  }
  const uint16_t address = indexedBeforeIndirection(index, postbyte);
  if ((postbyte & 0x10) == 0) return address;
  const uint16_t target = readWord(address);
  bus_.idle(1);
  return target;
}

template <class Bus>
inline uint16_t M6809<Bus>::indexedBeforeIndirection(uint16_t M6809State::*index, uint8_t postbyte) {
  const uint16_t base = r_.*index;
  const auto step = [&](int by) {
    prefetch();
    bus_.idle(1 + (by < 0 ? -by : by));
    if constexpr (requires { bus_.stepped(index, by); }) bus_.stepped(index, by);
    r_.*index = base + by;
  };
  uint16_t offset = 0;
  // clang-format off
  switch (postbyte & 0x0F) {
    case 0x0: step(1); return base;
    case 0x1: step(2); return base;
    case 0x2: step(-1); return base - 1;
    case 0x3: step(-2); return base - 2;
    case 0x4: prefetch(); return base;
    case 0x5: prefetch(); bus_.idle(1); return base + static_cast<int8_t>(r_.b);
    case 0x6: prefetch(); bus_.idle(1); return base + static_cast<int8_t>(r_.a);
    case 0x8: offset = fetch(); prefetch(); return base + static_cast<int8_t>(offset);
    case 0x9: offset = fetchWord(); bus_.idle(3); return base + offset;
    case 0xB: prefetch(); prefetch(1); bus_.idle(3); return base + r_.d();
    case 0xC: offset = fetch(); bus_.idle(1); return pc_ + static_cast<int8_t>(offset);
    case 0xD: offset = fetchWord(); bus_.idle(4); return pc_ + offset;
    case 0xF: return extended();
    default: undocumented(); return 0;
  }
  // clang-format on
}

}  // namespace qixlab
