// The 6802's instructions as the threaded loop runs them: a phrase at a time, with the opcodes known.
#pragma once

#include "cpu_model/m6802/cpu.h"
#include "cpu_model/m6802/phrases.h"
#include "cpu_model/opcodes/threaded_loop.h"

namespace qixlab {

template <class Bus>
template <unsigned kOpcode>
inline int M6802<Bus>::operateKnown() {
  constexpr KnownOpcode<kOpcode> kKnown;
  fetch();
  if constexpr (kOpcode >> 6 == 0) return operate00To3F(kKnown);
  if constexpr (kOpcode >> 6 == 1) return operate40To7F(kKnown);
  if constexpr (kOpcode >> 6 == 2) return operate80ToBF(kKnown);
  if constexpr (kOpcode >> 6 == 3) return operateC0ToFF(kKnown);
}

// Returns the cycles of the last instruction. Besides what M6802 needs, Bus supplies keptFlags(), and for a
// phrase of more than one:
//   now                               moved on here by the others
//   uint8_t peek(int offset)          the byte that many after the next to be fetched
//   bool canRead(uint16_t address)    of an indexed read; if not, that instruction is left for later
template <class Bus>
template <unsigned kWay>
inline int M6802<Bus>::executeWay(size_t& pc) {
  constexpr M6802Phrase kPhrase = kM6802Ways[kWay];
  constexpr uint8_t kLast = kPhrase.opcodes[kPhrase.length - 1];
  pc_ = pc;
  if constexpr (kPhrase.length > 1) bus_.now += operateKnown<kPhrase.opcodes[0]>();
  if constexpr (kPhrase.length > 2) bus_.now += operateKnown<kPhrase.opcodes[1]>();
  bool finishes = true;
  if constexpr (kPhrase.length > 1 && m6802OperandOf(kLast) == M6802Operand::Indexed)
    finishes = bus_.canRead(r_.x + bus_.peek(1));
  const int cycles = finishes ? operateKnown<kLast>() : 0;
  pc = pc_;
  return cycles;
}

}  // namespace qixlab
