#include "frontend/footage/measure/marker_spotter.h"

#include <cmath>

namespace qixlab {
namespace {

// Along one row of the picture. Each slope of the diamond is set against the reddest of what lies beyond it
// along each axis and the diagonal, so a wall or a strip of paint gives nothing. The weakest slope counts as
// much as all four.
std::array<int16_t, kScreenSize> diamondContrasts(const int16_t* redness) {
  std::array<int16_t, kScreenSize> contrasts;
  for (int x = 0; x < kScreenSize; ++x) {
    const auto slope = [&](int across, int down) {
      const auto at = [&](int dx, int dy) { return redness[x + across * dx + down * dy * kScreenSize]; };
      return static_cast<int16_t>(at(1, 2) + at(2, 1) - 2 * std::max(std::max(at(1, 4), at(4, 1)), at(3, 3)));
    };
    const int16_t a = slope(-1, -1), b = slope(-1, 1), c = slope(1, -1), d = slope(1, 1);
    contrasts[x] = a + b + c + d + 4 * std::min(std::min(a, b), std::min(c, d));
  }
  return contrasts;
}

}  // namespace

std::vector<MarkerCandidate> MarkerSpotter::candidates(const Channels& picture) {
  // So that a marker's appearing pays for a leap, and a new nook's does not pay for the leaps there and back.
  constexpr double kFramesToBecomeScenery = 16;
  const int16_t share =
      scenery_.empty() ? 256 : std::lround(256 * (1 - std::exp(-step_ / kFramesToBecomeScenery)));
  scenery_.resize(kPlanePixels);
  int16_t *all = redness_.data(), *scenery = scenery_.data(), *fresh = lately_.data();
  for (int i = 0; i < kPlanePixels; ++i) {
    // The marker adds to this over black, a white wall and any paint but its own red.
    const auto level = static_cast<int16_t>(
        picture.red[i] - (static_cast<uint16_t>(171 * std::max(picture.green[i], picture.blue[i])) >> 8));
    scenery[i] += static_cast<int16_t>(16 * level - scenery[i]) * share >> 8;
    all[i] = level, fresh[i] = level - (scenery[i] >> 4);
  }
  const double unit = 0.8 * (levels_.uprightRidge + levels_.levelRidge);
  const auto least = static_cast<int>(kLeastLikeness * unit);
  std::vector<MarkerCandidate> found;
  for (int y = 0; y <= kGame.height(); ++y) {
    const auto ofAll = diamondContrasts(&redness_[pixelOf({-kGame.left, y})]);
    const auto ofNew = diamondContrasts(&lately_[pixelOf({-kGame.left, y})]);
    for (int x = kGame.left; x <= kGame.right; x += 1 + y % kGame.grid) {
      if (ofNew[x] > least || ofAll[x] > least)
        found.push_back(
            {{x - kGame.left, y}, (ofNew[x] > least ? ofNew[x] : ofAll[x]) / unit, ofNew[x] > least});
    }
  }
  return found;
}

}  // namespace qixlab
