#include "frontend/footage/compare/look_fit.h"

#include <algorithm>

namespace qixlab {
namespace {

using LookTerms = std::array<float, LookFit::kTerms>;

// One plane of ours, in four degrees of blur.
struct BlurredPlane {
  const Plane &sharp, &soft, &near, &wide, &nearLuma;
  int zero;

  // For a pixel that is not in the top or the bottom row.
  LookTerms termsAt(int i) const {
    constexpr float kUsualLevel = 64;
    const auto real = [](int level) { return static_cast<float>(static_cast<int16_t>(level)); };
    const float level = real(sharp[i] - zero);
    return {kUsualLevel,
            level,
            real(sharp[i + 1] + sharp[i - 1] - 2 * sharp[i]),  // blur
            real(sharp[i + kScreenSize] + sharp[i - kScreenSize] - 2 * sharp[i]),
            real(sharp[i + 1] - sharp[i - 1]),  // a shift of a part of a pixel
            real(sharp[i + kScreenSize] - sharp[i - kScreenSize]),
            real(soft[i] - zero),
            real(near[i] - zero),  // glow
            real(wide[i] - zero),
            level * real(nearLuma[i]) * (1 / kUsualLevel)};  // gamma, and glow that has reached white
  }
};

// By elimination. Terms that the pictures have not yet told apart are held near zero.
LookTerms weightsFrom(std::array<std::array<double, LookFit::kTerms + 1>, LookFit::kTerms> rows) {
  constexpr double kCaution = 20'000;
  for (size_t i = 0; i < rows.size(); ++i) rows[i][i] += kCaution;
  for (size_t pivot = 0; pivot < rows.size(); ++pivot) {
    for (size_t row = 0; row < rows.size(); ++row) {
      const double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
      for (size_t column = pivot; column <= rows.size(); ++column)
        rows[row][column] -= factor * rows[pivot][column];
    }
  }
  LookTerms weights;
  for (size_t i = 0; i < rows.size(); ++i) weights[i] = static_cast<float>(rows[i].back() / rows[i][i]);
  return weights;
}

void applyWeights(const LookTerms& weights, const BlurredPlane& ours, int rowStep, Plane& expected) {
  for (int start = kScreenSize; start < kPlanePixels - kScreenSize; start += rowStep) {
    std::array<uint8_t, kScreenSize> row;
    for (int x = 0; x < kScreenSize; ++x) {
      const LookTerms terms = ours.termsAt(start + x);
      float excess = 0;
#pragma GCC unroll 10
      for (size_t i = 0; i < terms.size(); ++i) excess += weights[i] * terms[i];
      const int16_t level = ours.sharp[start + x] + static_cast<int>(excess);
      row[x] = std::min<int16_t>(std::max<int16_t>(level, 0), 255);
    }
    std::ranges::copy(row, &expected[start]);
  }
}

}  // namespace

YccPlanes LookFit::expect(const YccImage& footage, const YccImage& ours, const Cells& hidden) {
  constexpr double kFading = 0.9;
  constexpr int kSparseness = 79;  // each picture gives another share of its pixels, but the first gives all
  const int stride = pictures_ == 0 ? 1 : kSparseness;
  const Plane nearLuma = blurred(ours.soft[0], 2);
  std::vector<int> pixels;
  for (int i = kScreenSize + pictures_++ % stride; i < kPlanePixels - kScreenSize; i += stride) {
    // Nothing that a video does takes so much of the light away, or adds so much.
    const auto [least, most] = std::minmax(ours.sharp[0][i], ours.soft[0][i]);
    const int seen = footage.sharp[0][i];
    if (seen > least / 2 - 8 && seen < most * 4 / 3 + 2 * nearLuma[i] + 24 && hidden[cellOfPixel(i)] == 0)
      pixels.push_back(i);
  }
  YccPlanes expected = footage.sharp;
  for (size_t plane = 0; plane < expected.size(); ++plane) {
    const Plane near = plane == 0 ? nearLuma : blurred(ours.soft[plane], 2);
    const Plane wide = blurred(near, 4);
    const BlurredPlane source{ours.sharp[plane], ours.soft[plane], near, wide, nearLuma, zeroOfPlane(plane)};
    std::array<std::array<float, kTerms + 2>, kTerms> sums{};
    for (const int i : pixels) {
      std::array<float, kTerms + 2> terms{};
      std::ranges::copy(source.termsAt(i), terms.begin());
      terms[kTerms] = static_cast<float>(footage.sharp[plane][i] - source.sharp[i]);
      for (int row = 0; row < kTerms; ++row) {
        for (size_t column = 0; column < terms.size(); ++column)
          sums[row][column] += terms[row] * terms[column];
      }
    }
    for (int row = 0; row < kTerms; ++row) {
      for (int column = 0; column <= kTerms; ++column)
        sums_[plane][row][column] = kFading * sums_[plane][row][column] + sums[row][column];
    }
    applyWeights(weightsFrom(sums_[plane]), source, rowStepOfPlane(plane), expected[plane]);
  }
  return expected;
}

}  // namespace qixlab
