// Runs a capture list through one strategy on the emulated board.
#pragma once

#include <functional>

#include "core/profile/own_fill.h"
#include "core/profile/profiler.h"

namespace qixlab {

// One of HELIX's strategies, or the user's.
struct FillChoice {
  FillStrategy strategy = OwnFill::kStrategy;
  std::shared_ptr<const OwnFill> own{};

  [[nodiscard]] std::string name() const { return own ? own->name() : std::string(fillName(strategy)); }
  [[nodiscard]] std::shared_ptr<const CodeMap> code() const {
    return own ? own->code() : helixCodeMap(CpuId::Video);
  }
};

struct BenchRunOptions {
  Timing timing = Timing::Mame;
  bool pictures = false;  // which then count reads too

  // Each frame that a counted capture has a share in, with that capture so far.
  std::function<void(const Board&, const FrameLog&, const Profiler&, const CaptureRecord&)> onFrame{};
  // Each capture of the list, in order. It may take the pictures away.
  std::function<void(CaptureRecord&)> onCapture{};
};

// A record for each capture. After a wrong one, the next starts from the right field. Throws
// std::runtime_error if a user's fill has to be stopped.
std::vector<CaptureRecord> runBench(const CaptureList& list, const FillChoice& fill,
                                    const BenchRunOptions& options = {});

}  // namespace qixlab
