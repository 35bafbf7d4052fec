#include "video/mame_bitmaps.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace qixlab {

// A CRTC that is retimed again and again can have one picture drawn thousands of times.
bool PictureHistory::Log::grow() {
  constexpr size_t kMostPixels = size_t{8} * kScreenSize * kScreenSize;
  if (pixels.size() >= kMostPixels) return false;
  pixels.resize(std::max<size_t>(2 * pixels.size(), kScreenSize));
  return true;
}

void PictureHistory::endPicture() {
  std::swap(logs_[0], logs_[1]);
  logs_[0].runs.clear();
  // Keeps a copy of the history small.
  logs_[0].pixels.resize(std::bit_ceil(std::max<size_t>(logs_[0].used, kScreenSize)));
  logs_[0].used = 0;
  drawn_ = {};
}

Picture PictureHistory::before(int count, Picture picture) const {
  for (const Log& log : std::span(logs_).first(count)) {
    const uint32_t* pixels = log.pixels.data() + log.used;
    for (auto run = log.runs.rbegin(); run != log.runs.rend(); ++run)
      std::copy_n(pixels -= run->count, run->count, &picture.raster[run->first]);
  }
  return picture;
}

MameBitmaps::MameBitmaps(const Picture& picture, const PictureHistory& history, const Raster& raster) {
  setRaster(raster);
  const auto draw = [&](const Picture& from, bool whole) {
    for (int line = 0; line < kScreenSize; ++line) {
      if (!whole && !history.isDrawn(line)) continue;
      drawLine(line,
               std::span(from.raster).subspan(line * kScreenSize, std::min(raster.shownPixels, kScreenSize)));
    }
  };
  draw(history.before(1, picture), true);
  drawing_ ^= 1;
  draw(history.before(2, picture), true);
  draw(picture, false);
}

bool MameBitmaps::sameLayout(const Raster& one, const Raster& other) {
  const auto layout = [](const Raster& raster) {
    return std::array{rowLength(raster), std::min(raster.shownPixels, kScreenSize),
                      std::min(raster.shownLines, kScreenSize)};
  };
  return layout(one) == layout(other);
}

void MameBitmaps::setRaster(const Raster& raster) {
  layoutChanged_ |= !sameLayout(raster, raster_);
  raster_ = raster;
  for (std::vector<uint32_t>& bitmap : bitmaps_)
    bitmap.resize(std::max<size_t>(bitmap.size(), rowLength(raster) * kScreenSize));
}

void MameBitmaps::clear() {
  for (std::vector<uint32_t>& bitmap : bitmaps_) std::ranges::fill(bitmap, 0);
}

void MameBitmaps::drawLine(int line, std::span<const uint32_t> pixels) {
  std::ranges::copy(pixels, &bitmaps_[drawing_][line * rowLength(raster_)]);
  drawnInto_ = true;
}

bool MameBitmaps::endPicture(Picture& picture) {
  // A picture in which nothing was drawn shows the same bitmap again.
  const bool repeated = !std::exchange(drawnInto_, false);
  if (!repeated) drawing_ ^= 1;
  if (!std::exchange(layoutChanged_, false) && !repeated) return false;
  picture = {};
  for (int line = 0; line < std::min(raster_.shownLines, kScreenSize); ++line) {
    std::copy_n(&bitmaps_[drawing_ ^ 1][line * rowLength(raster_)],
                std::min(raster_.shownPixels, kScreenSize), &picture.raster[line * kScreenSize]);
  }
  return true;
}

}  // namespace qixlab
