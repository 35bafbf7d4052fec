// Points and four-sided shapes in a video's pixels, whose edges are at whole numbers.
#pragma once

#include <array>
#include <cmath>

namespace qixlab {

struct VideoPoint {
  double x = 0;
  double y = 0;

  VideoPoint operator+(VideoPoint other) const { return {x + other.x, y + other.y}; }
  VideoPoint operator-(VideoPoint other) const { return {x - other.x, y - other.y}; }
  VideoPoint operator*(double factor) const { return {x * factor, y * factor}; }
  bool operator==(const VideoPoint&) const = default;
  double length() const { return std::hypot(x, y); }
};

constexpr double dot(VideoPoint a, VideoPoint b) { return a.x * b.x + a.y * b.y; }
constexpr double cross(VideoPoint a, VideoPoint b) { return a.x * b.y - a.y * b.x; }

struct VideoLine {
  VideoPoint from;
  VideoPoint to;

  // The lines must not be parallel.
  VideoPoint meet(const VideoLine& other) const {
    const VideoPoint along = other.to - other.from;
    return from + (to - from) * (cross(other.from - from, along) / cross(to - from, along));
  }
};

// From what is the top left corner when it is upright; clockwise, unless it is mirrored.
using Quad = std::array<VideoPoint, 4>;

// The same shape, taken to be turned clockwise by that many quarters.
inline Quad turned(const Quad& quad, int turns) {
  return {quad[turns % 4], quad[(turns + 1) % 4], quad[(turns + 2) % 4], quad[(turns + 3) % 4]};
}

// The same shape, taken to have left and right exchanged.
inline Quad mirrorOf(const Quad& quad) { return {quad[1], quad[0], quad[3], quad[2]}; }

// Negative if it is mirrored.
inline double areaOf(const Quad& quad) { return cross(quad[2] - quad[0], quad[3] - quad[1]) / 2; }

// The unit square as a camera sees it.
class Perspective {
 public:
  explicit Perspective(const Quad& quad) : origin_(quad[0]) {
    const VideoPoint skew = quad[0] - quad[1] + quad[2] - quad[3];
    const VideoPoint right = quad[1] - quad[2];
    const VideoPoint bottom = quad[3] - quad[2];
    depth_ = VideoPoint{cross(skew, bottom), cross(right, skew)} * (1 / cross(right, bottom));
    across_ = quad[1] * (1 + depth_.x) - origin_;
    down_ = quad[3] * (1 + depth_.y) - origin_;
  }

  VideoPoint operator()(double across, double down) const {
    return (origin_ + across_ * across + down_ * down) * (1 / (1 + depth_.x * across + depth_.y * down));
  }

 private:
  VideoPoint origin_, across_, down_, depth_;
};

struct VideoBox {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;

  bool operator==(const VideoBox&) const = default;
  Quad quad() const {
    return {{{left, top}, {left + width, top}, {left + width, top + height}, {left, top + height}}};
  }
};

}  // namespace qixlab
