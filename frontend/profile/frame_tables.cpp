#include "frontend/profile/frame_tables.h"

#include <fmt/format.h>

#include <algorithm>

namespace qixlab {
namespace {

std::vector<std::string> neverWaitsNotes(const ProfileResult& result, const PlaySummary& play) {
  std::vector<std::string> notes;
  for (const FillRun::Cpu& cpu : result.runs.front().cpus) {
    const CpuSummary& summary = play.cpus[cpuIndex(cpu.id)];
    if (!cpu.code || cpu.id == CpuId::Sound || summary.play.overruns != play.frames()) continue;
    notes.push_back(
        fmt::format("The {} CPU never waits. If it polls in a loop, put `;@class waiting` before the loop.",
                    cpuName(cpu.id)));
  }
  return notes;
}

report::Table budgetTable(const ProfileResult& result, const PlaySummary& play) {
  report::Table table{"Budget: cycles in the mean frame", "l", {"class"}, {}, neverWaitsNotes(result, play)};
  std::vector<std::vector<ClassShare>> shares;
  for (const CpuSummary& cpu : play.cpus) {
    table.alignment += "rr";
    table.headings.insert(table.headings.end(), {fmt::format("{} CPU", cpuName(cpu.cpu)), "share"});
    shares.push_back(classShares(cpu.cycles, cpu.named, cpu.namedClasses));
  }
  const auto addRow = [&](const std::string& name, auto cellsOf) {
    std::vector<std::string>& row = table.add({name}).cells;
    for (const CpuSummary& cpu : play.cpus) {
      const auto [count, share] = cellsOf(cpu);
      row.insert(row.end(), {groupedDigits(count), share});
    }
  };

  std::vector<std::string> ownClasses;
  for (const CpuSummary& cpu : play.cpus) {
    for (const std::string& name : cpu.namedClasses) {
      if (std::ranges::count(ownClasses, name) == 0) ownClasses.push_back(name);
    }
  }
  std::vector<std::string> classes(kCycleClassNames.begin(), kCycleClassNames.end());
  classes.insert(std::ranges::find(classes, "other"), ownClasses.begin(), ownClasses.end());
  for (const std::string& name : classes) {
    const auto cyclesOf = [&](const CpuSummary& cpu) {
      const std::vector<ClassShare>& own = shares[cpuIndex(cpu.cpu)];
      const auto found = std::ranges::find(own, name, &ClassShare::name);
      return found == own.end() ? 0 : found->cycles;
    };
    if (std::ranges::none_of(play.cpus, cyclesOf)) continue;
    addRow(name, [&](const CpuSummary& cpu) {
      return std::pair((cyclesOf(cpu) + play.frames() / 2) / play.frames(),
                       percentOf(cyclesOf(cpu), cpu.cycles.total()));
    });
  }
  addRow("busiest frame's work", [](const CpuSummary& cpu) {
    const CpuBudget& budget = cpu.busiest().budget;
    return std::pair(budget.busy(), percentOf(budget.busy(), budget.cycles.total()));
  });
  addRow("frames overrun", [&](const CpuSummary& cpu) {
    return std::pair(cpu.play.overruns, percentOf(cpu.play.overruns, play.frames()));
  });
  if (std::ranges::any_of(play.cpus, [](const CpuSummary& cpu) { return cpu.apart.overruns != 0; })) {
    addRow("more in boot and screen changes", [&](const CpuSummary& cpu) {
      return std::pair(cpu.apart.overruns, percentOf(cpu.apart.overruns, play.frames()));
    });
  }
  return table;
}

report::Table framesTable(const std::string& title) {
  return {title, "rlrlll", {"frame", "CPU", "work", "during", "dearest routines", "dearest line"}};
}

void addFrameRows(const ProfileResult& result, CpuId cpu, const NotedFrames& frames, size_t rows,
                  report::Table& table) {
  constexpr size_t kRoutinesShown = 2;
  for (const std::shared_ptr<NotedFrame>& frame : std::span(frames).first(std::min(rows, frames.size()))) {
    const HotSpots& spots = frame->spots;
    if (spots.lines.empty()) continue;
    std::string routines;
    for (const RoutineCost& cost :
         std::span(spots.routines).first(std::min(kRoutinesShown, spots.routines.size())))
      routines += fmt::format("{}{} {}", routines.empty() ? "" : ", ", cost.name, groupedDigits(cost.cycles));
    table.add({std::to_string(frame->frame), std::string(cpuName(cpu)), groupedDigits(frame->budget.busy()),
               occasionOf(result, *frame), routines, spots.lines.front().place});
    table.rows.back().link = frameAnchor(cpu, frame->frame);
  }
}

}  // namespace

std::string frameAnchor(CpuId cpu, int64_t frame) { return fmt::format("frame-{}-{}", cpuName(cpu), frame); }

std::string occasionOf(const ProfileResult& result, const NotedFrame& frame) {
  if (frame.phase != FramePhase::Play) return std::string(phaseName(frame.phase));
  if (!frame.captureBegan) return "";
  const std::optional<size_t> number = result.captureOf(frame);
  return fmt::format("capture {}(frame {})", number ? fmt::format("{} ", *number) : "", *frame.captureBegan);
}

std::vector<report::Table> frameTables(const ProfileResult& result, const PlaySummary& play, size_t rows) {
  constexpr size_t kRowsApart = 2;
  report::Table worst = framesTable("Worst frames");
  report::Table overruns = framesTable("Overruns");
  report::Table apart = framesTable("Worst frames of boot and screen changes");
  for (const CpuId id : {CpuId::Video, CpuId::Data}) {
    const CpuSummary& cpu = play.cpus[cpuIndex(id)];
    addFrameRows(result, id, cpu.play.worst, (rows + 1) / 2, worst);
    addFrameRows(result, id, cpu.play.overrun, rows, overruns);
    addFrameRows(result, id, cpu.apart.worst, std::min(rows, kRowsApart), apart);
    if (cpu.play.overruns > static_cast<int64_t>(std::min(rows, cpu.play.overrun.size()))) {
      overruns.notes = {
          fmt::format("There are more. --top lists up to {} for each CPU, and --frames-csv has them all.",
                      groupedDigits(CpuSummary::kListedOverruns))};
    }
  }
  std::vector<report::Table> tables{budgetTable(result, play), worst, overruns, apart};
  std::erase_if(tables, [](const report::Table& table) { return table.rows.empty(); });
  return tables;
}

}  // namespace qixlab
