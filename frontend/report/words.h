// Numbers and users' text, as every report writes them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace qixlab {

// 22386 as "22,386".
std::string groupedDigits(int64_t number);

// `part` as a share of `whole`, such as "12.5%".
std::string percentOf(int64_t part, int64_t whole);

// Keeps only newlines of the control characters.
std::string forTerminal(std::string text);

// Safe between tags and inside a quoted attribute.
std::string htmlText(std::string_view text);

// A cell that a spreadsheet will not split, or run as a formula.
std::string csvText(const std::string& text);

}  // namespace qixlab
