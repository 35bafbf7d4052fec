#include "video/picture.h"

#include <bit>
#include <cstring>

namespace qixlab {
namespace {

static_assert(std::endian::native == std::endian::little, "pixels are packed into words");

constexpr int kRowBytes = 3 * kScreenSize;
constexpr int kStripLines = 8;  // their pixels in one upright row fill three words

// `from` is the first pixel of a chunk, and `to` is where it goes. The others go above it.
void turnChunk(const uint32_t* from, uint8_t* to) {
#pragma GCC unroll 8
  for (int i = 0; i < kChunkPixels; ++i) {
    const uint32_t bytes = __builtin_bswap32(from[i]) >> 8;
    std::memcpy(to - i * kRowBytes, &bytes, 3);
  }
}

// The same chunk of each line of a strip.
void turnBlock(const uint32_t* from, uint8_t* to) {
  for (int i = 0; i < kChunkPixels; ++i, ++from, to -= kRowBytes) {
    const auto pixel = [&](int line) -> uint64_t { return from[line * kScreenSize]; };
    const auto put = [&](int word, uint64_t bytes) {
      bytes = __builtin_bswap64(bytes);
      std::memcpy(to + word * sizeof bytes, &bytes, sizeof bytes);
    };
    const uint64_t third = pixel(2), sixth = pixel(5);
    put(0, pixel(0) << 40 | pixel(1) << 16 | third >> 8);
    put(1, third << 56 | pixel(3) << 32 | pixel(4) << 8 | sixth >> 16);
    put(2, sixth << 48 | pixel(6) << 24 | pixel(7));
  }
}

}  // namespace

void turnUpright(const Picture& picture, const PictureParts& parts, Image& image) {
  const auto turnEach = [&](int line, uint32_t chunks, auto turn) {
    for (; chunks != 0; chunks &= chunks - 1) {
      const int first = std::countr_zero(chunks) * kChunkPixels;
      turn(&picture.raster[line * kScreenSize + first],
           &image.rgb[(kScreenSize - 1 - first) * kRowBytes + 3 * line]);
    }
  };
  for (int strip = 0; strip < kScreenSize; strip += kStripLines) {
    uint32_t inEveryLine = kWholeLine;
    for (int line = strip; line < strip + kStripLines; ++line) inEveryLine &= parts[line];
    turnEach(strip, inEveryLine, turnBlock);
    for (int line = strip; line < strip + kStripLines; ++line)
      turnEach(line, parts[line] & ~inEveryLine, turnChunk);
  }
}

Image upright(const Picture& picture) {
  Image image(kScreenSize, kScreenSize);
  PictureParts everything{};
  everything.fill(kWholeLine);
  turnUpright(picture, everything, image);
  return image;
}

}  // namespace qixlab
