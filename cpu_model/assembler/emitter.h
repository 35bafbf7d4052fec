#pragma once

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
};

// Writes the current line's bytes. Every size is settled as a line is read, so the source is read once and
// forward references are patched in at the end.
class Emitter {
 public:
  Emitter(Assembly& assembly, SymbolTable& symbols) : assembly_(assembly), symbols_(symbols) {}

  [[nodiscard]] int32_t address() const { return address_; }
  void beginLine(AssembledLine line);
  void moveTo(int32_t address);
  void reserve(int64_t count);

  // Reads an expression in which * is the address of the current line.
  Expression parse(Cursor& text, Width width = Width::Full);
  // Reads one that cannot wait for later symbols.
  int32_t parseKnown(Cursor& text, Width width = Width::Full);

  void emitByte(unsigned byte);
  void emit(Field field, Expression value);
  void annotate(std::string_view key, std::string_view value);
  void patchForwardReferences();

 private:
  struct Patch {
    Field field;
    int32_t address;
    Expression value;
  };

  void store(const Patch& patch);
  void placeAnnotations();

  Assembly& assembly_;
  SymbolTable& symbols_;
  int32_t address_ = 0;
  int32_t lineAddress_ = 0;
  std::vector<Patch> patches_;
  size_t placedAnnotations_ = 0;
};

}  // namespace qixlab::assembler
