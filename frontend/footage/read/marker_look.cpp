#include "frontend/footage/read/marker_look.h"

#include <algorithm>

#include "core/rules/game_facts.h"

namespace qixlab {

Redness rednessOf(const Image& picture) {
  Redness redness(size_t{kScreenSize} * kScreenSize);
  for (size_t i = 0; i < redness.size(); ++i)
    redness[i] = picture.rgb[3 * i] - 2 * picture.rgb[3 * i + 1] / 3;
  return redness;
}

// Each slope of the diamond is set against the reddest of what lies beyond it along each axis and the
// diagonal, so a wall or a strip of paint gives nothing. The weakest slope counts as much as all four.
MarkerLook::MarkerLook(const Redness& redness, const Levels& levels)
    : contrasts_(redness.size()), scale_(1.25 / (levels.uprightRidge + levels.levelRidge)) {
  for (int y = kGame.top; y <= kGame.bottom; ++y) {
    std::array<int16_t, kScreenSize> sum{};
    std::array<int16_t, kScreenSize> weakest{};
    weakest.fill(INT16_MAX);
    for (const int dx : {-1, 1}) {
      for (const int dy : {-1, 1}) {
        for (int x = 0; x < kScreenSize; ++x) {
          const auto at = [&](int across, int down) {
            return redness[(y + dy * down) * kScreenSize + x + dx * across];
          };
          const auto slope = static_cast<int16_t>(at(1, 2) + at(2, 1) -
                                                  2 * std::max(std::max(at(1, 4), at(4, 1)), at(3, 3)));
          sum[x] += slope;
          weakest[x] = std::min(weakest[x], slope);
        }
      }
    }
    for (int x = 0; x < kScreenSize; ++x) contrasts_[y * kScreenSize + x] = sum[x] + 4 * weakest[x];
  }
}

double MarkerLook::likeness(FieldPoint centre) const {
  return scale_ * contrasts_[(centre.y + kGame.top) * kScreenSize + centre.x + kGame.left];
}

std::vector<FieldPoint> MarkerLook::places(FieldPoint middle, int reach) const {
  std::vector<FieldPoint> found;
  const int left = std::max(middle.x - reach, 0) / 2 * 2;
  const int right = std::min(middle.x + reach, kGame.width());
  for (int y = std::max(middle.y - reach, 0); y <= std::min(middle.y + reach, kGame.height()); ++y) {
    for (int x = left; x <= right; x += 1 + y % 2) {
      if (likeness({x, y}) > kLeastLikeness) found.push_back({x, y});
    }
  }
  return found;
}

}  // namespace qixlab
