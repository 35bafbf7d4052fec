#include "cpu_model/assembler/data_directives.h"

#include <fmt/format.h>

#include <charconv>
#include <unordered_map>

#include "cpu_model/assembler/pragmas.h"

namespace qixlab::assembler {
namespace {

// What follows a backslash, as in C.
char parseEscape(Cursor& text) {
  const bool isHexadecimal = text.accept("x");
  const std::string_view digits = text.rest().substr(0, isHexadecimal ? 2 : 3);
  unsigned code = 0;
  const char* end =
      std::from_chars(digits.data(), digits.data() + digits.size(), code, isHexadecimal ? 16 : 8).ptr;
  if (end != digits.data()) {
    if (code > 0xFF) throw LineError(fmt::format("\\{} does not fit in a byte", digits));
    text.take(end - digits.data());
    return static_cast<char>(code);
  }
  if (isHexadecimal) throw LineError("\\x needs a hexadecimal digit");
  const char letter = text.peek();
  text.take(1);
  const size_t control = std::string_view("abtnvfr").find(letter);
  return control == std::string_view::npos ? letter : static_cast<char>('\a' + control);
}

std::string parseString(Cursor& operand, const Pragmas& pragmas) {
  if (!pragmas.has(Pragma::CEscapes) || operand.atEnd()) return std::string(parseDelimited(operand));
  const std::string_view delimiter = operand.take(1);
  std::string text;
  while (!operand.accept(delimiter)) {
    if (operand.atEnd()) throw LineError(fmt::format("the string has no closing {}", delimiter));
    text += operand.accept("\\") ? parseEscape(operand) : operand.take(1)[0];
  }
  return text;
}

template <Field kField>
void formConstants(Cursor& operand, Emitter& emitter) {
  do {
    emitter.emit(kField, emitter.parse(operand, kField == Field::Byte ? Width::Byte : Width::Full));
  } while (operand.accept(","));
}

void formString(Cursor& operand, Emitter& emitter) {
  emitter.emitBytes(parseString(operand, emitter.pragmas()));
}

void formNullTerminatedString(Cursor& operand, Emitter& emitter) {
  emitter.emitBytes(parseString(operand, emitter.pragmas()) + '\0');
}

void formSignTerminatedString(Cursor& operand, Emitter& emitter) {
  std::string text = parseString(operand, emitter.pragmas());
  if (!text.empty()) text.back() = static_cast<char>(text.back() | 0x80);
  emitter.emitBytes(text);
}

template <int kUnitBytes>
void reserveMemory(Cursor& operand, Emitter& emitter) {
  emitter.reserve(emitter.parseCount(operand) * kUnitBytes);
}

template <int kUnitBytes>
void zeroMemory(Cursor& operand, Emitter& emitter) {
  emitter.emit(Field::Byte, {0}, emitter.parseCount(operand) * kUnitBytes);
}

void fillMemory(Cursor& operand, Emitter& emitter) {
  Expression byte = emitter.parse(operand, Width::Byte);
  operand.expect(",");
  emitter.emit(Field::Byte, std::move(byte), emitter.parseCount(operand));
}

void alignAddress(Cursor& operand, Emitter& emitter) {
  const int32_t boundary = emitter.parseKnown(operand);
  if (boundary < 1) throw LineError("the alignment must be at least 1");
  emitter.align(boundary, operand.accept(",") ? emitter.parse(operand, Width::Byte) : Expression{0});
}

struct DataDirectiveFamily {
  std::string_view names;
  DataDirective directive;
  bool takesString = false;
  int reservedUnitBytes = 0;
};

constexpr DataDirectiveFamily kDataDirectives[] = {
    {"fcb .db .byte", formConstants<Field::Byte>},
    {"fdb .dw .word", formConstants<Field::Word>},
    {"fdbs", formConstants<Field::SwappedWord>},
    {"fqb .quad .4byte", formConstants<Field::Quad>},
    {"fcc .ascii .str", formString, true},
    {"fcn fcz .asciz .strz", formNullTerminatedString, true},
    {"fcs .ascis .strs", formSignTerminatedString, true},
    {"rmb .blkb .ds .rs", reserveMemory<1>, false, 1},
    {"rmd rmw", reserveMemory<2>, false, 2},
    {"rmq", reserveMemory<4>, false, 4},
    {"zmb bsz fzb", zeroMemory<1>},
    {"zmd", zeroMemory<2>},
    {"zmq", zeroMemory<4>},
    {"fill", fillMemory},
    {"align", alignAddress},
};

DataDirectiveFamily findDataFamily(std::string_view name) {
  static const auto kByName = indexByNames<DataDirectiveFamily>(kDataDirectives);
  const auto found = kByName.find(name);
  return found == kByName.end() ? DataDirectiveFamily{"", nullptr} : *found->second;
}

}  // namespace

DataDirective findDataDirective(std::string_view name) { return findDataFamily(name).directive; }
bool isStringDirective(std::string_view name) { return findDataFamily(name).takesString; }
bool isListDirective(std::string_view name) {
  constexpr DataDirective kLists[] = {formConstants<Field::Byte>, formConstants<Field::Word>,
                                      formConstants<Field::SwappedWord>, formConstants<Field::Quad>};
  return std::ranges::count(kLists, findDataDirective(name)) != 0;
}
int reservedUnitBytes(std::string_view name) { return findDataFamily(name).reservedUnitBytes; }

std::string_view parseDelimited(Cursor& operand) {
  if (operand.atEnd()) operand.failExpecting("a string");
  const std::string_view delimiter = operand.take(1);
  const std::string_view text = operand.takeWhile([&](char c) { return c != delimiter[0]; });
  if (!operand.accept(delimiter)) throw LineError(fmt::format("the string has no closing {}", delimiter));
  return text;
}

std::pair<int64_t, int64_t> emitFilePart(std::string_view contents, Cursor& operand, Emitter& emitter) {
  const auto size = static_cast<int64_t>(contents.size());
  const int64_t given = operand.accept(",") ? emitter.parseKnown(operand) : 0;
  const int64_t start = given < 0 ? given + size : given;
  const int64_t length = operand.accept(",") ? emitter.parseKnown(operand) : size - start;
  if (start < 0 || length < 0 || start + length > size) {
    throw LineError(fmt::format("that part is not within the file's {} bytes", size));
  }
  emitter.emitBytes(contents.substr(start, length));
  return {given, length};
}

}  // namespace qixlab::assembler
