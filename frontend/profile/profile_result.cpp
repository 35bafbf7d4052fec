#include "frontend/profile/profile_result.h"

#include <algorithm>

namespace qixlab {

FillTotals FillRun::totals() const {
  FillTotals sum;
  std::vector<Cycles> costs;
  for (const ReportedCapture& capture : captures) {
    const CaptureRecord& record = capture.record;
    sum.parts += record.parts;
    sum.pixels += record.pixels;
    sum.dearest = std::max(sum.dearest, record.cycles());
    sum.framesOverBudget += record.framesOverBudget();
    sum.memory = std::max(sum.memory, record.memory.total());
    sum.wrong += record.correct == false ? 1 : 0;
    sum.mazes += capture.inMaze ? 1 : 0;
    sum.inMazes += capture.inMaze ? record.cycles() : 0;
    costs.push_back(record.cycles());
  }
  std::ranges::sort(costs);
  if (!costs.empty()) sum.median = (costs[(costs.size() - 1) / 2] + costs[costs.size() / 2]) / 2;
  return sum;
}

void ProfileResult::shortenPaths(const std::string& project) {
  source = shortPath(source);
  std::vector<std::string> files;
  for (const FillRun& run : runs) {
    for (const FillRun::Cpu& cpu : run.cpus) {
      if (cpu.code) std::ranges::copy(cpu.code->assembly().files, std::back_inserter(files));
    }
  }
  paths = ShortPaths(files, project);
  const auto shorten = [&](HotSpots& spots) {
    for (LineCost& line : spots.lines) line.place = paths(line.place);
  };
  for (FillRun& run : runs) {
    for (FillRun::Cpu& cpu : run.cpus) shorten(cpu.spots);
  }
  if (!play) return;
  for (const CpuSummary& cpu : play->cpus) {
    for (const std::shared_ptr<NotedFrame>& frame : cpu.everyNoted()) shorten(frame->spots);
  }
}

std::vector<const FillRun*> ProfileResult::ranking() const {
  std::vector<const FillRun*> ranked;
  ranked.reserve(runs.size());
  for (const FillRun& run : runs) ranked.push_back(&run);
  std::ranges::stable_sort(ranked, {}, [](const FillRun* run) {
    const FillTotals totals = run->totals();
    return std::pair(totals.wrong != 0, totals.cycles());
  });
  return ranked;
}

const FillRun& ProfileResult::mainRun() const {
  const auto own = std::ranges::find(runs, true, &FillRun::own);
  return own != runs.end() ? *own : *ranking().front();
}

std::optional<size_t> ProfileResult::captureOf(const NotedFrame& frame) const {
  const std::vector<ReportedCapture>& captures = runs.front().captures;
  const auto found = std::ranges::find_if(captures, [&](const ReportedCapture& capture) {
    return capture.record.firstFrame == frame.captureBegan;
  });
  return found == captures.end() ? std::nullopt : std::optional<size_t>(found - captures.begin() + 1);
}

}  // namespace qixlab
