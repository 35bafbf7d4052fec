#include "frontend/profile/frame_tables.h"

#include <fmt/format.h>

#include <algorithm>

namespace qixlab {
namespace {

std::vector<std::string> neverWaitsNotes(const ProfileResult& result, const PlaySummary& play) {
  std::vector<std::string> notes;
  for (const FillRun::Cpu& cpu : result.runs.front().cpus) {
    const CpuSummary& summary = play.cpus[cpuIndex(cpu.id)];
    if (!cpu.code || cpu.id == CpuId::Sound || summary.play.overruns != play.frames() ||
        summary.passes.count != 0)
      continue;
    notes.push_back(
        fmt::format("The {} CPU never waits. If it polls in a loop, put `;@class waiting` before the loop.",
                    cpuName(cpu.id)));
  }
  return notes;
}

// A full frame says only that the work did not fit. Its passes say by how much.
void addPasses(const ProfileResult& result, const PlaySummary& play, report::Table& table) {
  std::vector<std::string> mean{"mean pass"}, longest{"longest pass"};
  for (const CpuSummary& cpu : play.cpus) {
    const auto add = [](std::vector<std::string>& row, Cycles cycles) {
      row.push_back(cycles == 0 ? "-" : groupedDigits(cycles));
      row.push_back(cycles == 0 ? "-" : percentOf(cycles, kFrameCycles));
    };
    const Pass pass = cpu.passes.longest.value_or(Pass{});
    add(mean, cpu.passes.mean());
    add(longest, pass.cycles);
    const auto& code = std::ranges::find(result.runs.front().cpus, cpu.cpu, &FillRun::Cpu::id)->code;
    if (pass.cycles > kFrameCycles) {
      table.notes.push_back(fmt::format("The {} CPU's longest pass takes frames {} to {}.", cpuName(cpu.cpu),
                                        pass.firstFrame, pass.lastFrame));
    } else if (code && cpu.play.overruns != 0 && !code->signals(CodeEvent::FrameDone)) {
      table.notes.push_back(
          fmt::format("To see how long the {} CPU's work really is, put `;@event frame_done` at its end.",
                      cpuName(cpu.cpu)));
    }
  }
  if (std::ranges::none_of(play.cpus, [](const CpuSummary& cpu) { return cpu.passes.longest.has_value(); }))
    return;
  table.add(mean);
  table.add(longest);
  table.notes.insert(table.notes.begin(), "A pass is the work from one frame_done to the next.");
}

report::Table budgetTable(const ProfileResult& result, const PlaySummary& play) {
  report::Table table{"Budget: cycles in the mean frame", "l", {"class"}, {}, neverWaitsNotes(result, play)};
  std::vector<std::string> ownClasses;
  for (const CpuSummary& cpu : play.cpus) addClassNames(ownClasses, cpu.namedClasses);
  std::vector<std::vector<ClassShare>> shares;
  for (const CpuSummary& cpu : play.cpus) {
    table.alignment += "rr";
    table.headings.insert(table.headings.end(), {fmt::format("{} CPU", cpuName(cpu.cpu)), "share"});
    shares.push_back(classShares(cpu.cycles, cpu.named, cpu.namedClasses, ownClasses));
  }
  const auto addRow = [&](const std::string& name, auto cellsOf) {
    std::vector<std::string>& row = table.add({name}).cells;
    for (const CpuSummary& cpu : play.cpus) {
      const auto [count, share] = cellsOf(cpu);
      row.insert(row.end(), {groupedDigits(count), share});
    }
  };

  for (size_t i = 0; i < shares.front().size(); ++i) {
    const auto cyclesOf = [&](const CpuSummary& cpu) { return shares[cpuIndex(cpu.cpu)][i].cycles; };
    if (std::ranges::none_of(play.cpus, cyclesOf)) continue;
    addRow(shares.front()[i].name, [&](const CpuSummary& cpu) {
      return std::pair((cyclesOf(cpu) + play.frames() / 2) / play.frames(),
                       percentOf(cyclesOf(cpu), cpu.cycles.total()));
    });
  }
  addRow("busiest frame's work", [](const CpuSummary& cpu) {
    const CpuBudget& budget = cpu.busiest().budget;
    return std::pair(budget.busy(), percentOf(budget.busy(), budget.cycles.total()));
  });
  addPasses(result, play, table);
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
