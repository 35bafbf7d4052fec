#include "frontend/study/study_report.h"

#include <fmt/format.h>

#include "core/formats/png.h"
#include "core/study/fill_routines.h"
#include "cpu_model/disassembler.h"
#include "frontend/findings/findings.h"
#include "frontend/profile/report_tables.h"
#include "frontend/study/capture_animation.h"

namespace qixlab {
namespace {

using report::Group;
using report::Layout;

// In Braille patterns, which have two by four dots. Empty lines in a row become one.
std::string screenAsText(const Image& screen) {
  constexpr int kDotBits[2][4] = {{0, 1, 2, 6}, {3, 4, 5, 7}};
  std::string text;
  for (int y = 0; y < screen.height; y += 4) {
    std::string line;
    for (int x = 0; x < screen.width; x += 2) {
      int dots = 0;
      for (int dot = 0; dot < 8; ++dot)
        dots |= isLit(screen.at(x + dot / 4, y + dot % 4)) ? 1 << kDotBits[dot / 4][dot % 4] : 0;
      line += dots == 0 ? " "
                        : fmt::format("\xE2{:c}{:c}", static_cast<char>(0xA0 | dots >> 6),
                                      static_cast<char>(0x80 | (dots & 0x3F)));
    }
    line.erase(line.find_last_not_of(' ') + 1);
    if (!line.empty() || (!text.empty() && !text.ends_with("\n\n"))) text += line + "\n";
  }
  return text.empty() ? "(it is black)\n" : text;
}

std::string experimentOf(const StudiedCapture& capture) {
  return std::string(capture.trial ? describe(capture.trial->experiment) : "not the study's own line");
}

report::Table studiedCapturesTable(const Study& study) {
  report::Table table{"Captures",
                      "rlrrrrrr",
                      {"frame", "line", "pixels", "cycles", "at least", "at most", "of a frame", "still"}};
  for (const StudiedCapture& capture : study.captures) {
    const CaptureRecord& record = capture.record();
    const CycleBounds bounds = record.bounds.value_or(CycleBounds{});
    const std::optional<int64_t> still = capture.standstill();
    table
        .add({std::to_string(record.firstFrame), experimentOf(capture), groupedDigits(record.pixels),
              groupedDigits(record.cycles()), groupedDigits(bounds.least), groupedDigits(bounds.most),
              percentOf(record.cycles(), kFrameCycles), still ? std::to_string(*still) : "-"})
        .link = fmt::format("capture-{}", record.firstFrame);
  }
  table.notes.emplace_back(
      "At least: without ordinary routines that the fill calls. At most: with all that runs only in "
      "captures, such as scoring.");
  table.notes.emplace_back("Still: the frames for which the marker could not move.");
  return table;
}

Group animations(const Study& study) {
  Group cards{Layout::Cards, "", {}};
  for (const StudiedCapture& capture : study.captures) {
    const CaptureRecord& record = capture.record();
    const report::Paragraph cost{fmt::format("{} pixels for {} cycles, in frame {}",
                                             groupedDigits(record.pixels), groupedDigits(record.cycles()),
                                             record.firstFrame)};
    cards.blocks.emplace_back(Group{Layout::Card,
                                    experimentOf(capture),
                                    {cost, animationOf(*capture.account)},
                                    fmt::format("capture-{}", record.firstFrame)});
  }
  return {Layout::Illustration, "The fill at work", {animationLegend(), std::move(cards)}};
}

// The instructions that ran, with a gap where others did not.
std::string disassemblyOf(const FillAccount::Routine& routine, const RomSet& roms) {
  std::string text;
  int next = -1;
  for (const uint16_t address : routine.instructions) {
    if (next >= 0 && address != next) text += "\n";
    if (deviceAt(routine.cpu, address) != BusDevice::Rom) {
      text += next == -2 ? "" : fmt::format("{:04X}  (code in RAM)\n", address);
      next = -2;
      continue;
    }
    const Disassembled instruction =
        disassemble6809(std::span(roms.of(routine.cpu)).subspan(address), address);
    text += fmt::format("{:04X}  {}\n", address, instruction.text);
    next = address + instruction.length;
  }
  return text;
}

void addRoutines(report::Blocks& blocks, const StudyResult& result, bool forPage) {
  constexpr size_t kRowsOnTerminal = 8;
  constexpr size_t kRowsOnPage = 60;
  std::vector<FillAccount::Routine> routines = fillRoutinesOf(result.study);
  Cycles total = 0;
  for (const FillAccount::Routine& routine : routines) total += routine.cycles.total();
  routines.resize(std::min(routines.size(), forPage ? kRowsOnPage : kRowsOnTerminal));

  report::Table table{
      "The fill's dearest routines", "lrrrl", {"routine", "cycles", "share", "entries", "runs in"}};
  Group listings{Layout::Illustration, "Their code", {}};
  for (const FillAccount::Routine& routine : routines) {
    const std::string name = nameOf(routine);
    table
        .add({name, groupedDigits(routine.cycles.total()), percentOf(routine.cycles.total(), total),
              groupedDigits(routine.calls), routine.shared ? "ordinary play too" : "captures only"})
        .link = name;
    listings.blocks.emplace_back(
        Group{Layout::Fold, name, {report::Listing{"", disassemblyOf(routine, result.roms)}}, name});
  }
  blocks.emplace_back(std::move(table));
  blocks.emplace_back(std::move(listings));
}

}  // namespace

report::Blocks studyReport(const StudyResult& result, bool forPage) {
  const Study& study = result.study;
  report::Blocks blocks;
  if (result.method) {
    blocks.emplace_back(report::Paragraph{
        fmt::format("How {} fills, from {} captures in a game of {} frames. No symbols were used, so its "
                    "cycles are estimates.",
                    result.name, study.captures.size(), groupedDigits(study.replay.length()))});
    blocks.emplace_back(findingsOf(study, *result.method));
  } else {
    blocks.emplace_back(
        report::Paragraph{fmt::format("CANNOT TELL how {} fills. {}", result.name, whyItCannotTell(study)),
                          report::Tone::Unsure});
    const std::string caption =
        fmt::format("The screen where it stopped, at frame {}", study.replay.length());
    blocks.push_back(forPage ? report::Block(report::Picture{encodePng(study.screen), caption, 0.75})
                             : report::Listing{caption, screenAsText(study.screen)});
  }
  if (study.captures.empty()) return blocks;
  blocks.emplace_back(studiedCapturesTable(study));
  if (forPage) blocks.emplace_back(animations(study));
  if (result.ranking) {
    report::Table ranking = rankingTable(*result.ranking);
    for (report::Row& row : ranking.rows) {
      const size_t bytes = std::ranges::find(ranking.headings, "bytes") - ranking.headings.begin();
      if (std::ranges::count(row.cells, StudyResult::kGameName) != 0) row.cells.at(bytes) = "?";
    }
    ranking.notes.push_back(
        fmt::format("Our strategies filled the same {} lines, unpaced.", result.list.captures.size()));
    blocks.emplace_back(std::move(ranking));
  }
  addRoutines(blocks, result, forPage);
  return blocks;
}

}  // namespace qixlab
