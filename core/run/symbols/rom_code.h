// Tells a ROM's code from its data.
#pragma once

#include "core/run/symbols/code_trace.h"
#include "core/run/symbols/rom_notes.h"

namespace qixlab {

struct RomInstruction {
  std::string mnemonic{};
  std::string operand{};
  int length = 0;
  bool documented = false;
  bool reassembles = false;  // its text gives the same bytes
  bool calls = false;
  bool goesOn = false;                // to the next instruction
  std::optional<uint16_t> target{};   // of a branch, a jump or a call
  std::optional<uint16_t> mention{};  // an address in the operand
};

// Whether bytes that nothing is known to reach are code if they read as whole routines.
enum class Guessing : bool { Off, On };

// Code is what ran, what the notes call code, and what those and the vectors lead to.
struct RomCode {
  RomCode(const RomSet& roms, CpuId which, const CodeTrace& trace, const RomNotes& notes, Guessing guessing);

  uint16_t wordAt(uint16_t address) const { return bytes[address] << 8 | bytes[address + 1]; }

  CpuId cpu;
  const RomSet::Space& bytes;
  int first;                                        // of the ROM, which ends at FFFF
  int firstVector;                                  // they too end at FFFF
  std::map<uint16_t, RomInstruction> instructions;  // two overlap only if both ran
  std::bitset<0x10000> called;                      // or reached by a vector
};

}  // namespace qixlab
