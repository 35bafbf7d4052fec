#pragma once

#include <array>
#include <cstdint>

#include "video/crtc.h"

namespace qixlab {

// The monitor runs on at the last raster it locked on to, and the CRTC pulls it to the top once a frame.
struct Monitor {
  static constexpr int32_t kAllLines = 1 << 16;

  Raster raster;
  bool locked = false;
  int64_t blankingStart = 0;
  int32_t linesDrawn = 0;
  uint16_t rowAddress = 0;

  // These are back at their defaults between frames, so a save state does not hold them.
  // A new raster can put the beam above the top again. Until it gets there, this many lines are still drawn.
  int32_t linesKept = kAllLines;
  bool pictureEnded = false;
  bool retimedInThisLine = false;

  int64_t top() const {
    return blankingStart + int64_t{raster.lines - raster.shownLines} * raster.lineCycles;
  }
  int64_t pictureEnd() const { return blankingStart + int64_t{raster.lines} * raster.lineCycles; }
  // False in horizontal or vertical retrace. It holds for any time at which the raster was the same.
  bool beamIsInPicture(int64_t now) const {
    const int32_t period = raster.lines * raster.lineCycles;
    int64_t sinceTop = now - top();
    if (sinceTop < 0 || sinceTop >= period) sinceTop = (sinceTop % period + period) % period;
    const int shownCycles = raster.shownPixels / Crtc::kPixelsPerCharacter * Crtc::kCyclesPerCharacter;
    return locked && sinceTop < int64_t{raster.shownLines} * raster.lineCycles &&
           static_cast<int32_t>(sinceTop) % raster.lineCycles < shownCycles;
  }
  bool operator==(const Monitor&) const = default;
};

// Times are 6809 cycles since power-on.
struct VideoState {
  static constexpr int64_t kNever = int64_t{1} << 62;  // nextLine, for a CRTC that has not started

  std::array<uint8_t, 0x10000> ram{};  // one pen a pixel: see pixelAddress()
  std::array<uint8_t, 0x400> palette{};
  uint8_t paletteBank = 0;
  uint8_t scanLine = 0;
  bool flipped = false;
  Crtc crtc;
  int64_t nextLine = Crtc{}.lineCycles();
  Monitor monitor;

  bool operator==(const VideoState&) const = default;
};

}  // namespace qixlab
