// The 6809's instructions as the threaded loop runs them: with the opcode known, and the postbyte decoded.
#pragma once

#include "cpu_model/m6809/cpu.h"
#include "cpu_model/m6809/decoding.h"
#include "cpu_model/opcodes/threaded_loop.h"

namespace qixlab {

// Of an instruction with an address: how many bytes it reads there.
constexpr int m6809BytesRead(unsigned opcode) {
  const unsigned column = opcode & 0x0F;
  if ((opcode & 0x80) == 0) return opcode >> 4 == 3 || column == 0xE ? 0 : 1;  // LEA and JMP read none
  if (column == 0x7 || column == 0xD || column == 0xF) return 0;               // nor do the stores and JSR
  return column == 0x3 || column == 0xC || column == 0xE ? 2 : 1;
}

// Whether all its accesses are at its address, with any write in its last cycles.
constexpr bool m6809KeepsToItsAddress(unsigned opcode) {
  return kM6809Operands[opcode & 0xFF] != M6809Operand::NoAddress && (opcode & 0xCF) != 0x8D;  // JSR pushes
}

// From the postbyte on. The index register is not stepped yet.
template <class Bus>
template <auto kForm>
inline uint16_t M6809<Bus>::indexAsDecoded() {
  const auto mode = M6809Indexing::from(bus_.decodedBytes());
  const uint16_t base = mode.base(r_);
  fetch();
  bus_.idle(mode.cycles);
  if constexpr (kForm == M6809Form::Offset) pc_ += mode.bytes;
  if constexpr (kForm != M6809Form::Accumulator) return base + mode.offset;
  if (mode.stepOrAccumulator == M6809Indexing::kD) [[unlikely]]
    return base + r_.d();
  return base + static_cast<int8_t>(mode.stepOrAccumulator == M6809Indexing::kA ? r_.a : r_.b);
}

// Besides what M6809 needs, Bus supplies keptFlags(), and:
//   const uint8_t* decodedBytes()
//   bool canRead(uint16_t address, int bytes)    if not, this returns false with nothing changed
template <class Bus>
template <unsigned kWay>
inline bool M6809<Bus>::executeWay(size_t& pc) {
  constexpr M6809Way kThis = kM6809Ways.all[kWay];
  constexpr KnownOpcode<kThis.opcode> kKnown;
  constexpr M6809Operand kOperand = kM6809Operands[kKnown & 0xFF];
  pc_ = pc;
  kKnown < 0x100 ? fetch() : fetchWord();
  uint16_t address = 0;
  if constexpr (kOperand == M6809Operand::Direct) address = direct();
  if constexpr (kOperand == M6809Operand::Indexed) address = indexAsDecoded<kThis.form>();
  if constexpr (kOperand == M6809Operand::Extended) address = extended();
  if constexpr (kOperand != M6809Operand::NoAddress && m6809BytesRead(kKnown) != 0) {
    if (!bus_.canRead(address, m6809BytesRead(kKnown))) return false;
  }
  if constexpr (kThis.form == M6809Form::Stepped) {
    const auto mode = M6809Indexing::from(bus_.decodedBytes());
    stepIndex(kM6809Indexes[mode.index], mode.stepOrAccumulator);
  }
  if constexpr (kKnown >= 0x100) {
    operateAfterPrefix(kKnown, address);
  } else {
    if constexpr (m6809GroupOf(kKnown) == M6809Group::Control) operateControl(kKnown, address);
    if constexpr (m6809GroupOf(kKnown) == M6809Group::Unary) operateUnary(kKnown, address);
    if constexpr (m6809GroupOf(kKnown) == M6809Group::OnA) operateOnA(kKnown, address);
    if constexpr (m6809GroupOf(kKnown) == M6809Group::OnB) operateOnB(kKnown, address);
  }
  pc = pc_;
  return true;
}

// The way that runs any instruction, from the bytes in memory.
template <class Bus>
inline void M6809<Bus>::executeAny(size_t& pc) {
  pc_ = pc;
  dispatch();
  pc = pc_;
}

}  // namespace qixlab
