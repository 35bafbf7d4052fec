#include "cpu_model/assembler/encoder.h"

#include <fmt/format.h>

namespace qixlab::assembler {
namespace {

// Indexed postbytes, before the register (bits 6-5) and indirection are merged in.
namespace postbyte {
constexpr unsigned kIncrement1 = 0x80, kIncrement2 = 0x81, kDecrement1 = 0x82, kDecrement2 = 0x83;
constexpr unsigned kNoOffset = 0x84, kOffsetB = 0x85, kOffsetA = 0x86, kOffsetD = 0x8B;
constexpr unsigned kOffset8 = 0x88, kOffset16 = 0x89, kPcOffset8 = 0x8C, kPcOffset16 = 0x8D;
constexpr unsigned kExtendedIndirect = 0x9F, kIndirect = 0x10;
}  // namespace postbyte

unsigned parseRegister(Cursor& operand, std::span<const std::string_view> names, const char* wanted) {
  const Cursor start = operand;
  const std::string name = lowered(operand.takeName());
  const auto found = std::ranges::find(names, name);
  if (name.empty() || found == names.end()) start.failExpecting(wanted);
  return static_cast<unsigned>(found - names.begin());
}

unsigned parseIndexRegister(Cursor& operand) {
  return parseRegister(operand, kIndexRegisterNames, "X, Y, U or S") << 5;
}

unsigned parseRegisterPair(Cursor& operand) {
  const unsigned source = parseRegister(operand, kPairRegisterNames, "a register");
  operand.expect(",");
  return source << 4 | parseRegister(operand, kPairRegisterNames, "a register");
}

unsigned parseStackList(Cursor& operand, OperandKind list) {
  constexpr unsigned kAAndB = 0x06;
  unsigned mask = 0;
  do {
    const std::string_view name =
        kPairRegisterNames[parseRegister(operand, kPairRegisterNames, "a register")];
    unsigned bits = name == "d" ? kAAndB : 0;
    for (int bit = 0; bit < 8; ++bit) {
      if (stackRegisterName(bit, list) == name) bits = 1U << bit;
    }
    if (bits == 0) throw LineError("a stack cannot hold its own pointer");
    mask |= bits;
  } while (operand.accept(","));
  return mask;
}

// What follows the comma in ,X ,X+ ,X++ ,-X or ,--X.
unsigned parseSteppedIndex(Cursor& operand, bool indirect) {
  unsigned mode = postbyte::kNoOffset;
  if (operand.accept("-")) mode = operand.accept("-") ? postbyte::kDecrement2 : postbyte::kDecrement1;
  const unsigned base = parseIndexRegister(operand);
  if (mode == postbyte::kNoOffset && operand.accept("+")) {
    mode = operand.accept("+") ? postbyte::kIncrement2 : postbyte::kIncrement1;
  }
  if (indirect && (mode == postbyte::kIncrement1 || mode == postbyte::kDecrement1)) {
    throw LineError("an indirect index must step by two");
  }
  return mode | base;
}

// The whole postbyte of an indexed operand that has no constant offset, if this is one.
std::optional<unsigned> parseRegisterOnlyIndex(Cursor& operand, bool indirect) {
  if (operand.accept(",")) return parseSteppedIndex(operand, indirect);
  const size_t accumulator = std::string_view("abd").find(toLower(operand.peek()));
  if (accumulator == std::string_view::npos || operand.peek(1) != ',') return std::nullopt;
  constexpr unsigned kModes[] = {postbyte::kOffsetA, postbyte::kOffsetB, postbyte::kOffsetD};
  operand.take(2);
  return kModes[accumulator] | parseIndexRegister(operand);
}

}  // namespace

Encoder::Encoder(InstructionSet cpu, Emitter& emitter) : cpu_(cpu), emitter_(emitter) {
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
  const auto found = mnemonics_.find(name);
  return found == mnemonics_.end() ? nullptr : found->second;
}

void Encoder::setDirectPage(int32_t page) {
  if (cpu_ == InstructionSet::M6800) throw LineError("the 6800 has no direct page register");
  if (page < kNoDirectPage || page > 0xFF) throw LineError("SETDP takes a page, $00 to $FF, or -1 for none");
  directPage_ = page;
}

void Encoder::emitOpcode(const Mnemonic& mnemonic, Opcode opcode, std::string_view form) {
  if (!opcode.exists()) throw LineError(fmt::format("'{}' has no {} form", mnemonic.name, form));
  if (opcode.code > 0xFF) emitter_.emitByte(opcode.code >> 8);
  emitter_.emitByte(opcode.code);
}

void Encoder::encode(const Mnemonic& mnemonic, Cursor& operand) {
  if (!mnemonic.indexed.exists() || operand.peek() == '#') {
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
    case OperandKind::Branch: emitter_.emit(Field::Relative8, emitter_.parse(operand)); break;
    case OperandKind::LongBranch: emitter_.emit(Field::Relative16, emitter_.parse(operand)); break;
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
  if (operand.accept("<<")) return Forced::Bits5;
  if (operand.accept("<")) return Forced::Bits8;
  return operand.accept(">") ? Forced::Bits16 : Forced::No;
}

void Encoder::encodeAddress(const Mnemonic& mnemonic, Forced forced, Expression address) {
  if (forced == Forced::Bits5) throw LineError("<< applies only to an index offset");
  const bool onDirectPage = address.knownWithin(0, 0xFFFF) && address.value >> 8 == directPage_;
  if (forced == Forced::Bits8 || (forced == Forced::No && onDirectPage && mnemonic.direct.exists())) {
    emitOpcode(mnemonic, mnemonic.direct, "direct");
    emitter_.emit(Field::DirectAddress, std::move(address));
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
    const Forced forced = parseForced(operand);
    const bool isLiteralZero = operand.rest().starts_with("0,");
    Expression value = emitter_.parse(operand);
    if (operand.accept(",")) {
      emitOpcode(mnemonic, mnemonic.indexed, "indexed");
      encodeOffset(operand, indirect, forced, std::move(value), isLiteralZero);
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
                           bool isLiteralZero) {
  const std::string name = lowered(Cursor(operand).takeName());
  const bool fromPc = name == "pc" || name == "pcr";
  const bool has5BitForm = !indirect && !fromPc;
  if (forced == Forced::Bits5 && !has5BitForm) throw LineError("this operand has no 5-bit form");
  if (fromPc) {
    operand.takeName();
    encodePcOffset(name == "pcr", indirect, forced, std::move(offset));
    return;
  }
  const unsigned base = parseIndexRegister(operand) | indirect;
  const auto takes = [&](Forced size, int32_t low, int32_t high) {
    return forced == size || (forced == Forced::No && offset.knownWithin(low, high));
  };
  if (forced == Forced::No && offset.knownWithin(0, 0) && !isLiteralZero) {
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
  const int32_t origin = isRelative ? emitter_.address() + 2 : 0;
  if (forced == Forced::Bits8 || (forced == Forced::No && offset.knownWithin(origin - 128, origin + 127))) {
    emitter_.emitByte(postbyte::kPcOffset8 | indirect);
    emitter_.emit(isRelative ? Field::Relative8 : Field::SignedOffset, std::move(offset));
  } else {
    emitter_.emitByte(postbyte::kPcOffset16 | indirect);
    emitter_.emit(isRelative ? Field::Relative16 : Field::Word, std::move(offset));
  }
}

}  // namespace qixlab::assembler
