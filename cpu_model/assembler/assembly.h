// What the assembler makes of a source.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace qixlab {

enum class InstructionSet : uint8_t { M6809, M6800 };

enum class SymbolKind : uint8_t {
  Code,      // A label followed by an instruction.
  Data,      // A label followed by data or reserved space.
  Local,     // A name with @ or ? in it, which may be defined again in another scope.
  Constant,  // From EQU, SET or AssemblerOptions::defines.
};

struct Symbol {
  std::string name;
  int32_t value = 0;
  SymbolKind kind = SymbolKind::Constant;
};

// A comment line `;@key value`, with the address of the next byte written or reserved.
struct Annotation {
  std::string key;
  std::string value;
  uint16_t address = 0;
  std::string file;
  int line = 0;
};

struct AssembledLine {
  std::string text;
  int file = 0;  // An index into Assembly::files. A macro's lines have the file and line of its use.
  int line = 0;
  uint16_t address = 0;
  int size = 0;                  // Bytes written.
  std::optional<int32_t> value;  // What a label, EQU, SET, ORG or RMB on this line stands for.
  bool isInstruction = false;
  bool fromMacro = false;
  int bodyFile =
      0;  // Where the text is written: a line of the macro's body, or else `file` and `line` again.
  int bodyLine = 0;
  int reserved = 0;                         // Bytes, by RMB and the like.
  std::optional<uint16_t> directOperand{};  // The whole address that a direct operand names.
  std::optional<uint8_t> directPage{};      // What a SETDP has promised for that operand.
};

// A rectangle of a picture, from its top left.
struct PictureArea {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
};

// One use of another file.
struct Inclusion {
  enum class Kind : uint8_t { Source, Bytes, Picture };

  Kind kind = Kind::Source;
  int lineIndex = 0;
  std::string written;  // The path as the line has it,
  std::string path;     // and as it was read.
  int file = 0;         // An index into Assembly::files.
  // The bytes taken. A negative start counts from the end.
  int64_t start = 0;
  int64_t length = 0;
  PictureArea area{};  // The pixels taken.
};

struct Assembly {
  static constexpr int kAddressSpace = 0x10000;
  static constexpr uint8_t kBlankByte = 0xFF;  // As in an erased EPROM.
  static constexpr int kNoLine = -1;

  InstructionSet cpu = InstructionSet::M6809;
  std::vector<uint8_t> memory = std::vector<uint8_t>(kAddressSpace, kBlankByte);
  std::vector<int> lineIndexByAddress = std::vector<int>(kAddressSpace, kNoLine);
  std::vector<std::string> files;  // Every file read, those of INCLUDEBIN too.
  std::vector<AssembledLine> lines;
  std::vector<Symbol> symbols;          // In order of definition.
  std::vector<Annotation> annotations;  // In source order.
  std::optional<uint16_t> entry;        // END's operand.
  std::vector<std::string> warnings{};  // From WARNING, each as "file:line: text".
  std::vector<Inclusion> inclusions{};

  [[nodiscard]] bool written(uint16_t address) const { return lineIndexByAddress[address] != kNoLine; }
  [[nodiscard]] int writtenCount() const;

  // The line that wrote `address`, or null.
  [[nodiscard]] const AssembledLine* lineAt(uint16_t address) const;

  // "file:line".
  [[nodiscard]] std::string place(const AssembledLine& line) const;

  // The value of a symbol that is not local. The second form throws if there is none.
  [[nodiscard]] std::optional<int32_t> findSymbol(std::string_view name) const;
  [[nodiscard]] int32_t symbol(std::string_view name) const;

  // The lowest address written to the highest, with blank gaps.
  [[nodiscard]] std::vector<uint8_t> bytes() const;

  // A ROM from `first` to FFFF. Throws AssemblyError if anything was written below it.
  [[nodiscard]] std::vector<uint8_t> romImage(uint16_t first) const;
};

}  // namespace qixlab
