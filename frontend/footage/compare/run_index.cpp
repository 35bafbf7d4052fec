#include "frontend/footage/compare/run_index.h"

#include <algorithm>
#include <cmath>

#include "frontend/system/progress.h"

namespace qixlab {
namespace {

// Nearly luma, in steps that a compiler takes many pixels at a time.
constexpr uint8_t lightOf(uint32_t rgb) {
  return (2 * (rgb >> 16) + 5 * (rgb >> 8 & 0xFF) + (rgb & 0xFF)) >> 3;
}

constexpr uint8_t excessOver(uint8_t level, uint8_t floor) { return std::max(level, floor) - floor; }

}  // namespace

Thumbnail::Thumbnail(const Picture& picture) {
  Plane light;
  for (size_t i = 0; i < light.size(); ++i) light[i] = lightOf(picture.raster[i]);
  shrink(light);
}

Thumbnail::Thumbnail(const Image& upright) {
  Plane light;
  for (int y = 0; y < kScreenSize; ++y) {
    for (int x = 0; x < kScreenSize; ++x) light[pixelAddress(x, y)] = lightOf(upright.at(x, y));
  }
  shrink(light);
}

void Thumbnail::shrink(const Plane& light) {
  constexpr int kClear = 2;         // of a line's own blur
  constexpr uint8_t kNoise = 12;    // a third of the faintest line, once blurred
  constexpr int kFlatShare = 16;    // so that a program with no lines still shows
  constexpr int kFaintBlock = 256;  // keeps the root from magnifying noise
  for (int row = 0; row < kSide; ++row) {
    std::array<uint16_t, kScreenSize> sums{};
    for (int y = std::max(row * kBlock, kClear + 1);
         y < std::min((row + 1) * kBlock, kScreenSize - kClear - 1); ++y) {
      const uint8_t* line = &light[static_cast<size_t>(y) * kScreenSize];
      for (int x = 0; x < kScreenSize; ++x) {
        const uint8_t beside =
            std::min(std::max(line[x - kClear], line[x + kClear]),
                     std::max(line[x - kClear * kScreenSize], line[x + kClear * kScreenSize]));
        sums[x] += excessOver(excessOver(line[x], beside), kNoise) + line[x] / kFlatShare;
      }
    }
    for (int column = 0; column < kSide; ++column) {
      int sum = kFaintBlock;
      for (int x = 0; x < kBlock; ++x) sum += sums[column * kBlock + x];
      blocks_[row * kSide + column] = static_cast<uint8_t>(std::sqrt(sum) - std::sqrt(kFaintBlock));
    }
  }
}

int Thumbnail::distanceTo(const Thumbnail& other) const {
  int sum = 0;
  for (size_t i = 0; i < blocks_.size(); ++i) sum += std::abs(blocks_[i] - other.blocks_[i]);
  return sum;
}

double Thumbnail::correlationWith(const Thumbnail& other) const {
  const auto covariance = [](const auto& a, const auto& b) {
    int sumA = 0;
    int sumB = 0;
    int products = 0;
    for (size_t i = 0; i < a.size(); ++i) {
      sumA += a[i];
      sumB += b[i];
      products += a[i] * b[i];
    }
    // The 1 lets two flat pictures agree.
    return 1 + products - 1.0 * sumA * sumB / static_cast<double>(a.size());
  };
  return covariance(blocks_, other.blocks_) /
         std::sqrt(covariance(blocks_, blocks_) * covariance(other.blocks_, other.blocks_));
}

void RunIndex::cover(int64_t first, int64_t end) {
  if (!runner_ || first < first_) {
    runner_.emplace(setup_);
    thumbnails_.clear();
    first_ = 0;
  }
  if (first - first_ < std::ssize(thumbnails_) && 2 * (first - first_) > std::ssize(thumbnails_)) {
    thumbnails_.erase(thumbnails_.begin(), thumbnails_.begin() + (first - first_));
    first_ = first;
  }
  std::optional<Progress> progress;
  if (thumbnails_.empty()) progress.emplace("looking through our run, frame", end);
  while (runner_->frames() < end) {
    if (progress) progress->update(runner_->frames());
    runner_->step();
    thumbnails_.emplace_back(runner_->board().picture());
  }
}

const Thumbnail& RunIndex::operator[](int64_t frame) const {
  return thumbnails_[std::clamp<int64_t>(frame - first_, 0, std::ssize(thumbnails_) - 1)];
}

bool RunIndex::tellsTime(int64_t frame) const {
  constexpr int kNearest = 4;    // a Qix may stay as it is for less
  constexpr int kFurthest = 32;  // and Sparx twinkle in a shorter round
  constexpr int kLeastDistance = 20;
  for (int away = kNearest; away <= kFurthest; ++away) {
    for (const int64_t other : {frame - away, frame + away}) {
      if ((*this)[frame].distanceTo((*this)[other]) < kLeastDistance) return false;
    }
  }
  return true;
}

}  // namespace qixlab
