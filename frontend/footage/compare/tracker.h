// Goes through footage and our run together, and judges each of its pictures against the frame that it shows.
#pragma once

#include <functional>

#include "frontend/footage/compare/comparison.h"
#include "frontend/footage/compare/run_index.h"

namespace qixlab {

using PairObserver = std::function<void(const FramePair&)>;

// All that fixes one pass through the footage.
struct FootagePass {
  RunSetup setup;
  FootageView view;
  int tolerance = 0;  // as for PictureJudge
  int64_t first = 0;  // the frames of our run at which it may start
  int64_t end = 0;
};

// Along the best path. `index` is of the pass's run.
FootageComparison trackFootage(const Footage& footage, const FootagePass& pass, RunIndex& index,
                               const PairObserver& observer);

// Snapshots have an order but no times, so each is looked for from where the last was found. It stops at the
// first that is in no frame before the pass's end, and pairs it with the closest.
FootageComparison findSnapshots(const Footage& footage, const FootagePass& pass,
                                const PairObserver& observer);

}  // namespace qixlab
