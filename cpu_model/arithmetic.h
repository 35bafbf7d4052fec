// The arithmetic that the 6809 and the 6802 share.
#pragma once

#include <cstdint>

#include "cpu_model/flags.h"

// Each operation updates the condition codes `cc`, which are Flags or a plain byte, and returns its result.
namespace qixlab::alu {

// Calls `change` on the condition codes as Flags.
inline void update(Flags& cc, auto change) { change(cc); }
inline void update(uint8_t& cc, auto change) {
  Flags flags(cc);
  change(flags);
  cc = flags.byte();
}

inline void setFlags(uint8_t& cc, uint8_t affected, unsigned flags) { cc = (cc & ~affected) | flags; }

// `wide` is a sum or difference before truncation.
template <class Word>
void setSum(Flags& flags, Word left, Word right, unsigned wide) {
  constexpr int kBits = sizeof(Word) * 8;
  flags.setResult<Word>(wide);
  flags.setOverflowFrom((left ^ right ^ wide) >> (kBits - 8));
  flags.setCarry(wide >> kBits & 1);
}

// N, Z, V and C of a sum or difference.
template <class Word>
unsigned sumFlags(Word left, Word right, unsigned wide) {
  Flags flags;
  setSum(flags, left, right, wide);
  return flags.byte();
}

// N and Z of an 8- or 16-bit value.
template <class Word>
unsigned signAndZero(Word value) {
  return sumFlags<Word>(value, 0, value) & flag::kNz;
}

// What loads, stores and logic do: N and Z follow the value and V clears.
template <class Word>
Word pass(auto& cc, Word value) {
  update(cc, [&](Flags& flags) {
    flags.setResult(value);
    flags.setOverflow(false);
  });
  return value;
}

uint8_t add(auto& cc, uint8_t left, uint8_t right, unsigned carry = 0) {
  const unsigned wide = left + right + carry;
  update(cc, [&](Flags& flags) {
    setSum(flags, left, right, wide);
    flags.setHalfCarryFrom(left ^ right ^ wide);
  });
  return wide;
}

uint16_t addWord(auto& cc, uint16_t left, uint16_t right) {
  const unsigned wide = left + right;
  update(cc, [&](Flags& flags) { setSum(flags, left, right, wide); });
  return wide;
}

template <class Word>
Word subtract(auto& cc, Word left, Word right, unsigned borrow = 0) {
  const unsigned wide = left - right - borrow;
  update(cc, [&](Flags& flags) { setSum(flags, left, right, wide); });
  return wide;
}

uint8_t negate(auto& cc, uint8_t value) { return subtract<uint8_t>(cc, 0, value); }

uint8_t complement(auto& cc, uint8_t value) {
  update(cc, [](Flags& flags) { flags.setCarry(1); });
  return pass<uint8_t>(cc, ~value);
}

uint8_t increment(auto& cc, uint8_t value) {
  const uint8_t result = pass<uint8_t>(cc, value + 1);
  update(cc, [&](Flags& flags) { flags.setOverflowFrom(value ^ (value + 1)); });
  return result;
}

uint8_t decrement(auto& cc, uint8_t value) {
  const uint8_t result = pass<uint8_t>(cc, value - 1);
  update(cc, [&](Flags& flags) { flags.setOverflowFrom(value ^ (value - 1)); });
  return result;
}

uint8_t clear(auto& cc, uint8_t /*value*/) { return subtract<uint8_t>(cc, 0, 0); }

uint8_t shiftLeftIn(auto& cc, uint8_t value, unsigned bottom) {
  const unsigned wide = value << 1 | bottom;
  update(cc, [&](Flags& flags) { setSum(flags, value, value, wide); });
  return wide;
}

// Leaves V alone, as the 6809 does.
uint8_t shiftRightIn(auto& cc, uint8_t value, unsigned top) {
  const uint8_t result = value >> 1 | top;
  update(cc, [&](Flags& flags) {
    flags.setResult(result);
    flags.setCarry(value & 1);
  });
  return result;
}

uint8_t shiftLeft(auto& cc, uint8_t value) { return shiftLeftIn(cc, value, 0); }
uint8_t rotateLeft(auto& cc, uint8_t value) { return shiftLeftIn(cc, value, Flags(cc).carry()); }
uint8_t shiftRight(auto& cc, uint8_t value) { return shiftRightIn(cc, value, 0); }
uint8_t shiftRightSigned(auto& cc, uint8_t value) { return shiftRightIn(cc, value, value & 0x80); }
uint8_t rotateRight(auto& cc, uint8_t value) { return shiftRightIn(cc, value, Flags(cc).carry() << 7); }

// The 6809's undocumented neighbours of NEG, DEC and CLR.
uint8_t negateOrComplement(auto& cc, uint8_t value) {
  return Flags(cc).carry() != 0 ? complement(cc, value) : negate(cc, value);
}

uint8_t decrementSettingCarry(auto& cc, uint8_t value) {
  update(cc, [&](Flags& flags) { flags.setCarry(value != 0); });
  return decrement(cc, value);
}

uint8_t clearKeepingCarry(auto& cc, uint8_t /*value*/) { return pass<uint8_t>(cc, 0); }

// DAA. A carry that is already set stays set.
uint8_t adjustDecimal(auto& cc, uint8_t value) {
  unsigned wide = value;
  update(cc, [&](Flags& flags) {
    if ((value & 0x0F) > 9 || flags.halfCarry()) wide += 0x06;
    if (value > 0x99 || flags.carry() != 0) wide += 0x60;
    flags.setCarry(flags.carry() | wide >> 8);
  });
  return pass<uint8_t>(cc, wide);
}

// Whether the branch whose opcode ends in `condition` is taken. An odd one is the opposite of the one before.
bool branchTaken(const auto& cc, unsigned condition) {
  const Flags flags(cc);
  const bool odd = (condition & 1) != 0;
  switch (condition & 0x0E) {
    case 0x0: return !odd;                                                          // BRA
    case 0x2: return odd == (flags.carry() != 0 || flags.zero());                   // BHI
    case 0x4: return odd == (flags.carry() != 0);                                   // BCC
    case 0x6: return odd == flags.zero();                                           // BNE
    case 0x8: return odd == flags.overflow();                                       // BVC
    case 0xA: return odd == flags.negative();                                       // BPL
    case 0xC: return odd == (flags.negative() != flags.overflow());                 // BGE
    default: return odd == (flags.negative() != flags.overflow() || flags.zero());  // BGT
  }
}

}  // namespace qixlab::alu
