#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "frontend/profile/capture_images.h"
#include "frontend/profile/illustrations.h"

namespace qixlab {
namespace {

using report::Layout;

// `slots` frames span the width, so that charts of the same capture share a scale.
report::Chart captureChart(const CaptureRecord& record, int slots) {
  constexpr int kFewestSlots = 12;
  slots = std::max({slots, record.frames(), kFewestSlots});
  report::Chart chart("Cycles in each frame", 40, {0, 1.0 * slots}, {0, kFrameCycles});
  for (size_t frame = 0; frame < record.perFrame.size(); ++frame) {
    const Cycles all = record.perFrame[frame];
    const Cycles paint = frame < record.paintPerFrame.size() ? record.paintPerFrame[frame] : 0;
    const auto bar = [&](CycleClass kind, Cycles from, Cycles to) {
      chart.bar(frame, from, to, look::colourOf(kind),
                fmt::format("frame {}: {} to {}", frame + 1, groupedDigits(to - from), className(kind)));
    };
    bar(CycleClass::Decide, 0, all - paint);
    bar(CycleClass::Paint, all - paint, all);
  }
  chart.tick(0);
  chart.limit(kFrameCycles, fmt::format("budget: {} cycles", groupedDigits(kFrameCycles)));
  chart.label(0, "frame 1");
  chart.label(slots, std::to_string(slots));
  return chart;
}

report::Group captureCard(const ReportedCapture& capture, const std::string& title, int slots,
                          const std::string& anchor = "") {
  const CaptureRecord& record = capture.record;
  std::string cost =
      fmt::format("{}{} cycles, {:.0f}% of a frame; {} pixels", record.estimated ? "Estimate: " : "",
                  groupedDigits(record.cycles()), 100 * record.budgetShare(), groupedDigits(record.pixels));
  if (record.pixels != 0) cost += fmt::format(" at {:.2f}", record.cyclesPerPixel());
  if (record.wideBounds()) cost += ". The cycles may be " + describeBounds(record);
  const std::string frames = record.frames() == 1 ? "1" : fmt::format("1 to {}", record.frames());
  const report::Group pictures{Layout::Columns,
                               "",
                               {report::Picture{capture.paintedPng, "Frame painted: " + frames},
                                report::Picture{capture.touchedPng, "Times read or written"}}};
  report::Blocks blocks{report::Paragraph{cost, report::Tone::Note}, captureChart(record, slots), pictures};
  if (record.correct == false)
    blocks.emplace_back(report::Paragraph{"Wrong: " + record.mistake + ".", report::Tone::Bad});
  return {Layout::Card, title, std::move(blocks), anchor};
}

report::Legend picturesLegend() {
  constexpr const char* kTouches[] = {"1", "2", "3-4", "5-8", "9-16", "more"};
  report::Legend legend{
      "The left picture runs from purple, the capture's first frame, to yellow, its last. Grey was solid "
      "already. The right picture counts each pixel's bus accesses:",
      {}};
  for (size_t i = 0; i < kHeatRamp.size(); ++i) legend.keys.push_back({kHeatRamp[i], kTouches[i]});
  return legend;
}

enum class GrowthAxis : bool { Pixels, Corners };

// A run's captures as dots, on logarithmic scales that fit all the result's runs.
report::Chart growthChart(const ProfileResult& result, const FillRun& run, GrowthAxis axis) {
  // Zero has a place on the scale, just left of 1.
  const auto scaled = [](double value) { return std::log10(std::max(value, 0.5)); };
  const auto pointOf = [&](const FillRun& of, size_t index) {
    const CaptureRecord& record = of.captures[index].record;
    const int pixels = record.correct ? record.expectedPixels : record.pixels;
    const int corners = result.shapes[index].value_or(CaptureShape{}).corners;
    return report::Point{scaled(axis == GrowthAxis::Pixels ? pixels : corners), scaled(record.cycles())};
  };
  report::Axis x{scaled(0), 1};
  report::Axis y{std::floor(scaled(kFrameCycles)), std::ceil(scaled(kFrameCycles))};
  for (const FillRun& any : result.runs) {
    for (size_t i = 0; i < any.captures.size(); ++i) {
      const report::Point point = pointOf(any, i);
      x.high = std::max(x.high, std::ceil(point.x));
      y = {std::max(0.0, std::min(y.low, std::floor(point.y))), std::max(y.high, std::ceil(point.y))};
    }
  }
  const auto powerOfTen = [](int power) {
    return std::string("100").substr(0, power % 3 + 1) + std::array{"", "k", "M", "G"}.at(power / 3);
  };
  report::Chart chart(axis == GrowthAxis::Pixels ? "Cycles by pixels" : "Cycles by corners", 120, x, y);
  for (int power = static_cast<int>(y.low); power <= y.high; ++power) chart.tick(power, powerOfTen(power));
  for (int power = 0; power <= x.high; power += x.high > 3 ? 2 : 1) chart.label(power, powerOfTen(power));
  chart.limit(scaled(kFrameCycles));
  for (size_t i = 0; i < run.captures.size(); ++i)
    chart.dot(pointOf(run, i), look::kSky, i < kIllustratedCaptures ? fmt::format("capture {}", i + 1) : "");
  return chart;
}

}  // namespace

report::Legend fillLegend(const std::string& text) {
  return {text,
          {{look::colourOf(CycleClass::Paint), "paint"}, {look::colourOf(CycleClass::Decide), "decide"}}};
}

report::Group growthIllustration(const ProfileResult& result) {
  report::Group cards{Layout::Cards, "", {}};
  for (const FillRun* run : result.ranking()) {
    report::Group charts{Layout::Columns, "", {growthChart(result, *run, GrowthAxis::Pixels)}};
    if (!result.estimatedCaptures) charts.blocks.emplace_back(growthChart(result, *run, GrowthAxis::Corners));
    cards.blocks.emplace_back(report::Group{Layout::Card, run->name, {charts}});
  }
  const report::Paragraph note{
      "Each dot is a capture. The scales are logarithmic and the same for every strategy; the dashed line is "
      "one frame.",
      report::Tone::Note};
  return {Layout::Illustration, "How the cost grows", {note, cards}};
}

report::Group capturesIllustration(const ProfileResult& result) {
  const size_t shown = std::min(result.labels.size(), kIllustratedCaptures);
  report::Picker picker{
      shown < result.labels.size() ? fmt::format("Pick one of the first {}:", shown) : "Pick one:", {}};
  for (size_t i = 0; i < shown; ++i) picker.links.push_back({std::to_string(i + 1), captureAnchor(i)});

  const std::vector<const FillRun*> ranked = result.ranking();
  report::Group captures{ranked.size() == 1 ? Layout::Cards : Layout::Illustration, "", {}};
  for (size_t i = 0; i < shown; ++i) {
    const std::string title = fmt::format("{}. {}", i + 1, result.labels[i]);
    if (ranked.size() == 1) {
      captures.blocks.emplace_back(captureCard(ranked.front()->captures[i], title, 0, captureAnchor(i)));
      continue;
    }
    int slots = 0;
    for (const FillRun* run : ranked) slots = std::max(slots, run->captures[i].record.frames());
    report::Group cards{Layout::Cards, "", {}, captureAnchor(i)};
    for (const FillRun* run : ranked)
      cards.blocks.emplace_back(captureCard(run->captures[i], run->name, slots));
    captures.blocks.emplace_back(report::Group{i == 0 ? Layout::OpenFold : Layout::Fold, title, {cards}});
  }
  return {Layout::Illustration,
          "Each capture",
          {fillLegend("The bars are each frame's cycles:"), picturesLegend(), picker, captures}};
}

}  // namespace qixlab
