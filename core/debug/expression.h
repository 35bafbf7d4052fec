// The language of conditions, watches and hovers. docs/debugging.md describes it.
#pragma once

#include <functional>
#include <optional>

#include "core/debug/moment.h"
#include "core/debug/symbols.h"

namespace qixlab::debug {

// What names mean while an expression is read.
struct NameScope {
  const Symbols& symbols;
  CpuId cpu;
  uint16_t pc = 0;        // which picks among local labels
  bool ofAccess = false;  // whether `value` and `old` exist
  bool ofCondition = false;
};

struct Operands {
  const Moment& moment;
  int64_t value = 0;
  int64_t old = 0;
};

struct Expression {
  static constexpr size_t kLongest = 1000;  // characters
  static constexpr int kDeepest = 32;

  // Throws Refusal, as evaluating does for a division by zero.
  static Expression parse(std::string_view text, const NameScope& scope);

  std::function<int64_t(const Operands&)> evaluate;
  CpuId cpu = CpuId::Data;  // in whose space the result lies, if it is an address
  int bytes = 0;            // how wide it is, where that is known
  bool readsSound = false;
  bool isConstant = false;  // a number or a symbol
  int variableParts = 0;    // those that depend on the moment: registers, memory, the time and local labels

  // What the whole of it names, if it is no more than that.
  const Symbol* symbol = nullptr;
  std::optional<Register> whichRegister{};
  uint8_t flag = 0;  // a bit of that register, which is CC
  std::function<Bytes(const Operands&)> memory{};

  int64_t at(const Moment& moment) const { return evaluate({moment}); }
};

// "$1F (31)", as wide as `bytes` at least.
std::string formatValue(int64_t value, int bytes = 0);
// Takes gdb's format, such as "/t", off the front. Gives its letter, or 0 without one. Throws Refusal.
char takeFormat(std::string_view& text);
std::string formatValueAs(char format, int64_t value, int bytes);
// The value, and for a label in memory what is there.
std::string describeValue(const Expression& expression, const Moment& moment, const Symbols& symbols);

}  // namespace qixlab::debug
