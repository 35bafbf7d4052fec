// An assembler's listing, taken apart into its columns.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace qixlab {

inline constexpr int kMostListedLines = 500'000;  // in a listing, and in each source that it lists

struct ListedLine {
  std::string text{};
  std::string file{};  // as the listing has it: perhaps cut short, a macro's name, or empty
  int line = 0;
  int listingLine = 0;
  bool fromMacro = false;             // where the listing says so
  bool countsFromSection = false;     // if it is in one; the linker adds the section's start
  std::optional<uint16_t> address{};  // or the value of an EQU
  std::vector<uint8_t> bytes{};
};

// The fields of a line of assembly.
struct ListedStatement {
  explicit ListedStatement(std::string_view text);

  std::string label;
  std::string operation;  // in lower case
  std::string operand;    // up to a blank, without quotation marks
};

// Those of lwasm, asm6809 and qixlab. Empty if the text is none of them.
std::vector<ListedLine> parseToolListing(std::string_view text, const std::string& name);

}  // namespace qixlab
