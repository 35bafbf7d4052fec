// One instruction at a time, in the syntax that the assembler reads.
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace qixlab {

struct Disassembled {
  std::string text;
  int length = 0;
  int cycles = 0;  // The fewest it takes; 0 where that is not known.
  bool documented = false;
  int longestCycles = 0;  // More than `cycles` for a taken long branch, and for RTI of the entire state.
};

// `bytes` start at `address`; five are always enough. An unknown opcode, or an instruction that `bytes` cut
// short, comes back as an undocumented one-byte FCB.
Disassembled disassemble6809(std::span<const uint8_t> bytes, uint16_t address);
Disassembled disassemble6800(std::span<const uint8_t> bytes, uint16_t address);

}  // namespace qixlab
