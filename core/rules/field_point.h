// A pixel of the playing field.
#pragma once

#include <array>
#include <cstdlib>

namespace qixlab {

// Counted from the border's top left corner, with y downwards.
struct FieldPoint {
  int x = 0;
  int y = 0;

  FieldPoint operator+(FieldPoint other) const { return {x + other.x, y + other.y}; }
  FieldPoint operator-(FieldPoint other) const { return {x - other.x, y - other.y}; }
  FieldPoint operator*(int factor) const { return {x * factor, y * factor}; }
  bool operator==(const FieldPoint&) const = default;
};

// Right, down, left, up.
inline constexpr std::array<FieldPoint, 4> kFieldSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

// One pixel's step from `from` towards `to`.
inline FieldPoint stepTowards(FieldPoint from, FieldPoint to) {
  return {(to.x > from.x) - (to.x < from.x), (to.y > from.y) - (to.y < from.y)};
}

inline FieldPoint turnedRight(FieldPoint step) { return {-step.y, step.x}; }

// In steps across and down.
inline int stepsBetween(FieldPoint from, FieldPoint to) {
  return std::abs(to.x - from.x) + std::abs(to.y - from.y);
}

}  // namespace qixlab
