#include "video/crtc.h"

namespace qixlab {

void Crtc::write(uint8_t value) {
  static constexpr std::array<uint8_t, 16> kWidths{0xFF, 0xFF, 0xFF, 0xFF, 0x7F, 0x1F, 0x7F, 0x7F,
                                                   0xFF, 0x1F, 0x7F, 0x1F, 0x3F, 0xFF, 0x3F, 0xFF};
  if (selected < registers.size()) registers[selected] = value & kWidths[selected];
}

std::optional<Raster> Crtc::raster() const {
  const int characters = registers[kHorizontalTotal] + 1;
  const Raster described{
      lineCycles(), (registers[kVerticalTotal] + 1) * linesPerRow() + registers[kVerticalAdjust],
      registers[kVerticalShown] * linesPerRow(), registers[kHorizontalShown] * kPixelsPerCharacter};
  const bool pictureFits = described.shownPixels > 0 && registers[kHorizontalShown] <= characters &&
                           described.shownLines > 0 && described.shownLines <= described.lines;
  const bool syncsHappen =
      registers[kHsyncPosition] < characters && registers[kVsyncPosition] * linesPerRow() <= described.lines;
  if (!pictureFits || !syncsHappen) return std::nullopt;
  return described;
}

}  // namespace qixlab
