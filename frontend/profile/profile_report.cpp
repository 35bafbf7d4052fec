#include "frontend/profile/profile_report.h"

#include "frontend/profile/baseline_tables.h"
#include "frontend/profile/frame_tables.h"
#include "frontend/profile/illustrations.h"

namespace qixlab {
namespace {

void append(report::Blocks& blocks, std::vector<report::Table> tables) {
  for (report::Table& table : tables) blocks.emplace_back(std::move(table));
}

void addFigures(const ProfileResult& result, size_t top, report::Blocks& blocks) {
  if (result.play) append(blocks, frameTables(result, *result.play, top));
  if (result.labels.empty()) return;
  const bool several = result.runs.size() > 1;
  if (several) {
    blocks.insert(blocks.end(), {rankingTable(result), fillLegend("The bars are cycles:")});
    append(blocks, rankingsApart(result));
  }
  append(blocks,
         {several ? screensTable(result) : capturesTable(result, result.runs.front()), partsTable(result)});
}

void addMistakes(const ProfileResult& result, report::Blocks& blocks) {
  for (const std::string& mistake : firstMistakes(result))
    blocks.emplace_back(report::Paragraph{mistake, report::Tone::Bad});
}

report::Group runDetails(const ProfileResult& result, const FillRun& run, size_t top) {
  report::Group details{report::Layout::Illustration, "", {}};
  if (result.runs.size() > 1)
    details = {
        run.own ? report::Layout::OpenFold : report::Layout::Fold, run.name, {capturesTable(result, run)}};
  append(details.blocks, hotSpotTables(result, run, top));
  for (const FillRun::Cpu& cpu : run.cpus) {
    if (cpu.code && !cpu.spots.lines.empty())
      details.blocks.emplace_back(sourceIllustration(result, run, cpu));
  }
  return details;
}

}  // namespace

// A terminal shows the end first, so the verdicts come last here and first on the page.
std::string textReport(const ProfileResult& result, size_t top, const BaselineComparison* baseline) {
  report::Blocks blocks{report::Paragraph{describeProfile(result)}};
  addFigures(result, top, blocks);
  append(blocks, hotSpotTables(result, result.mainRun(), top));
  addMistakes(result, blocks);
  if (baseline != nullptr) append(blocks, baselineTables(*baseline, top));
  return report::asText(blocks);
}

std::string htmlReport(const ProfileResult& result, size_t top, const BaselineComparison* baseline) {
  constexpr size_t kFewestForGrowth = 3;
  report::Blocks blocks{report::Paragraph{describeProfile(result)}};
  addMistakes(result, blocks);
  if (baseline != nullptr) append(blocks, baselineTables(*baseline, top));
  for (const FillRun::Cpu& cpu : result.runs.front().cpus) {
    if (result.play) blocks.emplace_back(framesIllustration(result, cpu));
  }
  addFigures(result, top, blocks);
  if (result.labels.size() >= kFewestForGrowth) blocks.emplace_back(growthIllustration(result));
  if (!result.labels.empty()) blocks.emplace_back(capturesIllustration(result));
  report::Group details{report::Layout::Illustration, "Where the cycles went", {}};
  for (const FillRun* run : result.ranking()) details.blocks.emplace_back(runDetails(result, *run, top));
  blocks.emplace_back(std::move(details));
  return report::asPage(result.labels.empty() ? "What the program costs" : "What the fills cost", blocks);
}

}  // namespace qixlab
