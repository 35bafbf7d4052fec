// The 6809's quickest loop. Each opcode has its own copy of its addressing and of the jump to the next, which
// saves decoding and lets the host predict the jumps better. Prefixes and the rarer indexed modes are shared.
#pragma once

#include "cpu_model/m6809/cpu.h"
#include "cpu_model/opcodes/every_opcode.h"

namespace qixlab {

// An indexed mode, decoded. Some add A, B, D, or the one or two bytes after the postbyte. With those four
// bytes in a word, two shifts pick the offset, so the host has no mode to guess.
struct alignas(16) M6809QuickIndexing {
  enum Kind : uint8_t { kPlain, kShifted, kRare };

  uint16_t M6809State::*index = nullptr;
  Kind kind = kRare;
  uint8_t cycles = 0;  // after the postbyte
  uint8_t bytes = 0;
  uint8_t bitsAbove = 0;
  uint8_t bitsUnused = 0;
  int8_t offset = 0;
  int8_t step = 0;
};

inline constexpr auto kM6809QuickIndexing = [] {
  std::array<M6809QuickIndexing, 0x100> modes{};
  for (unsigned postbyte = 0; postbyte < modes.size(); ++postbyte) {
    M6809QuickIndexing& mode = modes[postbyte];
    const auto index = indexRegister(postbyte);
    const M6809PlainIndexing& plain = kM6809PlainIndexing[postbyte];
    if (isIndirect(postbyte)) continue;
    switch (postbyte & 0x8F) {
      case 0x85: mode = {index, M6809QuickIndexing::kShifted, 2, 0, 8, 24}; break;
      case 0x86: mode = {index, M6809QuickIndexing::kShifted, 2, 0, 0, 24}; break;
      case 0x88: mode = {index, M6809QuickIndexing::kShifted, 2, 1, 16, 24}; break;
      case 0x89: mode = {index, M6809QuickIndexing::kShifted, 5, 2, 16, 16}; break;
      case 0x8B: mode = {index, M6809QuickIndexing::kShifted, 5, 0, 0, 16}; break;
      default:
        if (!plain.exists) break;
        mode = {index, M6809QuickIndexing::kPlain, static_cast<uint8_t>(1 + plain.idleCycles)};
        mode.offset = plain.offset;
        mode.step = plain.step;
    }
  }
  return modes;
}();

// False, with nothing done, for a mode that is indirect, undocumented or relative to PC.
template <class Bus>
inline bool M6809<Bus>::indexQuickly(uint16_t& address) {
  const M6809QuickIndexing& mode = kM6809QuickIndexing[bus_.peek(1)];
  if (mode.kind == M6809QuickIndexing::kPlain) {
    fetchWord();
    bus_.idle(mode.cycles);
    const uint16_t base = r_.*mode.index;
    if (mode.step != 0) {
      bus_.stepped(mode.index, mode.step);
      r_.*mode.index = base + mode.step;
    }
    address = base + mode.offset;
    return true;
  }
  if (mode.kind != M6809QuickIndexing::kShifted) [[unlikely]]
    return false;
  fetchWord();
  const uint32_t offsets = r_.a << 24 | r_.b << 16 | bus_.peek(0) << 8 | bus_.peek(1);
  address = r_.*mode.index + (static_cast<int32_t>(offsets << mode.bitsAbove) >> mode.bitsUnused);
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

// The model and the bus last for one instruction only, each in a function of its own. GCC sees through one
// such object in each small function, and through few in a large one. Only `place` is left, in host
// registers.
template <class Bus>
template <unsigned kOpcode, class Place>
[[gnu::flatten]] inline M6809Next M6809<Bus>::executeOn(Bus& bus, Place& place) {
  M6809 cpu(bus.registers(), bus);
  cpu.pc_ = place.pc;
  cpu.cc_ = place.cc;
  if constexpr (kOpcode == kAnyOpcode) {
    cpu.dispatch();
  } else if (!cpu.template executeKnown<kOpcode>()) {
    return M6809Next::General;
  }
  return bus.goOn(place, cpu.pc_, cpu.cc_) ? M6809Next::Opcode : M6809Next::Pause;
}

template <class Bus>
template <unsigned kOpcode, class Place>
[[gnu::flatten]] inline M6809Next M6809<Bus>::executeAt(Place& place) {
  Bus bus(place);
  return executeOn<kOpcode>(bus, place);
}

// Besides what M6809 needs, Bus supplies:
//   Place                            made from `owner`; where a run stands between instructions, with:
//     pc, cc, code                   the state's own PC and CC are not kept up to date
//     bool resume()                  asked after a pause; false ends the run
//   Bus(place), registers()
//   uint8_t peek(int offset)         the byte that many after the next to be fetched; takes no time
//   void skip(int bytes, int cycles) passes bytes that have been peeked at
//   bool goOn(place, pc, cc)         moves the place on; false to pause
// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the parameters are pasted into labels
#define QIXLAB_START(opcode) &&start##opcode,

#define QIXLAB_INSTRUCTION(opcode)                                \
  start##opcode:                                                  \
  next = executeAt<opcode>(place);                                \
  if (next == M6809Next::Opcode) [[likely]] goto* kStarts[*place.code];   \
  if (next == M6809Next::Pause) goto pause;                       \
  goto general;

template <class Bus>
template <class Owner>
[[gnu::flatten]] void M6809<Bus>::runThreaded(Owner& owner) {
  static const void* const kStarts[] = {QIXLAB_EVERY_OPCODE(QIXLAB_START)};
  typename Bus::Place place(owner);
  M6809Next next = M6809Next::Opcode;
  goto* kStarts[*place.code];

general:
  if (executeAt<kAnyOpcode>(place) == M6809Next::Opcode) [[likely]] goto* kStarts[*place.code];

pause:
  if (!place.resume()) return;
  goto* kStarts[*place.code];

  QIXLAB_EVERY_OPCODE(QIXLAB_INSTRUCTION)
}

#undef QIXLAB_INSTRUCTION
#undef QIXLAB_START
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

}  // namespace qixlab
