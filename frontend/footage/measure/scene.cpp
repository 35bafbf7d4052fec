#include "frontend/footage/measure/scene.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "frontend/footage/read/colour.h"
#include "frontend/footage/read/statistics.h"

namespace qixlab {
namespace {

// A side of the border: its first pixel, and the steps along it and outwards.
struct BorderSide {
  FieldPoint start, along, outward;
  int length;
};
constexpr std::array<BorderSide, SparxSighting::kSides> kSparxSides{
    {{{0, 0}, {0, 1}, {-1, 0}, kGame.height()},
     {{kGame.width(), 0}, {0, 1}, {1, 0}, kGame.height()},
     {{0, kGame.height()}, {1, 0}, {0, 1}, kGame.width()}}};

}  // namespace

int Scene::redness(FieldPoint point) const {
  return toYcc(picture_.image.at(point.x + kGame.left, point.y + kGame.top)).red;
}

// For each pixel along a side, the light just outside it that is more than its glow.
std::vector<int> Scene::dotsBeside(int side) const {
  constexpr int kClearance = 2;  // nearer pixels hold the border's own blur
  const auto& [start, along, outward, length] = kSparxSides[side];
  const int faintest = 10 + levels_.noise + levels_.glow / 2;
  std::vector<int> dots(length + 1);
  std::vector<int> row(length + 1);
  for (int out = kClearance; out <= kGame.sparxRadius; ++out) {
    for (int i = 0; i <= length; ++i) row[i] = luma(start + along * i + outward * out);
    const int usual = median(row);
    for (int i = 0; i <= length; ++i) dots[i] += std::max(row[i] - usual - faintest, 0);
  }
  return dots;
}

std::vector<SparxSighting> Scene::findSparx(std::optional<FieldPoint> marker) const {
  constexpr int kWidth = 2 * kGame.sparxRadius + 1;
  const double faintest = 50 * levels_.sharpness();
  std::vector<SparxSighting> sightings;
  for (int number = 0; number < SparxSighting::kSides; ++number) {
    const BorderSide& side = kSparxSides[number];
    const std::vector<int> dots = dotsBeside(number);
    for (int i = 0; i <= side.length; ++i) {
      if (dots[i] == 0) continue;
      double sum = 0;
      double weight = 0;
      const int first = i;
      int last = i;
      for (; i <= std::min(side.length, last + kGame.sparxRadius + 1); ++i) {
        if (dots[i] != 0) last = i;
        sum += 1.0 * i * dots[i];
        weight += dots[i];
      }
      // Two that are passing each other, or one going round a corner, would seem to be somewhere between.
      const bool alone =
          last - first <= kWidth + 2 && first > kGame.sparxRadius && last < side.length - kGame.sparxRadius;
      const FieldPoint place = side.start + side.along * ((first + last) / 2);
      if (alone && weight > faintest &&
          !(marker && pixelsApart(*marker, place) < kWidth + kGame.markerRadius)) {
        sightings.push_back({number, sum / weight});
      }
    }
  }
  return sightings;
}

TimeLinePixels Scene::timeLine() const {
  const int half = levels_.bleed + levels_.levelLine * toYcc(kGame.red).luma / 255 / 2;
  TimeLinePixels lit;
  for (int i = 0; i < kGame.timeLineLength; ++i) {
    const FieldPoint point{kGame.timeLineLeft - kGame.left + i, kGame.timeLineRow - kGame.top};
    lit[i] = luma(point) > half && redness(point) > 0;
  }
  return lit;
}

bool LivesWatcher::add(const std::vector<uint8_t>& luma, double time) {
  constexpr int kLeastPixels = 3;
  constexpr double kLastingFrames = 16;
  constexpr int kBlur = 2;
  std::vector<uint8_t> now;
  for (int y = kBlur; y < kGame.timeLineRow - kGame.sparxRadius; ++y) {
    const auto row = luma.begin() + std::ptrdiff_t{y} * kScreenSize;
    now.insert(now.end(), row + kGame.scoreRight + 1 + kBlur, row + kScreenSize - 2 * kBlur);
  }
  if (held_.empty()) held_ = now;
  int changed = 0;
  for (size_t i = 0; i < now.size(); ++i) changed += std::abs(now[i] - held_[i]) > leastChange_ ? 1 : 0;
  if (changed < kLeastPixels) lastAlike_ = time;
  if (time - lastAlike_ < kLastingFrames) return false;
  held_ = now;
  lastAlike_ = time;
  return true;
}

}  // namespace qixlab
