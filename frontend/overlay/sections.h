// The parts of the overlay. Each draws down from the top of its area, across the whole of its width.
#pragma once

#include "frontend/overlay/overlay.h"

namespace qixlab {

inline constexpr double kPanelLeft = 20;
inline constexpr double kPanelRight = Overlay::kWidth - kPanelLeft;
inline constexpr double kPanelSpan = kPanelRight - kPanelLeft;
inline constexpr size_t kLongestFillName = 20;

inline Box withoutTop(const Box& area, double height) {
  return {area.x, area.y + height, area.width, area.height - height};
}

// These take the height that they need, and return what is left of `area`.
Box drawBudgetMeter(Canvas& canvas, const Box& area, const Overlay& overlay, CpuId cpu);
Box drawBudgetChart(Canvas& canvas, const Box& area, double height, const Overlay& overlay, CpuId cpu);
Box drawClassLegend(Canvas& canvas, const Box& area, const Overlay& overlay);
double classLegendHeight(const Overlay& overlay, double width);
// A legend with each class's cycles in the last frame, for a program that has no captures to show.
void drawClassTable(Canvas& canvas, const Box& area, const Overlay& overlay);
inline constexpr double kBudgetMeterHeight = 35;
inline constexpr double kBudgetChartMargins = 16;

inline constexpr double kCaptureCardHeight = 122;
Box drawCaptureCard(Canvas& canvas, const Box& area, const Profiler& profiler);
// The card's chief figures, for a small panel.
inline constexpr double kCaptureSummaryHeight = 35;
Box drawCaptureSummary(Canvas& canvas, const Box& area, const Profiler& profiler);
void drawCaptureTable(Canvas& canvas, const Box& area, const Profiler& profiler);

// Any view but the budget. It fills `area`, and leaves out its key if that is small.
void drawView(Canvas& canvas, const Box& area, const Overlay& overlay, const Board& board, OverlayView view,
              const std::string& fillHint);

// The whole of a canvas that is too small for the full panel: as much as fits, the most telling first.
void drawCompactPanel(Canvas& canvas, const Overlay& overlay, const Board& board, OverlayView view,
                      const std::string& fillHint);

}  // namespace qixlab
