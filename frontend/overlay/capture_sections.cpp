#include <fmt/format.h>

#include <cmath>

#include "frontend/overlay/sections.h"
#include "frontend/overlay/style.h"
#include "frontend/overlay/text_fit.h"

namespace qixlab {
namespace {

std::string cyclesText(const CaptureRecord& capture) {
  return (capture.estimated ? "~" : "") + look::grouped(capture.cycles());
}

std::string perPixelText(const CaptureRecord& capture) {
  if (capture.pixels == 0) return "-";
  return fmt::format("{:.{}f}", capture.cyclesPerPixel(), capture.cyclesPerPixel() < 100 ? 2 : 0);
}

bool isWrong(const CaptureRecord& capture) { return !capture.correct.value_or(true); }

std::string verdictText(const CaptureRecord& capture) {
  if (const std::optional<CycleBounds> bounds = capture.wideBounds())
    return fmt::format("estimate: {} to {}", look::grouped(bounds->least), look::grouped(bounds->most));
  if (capture.estimated) return capture.split ? "estimate, a split" : "estimate";
  return capture.fill.substr(0, kLongestFillName) + (isWrong(capture) ? ": WRONG"
                                                     : capture.split  ? ", a split"
                                                                      : "");
}

// Deciding and painting, with a notch wherever a whole frame's budget has gone.
void drawCaptureBar(Canvas& canvas, const Box& bar, const CaptureRecord& capture) {
  const double unit = bar.width / static_cast<double>(std::max<Cycles>(capture.cycles(), kFrameCycles));
  const double painting = unit * static_cast<double>(capture.parts[Activity::Paint]);
  const double deciding = unit * static_cast<double>(capture.cycles()) - painting;
  canvas.fill(bar, look::kRule);
  canvas.fill({bar.x, bar.y, deciding, bar.height}, look::colourOf(CycleClass::Decide));
  canvas.fill({bar.x + deciding, bar.y, painting, bar.height}, look::colourOf(CycleClass::Paint));
  if (unit * kFrameCycles < 4) return;
  for (int frame = 1; frame <= capture.framesOverBudget(); ++frame) {
    canvas.fill({bar.x + unit * kFrameCycles * frame - 1, bar.y, 2, bar.height}, look::kWell);
  }
}

// The one in progress, or else the last. Null before the first.
const CaptureRecord* newestCapture(const Profiler& profiler) {
  if (const CaptureRecord* running = profiler.captureInProgress()) return running;
  return profiler.recentCaptures().empty() ? nullptr : &profiler.recentCaptures().back();
}

}  // namespace

Box drawCaptureSummary(Canvas& canvas, const Box& area, const Profiler& profiler) {
  const double baseline = area.y + 14;
  const Box bar{area.x, area.y + 21, area.width, 10};
  const CaptureRecord* capture = newestCapture(profiler);
  if (capture == nullptr) {
    canvas.text(area.x, baseline, "No capture yet", look::kSmall);
    canvas.fill(bar, look::kWell);
    return withoutTop(area, kCaptureSummaryHeight);
  }
  constexpr double kWidthForWords = 230;
  const bool roomy = area.width >= kWidthForWords;
  const char* title = isWrong(*capture)                         ? "WRONG"
                      : profiler.captureInProgress() != nullptr ? "Filling"
                      : roomy                                   ? "Last capture"
                                                                : "Fill";
  canvas.text(area.x, baseline, title,
              look::kHeading.coloured(isWrong(*capture) ? look::kOrange : look::kBright));
  const std::string cycles = cyclesText(*capture);
  const bool hasUnit = canvas.textWidth(title + (" " + cycles) + " cycles", look::kHeading) <= area.width;
  canvas.text(area.right(), baseline, hasUnit ? cycles + " cycles" : cycles,
              look::kBody.aligned(Align::Right));
  drawCaptureBar(canvas, bar, *capture);
  return withoutTop(area, kCaptureSummaryHeight);
}

Box drawCaptureCard(Canvas& canvas, const Box& area, const Profiler& profiler) {
  const double y = area.y;
  const Box card{area.x, y, area.width, kCaptureCardHeight};
  const double left = card.x + 12;
  const double right = card.right() - 12;
  canvas.fill(card, look::kWell);
  const CaptureRecord* running = profiler.captureInProgress();
  if (newestCapture(profiler) == nullptr) {
    const double middle = card.x + card.width / 2;
    canvas.text(middle, y + 56, "No capture yet", look::kHeading.aligned(Align::Centre));
    canvas.text(middle, y + 75, "Close a line to see what its fill costs.",
                look::kSmall.aligned(Align::Centre));
    return withoutTop(area, card.height);
  }
  const CaptureRecord& capture = *newestCapture(profiler);
  canvas.text(left, y + 21, running != nullptr ? "Filling..." : "Last capture", look::kHeading);
  const bool doubtful = capture.estimated || isWrong(capture);
  canvas.text(right, y + 21, verdictText(capture),
              look::kSmall.aligned(Align::Right).coloured(doubtful ? look::kOrange : look::kMuted));

  const double width = canvas.text(left, y + 53, cyclesText(capture), {26, look::kBright, true});
  canvas.text(left + width + 6, y + 53, "cycles", look::kSmall);
  canvas.text(right, y + 53,
              fmt::format("{}% of a frame", look::grouped(std::lround(100 * capture.budgetShare()))),
              look::kBody.aligned(Align::Right));
  drawCaptureBar(canvas, {left, y + 63, right - left, 8}, capture);

  const auto figure = [&](double x, const std::string& value, const char* label) {
    canvas.text(left + x, y + 94, value, {15, look::kBright, true});
    canvas.text(left + x, y + 110, label, look::kSmall);
  };
  figure(0, look::grouped(capture.pixels), "pixels");
  figure(100, perPixelText(capture), "cycles a pixel");
  figure(232, look::grouped(capture.frames()), "frames spanned");
  return withoutTop(area, card.height);
}

void drawCaptureTable(Canvas& canvas, const Box& area, const Profiler& profiler) {
  constexpr double kRowHeight = 19;
  constexpr double kCyclesWidth = 70;
  const bool narrow = area.width < kPanelSpan;  // and so has only the names and the cycles
  double y = area.y;
  const auto row = [&](const std::array<std::string, 5>& cells, const TextStyle& style) {
    constexpr std::array<double, 4> kRightEdges{164, 244, 304, kPanelSpan};
    y += kRowHeight;
    if (narrow) {
      canvas.text(area.x, y, cutToWidth(canvas, cells[0], style, area.width - kCyclesWidth), style);
      canvas.text(area.right(), y, cells[2], style.aligned(Align::Right));
      return;
    }
    canvas.text(area.x, y, cells[0], style);
    for (size_t i = 0; i < kRightEdges.size(); ++i) {
      canvas.text(area.x + kRightEdges[i], y, cells[i + 1], style.aligned(Align::Right));
    }
  };
  const auto roomFor = [&](int rows) { return y + rows * kRowHeight + 10 <= area.bottom(); };
  y += 5;
  if (profiler.recentCaptures().empty() || !roomFor(2)) return;
  row({narrow ? "Captures" : "Recent captures", "pixels", "cycles", "a pixel", "frames"}, look::kSmall);
  canvas.horizontalLine(area.x, y + 6, area.width, look::kRule);
  y += 3;
  const std::deque<CaptureRecord>& captures = profiler.recentCaptures();
  for (auto capture = captures.rbegin(); capture != captures.rend() && roomFor(1); ++capture) {
    constexpr size_t kLongestName = 14;
    const std::string name = capture->wideBounds() ? "rough estimate"
                             : capture->estimated  ? "estimate"
                             : isWrong(*capture)   ? capture->fill.substr(0, kLongestName / 2) + " WRONG"
                                                   : capture->fill.substr(0, kLongestName);
    row({name, look::grouped(capture->pixels), cyclesText(*capture), perPixelText(*capture),
         look::grouped(capture->frames())},
        look::kBody.coloured(isWrong(*capture) ? look::kOrange : look::kBright));
  }
}

}  // namespace qixlab
