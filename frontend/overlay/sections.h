// The parts of the overlay. Each draws from `y` down, across the panel, and returns where the next can start.
#pragma once

#include "frontend/overlay/overlay.h"

namespace qixlab {

inline constexpr double kPanelLeft = 20;
inline constexpr double kPanelRight = Overlay::kWidth - kPanelLeft;
inline constexpr double kPanelSpan = kPanelRight - kPanelLeft;
inline constexpr size_t kLongestFillName = 20;

double drawBudgetMeter(Canvas& canvas, double y, const Overlay& overlay, CpuId cpu);
double drawBudgetChart(Canvas& canvas, double y, double height, const Overlay& overlay, CpuId cpu);
double drawClassLegend(Canvas& canvas, double y);

inline constexpr double kCaptureCardHeight = 122;
double drawCaptureCard(Canvas& canvas, double y, const Profiler& profiler);
void drawCaptureTable(Canvas& canvas, double y, const Profiler& profiler);

// These fit themselves into `height`.
void drawBeamView(Canvas& canvas, double y, double height, const Overlay& overlay, const Board& board);
void drawPlanesView(Canvas& canvas, double y, double height, const Overlay& overlay, const Board& board);
void drawQuadtreeView(Canvas& canvas, double y, double height, const Overlay& overlay, const Board& board,
                      bool asGrid);

}  // namespace qixlab
