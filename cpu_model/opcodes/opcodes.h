// The instruction sets as data, shared by the assembler, the disassemblers and the listing's cycle column.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace qixlab {

// What follows the opcode when the instruction does not address memory.
enum class OperandKind : uint8_t {
  None,
  Byte,
  Word,
  Branch,
  LongBranch,
  RegisterPair,
  SystemStackList,
  UserStackList,
};

struct Opcode {
  uint16_t code = 0;   // A 6809 page prefix is the high byte.
  uint8_t cycles = 0;  // Before any cost of indexing, stacked registers or a taken long branch.

  [[nodiscard]] constexpr bool exists() const { return cycles != 0; }
};

struct Mnemonic {
  std::string_view name;
  OperandKind operand = OperandKind::None;
  Opcode plain{};  // The inherent, immediate or relative form.
  Opcode direct{};
  Opcode indexed{};
  Opcode extended{};
};

// Where two names share an opcode, the disassembler prints the first.
std::span<const Mnemonic> mnemonics6809();
std::span<const Mnemonic> mnemonics6800();

// Opcodes outside the data sheet whose behaviour is known. They are disassembled but never assembled.
std::span<const Mnemonic> undocumentedMnemonics6809();

// 6809 register names by their codes in a postbyte. Unassigned codes are empty.
inline constexpr std::string_view kIndexRegisterNames[4] = {"x", "y", "u", "s"};
inline constexpr std::string_view kPairRegisterNames[16] = {"d", "x", "y", "u", "s",  "pc",
                                                            "",  "",  "a", "b", "cc", "dp"};

// The register that a bit of a push or pull postbyte selects. Bit 6 is the other stack's pointer.
constexpr std::string_view stackRegisterName(int bit, OperandKind list) {
  constexpr std::string_view kNames[8] = {"cc", "a", "b", "dp", "x", "y", "u", "pc"};
  return bit == 6 && list == OperandKind::UserStackList ? "s" : kNames[bit];
}

}  // namespace qixlab
