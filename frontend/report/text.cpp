#include <fmt/format.h>

#include <algorithm>

#include "frontend/report/report.h"
#include "frontend/report/words.h"

namespace qixlab::report {
namespace {

size_t lettersIn(const std::string& utf8) {
  return std::ranges::count_if(utf8, [](char byte) { return (byte & 0xC0) != 0x80; });
}

std::string titleLine(const std::string& title) { return title.empty() ? "" : title + "\n"; }

std::string tableText(const Table& table) {
  std::vector<size_t> widths;
  const auto measure = [&](const std::vector<std::string>& cells) {
    widths.resize(std::max(widths.size(), cells.size()));
    for (size_t i = 0; i < cells.size(); ++i) widths[i] = std::max(widths[i], lettersIn(cells[i]));
  };
  std::string text = titleLine(table.title);
  const auto print = [&](const std::vector<std::string>& cells) {
    for (size_t i = 0; i < cells.size(); ++i) {
      const std::string padding(widths[i] - lettersIn(cells[i]), ' ');
      const bool right = i < table.alignment.size() && table.alignment[i] == 'r';
      text += "  " + (right ? padding + cells[i] : cells[i] + padding);
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  };
  measure(table.headings);
  for (const Row& row : table.rows) measure(row.cells);
  print(table.headings);
  for (const Row& row : table.rows) print(row.cells);
  for (const std::string& note : table.notes) text += "  " + note + "\n";
  return text;
}

std::string factsText(const Facts& facts) {
  size_t width = 10;
  for (const Fact& fact : facts) width = std::max(width, lettersIn(fact.topic) + 1);
  std::string text;
  for (const Fact& fact : facts) text += fmt::format("{:<{}} {}\n", fact.topic, width, fact.text);
  return text;
}

std::string blockText(const Block& block) {
  if (const auto* paragraph = std::get_if<Paragraph>(&block)) return paragraph->text + "\n";
  if (const auto* facts = std::get_if<Facts>(&block)) return factsText(*facts);
  if (const auto* table = std::get_if<Table>(&block)) return tableText(*table);
  if (const auto* listing = std::get_if<Listing>(&block))
    return titleLine(listing->title) + listing->text + (listing->text.ends_with('\n') ? "" : "\n");
  const auto* group = std::get_if<Group>(&block);
  return group != nullptr && group->layout == Layout::Section
             ? titleLine(group->title) + asText(group->blocks)
             : "";
}

}  // namespace

std::string asText(const Blocks& blocks) {
  std::string text;
  for (const Block& block : blocks) {
    const std::string next = blockText(block);
    text += (text.empty() || next.empty() ? "" : "\n") + next;
  }
  return forTerminal(text);
}

}  // namespace qixlab::report
