// The 6809's addressing modes. Each takes its own cycles and returns the operand's address.
#pragma once

#include "cpu_model/m6809/cpu.h"
#include "cpu_model/m6809/operands.h"

namespace qixlab {

template <class Bus>
inline void M6809<Bus>::prefetch(int ahead) {
  if constexpr (requires { bus_.prefetch(pc_); }) {
    bus_.prefetch(pc_ + ahead);
  } else {
    bus_.fetch(pc_ + ahead);
  }
}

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
inline uint16_t M6809<Bus>::operandAddress(unsigned opcode) {
  const M6809Operand operand = kM6809Operands[opcode & 0xFF];
  if (operand == M6809Operand::Direct) return direct();
  if (operand == M6809Operand::Indexed) return indexed();
  return operand == M6809Operand::Extended ? extended() : 0;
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

// The indexed modes that take only a constant from their postbyte: n,R with 5 bits, ,R+ ,R++ ,-R ,--R and ,R.
struct M6809PlainIndexing {
  int8_t offset;
  int8_t step;
  uint8_t idleCycles;
  bool exists;
};

inline constexpr auto kM6809PlainIndexing = [] {
  constexpr M6809PlainIndexing kUnoffset[] = {
      {0, 1, 2, true}, {0, 2, 3, true}, {-1, -1, 2, true}, {-2, -2, 3, true}, {0, 0, 0, true}};
  std::array<M6809PlainIndexing, 0x100> modes{};
  for (unsigned postbyte = 0; postbyte < modes.size(); ++postbyte) {
    if (postbyte < 0x80) {
      modes[postbyte] = {static_cast<int8_t>((postbyte & 0x0F) - (postbyte & 0x10)), 0, 1, true};
    } else if ((postbyte & 0x0F) < std::size(kUnoffset)) {
      modes[postbyte] = kUnoffset[postbyte & 0x0F];
    }
  }
  return modes;
}();

inline constexpr uint16_t M6809State::*kM6809Indexes[] = {&M6809State::x, &M6809State::y, &M6809State::u,
                                                          &M6809State::s};

constexpr bool isIndirect(unsigned postbyte) { return (postbyte & 0x90) == 0x90; }

constexpr uint16_t M6809State::*indexRegister(unsigned postbyte) {
  return kM6809Indexes[(postbyte >> 5) & 3];
}

template <class Bus>
inline void M6809<Bus>::stepIndex(uint16_t M6809State::*index, int by) {
  if constexpr (requires { bus_.stepped(index, by); }) bus_.stepped(index, by);
  r_.*index += by;
}

template <class Bus>
inline uint16_t M6809<Bus>::plainlyIndexed(unsigned postbyte) {
  const M6809PlainIndexing& mode = kM6809PlainIndexing[postbyte];
  const auto index = indexRegister(postbyte);
  const uint16_t base = r_.*index;
  prefetch();
  bus_.idle(mode.idleCycles);
  if (mode.step != 0) stepIndex(index, mode.step);
  return base + mode.offset;
}

template <class Bus>
inline uint16_t M6809<Bus>::indexed() {
  const unsigned postbyte = fetch();
  const uint16_t address = kM6809PlainIndexing[postbyte].exists
                               ? plainlyIndexed(postbyte)
                               : withOffset(r_.*indexRegister(postbyte), postbyte);
  if (!isIndirect(postbyte)) [[likely]]
    return address;
  const uint16_t target = readWord(address);
  bus_.idle(1);
  return target;
}

template <class Bus>
inline uint16_t M6809<Bus>::withOffset(uint16_t base, unsigned postbyte) {
  uint16_t offset = 0;
  // clang-format off
  switch (postbyte & 0x0F) {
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
