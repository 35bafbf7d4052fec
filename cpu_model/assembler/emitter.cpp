#include "cpu_model/assembler/emitter.h"

#include <fmt/format.h>

#include "cpu_model/assembler/assembler.h"

namespace qixlab::assembler {
namespace {

void requireFit(int32_t value, int32_t low, int32_t high, std::string_view what) {
  if (value < low || value > high) {
    throw LineError(fmt::format("{} does not fit in {} ({} to {})", value, what, low, high));
  }
}

constexpr int fieldSize(Field field) {
  if (field == Field::PostbyteOffset) return 0;
  if (field == Field::Quad) return 4;
  return field == Field::Word || field == Field::SwappedWord || field == Field::Relative16 ? 2 : 1;
}

}  // namespace

void Emitter::beginLine(AssembledLine line) {
  lineAddress_ = next();
  line.address = static_cast<uint16_t>(address_);
  assembly_.lines.push_back(std::move(line));
}

// After a late count, addresses may be wrong in this reading, so the error waits for the recount.
void Emitter::failUnlessMisguessed(const std::string& cause) {
  if (lateCounts_.empty()) throw FatalError(cause);
  if (!heldError_) heldError_.emplace(cause, currentLine());
}

void Emitter::moveTo(const Expression& address) {
  const int32_t value = evaluate(address, symbols_);
  if (value < 0 || value > 0xFFFF) {
    failUnlessMisguessed(fmt::format("{} does not fit in an address (0 to 65535)", value));
  }
  symbols_.classifyRecentLabels(SymbolKind::Data);
  address_ = std::clamp(value, 0, 0xFFFF);
  stretch_ = address.stretch;
  if (stretch_ == Expression::kMixed) beginStretch();
}

void Emitter::advance(int64_t count) {
  placeAnnotations();
  address_ = static_cast<int32_t>(std::min<int64_t>(address_ + count, Assembly::kAddressSpace));
  reachedTop_ |= address_ == Assembly::kAddressSpace;
}

void Emitter::reserve(int64_t count) {
  if (address_ + count > Assembly::kAddressSpace) failUnlessMisguessed("reserved space runs past $FFFF");
  if (count == 0) return;
  symbols_.classifyRecentLabels(SymbolKind::Data);
  assembly_.lines.back().reserved += static_cast<int>(std::min<int64_t>(count, Assembly::kAddressSpace));
  advance(count);
}

void Emitter::align(int32_t boundary, Expression byte) {
  if (stretch_ != Expression::kFixed) beginStretch();
  emit(Field::Byte, std::move(byte), (boundary - address_ % boundary) % boundary);
}

Expression Emitter::parse(Cursor& text, Width width) {
  return parseExpression(text, symbols_, lineAddress_, width);
}

int32_t Emitter::parseKnown(Cursor& text, Width width) {
  return requireSettled(parse(text, width), symbols_);
}

int64_t Emitter::parseCount(Cursor& text) {
  Expression count = parse(text);
  int32_t value = count.value;
  if (!count.settled()) beginStretch();
  if (!count.known()) {
    value = lateCounts_.size() < guessedCounts_.size() ? guessedCounts_[lateCounts_.size()] : 0;
    lateCounts_.push_back({std::move(count), value, currentLine()});
  }
  if (value < 0) failUnlessMisguessed(fmt::format("the count is negative ({})", value));
  return std::max(value, 0);
}

// The next `count` bytes of memory, or none once an error is held.
std::span<uint8_t> Emitter::claim(int64_t count) {
  if (count == 0) return {};
  const int32_t start = address_;
  advance(count);
  for (int32_t address = start; address < address_ && !heldError_; ++address) {
    if (const AssembledLine* earlier = assembly_.lineAt(address)) {
      failUnlessMisguessed(
          fmt::format("${:04X} was already written at {}", address, assembly_.place(*earlier)));
    }
    assembly_.lineIndexByAddress[address] = currentLine();
  }
  if (start + count > Assembly::kAddressSpace) failUnlessMisguessed("output runs past $FFFF");
  if (heldError_) return {};
  AssembledLine& line = assembly_.lines.back();
  line.size += static_cast<int>(count);
  symbols_.classifyRecentLabels(line.isInstruction ? SymbolKind::Code : SymbolKind::Data);
  return std::span(assembly_.memory).subspan(start, count);
}

void Emitter::emitByte(unsigned byte) { std::ranges::fill(claim(1), static_cast<uint8_t>(byte)); }

void Emitter::emitBytes(std::string_view bytes) {
  const std::span<uint8_t> memory = claim(std::ssize(bytes));
  std::copy_n(bytes.begin(), memory.size(), memory.begin());
}

void Emitter::emit(Field field, Expression value, int64_t copies) {
  const int32_t start = field == Field::PostbyteOffset ? address_ - 1 : address_;
  std::ranges::fill(claim(fieldSize(field) * copies), 0);
  if (heldError_ || copies == 0) return;
  Patch patch{field, start, std::move(value), static_cast<int32_t>(copies)};
  if (patch.value.known() && lateCounts_.empty()) {
    store(patch);
  } else {
    patches_.push_back(std::move(patch));
  }
}

int32_t Emitter::fittedValue(const Patch& patch) const {
  int32_t value = evaluate(patch.value, symbols_);
  switch (patch.field) {
    case Field::Byte: requireFit(value, -128, 255, "a byte"); break;
    case Field::UnsignedOffset: requireFit(value, 0, 255, "an index offset"); break;
    case Field::SignedOffset: requireFit(value, -128, 127, "an 8-bit offset"); break;
    case Field::PostbyteOffset: requireFit(value, -16, 15, "a 5-bit offset"); return value & 0x1F;
    case Field::Quad: break;
    default:
      // A label just past the last byte wraps round, as a pointer does.
      if (value == Assembly::kAddressSpace && reachedTop_) value = 0;
      // The low bound admits the complement of any word.
      requireFit(value, -0x10000, 0xFFFF, "16 bits");
  }
  if (patch.field == Field::Relative8 || patch.field == Field::Relative16) {
    value = static_cast<int16_t>(value - patch.address - fieldSize(patch.field));
    if (patch.field == Field::Relative8 && (value < -128 || value > 127)) {
      throw LineError(fmt::format("the target is {} bytes away, out of 8-bit range (-128 to 127)", value));
    }
  }
  return value;
}

void Emitter::store(const Patch& patch) {
  const int32_t value = fittedValue(patch);
  if (patch.field == Field::DirectAddress)
    assembly_.lines[assembly_.lineIndexByAddress[patch.address]].directOperand = value;
  const int size = std::max(fieldSize(patch.field), 1);
  for (int i = 0; i < size * patch.copies; ++i) {
    const int significance = patch.field == Field::SwappedWord ? i % size : size - 1 - i % size;
    assembly_.memory[patch.address + i] |= static_cast<uint8_t>(value >> (8 * significance));
  }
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

Emitter::Recount Emitter::recount() const {
  Recount result;
  for (const LateCount& late : lateCounts_) {
    try {
      result.counts.push_back(evaluate(late.count, symbols_));
    } catch (const LineError& error) {
      throw LineError(error.what(), late.lineIndex);
    }
    if (result.counts.back() != late.guess && !result.wrongLine) result.wrongLine = late.lineIndex;
  }
  return result;
}

std::vector<LineError> Emitter::patchForwardReferences() {
  if (heldError_) throw LineError(heldError_->what(), heldError_->lineIndex);
  placeAnnotations();
  std::vector<LineError> errors;
  for (const Patch& patch : patches_) {
    try {
      if (symbols_.canEvaluate(patch.value)) store(patch);
    } catch (const LineError& error) {
      errors.emplace_back(error.what(), assembly_.lineIndexByAddress[patch.address]);
      if (errors.size() == assembler_limits::kErrors) break;
    }
  }
  return errors;
}

}  // namespace qixlab::assembler
