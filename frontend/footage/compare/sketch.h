// A picture blurred and halved, in brightness and colour differences. Scaling and compression mostly harm the
// finest detail, which this drops, while a one-pixel line keeps three eighths of its contrast.
#pragma once

#include <array>
#include <cstdint>

#include "video/picture.h"

namespace qixlab {

struct Sketch {
  static constexpr int kSide = kScreenSize / 2;
  static constexpr int kCells = kSide * kSide;
  static constexpr int kPlanes = 3;
  using Cells = std::array<uint8_t, kCells>;

  Sketch() = default;
  explicit Sketch(const Image& picture);

  std::array<uint8_t, size_t{kPlanes} * kCells> levels{};
  // How much brighter each cell is than those around it. Glow and uneven light leave this alone.
  Cells detail{};
};

// Sum of squared differences.
uint32_t sketchDistance(const Sketch& a, const Sketch& b);

}  // namespace qixlab
