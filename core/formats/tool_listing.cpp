#include "core/formats/tool_listing.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/formats/text_lines.h"
#include "core/io/word_lines.h"

namespace qixlab {
namespace {

// What a line of a listing is. More bytes belong to the line before.
enum class Row : uint8_t { Other, Source, MoreBytes };
using RowReader = Row (*)(std::string_view text, ListedLine& line);

std::string_view columns(std::string_view text, size_t first, size_t count = std::string_view::npos) {
  return text.substr(std::min(first, text.size()), count);
}

std::optional<uint16_t> fourDigits(std::string_view text) {
  return text.size() == 4 && hexBytes(text) ? hexAddress(text) : std::nullopt;
}

bool readBytes(std::string_view digits, ListedLine& line) {
  std::optional<std::vector<uint8_t>> bytes = hexBytes(withoutBlanks(digits));
  if (bytes) line.bytes = std::move(*bytes);
  return bytes.has_value();
}

bool readLineNumber(std::string_view digits, ListedLine& line) {
  const std::optional<uint32_t> number = wholeNumber(digits, 10);
  line.line = static_cast<int>(std::min<uint32_t>(number.value_or(0), kMostListedLines + 1));
  return number.has_value();
}

// C000 10CE8700         (        whole.asm):00003 [4]     4       reset   lds     #$8700
// The file, and the running total of cycles, may be left out.
Row readLwasmRow(std::string_view text, ListedLine& line) {
  constexpr size_t kPlaceColumn = 22;
  constexpr size_t kCyclesWidth = 8;
  if (text.size() < kPlaceColumn)
    return text.starts_with("     ") && readBytes(text, line) ? Row::MoreBytes : Row::Other;
  std::string_view rest = withoutBlanks(columns(text, kPlaceColumn - 1));
  if (rest.starts_with('(')) {
    const size_t close = rest.find("):");
    if (close == std::string_view::npos) return Row::Other;
    line.file = withoutBlanks(rest.substr(1, close - 1));
    rest.remove_prefix(close + 2);
  }
  const std::string_view number = rest.substr(0, rest.find(' '));
  if (number.size() < 5 || !readLineNumber(number, line)) return Row::Other;
  line.countsFromSection = true;
  line.text = columns(rest, number.size() + 1 + kCyclesWidth);

  const std::string_view afterAddress = withoutBlanks(text.substr(5, kPlaceColumn - 6));
  if (text[0] == ' ') {
    line.address = fourDigits(afterAddress);
  } else if (text[4] != 's') {  // which marks an offset in a struct
    line.address = fourDigits(text.substr(0, 4));
    if (!line.address || !readBytes(afterAddress, line)) return Row::Other;
  }
  return Row::Source;
}

// C000 10 CE 87 00       4     3+reset   lds     #$8700
Row readQixlabRow(std::string_view text, ListedLine& line) {
  constexpr size_t kNumberColumn = 25;
  line.address = fourDigits(columns(text, 0, 4));
  std::string digits(columns(text, 5, 14));
  std::erase(digits, ' ');
  if ((!line.address && !text.starts_with("    ")) || !readBytes(digits, line)) return Row::Other;
  if (text.size() < kNumberColumn) return line.address ? Row::MoreBytes : Row::Other;
  const size_t end = std::min(text.find_first_not_of("0123456789", kNumberColumn + 4), text.size());
  if (!readLineNumber(withoutBlanks(text.substr(kNumberColumn, end - kNumberColumn)), line))
    return Row::Other;
  line.fromMacro = columns(text, end, 1) == "+";
  line.text = columns(text, end + 1);
  return Row::Source;
}

// C000  10CE8700        reset   lds     #$8700
Row readAsm6809Row(std::string_view text, ListedLine& line) {
  constexpr size_t kTextColumn = 22;
  line.address = fourDigits(columns(text, 0, 4));
  size_t end = 0;
  if (line.address) {
    end = std::min(text.find(' ', 6), text.size());
    if (!withoutBlanks(columns(text, 4, 2)).empty() || !readBytes(columns(text.substr(0, end), 6), line))
      return Row::Other;
  }
  const size_t start = std::max(end + 1, kTextColumn);
  if (!withoutBlanks(columns(text, end, start - end)).empty()) return Row::Other;
  line.text = columns(text, start);
  line.line = line.listingLine;
  return Row::Source;
}

// lwasm's `pragma ct` puts a column of running totals before the source, which only an instruction fills.
class CycleTotals {
 public:
  // From the last line, which was read from `row`.
  void drop(std::string_view row, std::vector<ListedLine>& listed) {
    const std::string& text = listed.back().text;
    const std::string_view cycles = withoutBlanks(columns(row, row.size() - text.size() - kWidth, kWidth));
    if (!text.empty() && (cycles.starts_with('[') || cycles.starts_with('('))) {
      const bool had = std::exchange(present_, wholeNumber(totalOf(listed.back()), 10).has_value());
      for (auto line = listed.rbegin() + 1; present_ && !had && line != listed.rend(); ++line) {
        const ListedStatement statement(line->text);
        if (!totalOf(*line).empty() || !line->bytes.empty() || statement.operation == "opt" ||
            statement.operation == "pragma")
          break;
        line->text.erase(0, kWidth);
      }
    }
    if (present_ && totalOf(listed.back()).find_first_not_of("0123456789") == std::string_view::npos)
      listed.back().text.erase(0, kWidth);
  }

 private:
  static constexpr size_t kWidth = 8;

  static std::string_view totalOf(const ListedLine& line) {
    return withoutBlanks(columns(line.text, 0, kWidth));
  }

  bool present_ = false;
};

// Empty unless most of the text is in that form.
std::vector<ListedLine> readListing(std::string_view text, const std::string& name, RowReader readRow) {
  std::vector<ListedLine> listed;
  std::string file;
  int others = 0;
  CycleTotals totals;
  for (TextLines lines(text, name); lines.next();) {
    if (lines.number() > kMostListedLines) lines.fail(fmt::format("more than {} lines", kMostListedLines));
    const std::string_view row = lines.line();
    if (readRow == readQixlabRow && row.starts_with("File ")) {
      file = row.substr(5);
      continue;
    }
    if (readRow == readLwasmRow && row.starts_with("Symbol Table:")) break;
    ListedLine line{.file = file, .listingLine = lines.number()};
    const Row kind = readRow(row, line);
    if (kind == Row::Source) {
      if (line.line > kMostListedLines) lines.fail(fmt::format("a line number above {}", kMostListedLines));
      listed.push_back(std::move(line));
      if (readRow == readLwasmRow) totals.drop(row, listed);
    } else if (kind == Row::MoreBytes && !listed.empty()) {
      listed.back().bytes.insert(listed.back().bytes.end(), line.bytes.begin(), line.bytes.end());
    } else if (!row.empty() && !row.starts_with('[')) {  // lwasm's table of symbols
      ++others;
    }
  }
  const bool hasCode =
      std::ranges::any_of(listed, [](const ListedLine& line) { return line.address && !line.text.empty(); });
  if (!hasCode || others > std::ssize(listed)) listed.clear();
  return listed;
}

}  // namespace

ListedStatement::ListedStatement(std::string_view text) {
  const bool isIndented = text.starts_with(' ') || text.starts_with('\t');
  text = withoutBlanks(text);
  if (text.starts_with('*') || text.starts_with('#')) return;
  text = text.substr(0, text.find(';'));
  const size_t end = std::min(text.find_first_of(" \t:="), text.size());
  if (!isIndented || text.substr(end).starts_with(':')) {
    label = text.substr(0, end);
    text.remove_prefix(std::min(text.find_first_not_of(':', end), text.size()));
  }
  text = withoutBlanks(text);
  if (text.starts_with('*')) return;
  operation = text.starts_with('=') ? "equ" : lowerCase(text.substr(0, text.find_first_of(" \t")));
  text.remove_prefix(text.starts_with('=') ? 1 : operation.size());
  operand = takeWord(text);
  std::erase(operand, '"');
}

std::vector<ListedLine> parseToolListing(std::string_view text, const std::string& name) {
  TextLines first(text, name);
  while (first.next() && first.line().empty()) continue;
  if (first.line().starts_with("File ")) return readListing(text, name, readQixlabRow);
  std::vector<ListedLine> listed = readListing(text, name, readLwasmRow);
  return listed.empty() ? readListing(text, name, readAsm6809Row) : listed;
}

}  // namespace qixlab
