// The arithmetic that the 6809 and the 6802 share.
#pragma once

#include <cstdint>

#include "cpu_model/flags.h"

// Each operation updates the condition codes `cc`, and returns its result.
namespace qixlab::alu {

// `wide` is a sum or difference before truncation.
template <class Word>
void setSum(Flags& cc, Word left, Word right, unsigned wide) {
  constexpr int kBits = sizeof(Word) * 8;
  cc.setResult<Word>(wide);
  cc.setOverflowFrom((left ^ right ^ wide) >> (kBits - 8));
  cc.setCarry(wide >> kBits & 1);
}

// What loads, stores and logic do: N and Z follow the value and V clears.
template <class Word>
Word pass(Flags& cc, Word value) {
  cc.setResult(value);
  cc.setOverflow(false);
  return value;
}

inline uint8_t add(Flags& cc, uint8_t left, uint8_t right, unsigned carry = 0) {
  const unsigned wide = left + right + carry;
  setSum(cc, left, right, wide);
  cc.setHalfCarryFrom(left ^ right ^ wide);
  return wide;
}

inline uint16_t addWord(Flags& cc, uint16_t left, uint16_t right) {
  const unsigned wide = left + right;
  setSum(cc, left, right, wide);
  return wide;
}

template <class Word>
Word subtract(Flags& cc, Word left, Word right, unsigned borrow = 0) {
  const unsigned wide = left - right - borrow;
  setSum(cc, left, right, wide);
  return wide;
}

inline uint8_t negate(Flags& cc, uint8_t value) { return subtract<uint8_t>(cc, 0, value); }

inline uint8_t complement(Flags& cc, uint8_t value) {
  cc.setCarry(1);
  return pass<uint8_t>(cc, ~value);
}

inline uint8_t increment(Flags& cc, uint8_t value) {
  const uint8_t result = pass<uint8_t>(cc, value + 1);
  cc.setOverflowFrom(value ^ (value + 1));
  return result;
}

inline uint8_t decrement(Flags& cc, uint8_t value) {
  const uint8_t result = pass<uint8_t>(cc, value - 1);
  cc.setOverflowFrom(value ^ (value - 1));
  return result;
}

inline uint8_t clear(Flags& cc, uint8_t /*value*/) { return subtract<uint8_t>(cc, 0, 0); }

inline uint8_t shiftLeftIn(Flags& cc, uint8_t value, unsigned bottom) {
  const unsigned wide = value << 1 | bottom;
  setSum(cc, value, value, wide);
  return wide;
}

// Leaves V alone, as the 6809 does.
inline uint8_t shiftRightIn(Flags& cc, uint8_t value, unsigned top) {
  const uint8_t result = value >> 1 | top;
  cc.setResult(result);
  cc.setCarry(value & 1);
  return result;
}

inline uint8_t shiftLeft(Flags& cc, uint8_t value) { return shiftLeftIn(cc, value, 0); }
inline uint8_t rotateLeft(Flags& cc, uint8_t value) { return shiftLeftIn(cc, value, cc.carry()); }
inline uint8_t shiftRight(Flags& cc, uint8_t value) { return shiftRightIn(cc, value, 0); }
inline uint8_t shiftRightSigned(Flags& cc, uint8_t value) { return shiftRightIn(cc, value, value & 0x80); }
inline uint8_t rotateRight(Flags& cc, uint8_t value) { return shiftRightIn(cc, value, cc.carry() << 7); }

// The 6809's undocumented neighbours of NEG, DEC and CLR.
inline uint8_t negateOrComplement(Flags& cc, uint8_t value) {
  return cc.carry() != 0 ? complement(cc, value) : negate(cc, value);
}

inline uint8_t decrementSettingCarry(Flags& cc, uint8_t value) {
  cc.setCarry(value != 0);
  return decrement(cc, value);
}

inline uint8_t clearKeepingCarry(Flags& cc, uint8_t /*value*/) { return pass<uint8_t>(cc, 0); }

// DAA. A carry that is already set stays set.
inline uint8_t adjustDecimal(Flags& cc, uint8_t value) {
  unsigned wide = value;
  if ((value & 0x0F) > 9 || cc.halfCarry()) wide += 0x06;
  if (value > 0x99 || cc.carry() != 0) wide += 0x60;
  cc.setCarry(cc.carry() | wide >> 8);
  return pass<uint8_t>(cc, wide);
}

// Whether the branch whose opcode ends in `condition` is taken. An odd one is the opposite of the one before.
inline bool branchTaken(const Flags& cc, unsigned condition) {
  const bool odd = (condition & 1) != 0;
  switch (condition & 0x0E) {
    case 0x0: return !odd;                                                 // BRA
    case 0x2: return odd == (cc.carry() != 0 || cc.zero());                // BHI
    case 0x4: return odd == (cc.carry() != 0);                             // BCC
    case 0x6: return odd == cc.zero();                                     // BNE
    case 0x8: return odd == cc.overflow();                                 // BVC
    case 0xA: return odd == cc.negative();                                 // BPL
    case 0xC: return odd == (cc.negative() != cc.overflow());              // BGE
    default: return odd == (cc.negative() != cc.overflow() || cc.zero());  // BGT
  }
}

}  // namespace qixlab::alu
