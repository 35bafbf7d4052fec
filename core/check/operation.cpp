#include "core/check/operation.h"

#include <span>
#include <string>

#include "cpu_model/opcodes/meanings.h"

namespace qixlab::check {
namespace {

struct OperationRow {
  std::string_view mnemonics;  // with a space on each side of each
  Operation operation;
};

using enum Verb;
using enum Register;

// Each of these may be followed by its register's letter.
constexpr OperationRow kStems[] = {
    {" ld lda ", {Load}},
    {" st sta ", {Store}},
    {" add sub ", {Add}},
    {" adc sbc ", {.verb = Add, .takesCarry = true}},
    {" cmp cp ", {Compare}},
    {" and ", {And}},
    {" bit ", {Bit}},
    {" or ora ", {Or}},
    {" eor ", {Xor}},
    {" tst ", {Test}},
    {" clr ", {Clear}},
    {" com ", {Complement}},
    {" inc dec ", {Count}},
    {" neg ", {Negate}},
    {" asl lsl ", {ShiftLeft}},
    {" rol ", {.verb = ShiftLeft, .takesCarry = true}},
    {" lsr ", {ShiftRight}},
    {" ror ", {.verb = ShiftRight, .takesCarry = true}},
    {" asr ", {ShiftRightSigned}},
    {" lea ", {LoadAddress}},
};

constexpr OperationRow kWholeNames[] = {
    {" daa ", {Add, A, A, true}},
    {" abx ", {AddBToX}},
    {" mul ", {Multiply}},
    {" sex ", {SignExtend}},
    {" jmp bra lbra ", {Jump}},
    {" brn lbrn nop ", {Nothing}},
    {" andcc ", {ClearFlags}},
    {" orcc ", {SetFlags}},
    {" tfr ", {Transfer}},
    {" exg ", {Exchange}},
    {" pshs ", {Push, S}},
    {" pshu ", {Push, U}},
    {" puls ", {Pull, S}},
    {" pulu ", {Pull, U}},
    {" jsr bsr lbsr ", {Call}},
    {" rts ", {Return}},
    {" rti ", {ReturnFromInterrupt}},
    {" swi swi2 swi3 ", {SoftwareInterrupt}},
    {" cwai ", {Wait}},
    {" sync ", {Sync}},
    // The 6802's own.
    {" tab ", {Load, B, A}},
    {" tba ", {Load, A, B}},
    {" aba sba ", {Add, A, B}},
    {" cba ", {Compare, A, B}},
    {" inx dex ", {Count, X}},
    {" ins des ", {LoadAddress, S, S}},
    {" tsx ", {.verb = Transfer, .impliedByte = 0x41}},
    {" txs ", {.verb = Transfer, .impliedByte = 0x14}},
    {" tap ", {.verb = Transfer, .impliedByte = 0x8A}},
    {" tpa ", {.verb = Transfer, .impliedByte = 0xA8}},
    {" clc ", {.verb = ClearFlags, .impliedByte = 0xFE}},
    {" clv ", {.verb = ClearFlags, .impliedByte = 0xFD}},
    {" cli ", {.verb = ClearFlags, .impliedByte = 0xEF}},
    {" sec ", {.verb = SetFlags, .impliedByte = 0x01}},
    {" sev ", {.verb = SetFlags, .impliedByte = 0x02}},
    {" sei ", {.verb = SetFlags, .impliedByte = 0x10}},
    {" psha ", {.verb = Push, .target = S, .impliedByte = 0x02}},
    {" pshb ", {.verb = Push, .target = S, .impliedByte = 0x04}},
    {" pula ", {.verb = Pull, .target = S, .impliedByte = 0x02}},
    {" pulb ", {.verb = Pull, .target = S, .impliedByte = 0x04}},
    {" wai ", {.verb = Wait, .impliedByte = 0xFF}},
};

const Operation* findOperation(std::span<const OperationRow> rows, std::string_view name) {
  const std::string word = std::string(" ").append(name).append(" ");
  for (const OperationRow& row : rows) {
    if (row.mnemonics.find(word) != std::string_view::npos) return &row.operation;
  }
  return nullptr;
}

Operation operationOf(const Mnemonic& mnemonic) {
  constexpr std::string_view kLetters = "dxyus   ab";  // by Register
  const std::string_view name = mnemonic.name;
  if (const Operation* whole = findOperation(kWholeNames, name)) return *whole;
  if (mnemonic.operand == OperandKind::Branch || mnemonic.operand == OperandKind::LongBranch) return {Branch};
  const size_t letter = kLetters.find(name.back());
  const Operation* stem = findOperation(kStems, name.substr(0, name.size() - 1));
  if (stem == nullptr || letter == std::string_view::npos) return *findOperation(kStems, name);
  Operation operation = *stem;
  operation.target = static_cast<Register>(letter);
  return operation;
}

Operation operationOf(const OpcodeMeaning& meaning) {
  if (!meaning.documented) return {};
  constexpr Mode kModes[] = {Mode::Immediate, Mode::Direct, Mode::Indexed, Mode::Extended};  // by OpcodeForm
  Operation operation = operationOf(*meaning.mnemonic);
  if (meaning.form != OpcodeForm::Plain || meaning.mnemonic->operand != OperandKind::None)
    operation.mode = kModes[static_cast<size_t>(meaning.form)];
  return operation;
}

}  // namespace

const Operations& operations6809() {
  static const Operations kTable = [] {
    Operations table;
    for (unsigned code = 0; code < table.size(); ++code)
      table[code] = operationOf(opcodeMeaning6809(code < 0x100 ? code : code - 0x100 + 0x1000));
    return table;
  }();
  return kTable;
}

const Operations& operations6802() {
  static const Operations kTable = [] {
    Operations table;
    for (unsigned code = 0; code < 0x100; ++code) table[code] = operationOf(opcodeMeaning6800(code));
    return table;
  }();
  return kTable;
}

}  // namespace qixlab::check
