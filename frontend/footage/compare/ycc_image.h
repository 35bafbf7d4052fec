// A picture as planes of brightness and of the two colour differences, which are stored about 128.
#pragma once

#include <vector>

#include "frontend/footage/read/colour.h"

namespace qixlab {

using YccPlanes = std::vector<Plane>;
constexpr int zeroOfPlane(size_t plane) { return plane == 0 ? 0 : 128; }
// Colour is blurred in any video, so every other row of it is enough to compare.
constexpr int rowStepOfPlane(size_t plane) { return plane == 0 ? kScreenSize : 2 * kScreenSize; }

// Marks and masks are kept for squares of two pixels by two.
inline constexpr int kCellsARow = kScreenSize / 2;
using Cells = std::array<uint8_t, size_t{kCellsARow} * kCellsARow>;
constexpr int cellOfPixel(int pixel) {
  return pixel / kScreenSize / 2 * kCellsARow + pixel % kScreenSize / 2;
}
constexpr int pixelOfCell(int cell) { return 2 * (cell / kCellsARow * kScreenSize + cell % kCellsARow); }

// By 1 2 1 across and down, with the pixels `reach` away, up to 4. The first and last four rows stay sharp.
Plane blurred(const Plane& sharp, int reach);

struct YccImage {
  explicit YccImage(Image picture);

  // The sum of the squared differences in brightness from `ours`, which is softened as a video would have it
  // unless this is `exact`. Then only an equal picture gives 0.
  int64_t distanceTo(const YccImage& ours, bool exact, const Cells& hidden = {}) const;

  Image image;
  YccPlanes sharp;
  YccPlanes soft;
};

}  // namespace qixlab
