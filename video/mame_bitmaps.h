// MAME draws into two bitmaps in turn, whose rows are as long as a whole line, blanking included. When the
// CRTC changes that length it keeps their bytes where they are, so what has been drawn comes out sheared.
// When the picture's size changes, what has been drawn is cropped, or older pixels appear beside it.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "video/crtc.h"
#include "video/picture.h"

namespace qixlab {

// What was drawn over in this picture and the last. Keeping the bitmaps themselves would slow every program,
// and this is enough to rebuild them for the few that change the layout.
class PictureHistory {
 public:
  // Call before drawing over that many pixels from `first`.
  template <int kCount>
  void note(const Picture& picture, int first) {
    Log& log = logs_[0];
    if (log.used + kCount > log.pixels.size() && !log.grow()) return;
    log.runs.push_back({first, kCount});
    std::memcpy(&log.pixels[log.used], &picture.raster[first], kCount * sizeof(uint32_t));
    log.used += kCount;
  }
  // Lines count as drawn even where nothing in them changed. A picture can start again, and leave some
  // behind.
  void noteLine(int line) { drawn_[line] = true; }
  bool isDrawn(int line) const { return drawn_[line]; }
  void endPicture();
  void clear() { *this = {}; }

  // `picture` as it was when this picture started, and with `count` 2 when the last one did.
  [[nodiscard]] Picture before(int count, Picture picture) const;

 private:
  struct Log {
    struct Run {
      int first, count;
    };
    std::vector<Run> runs;
    std::vector<uint32_t> pixels;
    size_t used = 0;

    bool grow();
  };
  std::array<Log, 2> logs_{};
  std::array<bool, kScreenSize> drawn_{};  // in this picture
};

class MameBitmaps {
 public:
  // As they stand with `picture` under way.
  MameBitmaps(const Picture& picture, const PictureHistory& history, const Raster& raster);

  static int rowLength(const Raster& raster) {
    return raster.lineCycles / Crtc::kCyclesPerCharacter * Crtc::kPixelsPerCharacter;
  }

  static bool sameLayout(const Raster& one, const Raster& other);

  void setRaster(const Raster& raster);
  void clear();
  void drawLine(int line, std::span<const uint32_t> pixels);
  // Replaces `picture` with what MAME shows, if that could differ. True if it did.
  bool endPicture(Picture& picture);

 private:
  Raster raster_;
  std::array<std::vector<uint32_t>, 2> bitmaps_;
  int drawing_ = 0;
  bool drawnInto_ = false;
  bool layoutChanged_ = false;
};

}  // namespace qixlab
