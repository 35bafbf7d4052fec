#include "core/check/tear_finder.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace qixlab::check {
namespace {

constexpr Cycles kLongestPause = 1500;  // within a drawing
constexpr int kWidestGap = 4;           // pixels
constexpr int kFramesRemembered = 32;
constexpr size_t kMostTearsRemembered = 64;
constexpr int kTearsOfAFault = 3;

}  // namespace

void TearFinder::beginFrame(const BoardState& state) {
  const VideoState& video = state.video;
  const Raster& raster = video.monitor.raster;
  frame_ = state.frame - 1;
  regular_ = video.monitor.locked && raster.shownLines == std::ssize(columnTimes_) && frame_ >= 2;
  if (!regular_) return;
  const int firstColumn = videoRamRow(video.crtc.startAddress(), 0);
  for (int line = 0; line < raster.shownLines; ++line) {
    const uint8_t column = (firstColumn + line) ^ (video.flipped ? 0xFF : 0);
    columnTimes_[column] = state.now - (raster.shownLines - line) * raster.lineCycles;
  }
  // A pen may differ from another only in a bit that marks something for the program.
  std::copy_n(&video.palette[video.paletteBank * colours_.size()], colours_.size(), colours_.begin());
  if (colours_ == decltype(colours_){}) std::iota(colours_.begin(), colours_.end(), 0);
}

void TearFinder::noteWrites(const Executed& step, Findings& findings) {
  Drawing& drawing = drawing_;
  for (const Touch& touch : step.touches()) {
    if (!touch.write || touch.device != BusDevice::VideoRam) continue;
    const Cycles stamp = step.stampOf(touch);
    const int column = touch.pixel >> 8, row = touch.pixel & 0xFF;
    const bool changes = colours_[touch.value] != colours_[touch.old];
    const bool near = column >= drawing.left - kWidestGap && column <= drawing.right + kWidestGap &&
                      row >= drawing.bottom - kWidestGap && row <= drawing.top + kWidestGap;
    // A pixel may be rubbed out and drawn again. A third change belongs to the next pass.
    if (!near || stamp - drawing.last > kLongestPause || (changes && changedTwice_[touch.pixel])) {
      endDrawing(findings);
      drawing.start = stamp;
      drawing.left = drawing.right = column;
      drawing.bottom = drawing.top = row;
    }
    drawing.last = stamp;
    drawing.left = std::min(drawing.left, column);
    drawing.right = std::max(drawing.right, column);
    drawing.bottom = std::min(drawing.bottom, row);
    drawing.top = std::max(drawing.top, row);
    if (!changes) continue;

    const int64_t shownIn = frame_ + (stamp >= columnTimes_[column]);
    if (drawing.changed.empty()) drawing.shownIn = shownIn;
    if (shownIn != drawing.shownIn && !drawing.tornAt) {
      drawing.tornAt = step;
      drawing.tornColumn = column;
    }
    if (changedOnce_[touch.pixel]) {
      changedTwice_[touch.pixel] = true;
    } else {
      changedOnce_[touch.pixel] = true;
      drawing.changed.push_back(touch.pixel);
    }
  }
}

void TearFinder::endDrawing(Findings& findings) {
  if (drawing_.tornAt && drawing_.last - drawing_.start <= kFrameCycles)
    judgeTear(*drawing_.tornAt, findings);
  for (const uint16_t pixel : drawing_.changed) changedOnce_[pixel] = changedTwice_[pixel] = false;
  drawing_.changed.clear();
  drawing_.tornAt.reset();
  drawing_.last = 0;
}

void TearFinder::judgeTear(const Spot& at, Findings& findings) {
  const Charge charge{.kind = FaultKind::Tear, .at = at, .certain = false};
  if (findings.allows(charge)) return;
  while (!tears_.empty() &&
         (tears_.size() == kMostTearsRemembered || tears_.front().at.frame < at.frame - kFramesRemembered))
    tears_.pop_front();
  int repeats = 1;
  for (const Tear& earlier : tears_) {
    if (earlier.at.frame != at.frame && earlier.at.pc == at.pc && earlier.repeats >= repeats &&
        std::ranges::any_of(earlier.pixels, [&](uint16_t pixel) { return changedOnce_[pixel]; }))
      repeats = earlier.repeats + 1;
  }
  tears_.push_back({at, repeats, drawing_.changed});
  if (repeats < kTearsOfAFault) return;
  findings.report(charge, [&] {
    return fmt::format(
        "The beam crosses this drawing, at column {}, while it is being made, so one frame shows only part "
        "of it. "
        "That has happened {} times in the same place.",
        drawing_.tornColumn, repeats);
  });
}

}  // namespace qixlab::check
