#include <fmt/format.h>

#include "frontend/overlay/sections.h"
#include "frontend/overlay/style.h"
#include "frontend/overlay/text_fit.h"

namespace qixlab {
namespace {

// Calls `use` with the colour of each class of work, and the stretch of the budget, from 0 to 1, that it
// takes.
template <class Use>
void stackClasses(const std::vector<ClassShare>& shares, Use use) {
  Cycles below = 0;
  const auto share = [](Cycles cycles) { return std::min(static_cast<double>(cycles) / kFrameCycles, 1.0); };
  for (const ClassShare& part : shares) {
    if (part.waiting || part.cycles == 0) continue;
    use(part.colour, share(below), share(below + part.cycles));
    below += part.cycles;
  }
}

// A Qix game's legend has every class. Another program's has those that it has used.
std::vector<ClassShare> legendKeys(const Overlay& overlay) {
  std::vector<ClassShare> keys = overlay.totalShares();
  if (!overlay.hasFills()) {
    std::erase_if(keys, [](const ClassShare& key) { return key.cycles == 0; });
    return keys;
  }
  for (ClassShare& key : keys) {
    if (key.name == "decide" || key.name == "paint") key.name = "fill: " + key.name;
    if (key.name == "qix") key.name = "Qix";
  }
  return keys;
}

size_t legendColumns(double width) { return std::clamp<size_t>(static_cast<size_t>(width / 78), 1, 4); }

}  // namespace

Box drawBudgetMeter(Canvas& canvas, const Box& area, const Overlay& overlay, CpuId cpu) {
  constexpr double kWidthForCycles = 250;
  constexpr double kWidthForOverrun = 310;  // in less, an orange share is all that marks one
  const CpuBudget& budget = overlay.profiler().budget().cpus[cpu];
  const double baseline = area.y + 14;
  const double nameWidth =
      canvas.text(area.x, baseline, cpu == CpuId::Video ? "Video CPU" : "Data CPU", look::kHeading);
  const bool worded = area.width >= kWidthForOverrun;
  if (budget.overrun && worded)
    canvas.text(area.x + nameWidth + 10, baseline, "overrun", look::kSmall.coloured(look::kOrange));
  if (area.width >= kWidthForCycles) {
    canvas.text(area.right() - 50, baseline,
                fmt::format("{}{} / {}", overlay.profiler().estimated() ? "~" : "",
                            look::grouped(budget.busy()), look::grouped(kFrameCycles)),
                look::kBody.aligned(Align::Right));
  }
  canvas.text(area.right(), baseline, fmt::format("{:.0f}%", 100.0 * budget.busy() / kFrameCycles),
              look::kHeading.aligned(Align::Right)
                  .coloured(budget.overrun && !worded ? look::kOrange : look::kBright));
  const Box bar{area.x, area.y + 21, area.width, 10};
  canvas.fill(bar, look::kWell);
  stackClasses(overlay.shares(cpu, budget), [&](uint32_t colour, double from, double to) {
    canvas.fill({bar.x + from * bar.width, bar.y, (to - from) * bar.width, bar.height}, colour);
  });
  return withoutTop(area, kBudgetMeterHeight);
}

Box drawBudgetChart(Canvas& canvas, const Box& area, double height, const Overlay& overlay, CpuId cpu) {
  const Box chart{area.x, area.y + kBudgetChartMargins / 2, area.width, height};
  canvas.fill(chart, look::kWell);
  canvas.horizontalLine(chart.x, chart.y + height / 2, chart.width,
                        look::blend(look::kWell, look::kRule, 160));

  const double barWidth = chart.width / Overlay::kChartFrames;
  double x = chart.right() - barWidth * static_cast<double>(overlay.history().size());
  for (const FrameBudget& frame : overlay.history()) {
    stackClasses(overlay.shares(cpu, frame.cpus[cpu]), [&](uint32_t colour, double from, double to) {
      canvas.fill({x, chart.bottom() - to * height, barWidth, (to - from) * height}, colour);
    });
    if (frame.cpus[cpu].overrun) canvas.fill({x, chart.y - 6, barWidth, 4}, look::kOrange);
    x += barWidth;
  }
  for (int dash = 0; dash + 5 <= chart.width; dash += 8)
    canvas.horizontalLine(chart.x + dash, chart.y, 5, look::kBright);
  if (cpu == CpuId::Data) {  // its chart has more room
    const std::string caption =
        fmt::format("last {} frames; the dashes are the budget", Overlay::kChartFrames);
    canvas.fill({chart.x, chart.y + 3, canvas.textWidth(caption, look::kSmall) + 10, 15}, look::kWell);
    canvas.text(chart.x + 5, chart.y + 14, caption, look::kSmall);
  }
  return withoutTop(area, height + kBudgetChartMargins);
}

double classLegendHeight(const Overlay& overlay, double width) {
  const size_t rows = (legendKeys(overlay).size() + legendColumns(width) - 1) / legendColumns(width);
  return 10 + 17 * static_cast<double>(rows);
}

Box drawClassLegend(Canvas& canvas, const Box& area, const Overlay& overlay) {
  constexpr double kSwatchRoom = 16;
  const std::vector<ClassShare> keys = legendKeys(overlay);
  const size_t columns = legendColumns(area.width);
  const double width = area.width / static_cast<double>(columns);
  for (size_t index = 0; index < keys.size(); ++index) {
    const size_t row = index / columns;
    look::drawKey(canvas, area.x + width * static_cast<double>(index % columns),
                  area.y + 13 + 17 * static_cast<double>(row), keys[index].colour,
                  cutToWidth(canvas, keys[index].name, look::kSmall, width - kSwatchRoom));
  }
  return withoutTop(area, classLegendHeight(overlay, area.width));
}

void drawClassTable(Canvas& canvas, const Box& area, const Overlay& overlay) {
  constexpr double kRowHeight = 19;
  constexpr double kColumnWidth = 80;
  const std::vector<ClassShare> keys = legendKeys(overlay);
  double y = area.y + kRowHeight;
  if (y + kRowHeight * static_cast<double>(keys.size() + 1) > area.bottom()) {
    drawClassLegend(canvas, area, overlay);
    return;
  }
  const auto rightEdge = [&](CpuId cpu) { return area.right() - (cpu == CpuId::Video ? kColumnWidth : 0); };
  canvas.text(area.x, y, "Cycles in the last frame", look::kSmall);
  for (const CpuId cpu : k6809s)
    canvas.text(rightEdge(cpu), y, fmt::format("{} CPU", cpuName(cpu)), look::kSmall.aligned(Align::Right));
  canvas.horizontalLine(area.x, y + 6, area.width, look::kRule);
  y += 3;
  for (const ClassShare& key : keys) {
    y += kRowHeight;
    look::drawKey(canvas, area.x, y, key.colour, cutToWidth(canvas, key.name, look::kSmall, area.width / 2));
    for (const CpuId cpu : k6809s) {
      const std::vector<ClassShare> shares = overlay.shares(cpu, overlay.profiler().budget().cpus[cpu]);
      const Cycles cycles = std::ranges::find(shares, key.name, &ClassShare::name)->cycles;
      canvas.text(rightEdge(cpu), y, cycles == 0 ? "-" : look::grouped(cycles),
                  look::kBody.aligned(Align::Right));
    }
  }
}

}  // namespace qixlab
