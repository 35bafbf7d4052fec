#include "frontend/compare/footage/sketch.h"

#include <algorithm>
#include <cstdlib>

#include "frontend/video/colour.h"

namespace qixlab {
namespace {

uint8_t levelGap(uint8_t a, uint8_t b) { return std::max(a, b) - std::min(a, b); }

int pixelGap(const Image& a, const Image& b, int x, int y) {
  const size_t at = 3 * (y * kScreenSize + x);
  return std::max({levelGap(a.rgb[at], b.rgb[at]), levelGap(a.rgb[at + 1], b.rgb[at + 1]),
                   levelGap(a.rgb[at + 2], b.rgb[at + 2])});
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
    std::array<uint16_t, 3 + kRowBytes + 3> sums{};
    for (int i = 0; i < kRowBytes; ++i) sums[3 + i] = above[i] + 3 * (upper[i] + lower[i]) + below[i];
    std::array<uint16_t, kRowBytes> blurred;
    for (int i = 0; i < kRowBytes - 3; ++i) {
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

int levelsApart(const Sketch& a, const Sketch& b, int tolerance) {
  const uint8_t most = tolerance;
  int count = 0;
  // A row's count fits a byte, which lets the compiler take sixteen levels at a time.
  for (size_t start = 0; start < a.levels.size(); start += Sketch::kSide) {
    uint8_t row = 0;
    for (size_t i = 0; i < Sketch::kSide; ++i)
      row += levelGap(a.levels[start + i], b.levels[start + i]) > most;
    count += row;
  }
  return count;
}

int litLevels(const Sketch& sketch, int tolerance) {
  static const Sketch black{Image(kScreenSize, kScreenSize)};
  return levelsApart(sketch, black, tolerance);
}

Mismatch exactMismatch(const Image& footage, const Image& ours) {
  Mismatch mismatch;
  if (footage == ours) return mismatch;
  for (int y = 0; y < kScreenSize; ++y) {
    for (int x = 0; x < kScreenSize; ++x) {
      const int gap = pixelGap(footage, ours, x, y);
      if (gap > mismatch.peak) mismatch = {mismatch.pixels, gap, x, y};
      mismatch.pixels += gap > 0 ? 1 : 0;
    }
  }
  return mismatch;
}

Mismatch lossyMismatch(const Sketch& footage, const std::array<const Sketch*, 3>& ours, int tolerance) {
  const auto &before = ours[0]->levels, &now = ours[1]->levels, &after = ours[2]->levels;
  std::array<uint8_t, 3 * Sketch::kCells> gaps;
  for (size_t i = 0; i < gaps.size(); ++i) {
    const uint8_t first = before[i], second = now[i], third = after[i], level = footage.levels[i];
    const uint8_t low = std::min(first, std::min(second, third));
    const uint8_t high = std::max(first, std::max(second, third));
    gaps[i] = std::max(level, high) - high + low - std::min(level, low);
  }
  Mismatch mismatch;
  for (int cell = 0; cell < Sketch::kCells; ++cell) {
    const int gap = std::max({gaps[cell], gaps[Sketch::kCells + cell], gaps[2 * Sketch::kCells + cell]});
    if (gap > mismatch.peak) {
      mismatch = {mismatch.pixels, gap, cell % Sketch::kSide * 2, cell / Sketch::kSide * 2};
    }
    mismatch.pixels += gap > tolerance ? 4 : 0;
  }
  return mismatch;
}

Image differencePicture(const Image& footage, const Image& ours, int tolerance) {
  constexpr uint32_t kMagenta = 0xFF40FF;
  const Sketch theirSketch(footage);
  const Sketch ourSketch(ours);
  const auto differs = [&](int x, int y) {
    if (tolerance == 0) return pixelGap(footage, ours, x, y) > 0;
    for (size_t i = y / 2 * Sketch::kSide + x / 2; i < ourSketch.levels.size(); i += Sketch::kCells) {
      if (levelGap(theirSketch.levels[i], ourSketch.levels[i]) > tolerance) return true;
    }
    return false;
  };
  Image picture(kScreenSize, kScreenSize);
  for (int y = 0; y < kScreenSize; ++y) {
    for (int x = 0; x < kScreenSize; ++x) {
      picture.set(x, y, differs(x, y) ? kMagenta : toYcc(ours.at(x, y)).luma / 4 * 0x010101);
    }
  }
  return picture;
}

}  // namespace qixlab
