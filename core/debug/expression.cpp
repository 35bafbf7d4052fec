#include "core/debug/expression.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "core/io/word_lines.h"

namespace qixlab::debug {
namespace {

using Evaluate = std::function<int64_t(const Operands&)>;

struct BinaryOperator {
  std::string_view text;
  int rank;
  int64_t (*apply)(int64_t, int64_t);
};

int64_t divide(int64_t left, int64_t right) {
  if (right == 0) throw Refusal("division by zero");
  return right == -1 ? 0 - static_cast<uint64_t>(left) : left / right;
}

constexpr int kComparisonRank = 3;

// Longer ones come first. Comparisons bind less tightly than & | ^, so that `a & 3 == 1` means what it seems
// to. Unsigned arithmetic wraps round, where signed would be undefined.
// clang-format off
constexpr BinaryOperator kBinaryOperators[] = {
    {"||", 1, [](int64_t l, int64_t r) -> int64_t { return l != 0 || r != 0; }},
    {"&&", 2, [](int64_t l, int64_t r) -> int64_t { return l != 0 && r != 0; }},
    {"==", 3, [](int64_t l, int64_t r) -> int64_t { return l == r; }},
    {"!=", 3, [](int64_t l, int64_t r) -> int64_t { return l != r; }},
    {"<=", 3, [](int64_t l, int64_t r) -> int64_t { return l <= r; }},
    {">=", 3, [](int64_t l, int64_t r) -> int64_t { return l >= r; }},
    {"<<", 7, [](int64_t l, int64_t r) -> int64_t { return r < 0 || r > 63 ? 0 : static_cast<uint64_t>(l) << r; }},
    {">>", 7, [](int64_t l, int64_t r) -> int64_t { return l >> (r < 0 || r > 63 ? 63 : r); }},
    {"<",  3, [](int64_t l, int64_t r) -> int64_t { return l < r; }},
    {">",  3, [](int64_t l, int64_t r) -> int64_t { return l > r; }},
    {"|",  4, [](int64_t l, int64_t r) -> int64_t { return l | r; }},
    {"^",  5, [](int64_t l, int64_t r) -> int64_t { return l ^ r; }},
    {"&",  6, [](int64_t l, int64_t r) -> int64_t { return l & r; }},
    {"+",  8, [](int64_t l, int64_t r) -> int64_t { return static_cast<uint64_t>(l) + r; }},
    {"-",  8, [](int64_t l, int64_t r) -> int64_t { return static_cast<uint64_t>(l) - r; }},
    {"*",  9, [](int64_t l, int64_t r) -> int64_t { return static_cast<uint64_t>(l) * r; }},
    {"/",  9, divide},
    {"%",  9, [](int64_t l, int64_t r) -> int64_t { return l - static_cast<uint64_t>(divide(l, r)) * r; }}};
// clang-format on

bool isNameCharacter(unsigned char c) {
  return std::isalnum(c) != 0 || std::string_view("_.@?$").find(c) != std::string_view::npos;
}

std::optional<int64_t> numberIn(std::string_view digits, int base) {
  int64_t value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
  return error == std::errc{} && end == digits.data() + digits.size() ? std::optional(value) : std::nullopt;
}

class ExpressionParser {
 public:
  ExpressionParser(std::string_view text, const NameScope& scope) : rest_(text), scope_(scope) {}

  Expression whole() {
    Expression result = binary(1);
    skipSpaces();
    if (rest_.starts_with('=')) throw Refusal("write == to compare");
    if (!rest_.empty()) throw Refusal("expected an operator at " + quotedWord(rest_));
    result.readsSound = readsSound_;
    result.variableParts = variableParts_;
    return result;
  }

 private:
  void skipSpaces() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size())); }

  bool take(std::string_view text) {
    skipSpaces();
    if (!rest_.starts_with(text)) return false;
    rest_.remove_prefix(text.size());
    return true;
  }

  void expect(std::string_view text) {
    if (!take(text))
      throw Refusal(fmt::format("expected {} at {}", text, rest_.empty() ? "the end" : quotedWord(rest_)));
  }

  std::string_view takeWord() {
    const std::string_view word(rest_.begin(), std::ranges::find_if_not(rest_, isNameCharacter));
    rest_.remove_prefix(word.size());
    return word;
  }

  Expression plain(Evaluate evaluate, int bytes = 0) const {
    return {std::move(evaluate), scope_.cpu, bytes};
  }
  Expression constant(int64_t value) const {
    Expression result = plain([value](const Operands&) { return value; });
    result.isConstant = true;
    return result;
  }

  // In `lives == 0` and `$A == 0`, C's and gdb's habits give a breakpoint that silently never stops.
  static void refuseFixedComparison(const Expression& left, const Expression& right) {
    if (!left.isConstant || !right.isConstant) return;
    const Symbol* symbol = left.symbol != nullptr ? left.symbol : right.symbol;
    throw Refusal("that comparison never changes; " +
                  (symbol != nullptr ? fmt::format("[{0}] is the byte at {0}", symbol->name)
                                     : "write a register without $"));
  }

  Expression binary(int leastRank) {
    for (Expression left = unary();;) {
      skipSpaces();
      const BinaryOperator* sign = std::ranges::find_if(
          kBinaryOperators, [&](const BinaryOperator& known) { return rest_.starts_with(known.text); });
      if (sign == std::end(kBinaryOperators) || sign->rank < leastRank) return left;
      take(sign->text);
      Expression right = binary(sign->rank + 1);
      if (scope_.ofCondition && sign->rank == kComparisonRank) refuseFixedComparison(left, right);
      const CpuId cpu = left.cpu != scope_.cpu ? left.cpu : right.cpu;
      left = {[sign, first = std::move(left.evaluate),
               second = std::move(right.evaluate)](const Operands& in) -> int64_t {
                const int64_t value = first(in);
                const bool decided = sign->rank <= 2 && (value != 0) == (sign->rank == 1);
                return decided ? value != 0 : sign->apply(value, second(in));
              },
              cpu};
    }
  }

  Expression unary() {
    if (++depth_ > Expression::kDeepest)
      throw Refusal(fmt::format("the expression is nested more than {} deep", Expression::kDeepest));
    Expression result = term();
    --depth_;
    return result;
  }

  Expression term() {
    if (take("-")) return plain([of = unary().evaluate](const Operands& in) { return divide(of(in), -1); });
    if (take("~")) return plain([of = unary().evaluate](const Operands& in) { return ~of(in); });
    if (take("!"))
      return plain([of = unary().evaluate](const Operands& in) -> int64_t { return of(in) == 0; });
    if (take("*")) return contents(unary(), 1);
    // The assembler's marks on an operand, which a hover may include.
    if (take("#") || take("<") || take(">") || take("+")) return unary();
    if (take("(")) return closedBy(")");
    if (take("[")) return contents(closedBy("]"), 1);
    if (take("%")) return number(takeWord(), 2);
    const std::string_view word = takeWord();
    if (word.empty()) throw Refusal("expected a value at " + (rest_.empty() ? "the end" : quotedWord(rest_)));
    const std::string folded = lowerCase(word);
    if (folded.starts_with("0x")) return number(word.substr(2), 16);
    if (std::isdigit(static_cast<unsigned char>(word[0])) != 0) return number(word, 10);
    if (word[0] != '$') return take("(") ? call(folded) : name(word);
    const std::string_view rest = word.substr(1);
    if (!findRegister(scope_.cpu, folded.substr(1))) return number(rest, 16);
    if (!numberIn(rest, 16)) return name(rest);
    // gdb's registers are in lower case, and the assembler's numbers seldom are.
    if (word != folded) return number(rest, 16);
    throw Refusal(fmt::format("{0} could be a register or a number; write {1} or $0{1}", word, rest));
  }

  Expression closedBy(std::string_view bracket) {
    Expression inside = binary(1);
    expect(bracket);
    return inside;
  }

  Expression number(std::string_view digits, int base) const {
    if (const std::optional<int64_t> value = numberIn(digits, base)) return constant(*value);
    throw Refusal(fmt::format("{} is not a number in base {}", quotedWord(digits), base));
  }

  Expression inMemory(std::function<Bytes(const Operands&)> where, CpuId cpu, int bytes) {
    readsSound_ = readsSound_ || cpu == CpuId::Sound;
    ++variableParts_;
    Expression result{[where](const Operands& in) {
                        const Bytes place = where(in);
                        int64_t value = 0;
                        for (int i = 0; i < place.count; ++i) value = value << 8 | in.moment.peek(place, i);
                        return value;
                      },
                      cpu, bytes};
    result.memory = std::move(where);
    return result;
  }

  Expression contents(Expression address, int bytes) {
    const CpuId cpu = address.cpu;
    return inMemory(
        [of = std::move(address.evaluate), cpu, bytes](const Operands& in) {
          return Bytes{cpu, static_cast<uint16_t>(of(in)), bytes};
        },
        cpu, bytes);
  }

  Expression call(const std::string& function) {
    if (function == "byte" || function == "word") return contents(closedBy(")"), function == "byte" ? 1 : 2);
    if (function == "signed") {
      Expression of = closedBy(")");
      return plain([inner = std::move(of.evaluate), narrow = of.bytes == 1](const Operands& in) -> int64_t {
        return narrow ? static_cast<int8_t>(inner(in)) : static_cast<int16_t>(inner(in));
      });
    }
    if (const std::optional<CpuId> cpu = findCpu(function)) return onCpu(*cpu, [&] { return closedBy(")"); });
    if (function != "pixel")
      throw Refusal(quotedWord(function) +
                    " is no function; there are byte, word, pixel, signed, data, video and sound");
    Evaluate x = closedBy(",").evaluate;
    Evaluate y = closedBy(")").evaluate;
    return inMemory(
        [x = std::move(x), y = std::move(y)](const Operands& in) {
          const int64_t column = x(in);
          const int64_t row = y(in);
          if (std::min(column, row) < 0 || std::max(column, row) >= kScreenSize)
            throw Refusal(
                fmt::format("pixel({},{}) is off the screen, which runs from 0 to 255", column, row));
          return Bytes::pixel(pixelAddress(column, row));
        },
        CpuId::Video, 1);
  }

  Expression onCpu(CpuId cpu, const std::function<Expression()>& read) {
    const CpuId outer = std::exchange(scope_.cpu, cpu);
    const bool wasNamed = std::exchange(cpuNamed_, true);
    Expression result = read();
    scope_.cpu = outer;
    cpuNamed_ = wasNamed;
    return result;
  }

  Expression name(std::string_view word) {
    const std::string folded = lowerCase(word);
    if (std::optional<Expression> found = registerNamed(folded)) return *found;
    if (std::optional<Expression> found = accessValueNamed(folded)) return *found;
    if (const Symbol* own = scope_.symbols.find(scope_.cpu, word, scope_.pc)) {
      if (own->kind == SymbolKind::Local) ++variableParts_;
      return symbolValue(*own, scope_.cpu);
    }
    const size_t dot = word.find('.');
    if (const std::optional<CpuId> cpu = findCpu(folded.substr(0, dot)); cpu && dot != std::string_view::npos)
      return onCpu(*cpu, [&] { return name(word.substr(dot + 1)); });
    if (std::optional<Expression> found = clockNamed(folded)) {
      ++variableParts_;
      return *found;
    }
    if (std::optional<Expression> found = otherCpusSymbol(word)) return *found;
    throw Refusal(
        fmt::format("the {} CPU has no register or symbol {}", cpuName(scope_.cpu), quotedWord(word)));
  }

  std::optional<Expression> registerNamed(std::string_view folded) {
    const CpuId cpu = scope_.cpu;
    const std::string_view letters = flagLetters(cpu);
    const bool isFlag =
        folded.size() == 4 && folded.starts_with("cc.") && letters.find(folded[3]) != std::string_view::npos;
    const std::optional<Register> which = isFlag ? Register::Cc : findRegister(cpu, folded);
    if (!which) return std::nullopt;
    readsSound_ = readsSound_ || cpu == CpuId::Sound;
    ++variableParts_;
    const uint8_t flag = isFlag ? 1 << (letters.size() - 1 - letters.find(folded[3])) : 0;
    Expression result = plain(
        [cpu, chosen = *which, flag](const Operands& in) -> int64_t {
          const uint16_t value = registerValue(in.moment.cpu(cpu).registers, chosen);
          return flag != 0 ? (value & flag) != 0 : value;
        },
        isFlag ? 0 : registerBytes(*which));
    result.whichRegister = which;
    result.flag = flag;
    return result;
  }

  std::optional<Expression> accessValueNamed(std::string_view folded) const {
    if (scope_.ofAccess && folded == "value") return plain([](const Operands& in) { return in.value; });
    if (scope_.ofAccess && folded == "old") return plain([](const Operands& in) { return in.old; });
    return std::nullopt;
  }

  // "board." gets past a symbol of the same name.
  std::optional<Expression> clockNamed(std::string_view folded) const {
    if (folded.starts_with("board.")) folded.remove_prefix(folded.find('.') + 1);
    if (folded == "frame") return plain([](const Operands& in) { return in.moment.frame().number(); });
    if (folded == "cycle") return plain([](const Operands& in) { return in.moment.position().cycle; });
    if (folded == "line") return plain([](const Operands& in) -> int64_t { return in.moment.beam().line; });
    return std::nullopt;
  }

  Expression symbolValue(const Symbol& symbol, CpuId cpu) const {
    Expression result = constant(symbol.value);
    result.cpu = cpu;
    result.bytes = symbol.kind == SymbolKind::Constant ? 0 : 2;
    result.symbol = &symbol;
    return result;
  }

  std::optional<Expression> otherCpusSymbol(std::string_view word) const {
    std::optional<Expression> found;
    for (const CpuId cpu : kCpus) {
      const Symbol* symbol = cpuNamed_ ? nullptr : scope_.symbols.find(cpu, word, scope_.pc);
      if (symbol == nullptr) continue;
      if (found && found->symbol->value != symbol->value)
        throw Refusal(
            fmt::format("write {0}.{2} or {1}.{2}: they differ", cpuName(found->cpu), cpuName(cpu), word));
      if (!found) found = symbolValue(*symbol, cpu);
    }
    return found;
  }

  std::string_view rest_;
  NameScope scope_;
  int depth_ = 0;
  int variableParts_ = 0;
  bool cpuNamed_ = false;
  bool readsSound_ = false;
};

}  // namespace

Expression Expression::parse(std::string_view text, const NameScope& scope) {
  if (text.size() > kLongest)
    throw Refusal(fmt::format("the expression is longer than {} characters", kLongest));
  return ExpressionParser(text, scope).whole();
}

}  // namespace qixlab::debug
