// What a logpoint prints: text with expressions in braces, such as "x is {x}, or {/d x}". {{ and }} are
// braces.
#pragma once

#include "core/debug/expression.h"

namespace qixlab::debug {

class LogMessage {
 public:
  // Throws Refusal.
  LogMessage(std::string_view text, const NameScope& scope);

  // An expression that fails gives its error in place of its value.
  std::string format(const Operands& operands) const;
  bool readsSound() const;

 private:
  struct Field {
    Expression expression;
    char format;
    std::string after{};
  };

  std::string start_;
  std::vector<Field> fields_;
};

}  // namespace qixlab::debug
