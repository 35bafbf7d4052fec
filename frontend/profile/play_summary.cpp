#include "frontend/profile/play_summary.h"

#include <algorithm>
#include <utility>

namespace qixlab {
namespace {

Cycles busyIn(const std::shared_ptr<NotedFrame>& frame) { return frame->budget.busy(); }

void halveChart(std::vector<CpuSummary::Column>& chart) {
  for (size_t i = 0; i < chart.size() / 2; ++i) {
    const CpuSummary::Column left = chart[2 * i], right = chart[2 * i + 1];
    chart[i] = {std::ranges::max(left.shown, right.shown, {}, busyIn), left.overrun || right.overrun};
  }
  chart.resize(chart.size() / 2);
}

}  // namespace

void CpuSummary::add(NotedFrame frame, const std::function<std::vector<AddressCost>()>& work) {
  if (frames == framesPerColumn * static_cast<int64_t>(kChartColumns)) {
    halveChart(chart);
    framesPerColumn *= 2;
  }
  const auto noted = std::make_shared<NotedFrame>(std::move(frame));
  const CpuBudget& budget = noted->budget;
  cycles += budget.cycles;
  named += budget.named;

  if (frames++ % framesPerColumn == 0) chart.push_back({noted});
  Column& column = chart.back();
  column.shown = std::ranges::max(column.shown, noted, {}, busyIn);
  column.overrun |= budget.overrun;
  bool detailed = detailedChart && column.shown == noted;

  Part& part = noted->phase == FramePhase::Play ? play : apart;
  if (part.worst.size() < kWorstFrames || budget.busy() > busyIn(part.worst.back())) {
    part.worst.insert(std::ranges::upper_bound(part.worst, budget.busy(), std::greater(), busyIn), noted);
    part.worst.resize(std::min(part.worst.size(), kWorstFrames));
    detailed = true;
  }
  if (budget.overrun && part.overruns++ < static_cast<int64_t>(kListedOverruns)) {
    part.overrun.push_back(noted);
    detailed = true;
  }
  if (detailed) noted->work = work();
}

NotedFrames CpuSummary::everyNoted() const {
  NotedFrames all;
  for (const NotedFrames* list : {&play.worst, &play.overrun, &apart.worst, &apart.overrun})
    all.insert(all.end(), list->begin(), list->end());
  for (const Column& column : chart) all.push_back(column.shown);
  std::ranges::sort(all, {}, &NotedFrame::frame);
  all.erase(std::unique(all.begin(), all.end()), all.end());
  return all;
}

void CpuSummary::countBootAsPlay() {
  std::swap(play, apart);
  for (const std::shared_ptr<NotedFrame>& frame : everyNoted()) frame->phase = FramePhase::Play;
}

void CpuSummary::name(const CodeNames& names) {
  constexpr size_t kDearestKept = 5;
  for (const std::shared_ptr<NotedFrame>& frame : everyNoted()) {
    if (frame->work.empty()) continue;
    const HotSpots all = names.hotSpots(std::exchange(frame->work, {}));
    std::ranges::copy_n(all.routines.begin(), std::min(all.routines.size(), kDearestKept),
                        std::back_inserter(frame->spots.routines));
    std::ranges::copy_n(all.lines.begin(), std::min(all.lines.size(), kDearestKept),
                        std::back_inserter(frame->spots.lines));
  }
}

}  // namespace qixlab
