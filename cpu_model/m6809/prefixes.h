// What follows the 6809's prefixes 10 and 11. Their opcodes are numbered from 0x100 and 0x200.
#pragma once

#include "cpu_model/m6809/cpu.h"

namespace qixlab {

// Those that operate() has a case for: a bit for each column, by page and row.
// clang-format off
inline constexpr uint16_t kAssignedAfterPrefix[] = {
      0, 0, 0xFFFF, 0xC000, 0, 0, 0, 0, 0xD088, 0xD008, 0xD008, 0xD008, 0xC088, 0xC008, 0xC008, 0xC008,
      0, 0, 0, 0xC000, 0, 0, 0, 0, 0x9088, 0x1008, 0x1008, 0x1008, 0x8088, 0x0008, 0x0008, 0x0008};
// clang-format on

constexpr bool isPrefix(unsigned opcode) { return (opcode & 0xFE) == 0x10; }

constexpr bool isAssignedAfterPrefix(unsigned opcode) {
  return (kAssignedAfterPrefix[(opcode - 0x100) >> 4] >> (opcode & 0x0F) & 1) != 0;
}

template <class Bus>
inline unsigned M6809<Bus>::opcodeAfterPrefix(unsigned page) {
  const unsigned opcode = page << 8 | fetch();
  if (isAssignedAfterPrefix(opcode)) [[likely]]
    return opcode;
  return unassignedOpcode(opcode);
}

// The opcode to run in its place.
template <class Bus>
inline unsigned M6809<Bus>::unassignedOpcode(unsigned opcode) {
  constexpr int kMostExtraPrefixes = 8;  // a ROM full of them must not be one endless instruction
  undocumented();
  for (int extra = 0; rules().extraPrefixesAreSkipped && isPrefix(opcode) && extra < kMostExtraPrefixes;
       ++extra)
    opcode = (opcode & 0x300) | fetch();
  if (isAssignedAfterPrefix(opcode)) return opcode;
  return rules().unassignedRunsUnprefixed && !isPrefix(opcode) ? opcode & 0xFF : kNoOperation;
}

}  // namespace qixlab
