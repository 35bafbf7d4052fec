// The overlay in a narrow column or a low strip.
#include "frontend/overlay/sections.h"
#include "frontend/overlay/style.h"
#include "frontend/overlay/text_fit.h"

namespace qixlab {
namespace {

constexpr double kCompactMargin = 8;
constexpr double kCompactGutter = 16;
constexpr double kLeastCompactColumn = 115;
constexpr double kFillNameHeight = 18;
constexpr double kLeastChartHeight = 24;

Box drawFillName(Canvas& canvas, const Box& area, const Overlay& overlay, const Board& board) {
  const bool estimated = overlay.profiler().estimated();
  if (!estimated && overlay.fillInUse(board).empty()) return area;
  const TextStyle style = look::kSmall.coloured(estimated ? look::kOrange : look::kBright);
  const std::string name = estimated ? "all estimated" : "fill: " + overlay.fillInUse(board);
  canvas.text(area.x, area.y + 13, cutToWidth(canvas, name, style, area.width), style);
  return withoutTop(area, kFillNameHeight);
}

// The video CPU's chart, and its legend if there is room.
Box drawCompactChart(Canvas& canvas, Box area, const Overlay& overlay) {
  constexpr double kTallestChart = 120;
  const double legend = classLegendHeight(overlay, area.width);
  const bool hasLegend = area.height >= kBudgetChartMargins + 2 * kLeastChartHeight + legend;
  const double height = std::min(area.height - kBudgetChartMargins - (hasLegend ? legend : 0), kTallestChart);
  if (height < kLeastChartHeight) return area;
  area = drawBudgetChart(canvas, area, height, overlay, CpuId::Video);
  return hasLegend ? drawClassLegend(canvas, area, overlay) : area;
}

}  // namespace

void drawCompactPanel(Canvas& canvas, const Overlay& overlay, const Board& board, OverlayView view,
                      const std::string& fillHint) {
  const Box whole = canvas.bounds();
  Box figures{kCompactMargin, 2, whole.width - 2 * kCompactMargin, whole.height - 4};
  const bool twoColumns =
      whole.width > whole.height && figures.width >= 2 * kLeastCompactColumn + kCompactGutter;
  if (twoColumns) figures.width = (figures.width - kCompactGutter) / 2;
  Box second = figures;
  second.x = figures.right() + kCompactGutter;
  const bool strip = figures.height < kBudgetMeterHeight + kCaptureSummaryHeight;
  // In one column, a view comes before all but the first meter.
  const bool viewFollows = !twoColumns && view != OverlayView::Budget;
  const auto fits = [&](double height) {
    return figures.height >= height + (viewFollows ? figures.width : 0);
  };

  figures = drawBudgetMeter(canvas, figures, overlay, CpuId::Video);
  if (fits(kBudgetMeterHeight + (overlay.hasFills() ? kCaptureSummaryHeight + kFillNameHeight : 0)))
    figures = drawBudgetMeter(canvas, figures, overlay, CpuId::Data);
  if (overlay.hasFills() && fits(kCaptureSummaryHeight))
    figures = drawCaptureSummary(canvas, figures, overlay.profiler());
  if (figures.height >= kFillNameHeight) figures = drawFillName(canvas, figures, overlay, board);

  if (twoColumns) drawCaptureTable(canvas, figures, overlay.profiler());
  const Box rest = twoColumns ? second : figures;
  if (view != OverlayView::Budget) {
    drawView(canvas, rest, overlay, board, view, fillHint);
  } else if (strip && twoColumns && overlay.hasFills()) {
    drawCaptureSummary(canvas, rest, overlay.profiler());
  } else if (strip && twoColumns) {
    drawBudgetMeter(canvas, rest, overlay, CpuId::Data);
  } else {
    const Box underChart = drawCompactChart(canvas, rest, overlay);
    if (!twoColumns) drawCaptureTable(canvas, underChart, overlay.profiler());
  }
}

}  // namespace qixlab
