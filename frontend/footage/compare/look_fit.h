// How this footage makes a picture look: its levels, blur and glow. They are fitted to our own pictures by
// least squares, with too few terms to explain away anything that is in the wrong place.
#pragma once

#include "frontend/footage/compare/ycc_image.h"

namespace qixlab {

class LookFit {
 public:
  static constexpr int kTerms = 10;

  // Learns from the pair, leaving out what is `hidden`, and gives `ours` as the footage would show it, in the
  // rows that are compared. What it learnt from earlier pairs slowly fades.
  YccPlanes expect(const YccImage& footage, const YccImage& ours, const Cells& hidden);

 private:
  // For each plane, the products of the terms with one another and with the footage's excess over ours.
  std::array<std::array<std::array<double, kTerms + 1>, kTerms>, 3> sums_{};
  int pictures_ = 0;
};

}  // namespace qixlab
