#include "frontend/profile/fill_list.h"

#include <algorithm>
#include <filesystem>
#include <sstream>

#include "frontend/report/short_paths.h"
#include "frontend/setup/setup.h"

namespace qixlab {
namespace {

std::vector<std::string> splitFillNames(const std::string& names) {
  std::error_code unreadable;
  if (OwnFill::isPath(names) && std::filesystem::exists(names, unreadable)) return {names};
  std::vector<std::string> split;
  std::istringstream list(names);
  for (std::string name; std::getline(list, name, ',');) split.push_back(name);
  return split;
}

// Files of one name are told apart by their paths.
FillChoice loadAmong(const std::string& name, const std::vector<std::string>& names, const Program& helix) {
  if (!OwnFill::isPath(name)) return loadFill(name, helix);
  const auto own = std::make_shared<OwnFill>(name, helix);
  const auto isNamesake = [&](const std::string& other) {
    return other != name && std::filesystem::path(other).filename() == own->name();
  };
  if (std::ranges::any_of(names, isNamesake)) own->rename(ShortPaths(names)(name));
  return {.own = own};
}

}  // namespace

FillList fillsToCompare(const std::string& names, bool only, const Program& helix) {
  std::vector<FillChoice> fills;
  const auto add = [&](const FillChoice& fill) {
    if (std::ranges::count(fills, fill.name(), &FillChoice::name) == 0) fills.push_back(fill);
  };
  const auto addAll = [&] {
    for (size_t i = 0; i < kFillNames.size(); ++i) {
      if (hasFill(*helix.symbols(CpuId::Video), static_cast<FillStrategy>(i)))
        add(loadFill(std::string(kFillNames[i]), helix));
    }
  };
  const std::vector<std::string> split = splitFillNames(names);
  for (const std::string& name : split) name == "all" ? addAll() : add(loadAmong(name, split, helix));
  const size_t asked = fills.size();
  if (!only && asked != 0 && std::ranges::all_of(split, OwnFill::isPath)) addAll();
  return {fills, asked};
}

}  // namespace qixlab
