#include "core/formats/link_map.h"

#include <fmt/format.h>

#include "core/formats/symbol_file.h"
#include "core/formats/text_lines.h"
#include "core/io/files.h"
#include "core/io/word_lines.h"

namespace qixlab {
namespace {

// In an assembler's syntax, where a bare number is decimal.
std::optional<uint32_t> equatedNumber(std::string_view word) {
  const std::string text = lowerCase(word);
  if (text.starts_with('$')) return wholeNumber(word.substr(1), 16);
  if (text.starts_with("0x")) return wholeNumber(word.substr(2), 16);
  if (text.starts_with('%')) return wholeNumber(word.substr(1), 2);
  if (text.ends_with('h')) return wholeNumber(word.substr(0, word.size() - 1), 16);
  return wholeNumber(word, 10);
}

class LinkMapReader {
 public:
  LinkMapReader(std::string_view text, const std::string& name) : lines_(text, name) {}

  LinkMap read() {
    while (lines_.next()) {
      std::string_view rest = lines_.line();
      const std::string_view first = takeWord(rest);
      if (first.empty() || first[0] == ';' || first[0] == '*' || first[0] == '#') continue;
      if (lowerCase(first) == "section:") {
        readSection(rest);
      } else if (lowerCase(first) == "symbol:") {
        readSymbol(rest);
      } else if (!skipsMacro(first, rest) && !readEquate(withoutBlanks(lines_.line()))) {
        readAddressAndName(first, rest);
      }
      if (map_.names.size() + map_.sections.size() > symbol_limits::kEntries)
        lines_.fail(fmt::format("more than {} entries", symbol_limits::kEntries));
    }
    return std::move(map_);
  }

 private:
  // "name (object)", which it removes from `rest`. An archive's member has brackets of its own.
  std::pair<std::string, std::string> takeNameAndObject(std::string_view& rest) const {
    std::string name(takeWord(rest));
    const size_t close = rest.rfind(')');
    if (!rest.starts_with('(') || close == std::string_view::npos) lines_.fail("expected NAME (FILE)");
    std::string object(rest.substr(1, close - 1));
    rest.remove_prefix(close + 1);
    return {std::move(name), std::move(object)};
  }

  void readSection(std::string_view rest) {
    auto [name, object] = takeNameAndObject(rest);
    const bool loads = lowerCase(takeWord(rest)) == "load" && lowerCase(takeWord(rest)) == "at";
    const std::optional<uint32_t> address = wholeNumber(withoutBlanks(rest.substr(0, rest.find(','))), 16);
    if (!loads || !address) lines_.fail("expected `load at` and an address");
    map_.sections.push_back({std::move(name), std::move(object), static_cast<uint16_t>(*address)});
  }

  void readSymbol(std::string_view rest) {
    const auto [name, object] = takeNameAndObject(rest);
    const bool equals = takeWord(rest) == "=";
    if (!equals || rest.empty()) lines_.fail("expected = and a value");
    // lwlink marks the starts of sections with \02, and makes up names for their ends and lengths.
    if (!name.starts_with('\\') && object != "<synthetic>") add(name, wholeNumber(rest, 16));
  }

  // asm6809 exports macros among the symbols.
  bool skipsMacro(std::string_view first, std::string_view rest) {
    if (lowerCase(takeWord(rest)) == "macro") inMacro_ = true;
    const bool skips = inMacro_;
    if (lowerCase(first) == "endm") inMacro_ = false;
    return skips;
  }

  bool readEquate(std::string_view line) {
    const std::string_view name = line.substr(0, line.find_first_of(" \t:="));
    line.remove_prefix(name.size());
    line = withoutBlanks(line.substr(line.starts_with(':') ? 1 : 0));
    if (line.starts_with('=')) {
      line.remove_prefix(1);
    } else if (const std::string word = lowerCase(takeWord(line));
               word != "equ" && word != "set" && word != ".equ") {
      return false;
    }
    line = line.substr(0, line.find(';'));
    const std::string_view value = takeWord(line);
    const std::optional<uint32_t> number = equatedNumber(value);
    // What else the tools write is negative, a fraction or a string.
    if (!number && value.find_first_of("-.\"/'") == std::string_view::npos)
      lines_.fail(quotedWord(value) + " is not a number");
    add(name, number);
    return true;
  }

  void readAddressAndName(std::string_view first, std::string_view rest) {
    const std::optional<uint16_t> address = hexAddress(first);
    const std::string_view name = takeWord(rest);
    if (!address || !isSymbolName(name) || (!rest.empty() && rest[0] != ';' && rest[0] != '#'))
      lines_.fail("not a line of a symbol file, a map or a listing that qixlab reads");
    add(name, address);
  }

  void add(std::string_view name, std::optional<uint32_t> value) {
    if (!name.empty() && value && *value <= 0xFFFF)
      map_.names.push_back({std::string(name), static_cast<uint16_t>(*value)});
  }

  TextLines lines_;
  LinkMap map_;
  bool inMacro_ = false;
};

}  // namespace

LinkMap parseLinkMap(std::string_view text, const std::string& name) {
  LinkMap map = LinkMapReader(text, name).read();
  if (map.names.empty() && map.sections.empty()) throw InputError(name, "it holds no symbols");
  return map;
}

}  // namespace qixlab
