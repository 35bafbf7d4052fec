#include "frontend/overlay/overlay.h"

#include <cmath>

#include "core/helix/strategies.h"
#include "frontend/overlay/sections.h"
#include "frontend/overlay/style.h"

namespace qixlab {
namespace {

double drawPanelHeader(Canvas& canvas, const Overlay& overlay, const Board& board) {
  const TextStyle note = look::kSmall.aligned(Align::Right);
  const bool estimated = overlay.profiler().estimated();
  canvas.text(kPanelLeft, 30, estimated ? "Cycle budget (estimate)" : "Cycle budget", look::kTitle);
  canvas.text(kPanelRight, 30, "frame " + look::grouped(std::max<int64_t>(board.state().frame - 1, 0)), note);
  canvas.text(kPanelLeft, 48, look::grouped(kFrameCycles) + " cycles a frame per 6809", look::kSmall);
  if (estimated) canvas.text(kPanelRight, 48, "no annotations", note.coloured(look::kOrange));
  if (const std::string fill = overlay.fillInUse(board); !fill.empty())
    canvas.text(kPanelRight, 48, "fill: " + fill.substr(0, kLongestFillName), note.coloured(look::kBright));
  return 60;
}

void paintPicture(Canvas& canvas, const Picture& picture, int height) {
  canvas.bitmap({0, 0, height * 0.75, height * 1.0}, uprightPixels(picture), kScreenSize);
}

}  // namespace

Overlay::Overlay(Profiler profiler) : profiler_(std::move(profiler)) {
  for (const CpuId cpu : {CpuId::Video, CpuId::Data}) {
    if (const auto& code = profiler_.symbols()[cpu]) addClassNames(namedClasses_, code->namedClasses());
  }
}

bool Overlay::hasFills() const {
  return profiler_.marksCaptures() || profiler_.estimated() || profiler_.captureInProgress() != nullptr ||
         !profiler_.recentCaptures().empty();
}

std::vector<ClassShare> Overlay::shares(CpuId cpu, const CpuBudget& budget) const {
  const auto& code = profiler_.symbols()[cpu];
  return classShares(budget.cycles, budget.named,
                     code ? code->namedClasses() : std::span<const std::string>(), namedClasses_);
}

std::vector<ClassShare> Overlay::totalShares() const {
  std::vector<ClassShare> both = shares(CpuId::Video, totals_.video);
  const std::vector<ClassShare> data = shares(CpuId::Data, totals_.data);
  for (size_t i = 0; i < both.size(); ++i) both[i].cycles += data[i].cycles;
  return both;
}

void Overlay::addFrame(const Board& board, const FrameLog& log) {
  profiler_.addFrame(board, log);
  if (history_.size() == kChartFrames) history_.pop_front();
  history_.push_back(profiler_.budget());
  for (const CpuId cpu : k6809s) {
    totals_[cpu].cycles += profiler_.budget().cpus[cpu].cycles;
    totals_[cpu].named += profiler_.budget().cpus[cpu].named;
  }

  fillReads_.clear();
  fillWrites_.clear();
  if (profiler_.budget().cpus.video.fill() == 0) return;
  std::span<const Access> rest = log.of(CpuId::Video).accesses;
  for (const Timeline::Span& span : profiler_.timeline(CpuId::Video).spans) {
    for (const Access& access : takeAccesses(rest, span.end)) {
      if (isFill(span.activity) && access.pixel != Access::kNoPixel) {
        (access.write ? fillWrites_ : fillReads_).push_back(access.pixel);
      }
    }
  }
}

std::string Overlay::fillInUse(const Board& board) const {
  if (profiler_.estimated()) return {};
  const auto address = profiler_.symbols().video->assembly().findSymbol("fill_strategy");
  if (!address) return {};
  const size_t number = board.peek(CpuId::Video, *address);
  if (number >= kFillNames.size()) return "not chosen yet";
  if (number != static_cast<size_t>(FillStrategy::Flood) && !profiler_.ownFill().empty()) {
    return profiler_.ownFill();
  }
  return std::string(kFillNames[number]);
}

void Overlay::draw(Canvas& canvas, const Board& board, OverlayView view) const {
  draw(canvas, board, view, "Run it with --fill quadtree.");
}

void Overlay::draw(Canvas& canvas, const Board& board, OverlayView view, const std::string& fillHint) const {
  constexpr double kRounding = 1;  // a canvas is a whole number of pixels
  canvas.clear(look::kBackground);
  const Box whole = canvas.bounds();
  if (whole.width + kRounding < kWidth || whole.height + kRounding < kLeastHeight)
    return drawCompactPanel(canvas, *this, board, view, fillHint);

  Box area = withoutTop({kPanelLeft, 0, kPanelSpan, whole.height}, drawPanelHeader(canvas, *this, board));
  area = drawBudgetMeter(canvas, area, *this, CpuId::Video);
  if (view == OverlayView::Budget) {
    area = drawBudgetChart(canvas, area, 84, *this, CpuId::Video);
    area = drawBudgetMeter(canvas, area, *this, CpuId::Data);
    area = drawBudgetChart(canvas, area, 44, *this, CpuId::Data);
    if (!hasFills()) return drawClassTable(canvas, area, *this);
    area = drawClassLegend(canvas, area, *this);
    drawCaptureTable(canvas, drawCaptureCard(canvas, area, profiler_), profiler_);
    return;
  }
  const double cardTop = std::min(whole.height, kHeight + 40) - (hasFills() ? kCaptureCardHeight : 0) - 14;
  drawView(canvas, {area.x, area.y, area.width, cardTop - area.y - 8}, *this, board, view, fillHint);
  if (hasFills()) drawCaptureCard(canvas, withoutTop(area, cardTop - area.y), profiler_);
}

const Overlay& observeOverlay(Runner& runner, const Setup& setup) {
  return runner.observe(
      [profiler = setup.profiler()](const Board& board) { return Overlay(profiler(board)); });
}

Image framedPicture(const Picture& picture, int height) {
  Canvas canvas(height * 3 / 4, height, 1);
  paintPicture(canvas, picture, height);
  return canvas.image();
}

Image pictureWithOverlay(const Board& board, const Overlay& overlay, OverlayView view, int height) {
  const double scale = height / Overlay::kHeight;
  Canvas panel(static_cast<int>(std::lround(Overlay::kWidth * scale)), height, scale);
  overlay.draw(panel, board, view);
  const int pictureWidth = height * 3 / 4;
  Canvas both(pictureWidth + panel.columns(), height, 1);
  paintPicture(both, board.picture(), height);
  both.bitmap({pictureWidth * 1.0, 0, panel.columns() * 1.0, height * 1.0}, panel.pixels(), panel.columns());
  return both.image();
}

}  // namespace qixlab
