// Values as text.
#include <fmt/format.h>

#include <algorithm>

#include "core/debug/expression.h"
#include "core/io/word_lines.h"

namespace qixlab::debug {

std::string formatValue(int64_t value, int bytes) {
  return fmt::format("{} ({})", formatValueAs('x', value, bytes), value);
}

char takeFormat(std::string_view& text) {
  if (!text.starts_with('/')) return 0;
  const std::string word = lowerCase(text.substr(0, text.find_first_of(" \t")));
  if (word.size() != 2 || std::string_view("xdutoc").find(word[1]) == std::string_view::npos)
    throw Refusal(quotedWord(word) + " is no format; there are /x, /d, /u, /t, /o and /c");
  text.remove_prefix(word.size());
  return word[1];
}

std::string formatValueAs(char format, int64_t value, int bytes) {
  const bool negative = value < 0 && value >= INT16_MIN;
  const uint64_t shown = negative ? value & 0xFFFF : value;
  const int width = std::max(bytes, shown > 0xFF ? 2 : 1);
  switch (format) {
    case 'x': return fmt::format("${:0{}X}", shown, 2 * width);
    case 'd': return std::to_string(value);
    case 'u': return std::to_string(shown);
    case 't': return fmt::format("%{:0{}b}", shown, 8 * width);
    case 'o': return fmt::format("@{:o}", shown);
    case 'c':
      return value >= ' ' && value <= '~' ? fmt::format("{} '{}'", value, static_cast<char>(value))
                                          : std::to_string(value);
    default: return formatValue(value, bytes);
  }
}

std::string describeValue(const Expression& expression, const Moment& moment, const Symbols& symbols) {
  const int64_t value = expression.at(moment);
  const CpuId cpu = expression.cpu;
  std::string text = formatValue(value, expression.bytes);
  if (expression.whichRegister == Register::Cc && expression.flag == 0)
    return text + " " + describeFlags(cpu, value);
  if (const Symbol* symbol = expression.symbol) {
    const bool isDevice = symbol->kind == SymbolKind::Constant && value < Assembly::kAddressSpace &&
                          value >= Labels::firstDevice(instructionSetOf(cpu)) &&
                          deviceAt(cpu, value) != BusDevice::Nothing;
    if (symbol->kind != SymbolKind::Data && !isDevice) return text;
    const uint8_t first = moment.peek(cpu, value);
    return fmt::format("{}, holds {}, or as a word {}", text, formatValue(first),
                       formatValue(first << 8 | moment.peek(cpu, value + 1), 2));
  }
  const std::string label = expression.bytes == 2 ? symbols.labels(cpu).near(value) : "";
  return label.empty() ? text : fmt::format("{} <{}>", text, label);
}

}  // namespace qixlab::debug
