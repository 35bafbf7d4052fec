#include <fmt/format.h>

#include <utility>

#include "frontend/profile/frame_tables.h"
#include "frontend/profile/illustrations.h"

namespace qixlab {
namespace {

report::Legend workLegend(const std::string& text, const std::vector<ClassShare>& shares, bool withCycles) {
  report::Legend legend{text, {}};
  for (const ClassShare& share : shares) {
    if (share.cycles == 0 || share.waiting) continue;
    legend.keys.push_back({share.colour, share.name + (withCycles ? " " + groupedDigits(share.cycles) : "")});
  }
  return legend;
}

report::Chart playChart(const CpuSummary& cpu, int64_t firstFrame) {
  const Cycles budget = cpu.cpu == CpuId::Sound ? soundCycles(kFrameCycles) : kFrameCycles;
  const auto columns = static_cast<double>(cpu.chart.size());
  const std::string each =
      cpu.framesPerColumn == 1 ? "" : fmt::format(" Each column is the busiest of {}.", cpu.framesPerColumn);
  report::Chart chart("Pick a frame to see its work." + each, 150, {0, columns},
                      {0, static_cast<double>(budget)});
  for (size_t column = 0; column < cpu.chart.size(); ++column) {
    const NotedFrame& frame = *cpu.chart[column].shown;
    Cycles stacked = 0;
    for (const ClassShare& share : classShares(frame.budget.cycles, frame.budget.named, cpu.namedClasses)) {
      if (share.waiting) continue;
      const Cycles below = std::exchange(stacked, stacked + share.cycles);
      chart.bar(column, below, stacked, share.colour);
    }
    if (cpu.chart[column].overrun) chart.flag(column);
    chart.link(column, frameAnchor(cpu.cpu, frame.frame), fmt::format("frame {}", frame.frame));
  }
  chart.tick(0);
  chart.limit(budget, fmt::format("budget: {} cycles", groupedDigits(budget)));
  chart.label(0, "frame " + groupedDigits(firstFrame));
  chart.label(columns, groupedDigits(firstFrame + cpu.frames - 1));
  return chart;
}

report::Group framePanel(const ProfileResult& result, const CpuSummary& cpu, const NotedFrame& frame) {
  report::Table routines{"Dearest routines", "lr", {"routine", "cycles"}};
  for (const RoutineCost& cost : frame.spots.routines) routines.add({cost.name, groupedDigits(cost.cycles)});
  report::Table lines{"Dearest lines", "lrl", {"line", "cycles", "source"}};
  for (const LineCost& cost : frame.spots.lines) {
    lines.add({cost.place, groupedDigits(cost.cycles), squeezedSource(cost.text, cost.place)}).link =
        lineAnchor(result.runs.front(), cpu.cpu, cost.place);
  }
  const CpuBudget& budget = frame.budget;
  const std::string occasion = occasionOf(result, frame);
  const std::optional<size_t> capture = result.captureOf(frame);
  return {report::Layout::Panel,
          fmt::format("Frame {}: {} cycles of work{}{}", frame.frame, groupedDigits(budget.busy()),
                      budget.overrun ? ", overrun" : "", occasion.empty() ? "" : ", in "),
          {workLegend("", classShares(budget.cycles, budget.named, cpu.namedClasses), true),
           report::Group{report::Layout::Columns, "", {routines, lines}}},
          frameAnchor(cpu.cpu, frame.frame),
          {occasion, capture ? captureAnchor(*capture - 1) : ""}};
}

}  // namespace

report::Group framesIllustration(const ProfileResult& result, const FillRun::Cpu& profiled) {
  const PlaySummary& play = result.play.value();
  const CpuSummary& cpu = play.cpus[cpuIndex(profiled.id)];
  report::Legend legend = workLegend("", classShares(cpu.cycles, cpu.named, cpu.namedClasses), false);
  if (cpu.cpu != CpuId::Sound) legend.keys.push_back({report::kAlarm, "overrun"});
  report::Blocks blocks{playChart(cpu, play.firstFrame), legend};
  for (const std::shared_ptr<NotedFrame>& frame : cpu.everyNoted())
    blocks.emplace_back(framePanel(result, cpu, *frame));
  return {report::Layout::Illustration, fmt::format("The {} CPU, frame by frame", cpuName(cpu.cpu)),
          std::move(blocks)};
}

}  // namespace qixlab
