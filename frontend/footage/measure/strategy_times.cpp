#include "frontend/footage/measure/strategy_times.h"

#include <fmt/format.h>

#include "core/helix/bench_run.h"
#include "frontend/system/progress.h"

namespace qixlab {

CaptureList listOf(const GameFigures& figures) {
  CaptureList list{"the captures seen", {}};
  for (size_t i = 0; i < figures.captures.size() && list.captures.size() < CaptureList::kMaxCaptures; ++i) {
    const MeasuredCapture& seen = figures.captures[i];
    if (!seen.pixels.estimate) continue;
    Capture& capture = list.captures.emplace_back(seen.capture);
    capture.screenName = fmt::format("number {}", seen.screen + 1);
    capture.sourceLine = static_cast<int>(i);
  }
  return list;
}

StrategyTimes replayCaptures(const GameFigures& figures) {
  const CaptureList list = listOf(figures);
  if (list.captures.empty()) return {};
  Progress progress("replaying capture", static_cast<int64_t>(list.captures.size() * kFillNames.size()));
  int64_t done = 0;
  StrategyTimes times;
  for (size_t number = 0; number < kFillNames.size(); ++number) {
    const FillChoice fill{.strategy = static_cast<FillStrategy>(number)};
    StrategyTime& time = times.emplace_back();
    time.name = fill.name();
    runBench(list, fill, {}, [&](const CaptureRecord& record) {
      const auto index = static_cast<size_t>(list.captures[time.cycles.size()].sourceLine);
      time.cycles[index] = record.cycles();
      if (const std::optional<Estimate>& still = figures.captures[index].still.estimate) {
        ++time.timed;
        time.tooSlow += static_cast<double>(record.cycles()) > still->atMost() * kFrameCycles ? 1 : 0;
      }
      progress.update(++done);
    });
  }
  return times;
}

}  // namespace qixlab
