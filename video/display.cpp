#include "video/display.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "video/palette.h"

namespace qixlab {

void Display::repaint() {
  loadColours();
  const Monitor before = state_.monitor;
  state_.monitor.linesDrawn = 0;
  drawLinesBefore(kScreenSize);
  state_.monitor = before;
  scheduleNextLine();
}

void Display::loadColours() {
  const uint8_t* bank = &state_.palette[(state_.paletteBank & 3) << 8];
  std::transform(bank, bank + colours_.size(), colours_.begin(), paletteColour);
  ++look_;
}

void Display::writePalette(uint16_t index, uint8_t entry, int64_t now) {
  if (index >> 8 == state_.paletteBank && state_.palette[index] != entry) {
    drawUpToBeam(now);
    colours_[index & 0xFF] = paletteColour(entry);
    ++look_;
  }
  state_.palette[index] = entry;
}

void Display::selectPaletteBank(uint8_t bank, int64_t now) {
  if (bank == state_.paletteBank) return;
  drawUpToBeam(now);
  state_.paletteBank = bank;
  loadColours();
}

void Display::setFlipped(bool flipped) {
  if (flipped != state_.flipped) ++look_;
  state_.flipped = flipped;
}

void Display::writeCrtc(uint8_t value, int64_t now) {
  state_.crtc.write(value);
  const std::optional<Raster> raster = state_.crtc.raster();
  Monitor& monitor = state_.monitor;
  if (monitor.locked == raster.has_value() && raster.value_or(monitor.raster) == monitor.raster) return;
  monitor.locked = raster.has_value();
  monitor.raster = raster.value_or(monitor.raster);
  // A frame that has become shorter than the time already spent on it ends at once.
  monitor.blankingStart += std::max<int64_t>(0, now - monitor.pictureEnd());
  ++look_;
  scheduleNextLine();
}

void Display::returnToTop(int64_t now) {
  Monitor& monitor = state_.monitor;
  monitor.blankingStart += now - monitor.top();
  monitor.linesDrawn = 0;
  scheduleNextLine();
}

void Display::finishPicture(int64_t now) {
  drawLinesBefore(kScreenSize);
  state_.monitor.blankingStart = now;
  state_.monitor.linesDrawn = 0;
  scheduleNextLine();
}

void Display::scheduleNextLine() {
  const Monitor& monitor = state_.monitor;
  nextLineDue_ = monitor.top() + int64_t{monitor.linesDrawn} * monitor.raster.lineCycles;
}

// A line shows the writes stamped before its start, so the line that the beam is on is complete.
void Display::drawUpToBeam(int64_t now) {
  if (now < nextLineDue_) return;
  const Monitor& monitor = state_.monitor;
  drawLinesBefore(monitor.linesDrawn + 1 + (now - nextLineDue_) / monitor.raster.lineCycles);
  scheduleNextLine();
}

void Display::drawLinesBefore(int end) {
  Monitor& monitor = state_.monitor;
  const Crtc& crtc = state_.crtc;
  if (monitor.linesDrawn == 0) monitor.rowAddress = crtc.startAddress();
  int rowLine = monitor.linesDrawn % crtc.linesPerRow();
  for (int line = monitor.linesDrawn; line < std::min(end, kScreenSize); ++line) {
    drawLine(line, videoRamRow(monitor.rowAddress, rowLine));
    if (++rowLine < crtc.linesPerRow()) continue;
    rowLine = 0;
    monitor.rowAddress = (monitor.rowAddress + crtc.registers[Crtc::kHorizontalShown]) & Crtc::kAddressMask;
  }
  monitor.linesDrawn = std::max(monitor.linesDrawn, end);
}

inline void Display::drawLine(int line, uint8_t row) {
  const unsigned flip = state_.flipped ? 0xFF : 0;
  const uint8_t* pens = &state_.ram[(row ^ flip) << 8];
  uint32_t* pixels = &picture_.raster[line << 8];
  // Changes are noted by row, so they only serve a line that is its row's one viewer.
  const bool ownsRow = row == line;
  uint32_t changed = ownsRow ? std::exchange(changedChunks_[row ^ flip], 0) : 0;

  if (ownsRow && drawnInLook_[line] == look_) {
    for (; changed != 0; changed &= changed - 1) {
      const int first = std::countr_zero(changed) * kChunkPixels;
      for (int at = first; at < first + kChunkPixels; ++at) pixels[at ^ flip] = colours_[pens[at]];
    }
    return;
  }
  const Monitor& monitor = state_.monitor;
  const bool shown = monitor.locked && line < monitor.raster.shownLines;
  const int width = shown ? std::min(monitor.raster.shownPixels, kScreenSize) : 0;
#pragma GCC unroll 8
  for (int at = 0; at < width; ++at) pixels[at] = colours_[pens[at ^ flip]];
  std::fill(pixels + width, pixels + kScreenSize, 0);
  drawnInLook_[line] = ownsRow && width == kScreenSize ? look_ : 0;
}

}  // namespace qixlab
