#include "core/check/allowances.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>
#include <sstream>
#include <utility>

#include "core/io/files.h"
#include "core/io/word_lines.h"

namespace qixlab::check {
namespace {

constexpr std::string_view kAllowMark = ";@allow";

// Kinds are joined by commas. Whatever follows them is the programmer's reason.
FaultKinds kindsNamed(const std::string& text, const Assembly& assembly, const AssembledLine& line) {
  std::istringstream words(text);
  std::string list, word;
  while ((list.empty() || list.ends_with(',')) && words >> word) list += word;
  if (list.ends_with(':')) list.pop_back();
  FaultKinds kinds = 0;
  std::istringstream names(list + ",");
  for (std::string name; std::getline(names, name, ',');) {
    const std::optional<FaultKind> kind = findFaultKind(name);
    if (!kind) {
      throw InputError(
          assembly.place(line),
          fmt::format("{} takes a kind of fault, not {}; the kinds are {}", kAllowMark,
                      name.empty() ? "nothing" : quotedWord(name), fmt::join(kFaultNames, ", ")));
    }
    kinds |= bitOf(*kind);
  }
  return kinds;
}

int wordsBeforeComment(const AssembledLine& line) {
  if (line.text.starts_with('*')) return 0;
  std::istringstream words(line.text.substr(0, line.text.find(';')));
  int count = 0;
  for (std::string word; words >> word;) ++count;
  return count;
}

void allowStatement(std::vector<FaultKinds>& allowed, FaultKinds kinds, std::span<const AssembledLine> lines,
                    const Labels& labels) {
  const auto allow = [&](int first, int count) {
    for (int address = std::max(first, 0); address < std::min(first + count, Assembly::kAddressSpace);
         ++address)
      allowed[address] |= kinds;
  };
  const AssembledLine& line = lines.front();
  allow(line.address, line.size + line.reserved);
  if (line.size + line.reserved != 0) return;
  if (line.value) allow(*line.value, wordsBeforeComment(line) == 1 ? labels.bytesFrom(*line.value) : 1);
  if (line.fromMacro) return;
  for (const AssembledLine& inner : lines.subspan(1)) {
    if (!inner.fromMacro) break;
    allow(inner.address, inner.size + inner.reserved);
  }
}

}  // namespace

std::vector<FaultKinds> readAllowances(const Assembly& assembly, const Labels& labels) {
  std::vector<FaultKinds> allowed(Assembly::kAddressSpace);
  FaultKinds waiting = 0;
  for (size_t i = 0; i < assembly.lines.size(); ++i) {
    const AssembledLine& line = assembly.lines[i];
    if (line.text.find(";@") != std::string::npos) {
      const std::string text = lowerCase(line.text);
      // A mark inside another comment is only talk.
      if (const size_t mark = text.find(';'); text.compare(mark, kAllowMark.size(), kAllowMark) == 0)
        waiting |= kindsNamed(text.substr(mark + kAllowMark.size()), assembly, line);
    }
    if (waiting != 0 && wordsBeforeComment(line) != 0)
      allowStatement(allowed, std::exchange(waiting, 0), std::span(assembly.lines).subspan(i), labels);
  }
  return allowed;
}

}  // namespace qixlab::check
