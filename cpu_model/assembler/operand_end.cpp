#include "cpu_model/assembler/operand_end.h"

#include <fmt/format.h>

#include "cpu_model/assembler/data_directives.h"
#include "cpu_model/assembler/symbol_table.h"

namespace qixlab::assembler {
namespace {

// What the operand ends with, and so what could continue it.
enum class Ending : uint8_t { Value, Condition, ValueInList, RegisterInList, IndexRegister, Closed };

bool isAmong(std::string_view word, std::string_view words) {
  for (Cursor rest(words); !rest.atEnd(); rest.skipBlanks()) {
    if (rest.takeField() == word) return true;
  }
  return false;
}

bool isIndexRegister(std::string_view word) { return isAmong(lowered(word), "x y u s pc pcr"); }
bool isRegister(std::string_view word) { return isAmong(lowered(word), "a b d x y u s pc cc dp"); }

Ending endingOf(std::string_view operation, std::string_view operand) {
  if (operation.starts_with("if")) return Ending::Condition;
  if (isAmong(operation, "pshs pshu puls pulu") && !operand.starts_with('#')) return Ending::RegisterInList;
  if (isListDirective(operation) || operand.ends_with(',')) return Ending::ValueInList;
  if (isStringDirective(operation) || isAmong(operation, "tfr exg") || operand.ends_with(']'))
    return Ending::Closed;
  const size_t comma = operand.rfind(',');
  Cursor last(comma == std::string_view::npos ? "" : operand.substr(comma + 1));
  last.takeWhile([](char c) { return c == '-'; });
  return isIndexRegister(last.takeName()) ? Ending::IndexRegister : Ending::Value;
}

bool isNumber(std::string_view word) {
  const std::string lower = lowered(word);
  const auto allOf = [&](std::string_view digits, size_t from, size_t suffix) {
    return lower.size() > from + suffix && lower.find_first_not_of(digits, from) >= lower.size() - suffix;
  };
  constexpr std::string_view kHexadecimal = "0123456789abcdef";
  if (lower.starts_with('$')) return allOf(kHexadecimal, 1, 0);
  if (lower.starts_with("0x")) return allOf(kHexadecimal, 2, 0);
  if (lower.starts_with('@')) return allOf("01234567", 1, 0);
  if (lower.empty() || !isDigit(lower[0])) return false;
  if (lower.ends_with('h')) return allOf(kHexadecimal, 0, 1);
  return allOf("0123456789", 0, isAmong(lower.substr(lower.size() - 1), "b o q") ? 1 : 0);
}

// Reads the text after an operand as if its blanks were not there.
class Continuation {
 public:
  Continuation(Cursor text, Ending ending) : text_(text), ending_(ending) {}

  // Whether all of it, up to any comment of its own, is more operand.
  bool isWhole() {
    // Where stars mark comments, a later one is no sign that the comment only starts there.
    const bool starStartsComment = text_.peek() != '*';
    while (step()) {
      const bool spaced = isBlank(text_.peek());
      text_.skipBlanks();
      const bool atComment = atEnd() || (starStartsComment && spaced && text_.peek() == '*');
      if (atComment && depth_ == 0) return true;
    }
    return false;
  }

  [[nodiscard]] std::string_view rest() const { return text_.rest(); }
  // The words that must be symbols for that to hold.
  std::vector<std::string> takeNames() { return std::move(names_); }

 private:
  [[nodiscard]] bool atEnd() const { return text_.atEnd() || text_.peek() == ';'; }

  bool accept(std::string_view text) {
    Cursor after = text_;
    after.skipBlanks();
    if (!after.accept(text)) return false;
    text_ = after;
    return true;
  }

  std::string_view word() {
    text_.skipBlanks();
    return text_.takeSymbol();
  }

  bool step() {
    if (ending_ == Ending::RegisterInList) {
      accept(",");
      return isRegister(word());
    }
    if (accept(",")) return indexRegister() || value();
    if (ending_ == Ending::IndexRegister) return accept("++") || accept("+");
    if (ending_ == Ending::Closed) return false;
    const bool atSign = text_.peek() == '+' || text_.peek() == '-';
    if (binaryOperator()) return (atSign && accept("*")) || value();
    return ending_ == Ending::ValueInList && value();
  }

  bool binaryOperator() {
    for (Cursor all("<< >> <= >= <> == != && || + - * / \\ % & | ! ^ < >"); !all.atEnd(); all.skipBlanks()) {
      if (accept(all.takeField())) return true;
    }
    return ending_ == Ending::Condition &&
           (accept("=") || isAmong(lowered(word()), "and or xor mod eq ne lt le gt ge"));
  }

  bool indexRegister() {
    const Cursor before = text_;
    if (!accept("--")) accept("-");
    if (isIndexRegister(word())) {
      ending_ = Ending::IndexRegister;
      return true;
    }
    text_ = before;
    return false;
  }

  bool value() {
    for (;;) {
      if (accept("(")) {
        ++depth_;
      } else if (!accept("-") && !accept("+") && !accept("~") && !accept("^") && !accept("!")) {
        break;
      }
    }
    if (!primary()) return false;
    while (depth_ > 0 && accept(")")) --depth_;
    return true;
  }

  bool primary() {
    if (accept("'")) {
      const bool hasCharacter = !text_.take(1).empty();
      text_.accept("'");
      return hasCharacter;
    }
    if (accept("%") || accept("&")) return !text_.takeWhile(isDigit).empty();
    const std::string_view name = word();
    if (isNumber(name)) return true;
    if (name.empty() || !startsName(name[0])) return false;
    names_.emplace_back(name);
    return true;
  }

  Cursor text_;
  Ending ending_;
  int depth_ = 0;
  std::vector<std::string> names_;
};

// After these, a word that is no symbol is a misspelt one, and not prose.
bool startsNoProse(char first, Ending ending) {
  return first == '+' ||
         (ending == Ending::Condition && std::string_view("=!<>&|").find(first) != std::string_view::npos);
}

std::string describeEitherMeaning(std::string_view operand, std::string_view trailing, Ending ending) {
  const bool isList = ending == Ending::RegisterInList || ending == Ending::ValueInList;
  const auto isItem = [](char c) { return continuesName(c) || c == '\'' || c == '%'; };
  std::string joined(operand);
  for (Cursor rest(trailing); !rest.atEnd(); rest.skipBlanks()) {
    if (isList && !joined.empty() && isItem(joined.back()) && isItem(rest.peek())) joined += ',';
    joined += rest.takeWhile([](char c) { return !isBlank(c); });
  }
  return fmt::format("a space ends the operand before {}; write {}, or start the comment with ;",
                     quote(trailing), quote(joined));
}

}  // namespace

void requireOperandEnd(const Statement& statement, SymbolTable& symbols) {
  Cursor rest = statement.operand;
  if (!rest.atFieldEnd()) throw LineError("unexpected " + quote(rest.takeField()) + " in the operand");
  const std::string_view operand =
      statement.wholeOperand.substr(0, statement.wholeOperand.size() - rest.rest().size());
  rest.skipBlanks();
  if (rest.atFieldEnd()) return;
  const Ending ending = endingOf(statement.operation, operand);
  Continuation continuation(rest, ending);
  if (!continuation.isWhole()) return;
  std::vector<std::string> names = continuation.takeNames();
  if (startsNoProse(rest.peek(), ending)) names.clear();
  const std::string_view trailing =
      Cursor(rest.take(rest.rest().size() - continuation.rest().size())).takeTrimmed();
  symbols.refuseIfDefined(std::move(names), describeEitherMeaning(operand, trailing, ending));
}

}  // namespace qixlab::assembler
