// Brightness and colour differences. Codecs keep the first sharp and blur the others, so footage is judged
// in these terms and not in RGB.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "video/picture.h"

namespace qixlab {

// One level for each pixel of the board's picture.
inline constexpr int kPlanePixels = kScreenSize * kScreenSize;
using Plane = std::array<uint8_t, kPlanePixels>;

struct Ycc {
  int luma = 0;  // 0 to 255
  int blue = 0;  // -128 to 127
  int red = 0;
};

// In 16 bits, so that a compiler takes many pixels at a time.
constexpr Ycc toYcc(uint8_t r, uint8_t g, uint8_t b) {
  return {static_cast<uint16_t>(77 * r + 150 * g + 29 * b) >> 8,
          static_cast<int16_t>(128 * b - 43 * r - 85 * g) >> 8,
          static_cast<int16_t>(128 * r - 107 * g - 21 * b) >> 8};
}

constexpr Ycc toYcc(uint32_t rgb) { return toYcc(rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF); }

// Four bytes in one read, the first of them lowest.
inline uint32_t wordAt(const uint8_t* bytes) {
  static_assert(std::endian::native == std::endian::little);
  uint32_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

// With the channels apart, too, a compiler takes many pixels at a time.
struct Channels {
  Plane red, green, blue;

  void read(const Image& picture) {
    std::array<uint32_t, kScreenSize> pixels;  // each with a byte of its neighbour
    for (size_t row = 0; row < kPlanePixels; row += kScreenSize) {
      const uint8_t* rgb = &picture.rgb[3 * row];
      pixels[0] = rgb[0] << 8 | rgb[1] << 16 | uint32_t{rgb[2]} << 24;
      for (size_t x = 1; x < kScreenSize; ++x) pixels[x] = wordAt(rgb + 3 * x - 1);
      for (size_t x = 0; x < kScreenSize; ++x)
        red[row + x] = pixels[x] >> 8, green[row + x] = pixels[x] >> 16, blue[row + x] = pixels[x] >> 24;
    }
  }
  Ycc at(int i) const { return toYcc(red[i], green[i], blue[i]); }
};

}  // namespace qixlab
