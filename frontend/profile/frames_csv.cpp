#include "frontend/profile/frames_csv.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace qixlab {

FramesCsv::FramesCsv(OutputFile& file, const PlaySummary& play) : file_(&file) {
  std::string headings = fmt::format("frame,cpu,{},overrun", fmt::join(kCycleClassNames, ","));
  for (const CpuSummary& cpu : play.cpus) addClassNames(namedClasses_, cpu.namedClasses);
  for (const std::string& name : namedClasses_) headings += ",other." + name;
  file.write(headings + "\n");
}

void FramesCsv::add(const CpuSummary& cpu, const NotedFrame& frame) {
  const CpuBudget& budget = frame.budget;
  std::string row = fmt::format("{},{},{},{}", frame.frame, cpuName(cpu.cpu),
                                fmt::join(budget.cycles.cycles, ","), budget.overrun);
  for (const std::string& name : namedClasses_) {
    const size_t own = std::ranges::find(cpu.namedClasses, name) - cpu.namedClasses.begin();
    row += fmt::format(",{}", own < cpu.namedClasses.size() ? budget.named[own] : 0);
  }
  file_->write(row + "\n");
}

}  // namespace qixlab
