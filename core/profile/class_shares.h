// A CPU's cycles by class, as the overlay and the reports show them: the source's own are taken out of
// "other".
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/profile/activity.h"

namespace qixlab {

struct ClassShare {
  std::string name;
  Cycles cycles = 0;
  uint32_t colour = 0;
  bool waiting = false;
};

// `names` are those of `named`. A class gets its colour from its place in `allNames`, which may have other
// CPUs'.
std::vector<ClassShare> classShares(const ClassCycles& cycles, const NamedCycles& named,
                                    std::span<const std::string> names,
                                    std::span<const std::string> allNames = {});

// Adds those that `allNames` lacks.
void addClassNames(std::vector<std::string>& allNames, std::span<const std::string> names);

}  // namespace qixlab
