#include "core/run/symbols/rom_notes.h"

#include <algorithm>
#include <set>

namespace qixlab {

std::string importedName(std::string_view name) {
  if (name.starts_with("funcend_") || name.starts_with("funcsize_") || name.starts_with("sizeof{")) return "";
  // lwlink adds a local label's scope after a backslash, and lwasm its address after @_.
  name = name.substr(0, name.find('\\'));
  constexpr size_t kAddressSuffix = 5;
  const size_t mark = name.find_first_of("@?$");
  if (mark != std::string_view::npos && name.size() > mark + kAddressSuffix &&
      name[name.size() - kAddressSuffix] == '_' &&
      name.find_first_not_of("0123456789ABCDEF", name.size() - 4) == std::string_view::npos)
    name.remove_suffix(kAddressSuffix);

  std::string ours(name.substr(0, symbol_limits::kNameLength - 2));
  for (char& letter : ours) {
    if (letter == '?' || letter == '$') letter = '@';
    if (!isSymbolName(std::string("_") + letter)) letter = '_';
  }
  // Compilers number the labels inside a function, as in L00012, and asm6809's local labels are bare numbers.
  const auto isNumberFrom = [&](size_t start) {
    return ours.size() > start && ours.find_first_not_of("0123456789", start) == std::string::npos;
  };
  constexpr size_t kCompilersLabel = 6;
  if (isNumberFrom(0)) return "L" + ours + "@";
  if (ours.size() == kCompilersLabel && ours[0] == 'L' && isNumberFrom(1)) return ours + "@";
  return ours.empty() || isSymbolName(ours) ? ours : "_" + ours;
}

void addLinkMap(RomNotes& notes, const LinkMap& map) {
  // A listing knows better which names are constants.
  std::set<std::pair<std::string, uint16_t>> constants;
  for (const LinkMap::Name& constant : notes.constants) constants.emplace(constant.name, constant.value);
  std::vector<SymbolEntry> names;
  for (const auto& [spelling, value] : map.names) {
    std::string name = importedName(spelling);
    if (!name.empty() && !constants.contains({name, value}))
      names.push_back({SymbolEntry::Kind::Name, value, std::move(name)});
  }
  // Of the names of one address, the last is shown.
  notes.entries.insert(notes.entries.begin(), names.begin(), names.end());
  notes.hasLinkMap = true;
}

}  // namespace qixlab
