#include "frontend/footage/measure/movement.h"

#include <cmath>

namespace qixlab {
namespace {

constexpr int kSparxWidth = 2 * kGame.sparxRadius + 1;

// Those that are linked to the last by steps shorter than a Sparx. Other lines hide parts of a line.
std::vector<FieldPoint> takeGroup(std::vector<FieldPoint>& points) {
  std::vector<FieldPoint> group{points.back()};
  points.pop_back();
  for (size_t i = 0; i < group.size(); ++i) {
    const auto near = std::partition(points.begin(), points.end(), [&](FieldPoint point) {
      return pixelsApart(point, group[i]) >= kSparxWidth - 1;
    });
    group.insert(group.end(), near, points.end());
    points.erase(near, points.end());
  }
  return group;
}

bool isClearOfSparx(FieldPoint point, const Area& open) {
  return std::ranges::all_of(kFieldSteps, [&](FieldPoint step) {
    const FieldPoint reach = step * (kGame.sparxRadius + 1);
    return open.encloses(point + reach) && open.encloses(point + reach + turnedRight(reach));
  });
}

}  // namespace

std::vector<FieldPoint> MovementSpotter::rubbedOut(const Plane& luma, double time) {
  std::vector<FieldPoint> points;
  for (int y = -kGame.sparxRadius; y <= kGame.height() + kGame.sparxRadius; ++y) {
    for (int x = -kGame.sparxRadius; x <= kGame.width() + kGame.sparxRadius; ++x) {
      const int i = pixelOf({x, y});
      if (std::abs(luma[i] - before_[i]) <= leastChange_) continue;
      if (5 * before_[i] < 3 * luma[i]) litAt_[i] = time;
      // The edge of a wall flickers as a camera moves.
      const int beside = std::max({luma[i - 1], luma[i + 1], luma[i - kScreenSize], luma[i + kScreenSize]});
      if (5 * luma[i] < 3 * before_[i] && beside < before_[i] + leastChange_) points.push_back({x, y});
    }
  }
  return points;
}

// As its own pixels and its lost line do.
bool MovementSpotter::touchesMarker(const std::vector<FieldPoint>& group) const {
  return std::ranges::any_of(
      group, [&](FieldPoint point) { return pixelsApart(point, marker_) <= 2 * kGame.markerRadius; });
}

void MovementSpotter::classify(const std::vector<FieldPoint>& group, const Area& open,
                               Observation& seen) const {
  constexpr double kWidestStreak =
      1.5;  // the deviation of two lines side by side, and less than the marker's
  LineFit fit;
  for (const FieldPoint point : group) fit.add(point.x, point.y);
  const double angle = std::atan2(2 * fit.xy, fit.xx - fit.yy) / 2;
  const VideoPoint way{std::cos(angle), std::sin(angle)};
  std::vector<double> along;
  std::vector<double> lives;
  double across = 0;
  for (const FieldPoint point : group) {
    along.push_back(dot(way, exactly(point) - fit.mean));
    across += std::pow(cross(way, exactly(point) - fit.mean), 2) / fit.points;
    lives.push_back(seen.time - litAt_[pixelOf(point)]);
  }
  auto [first, last] = std::ranges::minmax(along);
  if (last - first <= kSparxWidth + 1) return seen.sparks.push_back(fit.mean);
  if (touchesMarker(group) || std::sqrt(across) > kWidestStreak || 2 * fit.points < last - first) return;
  // Where lines fan out from one end, that end is lit still.
  const auto wasLit = [&](double distance) {
    return std::ranges::any_of(std::array{-0.6, 0.0, 0.6}, [&](double aside) {
      const FieldPoint pixel = nearestPixel(fit.mean + way * distance + VideoPoint{-way.y, way.x} * aside);
      return open.encloses(pixel) && before_[pixelOf(pixel)] > leastChange_;
    });
  };
  // A Sparx that has moved far can leave a short one.
  if (last - first < 2 * kSparxWidth && !isClearOfSparx(nearestPixel(fit.mean), open)) return;
  if (!wasLit(first / 2) && !wasLit(last / 2)) return;
  while (wasLit(first - 1)) --first;
  while (wasLit(last + 1)) ++last;
  // A pixel that an earlier line had lit seems to have lasted longer.
  seen.qixLines.push_back({fit.mean + way * ((first + last) / 2), last - first, quantile(lives, 0.25)});
}

void MovementSpotter::add(const Plane& luma, const Area& open, Observation& seen) {
  constexpr int kLeastLoss = 50;
  constexpr size_t kMostGrouped = 1500;  // more is a message or a screen going
  marker_ = seen.marker.value_or(marker_);
  std::vector<FieldPoint> points = rubbedOut(luma, seen.time);
  const auto lossAt = [&](FieldPoint point) {
    return before_[pixelOf(point)] - luma[pixelOf(point)] - leastChange_;
  };
  int loss = 0;
  int qixLoss = 0;
  int youngPixels = 0;
  for (const FieldPoint point : points) loss += lossAt(point);
  while (!points.empty() && points.size() < kMostGrouped) {
    const std::vector<FieldPoint> group = takeGroup(points);
    classify(group, open, seen);
    if (touchesMarker(group)) continue;
    for (const FieldPoint point : group) {
      if (!isClearOfSparx(point, open)) continue;
      qixLoss += lossAt(point);
      youngPixels += seen.time - litAt_[pixelOf(point)] <= kGame.qixLines ? 1 : 0;
    }
  }
  seen.qixMoved = qixLoss >= kLeastLoss || !seen.qixLines.empty();
  seen.moving = loss >= kLeastLoss || seen.qixMoved;
  seen.qixJumped = youngPixels > 2 * kSparxWidth;
  before_ = luma;
}

}  // namespace qixlab
