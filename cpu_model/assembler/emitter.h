#pragma once

#include <span>

#include "cpu_model/assembler/assembly.h"
#include "cpu_model/assembler/symbol_table.h"

namespace qixlab::assembler {

// How a value is stored, and so which values fit.
enum class Field : uint8_t {
  Byte,
  Word,
  DirectAddress,
  UnsignedOffset,
  SignedOffset,
  PostbyteOffset,  // Five bits, merged into the postbyte before it.
  Relative8,
  Relative16,
  SwappedWord,
  Quad,
};

// Writes the current line's bytes. An instruction's size is settled as it is read, and forward references are
// patched in at the end. Only a late count, which is one that names a later symbol, makes the source be read
// again: each reading takes the counts that the last one worked out.
class Emitter {
 public:
  Emitter(Assembly& assembly, SymbolTable& symbols, std::vector<int32_t> guessedCounts = {})
      : assembly_(assembly), symbols_(symbols), guessedCounts_(std::move(guessedCounts)) {}

  [[nodiscard]] const Pragmas& pragmas() const { return symbols_.pragmas(); }
  [[nodiscard]] int32_t address() const { return address_; }
  // The address of the current line, and of the next byte.
  [[nodiscard]] const Expression& here() const { return lineAddress_; }
  [[nodiscard]] Expression next() const { return {address_, {}, stretch_}; }
  // Whether the distance to `target` is known now, whatever the late counts turn out to be.
  [[nodiscard]] bool knowsDistanceTo(const Expression& target) const {
    return target.known() && target.stretch == stretch_;
  }

  void beginLine(AssembledLine line);
  void moveTo(const Expression& address);
  void moveTo(int32_t address) { moveTo(Expression{address}); }
  void reserve(int64_t count);
  void align(int32_t boundary, Expression byte);

  // Reads an expression in which * is the address of the current line.
  Expression parse(Cursor& text, Width width = Width::Full);
  // Reads one that cannot wait for later symbols or late counts.
  int32_t parseKnown(Cursor& text, Width width = Width::Full);
  int64_t parseCount(Cursor& text);

  void emitByte(unsigned byte);
  void emitBytes(std::string_view bytes);
  void emit(Field field, Expression value, int64_t copies = 1);
  void notePromisedPage(std::optional<uint8_t> page) { assembly_.lines.back().directPage = page; }
  void annotate(std::string_view key, std::string_view value);

  // Once every symbol has its value: the true late counts, and the line of the first that was guessed wrong.
  struct Recount {
    std::vector<int32_t> counts;
    std::optional<int> wrongLine;
  };
  [[nodiscard]] bool hasLateCounts() const { return !lateCounts_.empty(); }
  [[nodiscard]] Recount recount() const;
  // Gives an error for each value that does not fit, and skips those that name a symbol with no value.
  std::vector<LineError> patchForwardReferences();

 private:
  struct Patch {
    Field field;
    int32_t address;
    Expression value;
    int32_t copies = 1;
  };
  struct LateCount {
    Expression count;
    int32_t guess;
    int lineIndex;
  };

  [[nodiscard]] int currentLine() const { return static_cast<int>(assembly_.lines.size()) - 1; }
  void beginStretch() { stretch_ = ++stretchCount_; }
  void failUnlessMisguessed(const std::string& cause);
  void advance(int64_t count);
  std::span<uint8_t> claim(int64_t count);
  [[nodiscard]] int32_t fittedValue(const Patch& patch) const;
  void store(const Patch& patch);
  void placeAnnotations();

  Assembly& assembly_;
  SymbolTable& symbols_;
  std::vector<int32_t> guessedCounts_;
  int32_t address_ = 0;
  int stretch_ = Expression::kFixed;
  int stretchCount_ = 0;
  Expression lineAddress_;
  bool reachedTop_ = false;
  std::vector<Patch> patches_;
  std::vector<LateCount> lateCounts_;
  std::optional<LineError> heldError_;
  size_t placedAnnotations_ = 0;
};

}  // namespace qixlab::assembler
