#include "frontend/profile/report_tables.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace qixlab {
namespace {

std::string twoPlaces(double ratio) { return ratio == 0 ? "-" : fmt::format("{:.2f}", ratio); }

std::string verdictWord(const CaptureRecord& record) {
  if (!record.correct) return "-";
  return *record.correct ? "yes" : "NO";
}

void addHotSpotTables(const FillRun& run, const FillRun::Cpu& cpu, const std::string& scope, size_t rows,
                      std::vector<report::Table>& tables) {
  constexpr size_t kWidestSource = 44;
  const HotSpots& spots = cpu.spots;
  Cycles awake = spots.interruptEntry;
  for (const RoutineCost& routine : spots.routines) awake += routine.cycles;

  // The calls of a routine that is mostly entered by jumps say little, so their time is not shown.
  report::Table routines{
      "Cycles by routine: " + scope, "lrrrr", {"routine", "own cycles", "share", "calls", "with callees"}};
  for (const RoutineCost& cost : std::span(spots.routines).first(std::min(rows, spots.routines.size()))) {
    routines.add({cost.name, groupedDigits(cost.cycles), percentOf(cost.cycles, awake),
                  cost.calls == 0 ? "-" : groupedDigits(cost.calls),
                  cost.inCalls < cost.cycles ? "-" : groupedDigits(cost.inCalls)});
  }
  report::Table lines{"Cycles by line: " + scope, "lrrrl", {"line", "cycles", "share", "runs", "source"}};
  for (const LineCost& cost : spots.lines) {
    if (lines.rows.size() == rows) break;
    if (cpu.code && cpu.code->activityAt(cost.address) == Activity::Waiting) continue;
    lines.add({cost.place, groupedDigits(cost.cycles), percentOf(cost.cycles, awake),
               groupedDigits(cost.runs), squeezedSource(cost.text, cost.place).substr(0, kWidestSource)});
    lines.rows.back().link = lineAnchor(run, cpu.id, cost.place);
  }
  tables.push_back(std::move(routines));
  tables.push_back(std::move(lines));
}

// An estimate has no memory, shape or verdict, but may have bounds.
void showAsEstimates(const FillRun& run, report::Table& table) {
  const size_t known = std::ranges::find(table.headings, "bytes") - table.headings.begin();
  table.headings.resize(known);
  for (report::Row& row : table.rows) row.cells.resize(known);
  for (size_t i = 0; i < run.captures.size(); ++i) {
    const std::string bounds = describeBounds(run.captures[i].record);
    if (bounds.empty()) continue;
    table.rows[i].cells.push_back(bounds);
    table.headings.resize(known + 1, "cycles may be");
    table.notes = {"Where a range is given, some of the work could be the fill's or the rest of the game's."};
  }
}

}  // namespace

std::string squeezedSource(const std::string& text, std::string_view place) {
  const std::string_view file = place.substr(0, place.rfind(':'));
  const bool keepsAll = file.ends_with(".c") || file.ends_with(".h") || file.ends_with("-rom.asm");
  std::istringstream words(keepsAll ? text : text.substr(0, text.find(';')));
  std::string line;
  for (std::string word; words >> word;) line += (line.empty() ? "" : " ") + word;
  return line;
}

std::string captureAnchor(size_t index) { return fmt::format("capture-{}", index + 1); }

std::string lineAnchor(const FillRun& run, CpuId cpu, const std::string& place) {
  if (place.find(':') == std::string::npos) return "";
  return fmt::format("line-{:x}",
                     std::hash<std::string>()(fmt::format("{} {} {}", run.name, cpuName(cpu), place)));
}

std::string describeBounds(const CaptureRecord& record) {
  const std::optional<CycleBounds> bounds = record.wideBounds();
  return bounds ? groupedDigits(bounds->least) + " to " + groupedDigits(bounds->most) : "";
}

std::string describeProfile(const ProfileResult& result) {
  const size_t count = result.labels.size();
  std::string text = result.source + ": ";
  if (result.play) {
    const int64_t first = result.play->firstFrame;
    text += groupedDigits(result.play->frames()) +
            (first == 0 ? " frames, " : fmt::format(" frames from {}, ", first));
  }
  const bool hasCaptures = result.marksCaptures || count != 0;
  if (hasCaptures) text += fmt::format("{} capture{}, ", count, count == 1 ? "" : "s");
  text +=
      fmt::format("{} timing. A frame is {} cycles", timingName(result.timing), groupedDigits(kFrameCycles));
  text += hasCaptures ? fmt::format("; the floor is {} cycles a pixel.", kFloorCyclesPerPixel) : ".";
  if (result.estimated) text += "\nESTIMATES: no symbols mark the waiting, so it is inferred from the loops.";
  if (result.estimatedCaptures) {
    text += fmt::format("\n{} are found in the picture, and their cycles by comparison with ordinary play.",
                        result.estimated ? "Captures" : "ESTIMATES: the source marks no captures, so they");
  }
  return text;
}

report::Table rankingTable(const ProfileResult& result) {
  report::Table table{"Ranking",
                      "rlrrrrrrrrl",
                      {"#", "fill", "cycles", "x best", "median", "dearest", "frames over", "cycles/px",
                       "x floor", "bytes", "correct"}};
  const std::vector<const FillRun*> ranked = result.ranking();
  const auto best = static_cast<double>(std::max<Cycles>(ranked.front()->totals().cycles(), 1));
  double longest = 1;
  for (const FillRun* run : ranked) longest = std::max<double>(longest, run->totals().cycles());
  for (const FillRun* run : ranked) {
    const FillTotals totals = run->totals();
    table.add({totals.wrong == 0 ? std::to_string(table.rows.size() + 1) : "-", run->name,
               groupedDigits(totals.cycles()), twoPlaces(static_cast<double>(totals.cycles()) / best),
               groupedDigits(totals.median), groupedDigits(totals.dearest),
               groupedDigits(totals.framesOverBudget), twoPlaces(totals.cyclesPerPixel()),
               twoPlaces(totals.cyclesPerPixel() / kFloorCyclesPerPixel), groupedDigits(totals.memory),
               totals.wrong == 0 ? "yes" : fmt::format("NO: {} wrong", totals.wrong)});
    for (const CycleClass kind : {CycleClass::Paint, CycleClass::Decide})
      table.rows.back().bar.push_back({byClass(totals.parts)[kind] / longest, look::colourOf(kind)});
  }
  return table;
}

std::vector<report::Table> rankingsApart(const ProfileResult& result) {
  const int mazes = result.runs.front().totals().mazes;
  const int ordinary = static_cast<int>(result.labels.size()) - mazes;
  if (mazes == 0 || ordinary == 0) return {};
  std::vector<report::Table> tables;
  for (const bool ofMazes : {false, true}) {
    std::vector<std::tuple<bool, Cycles, std::string>> ranked;
    for (const FillRun& run : result.runs) {
      const FillTotals totals = run.totals();
      ranked.emplace_back(totals.wrong != 0, ofMazes ? totals.inMazes : totals.cycles() - totals.inMazes,
                          run.name);
    }
    std::ranges::sort(ranked);
    const auto best = static_cast<double>(std::max<Cycles>(std::get<Cycles>(ranked.front()), 1));
    report::Table table{fmt::format("Ranking in {}: {} of the captures", ofMazes ? "mazes" : "ordinary play",
                                    ofMazes ? mazes : ordinary),
                        "rlrr",
                        {"#", "fill", "cycles", "x best"}};
    for (const auto& [wrong, cycles, name] : ranked) {
      table.add({wrong ? "-" : std::to_string(table.rows.size() + 1), name, groupedDigits(cycles),
                 twoPlaces(static_cast<double>(cycles) / best)});
    }
    tables.push_back(std::move(table));
  }
  tables.back().notes.push_back(
      fmt::format("A maze is a line of over {} corners, and the rest of its screen.", kMostOrdinaryCorners));
  return tables;
}

report::Table partsTable(const ProfileResult& result) {
  report::Table table{"Cycles by part", "l" + std::string(kFillParts.size(), 'r'), {"fill"}};
  for (const Activity part : kFillParts) table.headings.emplace_back(activityName(part));
  for (const FillRun* run : result.ranking()) {
    const FillTotals totals = run->totals();
    std::vector<std::string>& row = table.add({run->name}).cells;
    for (const Activity part : kFillParts) row.push_back(groupedDigits(totals.parts[part]));
  }
  return table;
}

report::Table screensTable(const ProfileResult& result) {
  const std::vector<const FillRun*> ranked = result.ranking();
  const std::string unit = result.byScreen ? "screen" : "capture";
  report::Table table{"Cycles by " + unit + " (* is wrong)", "l" + std::string(ranked.size(), 'r'), {unit}};
  for (const FillRun* run : ranked) table.headings.push_back(run->name);
  for (size_t first = 0, end = 0; first < result.labels.size(); first = end) {
    ++end;
    while (result.byScreen && end < result.labels.size() && result.labels[end] == result.labels[first]) ++end;
    std::vector<std::string>& row = table.add({result.labels[first]}).cells;
    table.rows.back().link = captureAnchor(first);
    if (!result.byScreen) row.front().insert(0, fmt::format("{}. ", end));
    if (end - first > 1) row.front() += fmt::format(" ({})", end - first);
    for (const FillRun* run : ranked) {
      Cycles cycles = 0;
      bool wrong = false;
      for (const ReportedCapture& capture : std::span(run->captures).subspan(first, end - first)) {
        cycles += capture.record.cycles();
        wrong |= capture.record.correct == false;
      }
      row.push_back((wrong ? "*" : "") + groupedDigits(cycles));
    }
  }
  return table;
}

report::Table capturesTable(const ProfileResult& result, const FillRun& run) {
  report::Table table{result.estimatedCaptures ? "Captures (estimates)" : "Captures: " + run.name,
                      "rlrrrrrrrrrrl",
                      {"#", "capture", "pixels", "cycles", "of a frame", "frames", "over", "cycles/px",
                       "x floor", "bytes", "corners", "line", "correct"}};
  const bool isMain = &run == &result.mainRun();
  for (size_t i = 0; i < run.captures.size(); ++i) {
    const CaptureRecord& record = run.captures[i].record;
    const std::optional<CaptureShape>& shape = result.shapes[i];
    table.add({std::to_string(i + 1), result.labels[i], groupedDigits(record.pixels),
               groupedDigits(record.cycles()), fmt::format("{:.0f}%", 100 * record.budgetShare()),
               groupedDigits(record.frames()), groupedDigits(record.framesOverBudget()),
               twoPlaces(record.cyclesPerPixel()), twoPlaces(record.cyclesPerPixel() / kFloorCyclesPerPixel),
               groupedDigits(record.memory.total()), shape ? groupedDigits(shape->corners) : "-",
               shape ? groupedDigits(shape->lineLength) : "-", verdictWord(record)});
    if (i < kIllustratedCaptures) {
      table.rows.back().link = captureAnchor(i);
    } else if (isMain) {
      table.rows.back().anchor = captureAnchor(i);
    }
  }
  const FillTotals totals = run.totals();
  table.add({"", "all", groupedDigits(totals.pixels), groupedDigits(totals.cycles()), "", "",
             groupedDigits(totals.framesOverBudget), twoPlaces(totals.cyclesPerPixel()),
             twoPlaces(totals.cyclesPerPixel() / kFloorCyclesPerPixel), groupedDigits(totals.memory), "", "",
             totals.wrong == 0 ? "" : fmt::format("{} wrong", totals.wrong)});
  if (result.estimatedCaptures) showAsEstimates(run, table);
  return table;
}

std::vector<report::Table> hotSpotTables(const ProfileResult& result, const FillRun& run, size_t rows) {
  std::vector<report::Table> tables;
  for (const FillRun::Cpu& cpu : run.cpus) {
    if (rows == 0 || cpu.spots.routines.empty()) continue;
    addHotSpotTables(run, cpu, result.play ? fmt::format("{} CPU", cpuName(cpu.id)) : run.name, rows, tables);
  }
  return tables;
}

std::vector<std::string> firstMistakes(const ProfileResult& result) {
  std::vector<std::string> mistakes;
  for (const FillRun& run : result.runs) {
    const auto wrong = std::ranges::find_if(
        run.captures, [](const ReportedCapture& capture) { return capture.record.correct == false; });
    if (wrong == run.captures.end()) continue;
    const size_t index = wrong - run.captures.begin();
    mistakes.push_back(fmt::format("{} is first wrong on capture {} ({}): {}.", wrong->record.fill, index + 1,
                                   result.labels[index], wrong->record.mistake));
  }
  return mistakes;
}

}  // namespace qixlab
