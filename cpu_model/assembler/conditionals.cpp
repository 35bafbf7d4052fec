#include "cpu_model/assembler/conditionals.h"

#include <charconv>
#include <utility>

#include "cpu_model/assembler/operand_end.h"
#include "cpu_model/assembler/pragmas.h"

namespace qixlab::assembler {
namespace {

size_t parseComparedLength(Cursor& operand) {
  const Cursor start = operand;
  const std::string_view digits = operand.takeWhile(isDigit);
  size_t length = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), length).ec != std::errc()) {
    start.failExpecting("a length");
  }
  operand.expect(",");
  return length;
}

// IFSTR's test is "eq" or "ne", after "p" or "s" for a prefix or suffix, after "i" to ignore letter case.
bool compareStrings(Cursor& operand) {
  const std::string name = lowered(operand.takeName());
  Cursor test(name);
  const bool ignoresCase = test.accept("i");
  const bool prefix = test.accept("p");
  const bool suffix = !prefix && test.accept("s");
  if (test.rest() != "eq" && test.rest() != "ne") throw LineError(quote(name) + " is not a test of IFSTR");
  operand.expect(",");
  const size_t length = prefix || suffix ? parseComparedLength(operand) : std::string_view::npos;
  const auto parseString = [&] {
    const std::string_view whole = parseQuotedOrBare(operand, ",");
    const std::string_view part =
        whole.substr(suffix && whole.size() > length ? whole.size() - length : 0, length);
    return ignoresCase ? lowered(part) : std::string(part);
  };
  const std::string left = parseString();
  operand.expect(",");
  return (left == parseString()) == (test.rest() == "eq");
}

}  // namespace

bool Conditionals::active() const {
  return open_.empty() || (open_.back().outerActive && open_.back().holds != open_.back().inElse);
}

bool Conditionals::read(Statement& statement, int lineIndex) {
  const std::string_view name = statement.operation;
  if (opens(name)) {
    const std::optional<bool> result = active() ? holds(name.substr(2), statement.operand) : false;
    if (!result) return false;
    if (active()) requireOperandEnd(statement, symbols_);
    open_.push_back({lineIndex, active(), *result});
  } else if (open_.size() == floor_) {
    throw LineError(quote(name) + " has no IF");
  } else if (name != "else") {
    open_.pop_back();
  } else if (std::exchange(open_.back().inElse, true)) {
    throw LineError("a second ELSE for one IF");
  }
  return true;
}

std::optional<bool> Conditionals::holds(std::string_view test, Cursor& operand) {
  if (test.empty() || test == "ne") return parseValue(operand) != 0;
  if (test == "eq") return parseValue(operand) == 0;
  if (test == "gt") return parseValue(operand) > 0;
  if (test == "ge") return parseValue(operand) >= 0;
  if (test == "lt") return parseValue(operand) < 0;
  if (test == "le") return parseValue(operand) <= 0;
  if (test == "def" || test == "ndef") return isAnyDefined(operand) == (test == "def");
  if (test == "pragma" || test == "opt") return holdsAnyPragma(operand);
  if (test == "str") return compareStrings(operand);
  if (test != "p1" && test != "p2") return std::nullopt;
  operand.takeTrimmed();
  return true;  // lwasm takes the lines meant for either pass.
}

bool Conditionals::isAnyDefined(Cursor& operand) const {
  bool any = false;
  do {
    if (!startsName(operand.peek())) operand.failExpecting("a symbol");
    any |= symbols_.isDefined(operand.takeSymbol());
  } while (operand.accept("|"));
  return any;
}

bool Conditionals::holdsAnyPragma(Cursor& operand) const {
  bool any = false;
  do {
    any |= symbols_.pragmas().holds(operand.takeName());
  } while (operand.accept("|"));
  return any;
}

int32_t Conditionals::parseValue(Cursor& operand) {
  const Undefined undefined =
      symbols_.pragmas().has(Pragma::CondUndefZero) ? Undefined::IsZero : Undefined::ComesLater;
  return requireSettled(parseExpression(operand, symbols_, emitter_.here(), Width::Full, undefined),
                        symbols_);
}

size_t Conditionals::enterSource() { return std::exchange(floor_, open_.size()); }

void Conditionals::requireClosed() const {
  if (open_.size() > floor_) throw LineError("this conditional has no ENDC", open_.back().lineIndex);
}

}  // namespace qixlab::assembler
