#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "frontend/footage/read/geometry.h"

namespace qixlab {

// The value that `share` of them are below. Zero if there are none.
template <class Value>
Value quantile(std::vector<Value> values, double share) {
  if (values.empty()) return {};
  const auto rank = static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size()));
  const auto at = values.begin() + std::min(rank, std::ssize(values) - 1);
  std::ranges::nth_element(values, at);
  return *at;
}

template <class Value>
Value median(std::vector<Value> values) {
  return quantile(std::move(values), 0.5);
}

// Least squares for one slope, shared by stretches of points that each have an offset of their own.
struct LineFit {
  double points = 0;
  double stretchPoints = 0;       // set it to 0 to start another
  VideoPoint mean;                // of the current stretch
  double xx = 0, xy = 0, yy = 0;  // sums of products, about the means; `xx` is how firmly they fix the slope

  void add(double x, double y) {
    const VideoPoint off = VideoPoint{x, y} - mean;
    ++points;
    mean = mean + off * (1 / ++stretchPoints);
    xx += off.x * (x - mean.x);
    xy += off.x * (y - mean.y);
    yy += off.y * (y - mean.y);
  }

  double slope() const { return xx > 0 ? xy / xx : 0; }
  double at(double x) const { return mean.y + slope() * (x - mean.x); }
  // The standard error, taking the points to scatter by at least `leastScatter`.
  double slopeError(double leastScatter) const {
    return std::sqrt(std::max((yy - slope() * xy) / std::max(points - 2, 1.0), leastScatter * leastScatter) /
                     xx);
  }
};

// Of those points that lie within `stray` of the line that most do. They come in order of x.
inline LineFit fitMost(const std::vector<VideoPoint>& points, double stray) {
  LineFit best;
  for (size_t first = 0; first < points.size() / 2; ++first) {
    const VideoPoint through = points[first + points.size() / 2] - points[first];
    LineFit fit;
    for (const VideoPoint point : points) {
      if (std::abs(cross(through, point - points[first])) < stray * through.x) fit.add(point.x, point.y);
    }
    if (fit.points > best.points) best = fit;
  }
  return best;
}

}  // namespace qixlab
