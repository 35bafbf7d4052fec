#include "core/formats/text_lines.h"

#include <algorithm>
#include <charconv>

#include "core/io/files.h"

namespace qixlab {
namespace {

constexpr std::string_view kLineBlanks = " \t\f\x1A";

}  // namespace

TextLines::TextLines(std::string_view text, std::string name) : rest_(text), name_(std::move(name)) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (text.find('\0') != std::string_view::npos)
    throw InputError(name_, "not UTF-8 text; if it is UTF-16, save it as UTF-8");
  if (rest_.starts_with(kByteOrderMark)) rest_.remove_prefix(kByteOrderMark.size());
}

bool TextLines::next() {
  constexpr std::string_view kNoBreakSpace = "\xC2\xA0";
  if (rest_.empty()) return false;
  line_.clear();
  while (!rest_.empty() && rest_[0] != '\r' && rest_[0] != '\n') {
    const bool isSpace = rest_.starts_with(kNoBreakSpace);
    line_ += isSpace ? ' ' : rest_[0];
    rest_.remove_prefix(isSpace ? kNoBreakSpace.size() : 1);
  }
  if (!rest_.empty()) rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : 1);
  line_.erase(line_.find_last_not_of(kLineBlanks) + 1);
  ++number_;
  return true;
}

void TextLines::fail(const std::string& cause) const { throw InputError(name_, number_, cause); }

std::string_view withoutBlanks(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kLineBlanks), text.size()));
  return text.substr(0, text.find_last_not_of(kLineBlanks) + 1);
}

std::string_view takeWord(std::string_view& text) {
  text = withoutBlanks(text);
  const std::string_view word = text.substr(0, text.find_first_of(kLineBlanks));
  text = withoutBlanks(text.substr(word.size()));
  return word;
}

std::optional<uint32_t> wholeNumber(std::string_view digits, int base) {
  uint32_t value = 0;
  const char* end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, value, base);
  return error == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}

std::optional<uint16_t> hexAddress(std::string_view text) {
  text.remove_prefix(text.starts_with('$') ? 1 : text.starts_with("0x") || text.starts_with("0X") ? 2 : 0);
  const std::optional<uint32_t> value = wholeNumber(text, 16);
  return value && *value <= 0xFFFF ? std::optional<uint16_t>(*value) : std::nullopt;
}

std::optional<std::vector<uint8_t>> hexBytes(std::string_view digits) {
  std::vector<uint8_t> bytes;
  for (; !digits.empty(); digits.remove_prefix(2)) {
    const std::optional<uint32_t> byte = wholeNumber(digits.substr(0, 2), 16);
    if (!byte || digits.size() < 2) return std::nullopt;
    bytes.push_back(*byte);
  }
  return bytes;
}

}  // namespace qixlab
