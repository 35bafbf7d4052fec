// A page on which a person can check what was seen: each capture in the footage, beside the field rebuilt.
#include <fmt/format.h>

#include <algorithm>

#include "core/formats/png.h"
#include "core/helix/reference_fill.h"
#include "core/rules/game_facts.h"
#include "frontend/footage/measure/report.h"

namespace qixlab {
namespace {

report::Group claimedChart(const MeasureReport& report) {
  const GameFigures& figures = report.measurement.figures;
  const double end = std::max(figures.frames, 1.0);
  report::Chart chart("Red dots are deaths, and orange ones are the video's own breaks.", 160, {0, end},
                      {0, 100});
  for (const int percent : {0, 50, 100}) chart.tick(percent, fmt::format("{}%", percent));
  for (const double time : {0.0, end}) chart.label(time, fmt::format("{:.1f} s", report.seconds(time)));
  const std::vector<TimelineEntry> entries = timelineOf(figures);
  std::vector<report::Point> steps{{0, 0}};
  for (const TimelineEntry& entry : entries) {
    steps.push_back({entry.time, steps.back().y});
    steps.push_back({entry.time, entry.claimed.value_or(steps.back().y)});
  }
  steps.push_back({end, steps.back().y});
  chart.line(steps, look::kBright);
  for (size_t i = 0; i < entries.size(); ++i) {
    const TimelineEntry& entry = entries[i];
    chart.dot(steps[2 * i + 2],
              entry.kind == "death" ? report::kAlarm
              : entry.claimed       ? look::kSky
                                    : look::kOrange,
              fmt::format("{:.1f} s: {}", report.seconds(entry.time), entry.text));
  }
  return {report::Layout::Illustration, "Claimed share", {chart}};
}

Image rebuiltPicture(const Field& field, const Capture& capture) {
  constexpr uint32_t kNewLine = 0xFF40FF;
  constexpr int kCrossReach = 4;
  Image picture(kScreenSize, kScreenSize);
  const auto set = [&](FieldPoint point, uint32_t colour) {
    picture.set(point.x + kGame.left, point.y + kGame.top, colour);
  };
  for (int y = 0; y < Field::kHeight; ++y) {
    for (int x = 0; x < Field::kWidth; ++x) {
      const FieldPixel pixel = field[{x, y}];
      if (pixel == FieldPixel::Wall) set({x, y}, kGame.white);
      if (pixel == FieldPixel::Fast) set({x, y}, kGame.fastFill);
      if (pixel == FieldPixel::Slow) set({x, y}, kGame.slowFill);
    }
  }
  FieldPoint at = capture.line.front();
  for (const FieldPoint corner : capture.line) {
    for (; at != corner; at = at + stepTowards(at, corner)) set(at, kNewLine);
  }
  for (const FieldPoint qix : capture.qix) {
    for (const FieldPoint step : kFieldSteps) {
      for (int i = 0; i <= kCrossReach; ++i) set(qix + step * i, kGame.green);
    }
  }
  return picture;
}

report::Blocks capturePictures(const MeasureReport& report) {
  report::Blocks pairs;
  Field field;
  for (const MeasuredCapture& seen : report.measurement.figures.captures) {
    if (seen.png.empty()) break;
    referenceFill(field, seen.capture);
    const std::string when = seen.watched
                                 ? fmt::format("the footage just after {:.1f} s", report.seconds(seen.time))
                                 : "the footage, with an area claimed out of sight";
    pairs.emplace_back(report::Group{
        report::Layout::Columns,
        "",
        {screenPicture(seen.png, when),
         screenPicture(encodePng(rebuiltPicture(field, seen.capture)),
                       fmt::format("rebuilt: {} percent", formatFigure(percentOfField(seen), 1)))}});
  }
  return pairs;
}

}  // namespace

std::string formatMeasurementHtml(const MeasureReport& report) {
  report::Blocks blocks = measureBlocks(report);
  blocks.insert(blocks.begin() + 1, claimedChart(report));
  if (const report::Blocks pairs = capturePictures(report); !pairs.empty()) {
    const report::Paragraph note{
        "The new line is magenta, and a green cross is where the Qix was as it closed.", report::Tone::Note};
    blocks.emplace_back(report::Group{report::Layout::Illustration,
                                      "What was seen",
                                      {note, report::Group{report::Layout::Cards, "", pairs}}});
  }
  return footagePage(report.footage, "as measured", blocks);
}

}  // namespace qixlab
