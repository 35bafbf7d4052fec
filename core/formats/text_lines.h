// Lines of a text whose letter case and spacing matter, as in names and listings.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace qixlab {

// Line endings of any system, a BOM, no-break spaces and blanks at the end of a line make no difference.
class TextLines {
 public:
  TextLines(std::string_view text, std::string name);

  // Moves to the next line. False at the end.
  bool next();

  std::string_view line() const { return line_; }
  int number() const { return number_; }
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  std::string_view rest_;
  std::string name_;
  std::string line_;
  int number_ = 0;
};

std::string_view withoutBlanks(std::string_view text);

// Removes the next word from `text`, with the blanks around it.
std::string_view takeWord(std::string_view& text);

// Nothing unless all of `digits` is one number.
std::optional<uint32_t> wholeNumber(std::string_view digits, int base);
// Hexadecimal, with or without $ or 0x.
std::optional<uint16_t> hexAddress(std::string_view text);
// Pairs of digits, with nothing between them.
std::optional<std::vector<uint8_t>> hexBytes(std::string_view digits);

}  // namespace qixlab
