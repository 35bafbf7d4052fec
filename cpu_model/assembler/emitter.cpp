#include "cpu_model/assembler/emitter.h"

#include <fmt/format.h>

namespace qixlab::assembler {
namespace {

void requireFit(int32_t value, int32_t low, int32_t high, std::string_view what) {
  if (value < low || value > high) {
    throw LineError(fmt::format("{} does not fit in {} ({} to {})", value, what, low, high));
  }
}

constexpr int fieldSize(Field field) {
  if (field == Field::PostbyteOffset) return 0;
  return field == Field::Word || field == Field::Relative16 ? 2 : 1;
}

}  // namespace

void Emitter::beginLine(AssembledLine line) {
  lineAddress_ = address_;
  line.address = static_cast<uint16_t>(address_);
  assembly_.lines.push_back(std::move(line));
}

void Emitter::moveTo(int32_t address) {
  requireFit(address, 0, 0xFFFF, "an address");
  symbols_.classifyRecentLabels(SymbolKind::Data);
  address_ = address;
}

void Emitter::reserve(int64_t count) {
  if (address_ + count > Assembly::kAddressSpace) throw LineError("reserved space runs past $FFFF");
  if (count == 0) return;
  symbols_.classifyRecentLabels(SymbolKind::Data);
  placeAnnotations();
  address_ += static_cast<int32_t>(count);
}

Expression Emitter::parse(Cursor& text, Width width) {
  return parseExpression(text, symbols_, lineAddress_, width);
}

int32_t Emitter::parseKnown(Cursor& text, Width width) { return evaluate(parse(text, width), symbols_); }

void Emitter::emitByte(unsigned byte) {
  if (address_ == Assembly::kAddressSpace) throw LineError("output runs past $FFFF");
  if (const AssembledLine* earlier = assembly_.lineAt(address_)) {
    throw LineError(fmt::format("${:04X} was already written at {}", address_, assembly_.place(*earlier)));
  }
  AssembledLine& line = assembly_.lines.back();
  if (line.size++ == 0) {
    symbols_.classifyRecentLabels(line.isInstruction ? SymbolKind::Code : SymbolKind::Data);
    placeAnnotations();
  }
  assembly_.lineIndexByAddress[address_] = static_cast<int>(assembly_.lines.size()) - 1;
  assembly_.memory[address_++] = static_cast<uint8_t>(byte);
}

void Emitter::emit(Field field, Expression value) {
  Patch patch{field, field == Field::PostbyteOffset ? address_ - 1 : address_, std::move(value)};
  for (int i = 0; i < fieldSize(field); ++i) emitByte(0);
  if (patch.value.known()) {
    store(patch);
  } else {
    patches_.push_back(std::move(patch));
  }
}

void Emitter::store(const Patch& patch) {
  int32_t value = evaluate(patch.value, symbols_);
  switch (patch.field) {
    case Field::Byte: requireFit(value, -128, 255, "a byte"); break;
    case Field::UnsignedOffset: requireFit(value, 0, 255, "an index offset"); break;
    case Field::SignedOffset: requireFit(value, -128, 127, "an 8-bit offset"); break;
    case Field::PostbyteOffset:
      requireFit(value, -16, 15, "a 5-bit offset");
      value &= 0x1F;
      break;
    // The low bound admits the complement of any word.
    default: requireFit(value, -0x10000, 0xFFFF, "16 bits");
  }
  if (patch.field == Field::Relative8 || patch.field == Field::Relative16) {
    value = static_cast<int16_t>(value - patch.address - fieldSize(patch.field));
    if (patch.field == Field::Relative8 && (value < -128 || value > 127)) {
      throw LineError(fmt::format("the target is {} bytes away, out of 8-bit range (-128 to 127)", value));
    }
  }
  uint8_t* byte = &assembly_.memory[patch.address];
  if (fieldSize(patch.field) == 2) *byte++ = static_cast<uint8_t>(value >> 8);
  *byte |= static_cast<uint8_t>(value);
}

void Emitter::annotate(std::string_view key, std::string_view value) {
  const AssembledLine& line = assembly_.lines.back();
  assembly_.annotations.push_back(
      {std::string(key), std::string(value), 0, assembly_.files[line.file], line.line});
}

void Emitter::placeAnnotations() {
  for (; placedAnnotations_ < assembly_.annotations.size(); ++placedAnnotations_) {
    assembly_.annotations[placedAnnotations_].address = static_cast<uint16_t>(std::min(address_, 0xFFFF));
  }
}

void Emitter::patchForwardReferences() {
  placeAnnotations();
  for (const Patch& patch : patches_) {
    try {
      store(patch);
    } catch (const LineError& error) {
      throw LineError(error.what(), assembly_.lineIndexByAddress[patch.address]);
    }
  }
}

}  // namespace qixlab::assembler
