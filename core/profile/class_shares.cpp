#include "core/profile/class_shares.h"

#include <algorithm>

#include "core/profile/colours.h"

namespace qixlab {

std::vector<ClassShare> classShares(const ClassCycles& cycles, const NamedCycles& named,
                                    std::span<const std::string> names,
                                    std::span<const std::string> allNames) {
  if (allNames.empty()) allNames = names;
  std::vector<ClassShare> shares;
  for (size_t i = 0; i < kCycleClassCount; ++i) {
    const auto kind = static_cast<CycleClass>(i);
    const bool isOther = kind == CycleClass::Other;
    for (size_t place = 0; isOther && place < allNames.size(); ++place) {
      const size_t own = std::ranges::find(names, allNames[place]) - names.begin();
      shares.push_back(
          {allNames[place], own < names.size() ? named[own] : 0, look::colourOfNamedClass(place)});
    }
    shares.push_back({std::string(className(kind)), cycles[kind] - (isOther ? named.total() : 0),
                      look::colourOf(kind), kind == CycleClass::Waiting});
  }
  return shares;
}

void addClassNames(std::vector<std::string>& allNames, std::span<const std::string> names) {
  for (const std::string& name : names) {
    if (std::ranges::count(allNames, name) == 0) allNames.push_back(name);
  }
}

}  // namespace qixlab
