#include "cpu_model/assembler/encoder.h"

#include <fmt/format.h>

#include "cpu_model/assembler/register_operands.h"
#include "cpu_model/assembler/shorthands.h"

namespace qixlab::assembler {

Encoder::Encoder(InstructionSet cpu, Emitter& emitter)
    : cpu_(cpu), emitter_(emitter), pragmas_(emitter.pragmas()) {
  for (const Mnemonic& mnemonic : cpu == InstructionSet::M6809 ? mnemonics6809() : mnemonics6800()) {
    mnemonics_.emplace(mnemonic.name, &mnemonic);
  }
}

const Mnemonic* Encoder::find(const std::string& name, Cursor& operand) const {
  if (cpu_ == InstructionSet::M6800 && name.size() == 3) {
    Cursor after = operand;
    const std::string accumulator = lowered(after.takeField());
    const auto joined = mnemonics_.find(name + accumulator);
    if (accumulator.size() == 1 && joined != mnemonics_.end()) {
      operand = after;
      operand.skipBlanks();
      return joined->second;
    }
  }
  const bool isCmpx = name == "cpx" && cpu_ == InstructionSet::M6809 && pragmas_.has(Pragma::Compatible6800);
  const auto found = mnemonics_.find(isCmpx ? std::string_view("cmpx") : name);
  return found == mnemonics_.end() ? nullptr : found->second;
}

void Encoder::setDirectPage(int32_t page) {
  if (cpu_ == InstructionSet::M6800) throw LineError("the 6800 has no direct page register");
  if (page < kNoDirectPage || page > 0xFF) throw LineError("SETDP takes a page, $00 to $FF, or -1 for none");
  directPage_ = page;
  promisedPage_ = page == kNoDirectPage ? std::nullopt : std::optional<uint8_t>(page);
}

void Encoder::emitOpcode(const Mnemonic& mnemonic, Opcode opcode, std::string_view form) {
  if (!opcode.exists()) throw LineError(fmt::format("'{}' has no {} form", mnemonic.name, form));
  if (opcode.code > 0xFF) emitter_.emitByte(opcode.code >> 8);
  emitter_.emitByte(opcode.code);
}

bool Encoder::knows(const std::string& name, Cursor operand) const {
  return find(name, operand) || (cpu_ == InstructionSet::M6809 && !spellOutShorthand(name, pragmas_).empty());
}

void Encoder::encode(const std::string& name, Cursor& operand) {
  if (const Mnemonic* mnemonic = find(name, operand)) {
    encode(*mnemonic, operand);
    return;
  }
  for (Cursor steps(spellOutShorthand(name, pragmas_)); !steps.atEnd(); steps.accept("; ")) {
    Cursor step(steps.takeWhile([](char c) { return c != ';'; }));
    const Mnemonic& mnemonic = *mnemonics_.at(step.takeField());
    step.skipBlanks();
    encode(mnemonic, step);
  }
  operand.takeTrimmed();
}

// NOFORWARDREFMAX asks for the shortest form of a value that is not known yet.
void Encoder::requireNoLateChoice(Forced forced, bool isKnown) const {
  if (forced != Forced::No || isKnown || pragmas_.has(Pragma::ForwardRefMax)) return;
  throw LineError("pragma 'noforwardrefmax' is not supported; remove it, or size this operand with < or >");
}

// Under AUTOBRANCHLENGTH, BRA and LBRA alike are short if the target is known to be near.
void Encoder::encodeBranch(const Mnemonic& mnemonic, Cursor& operand) {
  const bool isAutomatic = cpu_ == InstructionSet::M6809 && pragmas_.has(Pragma::AutoBranchLength);
  const bool writtenLong = mnemonic.operand == OperandKind::LongBranch;
  const Forced forced = isAutomatic ? parseForced(operand) : Forced::No;
  if (forced == Forced::Bits5) throw LineError("<< applies only to an index offset");
  operand.accept("#");
  Expression target = emitter_.parse(operand);
  const Mnemonic* chosen = &mnemonic;
  if (isAutomatic) {
    const std::string shortName(mnemonic.name.substr(writtenLong ? 1 : 0));
    chosen = mnemonics_.at(takes8BitDistance(forced, target) ? shortName : 'l' + shortName);
  }
  emitOpcode(*chosen, chosen->plain, "relative");
  emitter_.emit(chosen->operand == OperandKind::Branch ? Field::Relative8 : Field::Relative16,
                std::move(target));
}

// The distance counts from two bytes on: past a short branch, or past a postbyte and its offset.
bool Encoder::takes8BitDistance(Forced forced, const Expression& target) const {
  if (forced != Forced::No) return forced == Forced::Bits8;
  requireNoLateChoice(forced, emitter_.knowsDistanceTo(target));
  const int64_t distance = int64_t{target.value} - (emitter_.address() + 2);
  return emitter_.knowsDistanceTo(target) && distance >= -128 && distance <= 127;
}

void Encoder::encode(const Mnemonic& mnemonic, Cursor& operand) {
  if (mnemonic.operand == OperandKind::Branch || mnemonic.operand == OperandKind::LongBranch) {
    encodeBranch(mnemonic, operand);
  } else if (!mnemonic.indexed.exists() || operand.peek() == '#') {
    encodePlain(mnemonic, operand);
  } else if (cpu_ == InstructionSet::M6809) {
    encodeMemory6809(mnemonic, operand);
  } else {
    encodeMemory6800(mnemonic, operand);
  }
}

void Encoder::encodePlain(const Mnemonic& mnemonic, Cursor& operand) {
  emitOpcode(mnemonic, mnemonic.plain, "immediate");
  switch (mnemonic.operand) {
    case OperandKind::None: operand.takeTrimmed(); break;  // Whatever follows is a comment.
    case OperandKind::Byte:
      operand.expect("#");
      emitter_.emit(Field::Byte, emitter_.parse(operand, Width::Byte));
      break;
    case OperandKind::Word:
      operand.expect("#");
      emitter_.emit(Field::Word, emitter_.parse(operand));
      break;
    case OperandKind::Branch:
    case OperandKind::LongBranch: break;
    case OperandKind::RegisterPair: emitter_.emitByte(parseRegisterPair(operand)); break;
    case OperandKind::SystemStackList:
    case OperandKind::UserStackList:
      if (operand.accept("#")) {
        emitter_.emit(Field::Byte, emitter_.parse(operand, Width::Byte));
      } else {
        emitter_.emitByte(parseStackList(operand, mnemonic.operand));
      }
      break;
  }
}

Encoder::Forced Encoder::parseForced(Cursor& operand) {
  if (Cursor(operand).takeField().size() == 1) return Forced::No;  // A < or > alone is a ! label.
  if (operand.accept("<<")) return Forced::Bits5;
  if (operand.accept("<")) return Forced::Bits8;
  return operand.accept(">") ? Forced::Bits16 : Forced::No;
}

void Encoder::encodeAddress(const Mnemonic& mnemonic, Forced forced, Expression address) {
  if (forced == Forced::Bits5) throw LineError("<< applies only to an index offset");
  if (mnemonic.direct.exists()) requireNoLateChoice(forced, address.settled());
  const bool onDirectPage =
      address.knownWithin(-0x8000, 0xFFFF) && (address.value >> 8 & 0xFF) == directPage_;
  if (forced == Forced::Bits8 || (forced == Forced::No && onDirectPage && mnemonic.direct.exists())) {
    emitOpcode(mnemonic, mnemonic.direct, "direct");
    emitter_.emit(Field::DirectAddress, std::move(address));
    emitter_.notePromisedPage(promisedPage_);
  } else {
    emitOpcode(mnemonic, mnemonic.extended, "extended");
    emitter_.emit(Field::Word, std::move(address));
  }
}

void Encoder::encodeMemory6800(const Mnemonic& mnemonic, Cursor& operand) {
  Expression offset;
  if (lowered(Cursor(operand).takeField()) != "x") {
    const Forced forced = parseForced(operand);
    if (operand.peek() != ',') offset = emitter_.parse(operand);
    if (!operand.accept(",")) {
      encodeAddress(mnemonic, forced, std::move(offset));
      return;
    }
  }
  parseRegister(operand, std::span(kIndexRegisterNames).first(1), "X");
  emitOpcode(mnemonic, mnemonic.indexed, "indexed");
  emitter_.emit(Field::UnsignedOffset, std::move(offset));
}

void Encoder::encodeMemory6809(const Mnemonic& mnemonic, Cursor& operand) {
  const unsigned indirect = operand.accept("[") ? postbyte::kIndirect : 0;
  if (const auto mode = parseRegisterOnlyIndex(operand, indirect != 0)) {
    emitOpcode(mnemonic, mnemonic.indexed, "indexed");
    emitter_.emitByte(*mode | indirect);
  } else {
    const bool starMeansDirect =
        !indirect && continuesName(operand.peek(1)) && operand.peek(1) != '$' && operand.accept("*");
    const Forced forced = starMeansDirect ? Forced::Bits8 : parseForced(operand);
    const bool keepsZero = operand.rest().starts_with("0,") || !pragmas_.has(Pragma::Index0ToNone);
    Expression value = emitter_.parse(operand);
    if (operand.accept(",")) {
      emitOpcode(mnemonic, mnemonic.indexed, "indexed");
      encodeOffset(operand, indirect, forced, std::move(value), keepsZero);
    } else if (indirect) {
      emitOpcode(mnemonic, mnemonic.indexed, "indexed");
      emitter_.emitByte(postbyte::kExtendedIndirect);
      emitter_.emit(Field::Word, std::move(value));
    } else {
      encodeAddress(mnemonic, forced, std::move(value));
    }
  }
  if (indirect) operand.expect("]");
}

// An offset that works out as zero is dropped, but one written "0," is kept.
void Encoder::encodeOffset(Cursor& operand, unsigned indirect, Forced forced, Expression offset,
                           bool keepsZero) {
  const std::string name = lowered(Cursor(operand).takeName());
  const bool fromPc = name == "pc" || name == "pcr";
  const bool has5BitForm = !indirect && !fromPc;
  if (forced == Forced::Bits5 && !has5BitForm) throw LineError("this operand has no 5-bit form");
  if (fromPc) {
    operand.takeName();
    encodePcOffset(name == "pcr" || pragmas_.has(Pragma::PcAsPcr), indirect, forced, std::move(offset));
    return;
  }
  const unsigned base = parseIndexRegister(operand) | indirect;
  requireNoLateChoice(forced, offset.settled());
  const auto takes = [&](Forced size, int32_t low, int32_t high) {
    return forced == size || (forced == Forced::No && offset.knownWithin(low, high));
  };
  if (forced == Forced::No && offset.knownWithin(0, 0) && !keepsZero) {
    emitter_.emitByte(base | postbyte::kNoOffset);
  } else if (has5BitForm && takes(Forced::Bits5, -16, 15)) {
    emitter_.emitByte(base);
    emitter_.emit(Field::PostbyteOffset, std::move(offset));
  } else if (takes(Forced::Bits8, -128, 127)) {
    emitter_.emitByte(base | postbyte::kOffset8);
    emitter_.emit(Field::SignedOffset, std::move(offset));
  } else {
    emitter_.emitByte(base | postbyte::kOffset16);
    emitter_.emit(Field::Word, std::move(offset));
  }
}

// With PCR the expression is the target; with PC it is the offset itself.
void Encoder::encodePcOffset(bool isRelative, unsigned indirect, Forced forced, Expression offset) {
  if (!isRelative) requireNoLateChoice(forced, offset.settled());
  const bool isSmall = forced == Forced::Bits8 || (forced == Forced::No && offset.knownWithin(-128, 127));
  if (isRelative ? takes8BitDistance(forced, offset) : isSmall) {
    emitter_.emitByte(postbyte::kPcOffset8 | indirect);
    emitter_.emit(isRelative ? Field::Relative8 : Field::SignedOffset, std::move(offset));
  } else {
    emitter_.emitByte(postbyte::kPcOffset16 | indirect);
    emitter_.emit(isRelative ? Field::Relative16 : Field::Word, std::move(offset));
  }
}

}  // namespace qixlab::assembler
