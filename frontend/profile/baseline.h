// What has changed since an earlier profile.
#pragma once

#include "frontend/profile/profile_figures.h"
#include "frontend/profile/profile_result.h"

namespace qixlab {

struct CostChange {
  std::string name;
  int64_t before = 0;
  int64_t after = 0;
  std::string source{};  // of a line
};

// Only what differs, with the largest differences first.
struct RunChanges {
  std::string fill;
  std::vector<CostChange> captures, routines, lines;
};

struct BaselineComparison {
  std::string file;
  std::string mismatch;  // why the two did not do the same work, if they did not
  std::vector<CostChange> totals;
  std::vector<RunChanges> runs;
  std::vector<CostChange> slower;     // the totals that fail `--fail-on slower`
  std::vector<std::string> byPass{};  // the CPUs whose routines and lines are in cycles a pass
};

BaselineComparison compareWithBaseline(const ProfileResult& result, const ProfileFigures& baseline,
                                       const std::string& file);

}  // namespace qixlab
