// What differs between two runs of one program or fill, by capture, routine and line.
#pragma once

#include "frontend/profile/baseline.h"

namespace qixlab {

// How many passes a CPU made in each run, where they differ.
struct PassCounts {
  int64_t before;
  int64_t after;
  int64_t meanChange;  // in the cycles of a pass
};
using PassesByCpu = std::map<std::string, PassCounts>;

// Once a pass outlasts a frame, a change in its length changes how often everything else in it runs.
PassesByCpu differingPasses(const ProfileFigures& old, const ProfileFigures& now);

// The code of the CPUs in `passes` is compared in cycles a pass.
RunChanges runChanges(const ProfileFigures::Run& old, const ProfileFigures::Run& now,
                      const PassesByCpu& passes);

}  // namespace qixlab
