#include "frontend/footage/compare/run_index.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "frontend/system/progress.h"

namespace qixlab {
namespace {

// It is blurred first, so that the footage's own blur makes little difference.
Thumbnail::Blocks blocksOf(const Plane& sharp, double gain = 1) {
  constexpr int kClear = 3;         // of a line's blur
  constexpr uint8_t kNoise = 5;     // a quarter of the faintest line, once blurred
  constexpr int kFlatShare = 16;    // so that a program with no lines still shows
  constexpr int kFaintBlock = 256;  // keeps the root from magnifying noise
  constexpr int kBlock = Thumbnail::kBlock;
  const auto over = [](uint8_t level, uint8_t floor) -> uint8_t { return std::max(level, floor) - floor; };
  const Plane light = blurred(sharp, 1);
  Thumbnail::Blocks blocks;
  for (int row = 0; row < Thumbnail::kSide; ++row) {
    std::array<uint16_t, kScreenSize> sums{};
    for (int y = std::max(row * kBlock, kClear + 1);
         y < std::min((row + 1) * kBlock, kScreenSize - kClear - 1); ++y) {
      const uint8_t* line = &light[static_cast<size_t>(y) * kScreenSize];
      for (int x = kClear + 1; x < kScreenSize - kClear - 1; ++x) {
        const uint8_t beside =
            std::min(std::max(line[x - kClear], line[x + kClear]),
                     std::max(line[x - kClear * kScreenSize], line[x + kClear * kScreenSize]));
        sums[x] += over(over(line[x], beside), kNoise) + line[x] / kFlatShare;
      }
    }
    for (int x = 0; x < kScreenSize; x += kBlock) {
      const int sum = std::accumulate(sums.begin() + x, sums.begin() + x + kBlock, 0);
      blocks[row * Thumbnail::kSide + x / kBlock] =
          static_cast<uint8_t>(std::min(std::sqrt(gain * sum + kFaintBlock) - std::sqrt(kFaintBlock), 255.0));
    }
  }
  return blocks;
}

}  // namespace

Thumbnail Thumbnail::ofUpright(const Plane& luma, double light) {
  const Blocks upright = blocksOf(luma, 1 / light);
  Thumbnail turned;
  for (int i = 0; i < kSide * kSide; ++i)
    turned.blocks[i % kSide * kSide + kSide - 1 - i / kSide] = upright[i];
  return turned;
}

int Thumbnail::distanceTo(const Thumbnail& other) const {
  int sum = 0;
  for (size_t i = 0; i < blocks.size(); ++i) sum += std::abs(blocks[i] - other.blocks[i]);
  return sum;
}

double Thumbnail::correlationWith(const Thumbnail& other) const {
  // The 1 lets two flat pictures agree.
  const auto covariance = [](const auto& a, const auto& b) {
    return 1 + std::inner_product(a.begin(), a.end(), b.begin(), 0) -
           1.0 * std::accumulate(a.begin(), a.end(), 0) * std::accumulate(b.begin(), b.end(), 0) /
               static_cast<double>(a.size());
  };
  return covariance(blocks, other.blocks) /
         std::sqrt(covariance(blocks, blocks) * covariance(other.blocks, other.blocks));
}

void RunIndex::cover(int64_t first, int64_t end) {
  if (!runner_ || first < first_) {
    runner_.emplace(setup_);
    thumbnails_.clear();
    first_ = 0;
    light_ = {};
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
    const Board& board = runner_->board();
    for (int line = 0; line < kScreenSize; ++line) {
      for (uint32_t chunks = board.redrawn()[line]; chunks != 0; chunks &= chunks - 1) {
        const int start = line * kScreenSize + std::countr_zero(chunks) * kChunkPixels;
        for (int i = start; i < start + kChunkPixels; ++i) light_[i] = toYcc(board.picture().raster[i]).luma;
      }
    }
    thumbnails_.push_back({blocksOf(light_)});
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
