#include "video/crtc.h"

namespace qixlab {

void Crtc::write(uint8_t value) {
  static constexpr std::array<uint8_t, 16> kWidths{0xFF, 0xFF, 0xFF, 0xFF, 0x7F, 0x1F, 0x7F, 0x7F,
                                                   0xFF, 0x1F, 0x7F, 0x1F, 0x3F, 0xFF, 0x3F, 0xFF};
  if (selected < registers.size()) registers[selected] = value & kWidths[selected];
}

void Crtc::skipLines(int count) {
  if (vsync()) vsyncLinesLeft -= count;
  const int rows = (rowLine + count) / linesPerRow();
  rowLine = (rowLine + count) % linesPerRow();
  row = (row + rows) & 0x7F;
  rowAddress = (rowAddress + rows * registers[kHorizontalShown]) & kAddressMask;
}

std::array<int, 8> Crtc::signalShape() const {
  const int characters = registers[kHorizontalTotal] + 1;
  const int lines = (registers[kVerticalTotal] + 1) * linesPerRow() + registers[kVerticalAdjust];
  const int hsyncWidth = ((registers[kSyncWidth] - 1) & 0x0F) + 1;
  const int vsyncStart = registers[kVsyncPosition] * linesPerRow();
  return {characters,
          lines,
          registers[kHorizontalShown],
          registers[kVerticalShown] * linesPerRow(),
          registers[kHsyncPosition],
          std::min(registers[kHsyncPosition] + hsyncWidth, characters),
          std::min(vsyncStart, lines),
          std::min(vsyncStart + kVsyncLines, lines)};
}

std::optional<Raster> Crtc::raster() const {
  const int characters = registers[kHorizontalTotal] + 1;
  const Raster described{
      lineCycles(), (registers[kVerticalTotal] + 1) * linesPerRow() + registers[kVerticalAdjust],
      registers[kVerticalShown] * linesPerRow(), registers[kHorizontalShown] * kPixelsPerCharacter};
  const bool pictureFits = described.shownPixels > 0 && registers[kHorizontalShown] <= characters &&
                           described.shownLines > 0 && described.shownLines <= described.lines;
  if (!pictureFits || registers[kHsyncPosition] >= characters) return std::nullopt;
  return described;
}

}  // namespace qixlab
