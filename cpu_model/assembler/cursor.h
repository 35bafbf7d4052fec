// Scanning within one line of source.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <unordered_map>

namespace qixlab::assembler {

// A cause without its place, which assemble() adds: the current line, unless `lineIndex` names another.
struct LineError : std::runtime_error {
  explicit LineError(const std::string& cause, std::optional<int> index = std::nullopt)
      : std::runtime_error(cause), lineIndex(index) {}
  std::optional<int> lineIndex;
};

// One after which the rest of the source cannot be understood, or would only repeat it.
struct FatalError : LineError {
  using LineError::LineError;
};

constexpr bool isBlank(char c) { return c == ' ' || c == '\t' || c == '\f'; }
constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr char toLower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool isLetter(char c) { return toLower(c) >= 'a' && toLower(c) <= 'z'; }
constexpr bool startsName(char c) { return isLetter(c) || c == '_' || c == '.' || c == '@' || c == '?'; }
constexpr bool continuesName(char c) { return startsName(c) || isDigit(c) || c == '$'; }

inline std::string lowered(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = toLower(c);
  return result;
}

// Source text made fit for a one-line message.
inline std::string quote(std::string_view text) {
  constexpr size_t kLongest = 60;
  std::string result(text.substr(0, kLongest));
  for (char& c : result) {
    if (static_cast<unsigned char>(c) < ' ') c = ' ';
  }
  return '\'' + result + (text.size() > kLongest ? "...'" : "'");
}

class Cursor {
 public:
  explicit Cursor(std::string_view text) : rest_(text) {}

  [[nodiscard]] std::string_view rest() const { return rest_; }
  [[nodiscard]] bool atEnd() const { return rest_.empty(); }
  [[nodiscard]] bool atFieldEnd() const { return atEnd() || isBlank(peek()) || peek() == ';'; }
  // A < or > that stands for a ! label, rather than before a value.
  [[nodiscard]] bool atAnonymousLabel() const {
    const bool beforeValue =
        continuesName(peek(1)) || std::string_view("(%'\"").find(peek(1)) != std::string_view::npos;
    return (peek() == '<' || peek() == '>') && !beforeValue;
  }
  [[nodiscard]] char peek(size_t ahead = 0) const { return ahead < rest_.size() ? rest_[ahead] : '\0'; }

  std::string_view take(size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  template <typename Predicate>
  std::string_view takeWhile(Predicate matches) {
    size_t count = 0;
    while (count < rest_.size() && matches(rest_[count])) ++count;
    return take(count);
  }

  std::string_view takeName() { return takeWhile(continuesName); }
  // A name, or sizeof{name}.
  std::string_view takeSymbol() {
    Cursor after = *this;
    const bool isSize = after.accept("sizeof{") && !after.takeName().empty() && after.accept("}");
    return isSize ? take(rest_.size() - after.rest_.size()) : takeName();
  }
  std::string_view takeField() {
    return takeWhile([](char c) { return !isBlank(c) && c != ';'; });
  }
  void skipBlanks() { takeWhile(isBlank); }

  // The rest of the line, without blanks at either end.
  std::string_view takeTrimmed() {
    skipBlanks();
    while (!atEnd() && isBlank(rest_.back())) rest_.remove_suffix(1);
    return take(rest_.size());
  }

  bool accept(std::string_view text) {
    if (!rest_.starts_with(text)) return false;
    rest_.remove_prefix(text.size());
    return true;
  }

  void expect(std::string_view text) {
    if (!accept(text)) failExpecting(quote(text));
  }

  [[noreturn]] void failExpecting(const std::string& wanted) const {
    if (atEnd() || peek() == ';') throw LineError("expected " + wanted);
    if (isBlank(peek())) throw LineError("expected " + wanted + " (a space ends the operand)");
    throw LineError("expected " + wanted + " at " + quote(Cursor(rest_).takeField()));
  }

 private:
  std::string_view rest_;
};

inline void requireValidName(std::string_view name) {
  if (name.empty()) throw LineError("a name is needed in the first column");
  if (!startsName(name[0]) || Cursor(name).takeSymbol() != name) {
    throw LineError(quote(name) + " is not a valid name");
  }
}

// Finds the rows of a table by any of their `names`, which blanks separate.
template <typename Row>
std::unordered_map<std::string_view, const Row*> indexByNames(std::span<const Row> rows) {
  std::unordered_map<std::string_view, const Row*> index;
  for (const Row& row : rows) {
    for (Cursor names(row.names); !names.atEnd(); names.skipBlanks()) index.emplace(names.takeField(), &row);
  }
  return index;
}

}  // namespace qixlab::assembler
