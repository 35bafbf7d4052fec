// The frames of a game, in memory that does not grow with their number.
#pragma once

#include <functional>
#include <memory>

#include "core/profile/budget_meter.h"
#include "core/profile/class_shares.h"
#include "core/profile/frame_phase.h"
#include "core/profile/hot_spots.h"
#include "core/profile/pass_meter.h"

namespace qixlab {

// One CPU's frame.
struct NotedFrame {
  int64_t frame = 0;
  CpuBudget budget;
  FramePhase phase = FramePhase::Play;
  std::optional<int64_t> captureBegan{};  // the first frame of the capture that was in progress
  std::vector<AddressCost> work{};        // until it is named
  HotSpots spots{};
};

using NotedFrames = std::vector<std::shared_ptr<NotedFrame>>;

class CpuSummary {
 public:
  static constexpr size_t kChartColumns = 1024;
  static constexpr size_t kWorstFrames = 10;
  static constexpr size_t kListedOverruns = 1000;

  // Play, or else boot and screen changes.
  struct Part {
    NotedFrames worst;    // the busiest first
    NotedFrames overrun;  // the first kListedOverruns
    int64_t overruns = 0;
  };
  struct Column {
    std::shared_ptr<NotedFrame> shown;  // the busiest of its frames
    bool overrun = false;               // in any of them
  };

  // `work` is asked only of the frames that are kept, and for the chart's only with `detailedChart`.
  void add(NotedFrame frame, const std::function<std::vector<AddressCost>()>& work);
  // A CPU whose boot never ended has none to set apart.
  void countBootAsPlay();
  void name(const CodeNames& names);

  // Of play, if any frame was.
  [[nodiscard]] const NotedFrame& busiest() const {
    return *(play.worst.empty() ? apart : play).worst.front();
  }
  // Each frame that any of the lists below holds, in order.
  [[nodiscard]] NotedFrames everyNoted() const;

  CpuId cpu = CpuId::Data;
  std::vector<std::string> namedClasses{};
  bool detailedChart = false;

  int64_t frames = 0;
  ClassCycles cycles{};
  NamedCycles named{};
  Part play{};
  Part apart{};
  PassTotals passes{};
  int64_t framesPerColumn = 1;
  std::vector<Column> chart{};
};

struct PlaySummary {
  int64_t firstFrame = 0;
  std::vector<CpuSummary> cpus;  // data, video, and sound if it was profiled

  [[nodiscard]] int64_t frames() const { return cpus.front().frames; }
};

}  // namespace qixlab
