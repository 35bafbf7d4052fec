#include "frontend/footage/compare/ycc_image.h"

#include <algorithm>

namespace qixlab {

Plane blurred(const Plane& sharp, int reach) {
  constexpr int kMargin = 4 * kScreenSize;
  const auto mean = [](uint8_t a, uint8_t b) -> uint8_t { return (a + b + 1) >> 1; };
  const auto pass = [&](const Plane& in, int step) {
    Plane out;
    for (const int start : {0, kPlanePixels - kMargin}) std::copy_n(&in[start], kMargin, &out[start]);
    for (int i = kMargin; i < kPlanePixels - kMargin; ++i)
      out[i] = mean(mean(in[i - step], in[i + step]), in[i]);
    return out;
  };
  return pass(pass(sharp, reach), reach * kScreenSize);
}

YccImage::YccImage(Image picture) : image(std::move(picture)), sharp(3) {
  Channels channels;
  channels.read(image);
  Plane &lumas = sharp[0], &blues = sharp[1], &reds = sharp[2];
  for (int i = 0; i < kPlanePixels; ++i) {
    const Ycc colour = channels.at(i);
    lumas[i] = colour.luma, blues[i] = colour.blue + 128, reds[i] = colour.red + 128;
  }
  soft.reserve(sharp.size());
  for (const Plane& plane : sharp) soft.push_back(blurred(plane, 1));
}

int64_t YccImage::distanceTo(const YccImage& ours, bool exact, const Cells& hidden) const {
  const Plane& other = exact ? ours.sharp[0] : ours.soft[0];
  uint32_t sum = exact && image != ours.image ? 1 : 0;
  for (size_t y = 0; y < kScreenSize; ++y) {
    std::array<int16_t, kScreenSize> shown;
    for (size_t x = 0; x < kCellsARow; ++x)
      shown[2 * x] = shown[2 * x + 1] = hidden[y / 2 * kCellsARow + x] - 1;
    for (size_t x = 0; x < kScreenSize; ++x) {
      const int16_t gap = (sharp[0][y * kScreenSize + x] - other[y * kScreenSize + x]) & shown[x];
      sum += gap * gap;
    }
  }
  return sum;
}

}  // namespace qixlab
