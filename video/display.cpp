#include "video/display.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

#include "video/palette.h"

namespace qixlab {
namespace {

int64_t bitmapSize(const Raster& raster) { return int64_t{MameBitmaps::rowLength(raster)} * raster.lines; }

template <int kDirection>
void colourChunk(const std::array<uint32_t, 256>& colours, const uint8_t* pens, uint32_t* pixels) {
#pragma GCC unroll 8
  for (int i = 0; i < kChunkPixels; ++i) pixels[i * kDirection] = colours[pens[i]];
}

}  // namespace

void Display::repaint() {
  // What MAME's bitmaps have been through is not part of the state, so it is known from power-on only.
  bitmaps_.reset();
  largestBitmap_ = state_.monitor.locked ? std::numeric_limits<int64_t>::max() : bitmapSize(Raster{});
  loadColours();
  const Monitor before = state_.monitor;
  state_.monitor.linesDrawn = 0;
  keepsHistory_ = false;
  drawLinesBefore(kScreenSize);
  keepsHistory_ = true;
  history_.clear();
  state_.monitor = before;
  scheduleNextLine();
}

void Display::loadColours() {
  for (size_t index = 0; index < state_.palette.size(); ++index)
    colours_[index >> 8][index & 0xFF] = paletteColour(state_.palette[index]);
  ++generation_;
}

void Display::writePixel(uint16_t address, uint8_t pen, int64_t now) {
  drawUpToBeam(now);
  writePixelWithNoLineDue(address, pen);
}

void Display::writePalette(uint16_t index, uint8_t entry, int64_t now) {
  if (index >> 8 == state_.paletteBank && state_.palette[index] != entry) {
    drawUpToBeam(now);
    ++generation_;
  }
  state_.palette[index] = entry;
  colours_[index >> 8][index & 0xFF] = paletteColour(entry);
}

void Display::selectPaletteBank(uint8_t bank, int64_t now) {
  if (bank == state_.paletteBank) return;
  drawUpToBeam(now);
  state_.paletteBank = bank;
  ++generation_;
}

void Display::setFlipped(bool flipped) {
  if (flipped == state_.flipped) return;
  ++generation_;
  ++flipsAndRetimings_;
  state_.flipped = flipped;
}

void Display::writeCrtc(uint8_t value, int64_t now, bool likeMame) {
  Monitor& monitor = state_.monitor;
  if (monitor.pictureEnd() < now) endPicture(monitor.pictureEnd());
  const Crtc before = state_.crtc;
  state_.crtc.write(value);
  if (before.selected < Crtc::kStartHigh && state_.crtc != before) ++flipsAndRetimings_;
  if (state_.crtc.signalShape() == before.signalShape()) return;
  const std::optional<Raster> raster = state_.crtc.raster();
  if (monitor.locked != raster.has_value() || raster.value_or(monitor.raster) != monitor.raster)
    ++generation_;
  monitor.locked = raster.has_value();
  if (!raster) return;
  if (likeMame) resizeBitmaps(*raster);
  retime(*raster, now);
}

void Display::resizeBitmaps(const Raster& raster) {
  const Raster& before = state_.monitor.raster;
  if (!bitmaps_ && !MameBitmaps::sameLayout(raster, before)) bitmaps_.emplace(picture_, history_, before);
  if (bitmaps_) bitmaps_->setRaster(raster);
  if (bitmapSize(raster) <= largestBitmap_) return;
  // MAME then makes new ones, which are black.
  largestBitmap_ = bitmapSize(raster);
  if (!state_.monitor.pictureEnded) picture_ = {};
  redrawn_.fill(kWholeLine);
  history_.clear();
  if (bitmaps_) bitmaps_->clear();
}

// The beam's place is measured from the start of blanking, so a new raster moves it.
void Display::retime(const Raster& raster, int64_t now) {
  Monitor& monitor = state_.monitor;
  if (state_.nextLine == VideoState::kNever) state_.nextLine = now + raster.lineCycles;
  const int32_t drawn = now <= monitor.top() ? monitor.linesKept : monitor.linesDrawn;
  monitor.raster = raster;
  monitor.retimedInThisLine = true;
  const bool aboveTop = now < monitor.top();
  // On the first line it counts as having just reached the top, and the picture starts again.
  monitor.linesDrawn = now < monitor.top() + raster.lineCycles ? 0 : drawn;
  monitor.linesKept = aboveTop ? drawn : now == monitor.top() ? 0 : Monitor::kAllLines;
  scheduleNextLine();
  // A frame that has become shorter than the time already spent on it ends at once.
  if (now >= monitor.pictureEnd()) endPicture(now);
}

// Skips uneventful lines but for the last, which must be started to set the scan-line latch.
void Display::skipLinesBefore(int64_t now) {
  Crtc& crtc = state_.crtc;
  const int64_t due = (std::min(now - 1, state_.monitor.pictureEnd()) - state_.nextLine) / crtc.lineCycles();
  const int count = static_cast<int>(std::min<int64_t>(due, crtc.uneventfulLines() - 1));
  if (count <= 0) return;
  crtc.skipLines(count);
  state_.nextLine += int64_t{count} * crtc.lineCycles();
  state_.monitor.retimedInThisLine = false;
}

void Display::returnToTop(int64_t now) {
  Monitor& monitor = state_.monitor;
  monitor.blankingStart += now - monitor.top();
  monitor.linesDrawn = 0;
  monitor.linesKept = Monitor::kAllLines;
  scheduleNextLine();
}

// Of MAME's two timers, the one that was set first goes first in a tie.
void Display::endPictureBeforeLine() {
  const Monitor& monitor = state_.monitor;
  if (monitor.pictureEnd() < state_.nextLine || !monitor.retimedInThisLine) endPicture(monitor.pictureEnd());
}

// The CRTC does this below its last row, so any lines that are still to be drawn show the first rows again.
void Display::reloadStartAddress() {
  Monitor& monitor = state_.monitor;
  if (monitor.linesDrawn != 0 || monitor.linesKept != Monitor::kAllLines)
    monitor.rowAddress = state_.crtc.startAddress();
}

void Display::endPicture(int64_t at) {
  Monitor& monitor = state_.monitor;
  drawLinesBefore(kScreenSize);
  if (bitmaps_ && monitor.locked && bitmaps_->endPicture(picture_)) {
    ++generation_;
    redrawn_.fill(kWholeLine);
  }
  history_.endPicture();
  monitor.blankingStart = at;
  monitor.linesDrawn = 0;
  monitor.linesKept = Monitor::kAllLines;
  monitor.pictureEnded = true;
  scheduleNextLine();
}

void Display::finishPicture(int64_t now) {
  Monitor& monitor = state_.monitor;
  if (!monitor.pictureEnded) endPicture(std::min(now, monitor.pictureEnd()));
  monitor.pictureEnded = monitor.retimedInThisLine = false;
  monitor.linesDrawn = 0;
  monitor.linesKept = Monitor::kAllLines;
  scheduleNextLine();
}

void Display::scheduleNextLine() {
  const Monitor& monitor = state_.monitor;
  const bool keepsSome = monitor.linesKept != Monitor::kAllLines;
  nextLineDue_ = keepsSome ? 0 : monitor.top() + int64_t{monitor.linesDrawn} * monitor.raster.lineCycles;
}

// A line shows the writes stamped before its start, so the line that the beam is on is complete.
void Display::drawUpToBeam(int64_t now) {
  if (now < nextLineDue_) return;
  Monitor& monitor = state_.monitor;
  const int32_t kept = std::exchange(monitor.linesKept, Monitor::kAllLines);
  if (now < monitor.top()) {
    // Blanking counts as below the picture.
    monitor.linesDrawn = kept;
    drawLinesBefore(kScreenSize);
    monitor.linesDrawn = 0;
  } else if (now > monitor.top() || kept == 0) {
    // Mostly it is the next line, which saves a slow division.
    const int64_t since = now - monitor.top();
    const int64_t beyondNext = since - int64_t{monitor.linesDrawn} * monitor.raster.lineCycles;
    const bool onNext = beyondNext >= 0 && beyondNext < monitor.raster.lineCycles;
    drawLinesBefore(1 + (onNext ? monitor.linesDrawn : since / monitor.raster.lineCycles));
  }
  scheduleNextLine();
}

void Display::drawLinesBefore(int end) {
  Monitor& monitor = state_.monitor;
  const Crtc& crtc = state_.crtc;
  if (monitor.linesDrawn == 0) monitor.rowAddress = crtc.startAddress();
  const unsigned perRow = crtc.linesPerRow();
  // A division is slow, and this is called for most lines.
  unsigned rowLine =
      (perRow & (perRow - 1)) == 0 ? monitor.linesDrawn & (perRow - 1) : monitor.linesDrawn % perRow;
  const int first = monitor.linesDrawn, last = std::min(end, kScreenSize) - 1;
  const unsigned flip = state_.flipped ? 0xFF : 0;
  unsigned rowAddress = monitor.rowAddress;
  for (int line = first; line <= last; ++line) {
    const uint8_t row = videoRamRow(rowAddress, rowLine);
    // Changes are noted by row of video RAM, so they only serve the line that normally shows that row.
    if (row != line || drawnInGeneration_[line] != generation_) {
      drawWholeLine(line, row);
    } else if (changedChunks_[row ^ flip] != 0) {
      flip == 0 ? drawChanges<false>(line) : drawChanges<true>(line);
    }
    if (++rowLine < perRow) continue;
    rowLine = 0;
    rowAddress = (rowAddress + crtc.registers[Crtc::kHorizontalShown]) & Crtc::kAddressMask;
  }
  monitor.rowAddress = rowAddress;
  monitor.linesDrawn = std::max(first, end);
  for (int line = first; line <= last; ++line) history_.noteLine(line);
  if (bitmaps_) copyToBitmaps(first, last);
}

[[gnu::noinline]] void Display::copyToBitmaps(int first, int last) {
  const Raster& raster = state_.monitor.raster;
  const int width = std::min(raster.shownPixels, kScreenSize);
  for (int line = first; line <= last && line < raster.shownLines; ++line)
    bitmaps_->drawLine(line, std::span(picture_.raster).subspan(line * kScreenSize, width));
}

template <bool kFlipped>
[[gnu::noinline]] void Display::drawChanges(int line) {
  constexpr unsigned kFlip = kFlipped ? 0xFF : 0;
  const uint8_t* pens = &state_.ram[(line ^ kFlip) << 8];
  const auto& colours = colours_[state_.paletteBank & 3];
  uint32_t* pixels = &picture_.raster[line << 8];
  const uint32_t changed = std::exchange(changedChunks_[line ^ kFlip], 0);
  if (keepsHistory_) noteChunks(line, changed);
  uint32_t redrawn = 0;
  for (uint32_t rest = changed; rest != 0; rest &= rest - 1) {
    const unsigned first = std::countr_zero(rest) * kChunkPixels;
    colourChunk<kFlipped ? -1 : 1>(colours, pens + first, pixels + (first ^ kFlip));
    redrawn |= 1U << ((first ^ kFlip) / kChunkPixels);
  }
  redrawn_[line] |= redrawn;
}

[[gnu::noinline]] void Display::noteChunks(int line, uint32_t chunks) {
  const unsigned flip = state_.flipped ? kScreenSize - kChunkPixels : 0;
  for (; chunks != 0; chunks &= chunks - 1)
    history_.note<kChunkPixels>(picture_, (line << 8) + (std::countr_zero(chunks) * kChunkPixels ^ flip));
}

void Display::drawWholeLine(int line, uint8_t row) {
  const unsigned flip = state_.flipped ? 0xFF : 0;
  const uint8_t* pens = &state_.ram[(row ^ flip) << 8];
  const auto& colours = colours_[state_.paletteBank & 3];
  uint32_t* pixels = &picture_.raster[line << 8];
  const Monitor& monitor = state_.monitor;
  const bool shown = monitor.locked && line < monitor.raster.shownLines;
  const int width = shown ? std::min(monitor.raster.shownPixels, kScreenSize) : 0;
  if (keepsHistory_) history_.note<kScreenSize>(picture_, line << 8);
  if (flip == 0) {
    for (int at = 0; at < width; at += kChunkPixels) colourChunk<1>(colours, pens + at, pixels + at);
  } else {
    for (int at = 0; at < width; at += kChunkPixels)
      colourChunk<-1>(colours, pens + kScreenSize - kChunkPixels - at, pixels + at + kChunkPixels - 1);
  }
  std::fill(pixels + width, pixels + kScreenSize, 0);
  if (row == line) changedChunks_[row ^ flip] = 0;
  drawnInGeneration_[line] = row == line && width == kScreenSize ? generation_ : 0;
  redrawn_[line] = kWholeLine;
}

}  // namespace qixlab
