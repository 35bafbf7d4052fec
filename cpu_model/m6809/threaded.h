// The 6809's quickest loop. Each opcode has its own copy of its addressing and of the jump to the next, which
// saves decoding and lets the host predict the jumps better. Prefixes and the rarer indexed modes are shared.
#pragma once

#include "cpu_model/m6809/cpu.h"
#include "cpu_model/opcodes/every_opcode.h"

namespace qixlab {

// The indexed modes that add A, B, D, or the one or two bytes after the postbyte. With those four bytes in a
// word, two shifts pick the offset, so the host has no mode to guess.
struct M6809OffsetIndexing {
  uint8_t bitsAbove;
  uint8_t bitsUnused;
  uint8_t bytes;
  uint8_t cycles;  // 0 for any other mode
};

inline constexpr auto kM6809OffsetIndexing = [] {
  std::array<M6809OffsetIndexing, 0x20> modes{};
  modes[0x5] = {8, 24, 0, 2};
  modes[0x6] = {0, 24, 0, 2};
  modes[0x8] = {16, 24, 1, 2};
  modes[0x9] = {16, 16, 2, 5};
  modes[0xB] = {0, 16, 0, 5};
  return modes;
}();

// False, with nothing done, for a mode that is indirect, undocumented or relative to PC.
template <class Bus>
inline bool M6809<Bus>::indexQuickly(uint16_t& address) {
  const unsigned postbyte = bus_.peek(1);
  if (kM6809PlainIndexing[postbyte].exists && !isIndirect(postbyte)) {
    fetchWord();
    address = plainlyIndexed(postbyte);
    return true;
  }
  const M6809OffsetIndexing& mode = kM6809OffsetIndexing[postbyte & 0x1F];
  if (mode.cycles == 0) return false;
  fetchWord();
  const uint32_t offsets = r_.a << 24 | r_.b << 16 | bus_.peek(0) << 8 | bus_.peek(1);
  address =
      r_.*indexRegister(postbyte) + (static_cast<int32_t>(offsets << mode.bitsAbove) >> mode.bitsUnused);
  pc_ += mode.bytes;
  bus_.skip(mode.bytes, mode.cycles);
  return true;
}

// False, with nothing done, for an instruction that needs the general code.
template <class Bus>
template <unsigned kOpcode>
inline bool M6809<Bus>::executeKnown() {
  constexpr KnownOpcode<kOpcode> kKnown;
  constexpr M6809Operand kOperand = kM6809Operands[kOpcode];
  if (kOperand == M6809Operand::AfterPrefix) return false;
  uint16_t address = 0;
  if constexpr (kOperand == M6809Operand::Indexed) {
    if (!indexQuickly(address)) [[unlikely]]
      return false;
  } else {
    fetch();
  }
  if constexpr (kOperand == M6809Operand::Direct) address = direct();
  if constexpr (kOperand == M6809Operand::Extended) address = extended();
  if constexpr (m6809GroupOf(kOpcode) == M6809Group::Control) operateControl(kKnown, address);
  if constexpr (m6809GroupOf(kOpcode) == M6809Group::Unary) operateUnary(kKnown, address);
  if constexpr (m6809GroupOf(kOpcode) == M6809Group::OnA) operateOnA(kKnown, address);
  if constexpr (m6809GroupOf(kOpcode) == M6809Group::OnB) operateOnB(kKnown, address);
  return true;
}

// Bus is made here from `owner`, since a function with computed jumps cannot be inlined, and a bus passed in
// would have to stay in memory. Besides what M6809 needs, it supplies:
//   registers()
//   uint8_t peek(int offset)         the byte that many after the next to be fetched; takes no time
//   void skip(int bytes, int cycles) passes bytes that have been peeked at
//   bool goOn(uint16_t pc)           whether another instruction may surely follow
//   bool goOnAfterAll(uint16_t pc)   asked next if not; false ends the run
// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are pasted into labels
#define QIXLAB_START(opcode) &&start##opcode,

#define QIXLAB_GO_ON                                 \
  cpu.finish();                                      \
  if (!bus.goOn(cpu.pc_)) [[unlikely]] goto pause;   \
  goto* kStarts[bus.peek(0)];

#define QIXLAB_INSTRUCTION(opcode)                          \
  start##opcode:                                            \
  if (!cpu.template executeKnown<opcode>()) goto general;   \
  QIXLAB_GO_ON

template <class Bus>
template <class Owner>
[[gnu::flatten]] void M6809<Bus>::runThreaded(Owner& owner) {
  static const void* const kStarts[] = {QIXLAB_EVERY_OPCODE(QIXLAB_START)};
  Bus bus(owner);
  M6809 cpu(bus.registers(), bus);
  cpu.begin();
  goto* kStarts[bus.peek(0)];

pause:
  if (!bus.goOnAfterAll(cpu.pc_)) return;
  goto* kStarts[bus.peek(0)];

general:
  cpu.dispatch();
  QIXLAB_GO_ON

  QIXLAB_EVERY_OPCODE(QIXLAB_INSTRUCTION)
}

#undef QIXLAB_INSTRUCTION
#undef QIXLAB_GO_ON
#undef QIXLAB_START
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

}  // namespace qixlab
