#include "frontend/footage/read/marker_look.h"

#include <algorithm>

#include "core/rules/game_facts.h"
#include "frontend/footage/read/colour.h"

namespace qixlab {
namespace {

const uint8_t* rgbInField(const Image& picture, FieldPoint point) {
  return &picture.rgb[size_t{3} * ((point.y + kGame.top) * kScreenSize + point.x + kGame.left)];
}

Ycc yccInField(const Image& picture, FieldPoint point) {
  const uint8_t* const rgb = rgbInField(picture, point);
  return toYcc(rgb[0], rgb[1], rgb[2]);
}

}  // namespace

// How much redder the diamond's four slopes are than what lies just outside them. 0 unless all four are.
double markerLikeness(const Image& picture, const Levels& levels, FieldPoint centre) {
  constexpr int kLeastSlopeContrast = 8;
  constexpr int kLeastRedness = 5;
  constexpr int kRedPaint = 170;
  int contrasts = 0;
  int weakest = 255;
  int redness = 0;
  int yellowness = 0;
  for (const int dx : {-1, 1}) {
    for (const int dy : {-1, 1}) {
      // Over paint that has as much red in it, the marker shows by having less green or blue.
      const auto contrastIn = [&](int channel, int sign) {
        const auto level = [&](int across, int down) {
          return sign * rgbInField(picture, centre + FieldPoint{dx * across, dy * down})[channel];
        };
        const int outside = sign * std::min(sign * level(2, 3), sign * level(3, 2));
        return std::min(level(1, 2), level(2, 1)) - outside;
      };
      int contrast = contrastIn(0, 1);
      if (*rgbInField(picture, centre + FieldPoint{3 * dx, 3 * dy}) > kRedPaint)
        contrast = std::max({contrast, contrastIn(1, -1), contrastIn(2, -1)});
      if (contrast < kLeastSlopeContrast) return 0;
      contrasts += contrast;
      weakest = std::min(weakest, contrast);
      for (const FieldPoint slope : {FieldPoint{dx, 2 * dy}, FieldPoint{2 * dx, dy}}) {
        const Ycc colour = yccInField(picture, centre + slope);
        redness += colour.red;
        yellowness -= colour.blue;
      }
    }
  }
  // Yellow lettering has as much red in it.
  if (redness < 8 * kLeastRedness || 2 * redness < yellowness) return 0;
  return (contrasts / 2.0 + 2 * weakest) / ((levels.uprightRidge + levels.levelRidge) / 2.0);
}

std::vector<MarkerCandidate> markerCandidates(const Image& picture, const Levels& levels, FieldPoint middle,
                                              int reach) {
  const auto leastCentre = static_cast<int>(110 * levels.sharpness());
  std::vector<MarkerCandidate> candidates;
  const int left = std::max(middle.x - reach, 0) / 2 * 2;
  const int right = std::min(middle.x + reach, kGame.width());
  for (int y = std::max(middle.y - reach, 0); y <= std::min(middle.y + reach, kGame.height()); ++y) {
    for (int x = left; x <= right; x += 1 + y % 2) {
      if (yccInField(picture, {x, y}).luma < leastCentre) continue;
      if (const double likeness = markerLikeness(picture, levels, {x, y}); likeness > 0)
        candidates.push_back({{x, y}, likeness});
    }
  }
  return candidates;
}

}  // namespace qixlab
