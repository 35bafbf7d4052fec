// What an opcode does with values, in terms that suit both the 6809 and the 6802.
#pragma once

#include <array>
#include <cstdint>

namespace qixlab::check {

// Numbered as in the postbyte of TFR.
enum class Register : uint8_t { D, X, Y, U, S, Pc, A = 8, B, Cc, Dp, Operand = 15 };

constexpr bool isWide(Register which) { return which < Register::A; }

enum class Verb : uint8_t {
  Nothing,
  Load,
  Store,
  Add,  // or subtract
  Compare,
  And,
  Bit,
  Or,
  Xor,
  Test,
  Clear,
  Complement,
  Count,  // up or down, leaving the carry alone
  Negate,
  ShiftLeft,
  ShiftRight,
  ShiftRightSigned,
  LoadAddress,
  AddBToX,
  Multiply,
  SignExtend,
  Branch,  // on a condition
  // The rest may move S, mask interrupts, or go anywhere.
  Jump,
  ClearFlags,
  SetFlags,
  Transfer,
  Exchange,
  Push,
  Pull,
  Call,
  Return,
  ReturnFromInterrupt,
  SoftwareInterrupt,
  Wait,  // CWAI or WAI
  Sync,
  Interrupt,  // these two are no opcodes
  LeaveSync
};

enum class Mode : uint8_t { Inherent, Immediate, Direct, Indexed, Extended };

struct alignas(8) Operation {
  Verb verb = Verb::Nothing;
  Register target = Register::Operand;  // for Push and Pull, the stack pointer
  Register source = Register::Operand;
  bool takesCarry = false;
  uint8_t impliedByte = 0;  // the postbyte or mask that a 6809 would need to do the same; 0 if it has its own
  Mode mode = Mode::Inherent;
};

// By opcode. Those after the prefixes 10 and 11 are numbered from 0x100 and 0x200.
using Operations = std::array<Operation, 0x300>;
const Operations& operations6809();
const Operations& operations6802();

}  // namespace qixlab::check
