#include <fmt/format.h>

#include <algorithm>

#include "frontend/profile/illustrations.h"

namespace qixlab {
namespace {

struct AnnotatedLine {
  const AssembledLine* line = nullptr;
  const LineCost* cost = nullptr;  // null if it never ran
};

struct AnnotatedFile {
  std::string name;
  std::map<int, AnnotatedLine> lines{};
  Cycles cycles = 0;
};

// The dearest first.
std::vector<AnnotatedFile> filesThatRan(const Assembly& assembly, const HotSpots& spots,
                                        const ShortPaths& paths) {
  std::map<std::string, const LineCost*> costs;
  for (const LineCost& cost : spots.lines) costs[cost.place] = &cost;
  std::vector<AnnotatedFile> files(assembly.files.size());
  for (const AssembledLine& line : assembly.lines) {
    AnnotatedFile& file = files[line.file];
    if (line.fromMacro || file.lines.contains(line.line)) continue;
    const LineCost* cost = costs[paths(assembly.place(line))];
    file.name = paths(assembly.files[line.file]);
    file.lines[line.line] = {&line, cost};
    file.cycles += cost != nullptr ? cost->cycles : 0;
  }
  std::erase_if(files, [](const AnnotatedFile& file) { return file.cycles == 0; });
  std::ranges::stable_sort(files, std::greater(), &AnnotatedFile::cycles);
  return files;
}

bool isNearOneThatRan(const AnnotatedFile& file, int number) {
  constexpr int kContext = 4;
  return std::any_of(file.lines.lower_bound(number - kContext), file.lines.upper_bound(number + kContext),
                     [](const auto& near) { return near.second.cost != nullptr; });
}

report::Table fileTable(const ProfileResult& result, const FillRun& run, const FillRun::Cpu& cpu,
                        const AnnotatedFile& file) {
  const auto hottest = static_cast<double>(cpu.spots.lines.front().cycles);
  report::Table table{"", "rrrc", {"line", "cycles", "runs", ""}};
  for (const auto& [number, annotated] : file.lines) {
    const auto [line, cost] = annotated;
    if (!isNearOneThatRan(file, number)) {
      if (table.rows.empty() || table.rows.back().cells.size() > 1) table.add({"…"});
      continue;
    }
    report::Row& row = table.add({std::to_string(number), "", "", result.paths(line->text)});
    if (cost == nullptr) continue;
    row.cells[1] = groupedDigits(cost->cycles);
    row.cells[2] = groupedDigits(cost->runs);
    row.anchor = lineAnchor(run, cpu.id, cost->place);
    row.heat = static_cast<double>(cost->cycles) / hottest;
  }
  return table;
}

}  // namespace

report::Group sourceIllustration(const ProfileResult& result, const FillRun& run, const FillRun::Cpu& cpu) {
  report::Group source{report::Layout::Illustration, fmt::format("Source: {} CPU", cpuName(cpu.id)), {}};
  for (const AnnotatedFile& file : filesThatRan(cpu.code->assembly(), cpu.spots, result.paths)) {
    source.blocks.emplace_back(
        report::Group{source.blocks.empty() ? report::Layout::OpenFold : report::Layout::Fold,
                      fmt::format("{}: {} cycles", file.name, groupedDigits(file.cycles)),
                      {fileTable(result, run, cpu, file)}});
  }
  return source;
}

}  // namespace qixlab
