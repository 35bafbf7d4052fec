#include "frontend/footage/compare/dot_check.h"

#include <algorithm>
#include <map>
#include <span>

#include "frontend/footage/read/colour.h"

namespace qixlab {
namespace {

constexpr int kFurthestShift = 2;

// How much brighter a pixel is than the four beside it.
double peakAt(const Image& picture, int x, int y) {
  const auto luma = [&](int across, int down) { return toYcc(picture.at(x + across, y + down)).luma; };
  return luma(0, 0) - (luma(-1, 0) + luma(1, 0) + luma(0, -1) + luma(0, 1)) / 4.0;
}

// Those of one tile of one of our frames.
struct Dots {
  std::vector<ScreenPixel> pixels;
  std::vector<double> peaks;
  double strength = 0;  // the sum of their squares

  // 1 if the picture has them as ours has, and 0 or less if they are not there.
  double shareIn(const Image& picture, int across = 0, int down = 0) const {
    double sum = 0;
    for (size_t i = 0; i < pixels.size(); ++i)
      sum += peaks[i] * peakAt(picture, pixels[i].x + across, pixels[i].y + down);
    return sum / strength;
  }
};
using DotsByTile = std::map<int, Dots>;

DotsByTile dotsDrawnSince(const Image& earlier, const Image& ours, const Sketch::Cells& hidden) {
  constexpr int kTileSide = 16;
  constexpr int kMargin = kFurthestShift + 1;
  constexpr double kFaintestPeak = 30;
  constexpr size_t kRowBytes = size_t{3} * kScreenSize;
  DotsByTile tiles;
  for (int y = kMargin; y < kScreenSize - kMargin; ++y) {
    const auto row = [&](const Image& picture) {
      return std::span(picture.rgb).subspan(y * kRowBytes, kRowBytes);
    };
    if (std::ranges::equal(row(ours), row(earlier))) continue;
    for (int x = kMargin; x < kScreenSize - kMargin; ++x) {
      if (ours.at(x, y) == earlier.at(x, y) || hidden[y / 2 * Sketch::kSide + x / 2] != 0) continue;
      const double peak = peakAt(ours, x, y);
      if (peak < kFaintestPeak) continue;
      Dots& dots = tiles[y / kTileSide * kScreenSize + x / kTileSide];
      dots.pixels.push_back({x, y});
      dots.peaks.push_back(peak);
      dots.strength += peak * peak;
    }
  }
  return tiles;
}

// A codec may drop dots, but it does not move them. A shift along a line, or onto another, shows nothing.
bool liesBeside(const Dots& dots, const Image& footage, const Image& ours, double leastShare) {
  constexpr double kMostInOurs = 0.3;
  for (int down = -kFurthestShift; down <= kFurthestShift; ++down) {
    for (int across = -kFurthestShift; across <= kFurthestShift; ++across) {
      if (dots.shareIn(footage, across, down) > leastShare && dots.shareIn(ours, across, down) < kMostInOurs)
        return true;
    }
  }
  return false;
}

}  // namespace

Sighting DotCheck::compare(const Image& footage, const RunWindow& run, int64_t frame,
                           const Sketch::Cells& hidden) {
  constexpr double kLeastStrengthSeen = 4000;  // less is lost in a codec's noise
  // Against the usual share.
  constexpr double kAbsent = 0.3;
  constexpr double kPresent = 0.6;
  const auto dotsOf = [&](int64_t one) {
    return dotsDrawnSince(run[frame - PictureJudge::kLatelyFrames].picture, run[one].picture, hidden);
  };
  const DotsByTile tiles = dotsOf(frame);
  for (const auto& [tile, dots] : tiles) {
    drawn_ += dots.strength;
    seen_ += dots.strength * dots.shareIn(footage);
  }
  const double usual = std::max(seen_ / drawn_, 0.0);

  for (const auto& [tile, dots] : tiles) {
    if (dots.strength * usual * usual <= kLeastStrengthSeen || dots.shareIn(footage) >= kAbsent * usual)
      continue;
    if (!liesBeside(dots, footage, run[frame].picture, kPresent * usual)) continue;
    // A frame either way is no sign of another game.
    const Dots before = dotsOf(frame - 1)[tile];
    const Dots after = dotsOf(frame + 1)[tile];
    const double leastStrength = dots.strength / 4;
    const auto isShown = [&](const Dots& other) {
      return other.strength > leastStrength && other.shareIn(footage) >= kAbsent * usual;
    };
    if (!isShown(before) && !isShown(after)) return {dots.pixels};
  }
  return {};
}

}  // namespace qixlab
