#pragma once

#include <cstdint>
#include <vector>

#include "cpu_model/assembler/cursor.h"

namespace qixlab::assembler {

class SymbolTable;

enum class Operation : uint8_t {
  Number,
  SymbolValue,
  Add,
  Subtract,
  Multiply,
  Divide,
  Remainder,
  BitAnd,
  BitOr,
  BitXor,
  LogicalAnd,
  LogicalOr,
  Equal,
  NotEqual,
  Less,
  LessOrEqual,
  Greater,
  GreaterOrEqual,
};

struct Term {
  Operation operation;
  int32_t operand = 0;  // A number, or a symbol's id.
};

// Known symbols are folded in as the text is read, so only forward references leave terms to evaluate later.
struct Expression {
  int32_t value = 0;
  std::vector<Term> postfix{};

  [[nodiscard]] bool known() const { return postfix.empty(); }
  [[nodiscard]] bool knownWithin(int32_t low, int32_t high) const {
    return known() && value >= low && value <= high;
  }
};

// As in lwasm, ~ in a byte operand complements eight bits only.
enum class Width : uint8_t { Byte, Full };

// `here` is the value of *.
Expression parseExpression(Cursor& text, SymbolTable& symbols, int32_t here, Width width);

// Throws if a symbol still has no value.
int32_t evaluate(const Expression& expression, const SymbolTable& symbols);

}  // namespace qixlab::assembler
