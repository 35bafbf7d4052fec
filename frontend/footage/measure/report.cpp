#include "frontend/footage/measure/report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "frontend/footage/measure/tuning.h"

namespace qixlab {
namespace {

std::string momentOf(const MeasureReport& report, double time) {
  return fmt::format("{:.1f} s", report.seconds(time));
}

report::Table figureSection(const MeasureReport& report) {
  const GameFigures& figures = report.measurement.figures;
  report::Table section{"Figures", "", {"", "footage", "HELIX", "unit"}};
  for (const FigureRow& row : kFigureRows) {
    const Figure& theirs = figures.*row.figure;
    const Figure& ours = report.helix.*row.figure;
    section.add({std::string(row.label), formatFigure(theirs, row.decimals), formatFigure(ours, row.decimals),
                 std::string(row.unit)});
    if (theirs.estimate && ours.estimate && !theirs.estimate->agreesWith(*ours.estimate)) {
      section.rows.back().cells.push_back(
          fmt::format("DIFFERS by {:+.0f}%", (theirs.estimate->value / ours.estimate->value - 1) * 100));
    }
    if (theirs.doubt != Doubt::None)
      section.notes.push_back(fmt::format("Withheld, {}: {}.", row.label, describeDoubt(theirs.doubt)));
  }
  if (const std::optional<Estimate> speed = commonSpeed(figures, report.helix)) {
    section.notes.push_back(
        fmt::format("One cause would explain all these differences: the footage runs {:.1f}% {}{}.",
                    100 * std::abs(speed->value - 1), speed->value > 1 ? "fast" : "slow",
                    causeOfSpeed(report.footage, speed->value, speed->uncertainty)));
  }
  section.notes.push_back(fmt::format(
      "Frames are the board's, {:.2f} a second, taking the footage to run at true speed.", kFrameRate));
  section.notes.emplace_back("HELIX is measured in the same way, with its factory settings.");
  section.notes.emplace_back(
      "Qix is how often it draws a new line, and time line how long that takes to run out.");
  return section;
}

report::Table captureSection(const MeasureReport& report) {
  report::Table section{"Captures",
                        "",
                        {"capture", "", "% of field", "play stood still, frames", "cycles a pixel",
                         "paint seen moving, frames", "cycles a pixel", "sweep"}};
  std::set<Doubt> doubts;
  const auto add = [&](const std::string& when, const MeasuredCapture& seen) {
    if (!seen.watched || seen.split) return;
    section.add({when, seen.capture.slow ? "slow" : "fast", formatFigure(percentOfField(seen), 1),
                 formatFigure(seen.still, 1), formatFigure(elapsedCyclesPerPixel(seen.still, seen.pixels), 0),
                 formatFigure(seen.paint, 1), formatFigure(elapsedCyclesPerPixel(seen.paint, seen.pixels), 0),
                 std::string(describeSweep(seen.sweep))});
    doubts.insert({seen.pixels.doubt, seen.still.doubt, seen.paint.doubt});
  };
  for (const MeasuredCapture& seen : report.measurement.figures.captures)
    add(momentOf(report, seen.time), seen);
  if (section.rows.empty()) section.add({"not seen"});
  for (const MeasuredCapture& seen : report.helix.captures) add("HELIX", seen);
  section.notes = {
      "Each capture is timed twice: by how long play stood still, and by how long its paint was seen to "
      "spread.",
      "Cycles a pixel are that time over its area, waiting included. The sweep is the way that the paint "
      "went.",
      "The HELIX rows are captures in our own game, measured in the same way."};
  doubts.erase(Doubt::None);
  for (const Doubt doubt : doubts)
    section.notes.push_back(fmt::format("Withheld where {}.", describeDoubt(doubt)));
  return section;
}

report::Table strategySection(const MeasureReport& report) {
  report::Table section{"Frames of work that each strategy would need", "", {"capture", "play stood still"}};
  std::vector<std::string_view> fastEnough;
  std::vector<std::string> verdicts{"too slow for", ""};
  for (const StrategyTime& strategy : report.strategies) {
    section.headings.push_back(strategy.name);
    verdicts.push_back(fmt::format("{} of {}", strategy.tooSlow, strategy.timed));
    if (strategy.tooSlow == 0) fastEnough.push_back(strategy.name);
  }
  for (const auto& [index, cycles] : report.strategies[0].cycles) {
    const MeasuredCapture& seen = report.measurement.figures.captures[index];
    if (!seen.watched) continue;
    section.add({momentOf(report, seen.time), formatFigure(seen.still, 1)});
    for (const StrategyTime& strategy : report.strategies) {
      section.rows.back().cells.push_back(
          fmt::format("{:.1f}", static_cast<double>(strategy.cycles.at(index)) / kFrameCycles));
    }
  }
  if (report.strategies[0].timed == 0) return section;
  section.add(verdicts);
  section.notes.emplace_back(
      "A strategy is too slow for a capture if it needs longer than play stood still.");
  section.notes.push_back(fastEnough.empty()
                              ? "No strategy of ours could have been that fast."
                              : fmt::format("Could have been that fast: {}.", fmt::join(fastEnough, ", ")));
  return section;
}

report::Table screenSection(const MeasureReport& report) {
  const std::vector<SeenScreen>& screens = report.measurement.figures.screens;
  report::Table section{"Each screen", "", {"screen", "from", "claimed"}};
  for (const FigureRow& row : kFigureRows) section.headings.emplace_back(row.label);
  for (size_t i = 0; i < screens.size(); ++i) {
    section.add({std::to_string(i + 1), momentOf(report, screens[i].start),
                 screens[i].traced ? fmt::format("{:.1f}%", screens[i].claimed) : "withheld"});
    for (const FigureRow& row : kFigureRows)
      section.rows.back().cells.push_back(formatFigure(screens[i].figures.*row.figure, row.decimals));
  }
  return section;
}

report::Table timelineSection(const MeasureReport& report) {
  report::Table section{"Timeline", "", {"at", "claimed", ""}};
  for (const TimelineEntry& entry : timelineOf(report.measurement.figures)) {
    section.add({momentOf(report, entry.time), entry.claimed ? fmt::format("{:.1f}%", *entry.claimed) : "",
                 entry.text});
  }
  return section;
}

std::string commentOn(const MeasuredCapture& seen, const MeasureReport& report) {
  if (!seen.watched) return "claimed out of sight, so this is only its outline";
  return fmt::format("at {}; frames that play stood still: {}{}", momentOf(report, seen.time),
                     formatFigure(seen.still, 1), seen.qixSeen ? "" : "; the Qix's place is a guess");
}

report::Facts measureFacts(const MeasureReport& report) {
  constexpr double kNoticedRepeats = 0.1;
  const Measurement& measurement = report.measurement;
  report::Facts findings = describeView(report.footage, measurement.view, measurement.drifted);
  findings.push_back({"play",
                      fmt::format("{:.1f} s of {:.1f} s", measurement.figures.framesInPlay / kFrameRate,
                                  measurement.figures.frames / kFrameRate),
                      "How much of the footage shows the marker in play. The figures come from that part."});
  if (measurement.figures.repeatedShare > kNoticedRepeats) {
    findings.back().text += fmt::format("; {:.0f}% of its frames are repeats, and were dropped",
                                        100 * measurement.figures.repeatedShare);
  }
  if (!measurement.tooPoor.empty())
    findings.push_back({"verdict", "CANNOT TELL: " + measurement.tooPoor, "", report::Tone::Unsure});
  return findings;
}

}  // namespace

report::Blocks measureBlocks(const MeasureReport& report) {
  report::Blocks blocks{measureFacts(report), figureSection(report), captureSection(report)};
  if (!report.strategies.empty()) blocks.emplace_back(strategySection(report));
  if (report.measurement.figures.screens.size() > 1) blocks.emplace_back(screenSection(report));
  if (report::Table timeline = timelineSection(report); !timeline.rows.empty())
    blocks.emplace_back(std::move(timeline));
  if (const std::string tuning = formatTuning(report.measurement.figures, report.helix); !tuning.empty())
    blocks.emplace_back(report::Listing{"Lines of tuning.inc that would match", tuning});
  return blocks;
}

std::string formatMeasurementText(const MeasureReport& report) {
  return report::asText(measureBlocks(report));
}

std::string formatSeenCaptures(const MeasureReport& report) {
  const CaptureList list = listOf(report.measurement.figures);
  if (list.captures.empty()) return "";
  std::istringstream lines(formatCaptureList(list));
  auto capture = list.captures.begin();
  std::string text;
  for (std::string line; std::getline(lines, line); text += line + "\n") {
    if (!line.starts_with("fast ") && !line.starts_with("slow ")) continue;
    line += "  # " + commentOn(report.measurement.figures.captures[capture++->sourceLine], report);
  }
  return text;
}

}  // namespace qixlab
