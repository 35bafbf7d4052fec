// Follows footage through our run along the best path, and judges each of its pictures against its frame.
#pragma once

#include <functional>

#include "frontend/footage/compare/comparison.h"
#include "frontend/footage/compare/run_index.h"

namespace qixlab {

using PairObserver = std::function<void(const FramePair&)>;

struct FootageStart {
  FootageView view;
  int64_t first = 0;  // the frames of our run at which it may start
  int64_t end = 0;
};

struct TrackedFootage {
  FootageComparison result;
  // Each picture is judged soon after it comes. If later ones moved the start, this is where it is.
  std::optional<int64_t> betterStart;
};

// `tolerance` is as for PictureJudge.
TrackedFootage trackFootage(const Footage& footage, const RunSetup& setup, RunIndex& index,
                            const FootageStart& start, int tolerance, const PairObserver& observer = {});

}  // namespace qixlab
