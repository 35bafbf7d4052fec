// Runs a capture list through one strategy on the emulated board.
#pragma once

#include <functional>

#include "core/profile/bench_rom.h"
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
  [[nodiscard]] BenchOptions benchOptions(size_t first = 0) const {
    return {{strategy}, own ? std::span(own->videoRom()) : std::span<const uint8_t>(), first};
  }
};

struct BenchRunOptions {
  Timing timing = Timing::Mame;
  size_t pictures = 0;  // how many of the first captures get them, with reads counted

  // Each frame that a counted capture has a share in, with that capture so far.
  std::function<void(const Board&, const FrameLog&, const Profiler&, const CaptureRecord&)> onFrame{};
};

using CaptureSink = std::function<void(CaptureRecord)>;

// Hands over a record for each capture, in order. After a wrong one, the next starts from the right field.
// Throws std::runtime_error if a user's fill has to be stopped.
void runBench(const CaptureList& list, const FillChoice& fill, const BenchRunOptions& options,
              const CaptureSink& sink);

}  // namespace qixlab
