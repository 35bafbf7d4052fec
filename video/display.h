// Scan-out. Lines are drawn late, just before something that they depend on changes, and only where they
// differ from the frame before. As in MAME, a flip does not count as such a change, so it can reach back up
// the picture.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "video/mame_bitmaps.h"
#include "video/picture.h"
#include "video/state.h"

namespace qixlab {

class Display {
 public:
  explicit Display(VideoState& state) : state_(state) { repaint(); }

  const Picture& picture() const { return picture_; }

  // Call after replacing the state between frames. Shows video RAM as it stands.
  void repaint();

  // The parts of the picture that have been drawn since forgetRedrawn().
  const PictureParts& redrawn() const { return redrawn_; }
  void forgetRedrawn() { redrawn_ = {}; }

  // Whether a write to a pixel or the palette would make it draw lines first.
  bool linesAreDue(int64_t now) const { return now >= nextLineDue_; }

  void drawUpToBeam(int64_t now);

  void writePixel(uint16_t address, uint8_t pen, int64_t now);
  void writePixelWithNoLineDue(uint16_t address, uint8_t pen) {
    state_.ram[address] = pen;
    changedChunks_[address >> 8] |= 1U << ((address & 0xFF) / kChunkPixels);
  }
  // For the caller to write, with no line due. They lie in one row.
  uint8_t* pixelsToWrite(uint16_t first, int count) {
    const unsigned column = first & 0xFF;
    changedChunks_[first >> 8] |= (2U << (column + count - 1) / kChunkPixels) - (1U << column / kChunkPixels);
    return &state_.ram[first];
  }
  void writePalette(uint16_t index, uint8_t entry, int64_t now);
  void selectPaletteBank(uint8_t bank, int64_t now);
  // With `likeMame`, a new raster spoils the lines drawn so far as it does in MAME.
  void writeCrtc(uint8_t value, int64_t now, bool likeMame = true);
  void setFlipped(bool flipped);

  // Whether to note what is drawn over. A change of layout needs that of the present picture and the last.
  void keepHistory(bool keep) { keepsHistory_ = keep; }

  // Counts changes of the flip, and of the CRTC's timing.
  uint64_t flipsAndRetimings() const { return flipsAndRetimings_; }

  // Call at state.nextLine.
  void startLine() {
    Crtc& crtc = state_.crtc;
    if (state_.monitor.pictureEnd() <= state_.nextLine) endPictureBeforeLine();
    state_.monitor.retimedInThisLine = false;
    if (crtc.startLine()) {
      returnToTop(state_.nextLine);
    } else if (crtc.rowLine == 0 && crtc.row == crtc.registers[Crtc::kVerticalShown]) {
      reloadStartAddress();
    }
    if (crtc.showing) state_.scanLine = videoRamRow(crtc.rowAddress, crtc.rowLine);
    state_.nextLine += crtc.lineCycles();
  }

  // Starts the lines due before `now`, for a caller that has let uneventful ones pass.
  void startLinesBefore(int64_t now) {
    if (state_.nextLine + state_.crtc.lineCycles() < now) skipLinesBefore(now);
    while (state_.nextLine < now) startLine();
  }

  // When the picture is complete: 0 if it is already.
  int64_t pictureEnd() const { return state_.monitor.pictureEnded ? 0 : state_.monitor.pictureEnd(); }
  // Call at or soon after that time.
  void finishPicture(int64_t now);

 private:
  void drawLinesBefore(int end);
  template <bool kFlipped>
  void drawChanges(int line);
  void noteChunks(int line, uint32_t chunks);
  void copyToBitmaps(int first, int last);
  void drawWholeLine(int line, uint8_t row);
  void skipLinesBefore(int64_t now);
  void returnToTop(int64_t now);
  void resizeBitmaps(const Raster& raster);
  void retime(const Raster& raster, int64_t now);
  void endPicture(int64_t at);
  void endPictureBeforeLine();
  void reloadStartAddress();
  void scheduleNextLine();
  void loadColours();

  VideoState& state_;
  Picture picture_;
  PictureParts redrawn_{};
  PictureHistory history_;
  bool keepsHistory_ = true;
  std::optional<MameBitmaps> bitmaps_;  // once the picture's layout has changed
  int64_t largestBitmap_ = 0;
  int64_t nextLineDue_ = 0;
  uint64_t flipsAndRetimings_ = 0;
  std::array<std::array<uint32_t, 256>, 4> colours_{};     // by bank
  std::array<uint32_t, kScreenSize> changedChunks_{};      // by row of video RAM, since it was last drawn
  std::array<uint64_t, kScreenSize> drawnInGeneration_{};  // by line
  uint64_t generation_ = 1;  // changes whenever the same pens would look different
};

}  // namespace qixlab
