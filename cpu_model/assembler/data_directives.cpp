#include "cpu_model/assembler/data_directives.h"

#include <fmt/format.h>

#include <unordered_map>

namespace qixlab::assembler {
namespace {

int64_t parseCount(Cursor& operand, Emitter& emitter) {
  const int32_t count = emitter.parseKnown(operand);
  if (count < 0) throw LineError(fmt::format("the count is negative ({})", count));
  return count;
}

void emitRepeated(Emitter& emitter, int32_t byte, int64_t count) {
  for (int64_t i = 0; i < count; ++i) emitter.emit(Field::Byte, {byte});
}

template <Field kField>
void formConstants(Cursor& operand, Emitter& emitter) {
  do {
    emitter.emit(kField, emitter.parse(operand, kField == Field::Byte ? Width::Byte : Width::Full));
  } while (operand.accept(","));
}

void formString(Cursor& operand, Emitter& emitter) {
  for (const char c : parseDelimited(operand)) emitter.emitByte(static_cast<uint8_t>(c));
}

void formNullTerminatedString(Cursor& operand, Emitter& emitter) {
  formString(operand, emitter);
  emitter.emitByte(0);
}

void formSignTerminatedString(Cursor& operand, Emitter& emitter) {
  const std::string_view text = parseDelimited(operand);
  for (size_t i = 0; i < text.size(); ++i) {
    emitter.emitByte(static_cast<uint8_t>(text[i]) | (i + 1 == text.size() ? 0x80 : 0));
  }
}

template <int kUnitBytes>
void reserveMemory(Cursor& operand, Emitter& emitter) {
  emitter.reserve(parseCount(operand, emitter) * kUnitBytes);
}

template <int kUnitBytes>
void zeroMemory(Cursor& operand, Emitter& emitter) {
  emitRepeated(emitter, 0, parseCount(operand, emitter) * kUnitBytes);
}

void fillMemory(Cursor& operand, Emitter& emitter) {
  const int32_t byte = emitter.parseKnown(operand, Width::Byte);
  operand.expect(",");
  emitRepeated(emitter, byte, parseCount(operand, emitter));
}

void alignAddress(Cursor& operand, Emitter& emitter) {
  const int64_t boundary = emitter.parseKnown(operand);
  if (boundary < 1) throw LineError("the alignment must be at least 1");
  const int32_t byte = operand.accept(",") ? emitter.parseKnown(operand, Width::Byte) : 0;
  emitRepeated(emitter, byte, (boundary - emitter.address() % boundary) % boundary);
}

}  // namespace

DataDirective findDataDirective(std::string_view name) {
  static const std::unordered_map<std::string_view, DataDirective> kDirectives = {
      {"fcb", formConstants<Field::Byte>},
      {"fdb", formConstants<Field::Word>},
      {"fcc", formString},
      {"fcn", formNullTerminatedString},
      {"fcs", formSignTerminatedString},
      {"rmb", reserveMemory<1>},
      {"rmd", reserveMemory<2>},
      {"zmb", zeroMemory<1>},
      {"zmd", zeroMemory<2>},
      {"fill", fillMemory},
      {"align", alignAddress},
  };
  const auto found = kDirectives.find(name);
  return found == kDirectives.end() ? nullptr : found->second;
}

std::string_view parseDelimited(Cursor& operand) {
  if (operand.atEnd()) operand.failExpecting("a string");
  const std::string_view delimiter = operand.take(1);
  const std::string_view text = operand.takeWhile([&](char c) { return c != delimiter[0]; });
  if (!operand.accept(delimiter)) throw LineError(fmt::format("the string has no closing {}", delimiter));
  return text;
}

}  // namespace qixlab::assembler
