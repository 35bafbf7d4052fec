#include "frontend/footage/compare/sketch.h"

#include <algorithm>

#include "frontend/footage/read/colour.h"

namespace qixlab {
namespace {

// Against the mean of five cells by five.
void findDetail(Sketch& sketch) {
  constexpr int kSide = Sketch::kSide;
  for (int y = 0; y < kSide; ++y) {
    std::array<uint16_t, kSide + 4> columns{};
    for (int down = -2; down <= 2; ++down) {
      const uint8_t* row = &sketch.levels[size_t{kSide} * std::clamp(y + down, 0, kSide - 1)];
      for (int x = 0; x < kSide; ++x) columns[x + 2] += row[x];
    }
    std::array<uint8_t, kSide> means{};
    for (int x = 0; x < kSide; ++x) {
      means[x] = static_cast<uint16_t>(columns[x] + columns[x + 1] + columns[x + 2] + columns[x + 3] +
                                       columns[x + 4]) /
                 25;
    }
    for (int x = 0; x < kSide; ++x) {
      sketch.detail[y * kSide + x] = std::max(sketch.levels[y * kSide + x], means[x]) - means[x];
    }
  }
}

}  // namespace

// The filter is 1 3 3 1, down and then across.
Sketch::Sketch(const Image& picture) {
  constexpr int kRowBytes = 3 * kScreenSize;
  for (int y = 0; y < kSide; ++y) {
    const auto row = [&](int offset) {
      return &picture.rgb[kRowBytes * std::clamp(2 * y + offset, 0, kScreenSize - 1)];
    };
    const uint8_t *above = row(-1), *upper = row(0), *lower = row(1), *below = row(2);
    std::array<uint16_t, 3 + kRowBytes + 6> sums{};
    for (int i = 0; i < kRowBytes; ++i) sums[3 + i] = above[i] + 3 * (upper[i] + lower[i]) + below[i];
    std::array<uint16_t, kRowBytes> blurred;
    for (int i = 0; i < kRowBytes; ++i) {
      blurred[i] = (sums[i] + 3 * (sums[i + 3] + sums[i + 6]) + sums[i + 9]) >> 6;
    }
    for (int x = 0; x < kSide; ++x) {
      const Ycc colour = toYcc(blurred[6 * x], blurred[6 * x + 1], blurred[6 * x + 2]);
      const int cell = y * kSide + x;
      levels[cell] = colour.luma;
      levels[kCells + cell] = colour.blue + 128;
      levels[2 * kCells + cell] = colour.red + 128;
    }
  }
  findDetail(*this);
}

uint32_t sketchDistance(const Sketch& a, const Sketch& b) {
  uint32_t sum = 0;
  for (int start = 0; start < 3 * Sketch::kCells; start += Sketch::kCells) {
    int plane = 0;
    for (int i = 0; i < Sketch::kCells; ++i) {
      const int16_t gap = a.levels[start + i] - b.levels[start + i];
      plane += gap * gap;
    }
    sum += plane;
  }
  return sum;
}

}  // namespace qixlab
