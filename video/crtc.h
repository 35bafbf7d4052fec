// The MC6845, a line at a time.
//
// Not emulated, because this board leaves them unwired: the cursor, the light pen, HSYNC and interlace.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

namespace qixlab {

// The size of the picture that a CRTC set-up describes.
struct Raster {
  int32_t lineCycles = 82;
  int32_t lines = 273;
  int32_t shownLines = 256;
  int32_t shownPixels = 256;
  bool operator==(const Raster&) const = default;
};

struct Crtc {
  enum Register : uint8_t {
    kHorizontalTotal,
    kHorizontalShown,
    kHsyncPosition,
    kSyncWidth,
    kVerticalTotal,
    kVerticalAdjust,
    kVerticalShown,
    kVsyncPosition,
    kInterlace,
    kLastRowLine,
    kStartHigh = 12,
    kStartLow,
    kCursorHigh,
    kCursorLow
  };
  static constexpr int kCyclesPerCharacter = 2;
  static constexpr int kPixelsPerCharacter = 8;
  static constexpr int kVsyncLines = 16;
  static constexpr uint16_t kAddressMask = 0x3FFF;

  // The totals power up as all ones, so the first line is as long as a line can be.
  std::array<uint8_t, 16> registers{0xFF, 0, 0, 0, 0x7F, 0, 0, 0, 0, 0x1F};
  uint8_t selected = 0;
  uint8_t row = 0;
  uint8_t rowLine = 0;
  uint8_t adjustLine = 0;
  uint8_t vsyncLinesLeft = 0;
  uint16_t rowAddress = 0;
  bool adjusting = false;
  bool showing = false;

  void select(uint8_t value) { selected = value & 0x1F; }
  void write(uint8_t value);
  uint8_t read() const { return selected == kCursorHigh || selected == kCursorLow ? registers[selected] : 0; }

  // Moves to the next line. True when that is the top of a frame.
  bool startLine();

  // How many of the coming lines will surely start with no change in VSYNC or `showing`, nor a new frame.
  int uneventfulLines() const;
  // The same as that many calls of startLine(), for such lines.
  void skipLines(int count);

  int lineCycles() const { return (registers[kHorizontalTotal] + 1) * kCyclesPerCharacter; }
  int linesPerRow() const { return registers[kLastRowLine] + 1; }
  uint16_t startAddress() const { return registers[kStartHigh] << 8 | registers[kStartLow]; }
  bool vsync() const { return vsyncLinesLeft != 0; }

  // Nothing when a monitor could not lock on to these registers.
  std::optional<Raster> raster() const;

  // The raster and where its sync pulses lie. MAME sets its screen up afresh whenever this changes.
  std::array<int, 8> signalShape() const;

  bool operator==(const Crtc&) const = default;
};

inline bool Crtc::startLine() {
  if (vsyncLinesLeft != 0) --vsyncLinesLeft;
  if (rowLine == registers[kLastRowLine]) {
    if (row == registers[kVerticalTotal]) {
      adjusting = true;
      adjustLine = 0;
    }
    // Rows go on counting through the adjust lines, which is where this board's picture ends.
    rowLine = 0;
    row = (row + 1) & 0x7F;
    rowAddress = (rowAddress + registers[kHorizontalShown]) & kAddressMask;
    if (row == registers[kVerticalShown]) showing = false;
    if (row == registers[kVsyncPosition]) vsyncLinesLeft = kVsyncLines;
  } else {
    rowLine = (rowLine + 1) & 0x1F;
  }
  if (!adjusting) return false;
  if (adjustLine != registers[kVerticalAdjust]) {
    adjustLine = (adjustLine + 1) & 0x1F;
    return false;
  }
  adjusting = false;
  showing = true;
  row = 0;
  rowLine = 0;
  rowAddress = startAddress();
  return true;
}

inline int Crtc::uneventfulLines() const {
  if (adjusting || rowLine > registers[kLastRowLine]) return 0;
  const auto rowsBefore = [&](int eventRow) { return (eventRow - 1 - row) & 0x7F; };
  const int rows = std::min({rowsBefore(registers[kVerticalTotal] + 1), rowsBefore(registers[kVerticalShown]),
                             rowsBefore(registers[kVsyncPosition])});
  const int lines = rows * linesPerRow() + registers[kLastRowLine] - rowLine;
  return vsync() ? std::min(lines, vsyncLinesLeft - 1) : lines;
}

// The board wires MA9-5 and RA2-0 to the top 8 address bits of video RAM.
inline uint8_t videoRamRow(unsigned rowAddress, unsigned rowLine) {
  return ((rowAddress >> 2) & 0xF8) | (rowLine & 7);
}

}  // namespace qixlab
