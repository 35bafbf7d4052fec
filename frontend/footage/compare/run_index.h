// A thumbnail of every frame of our run, small enough that a picture of the footage can be laid against them
// all.
#pragma once

#include <optional>

#include "core/run/runner.h"
#include "frontend/footage/compare/ycc_image.h"

namespace qixlab {

// For each block of the picture, the light of its lines and dots, and a little of all its light. Blur, glow
// and a wrong level of paint leave that much as it was.
struct Thumbnail {
  static constexpr int kBlock = 16;
  static constexpr int kSide = kScreenSize / kBlock;
  using Blocks = std::array<uint8_t, size_t{kSide} * kSide>;

  // Lines in the picture have kept that share of their `light`.
  static Thumbnail ofUpright(const Plane& luma, double light = 1);

  // A Qix that has drawn one more line is some 50 away, and another Qix several hundred.
  int distanceTo(const Thumbnail& other) const;
  // From -1 to 1. Unlike the distance, it bears a blur that has washed out every line.
  double correlationWith(const Thumbnail& other) const;

  Blocks blocks{};  // in the order of the beam
};

class RunIndex {
 public:
  explicit RunIndex(const RunSetup& setup) : setup_(setup) {}

  // Runs on to `end`, and may forget what is before `first`.
  void cover(int64_t first, int64_t end);
  // The nearest that it has.
  const Thumbnail& operator[](int64_t frame) const;
  // Whether a picture of that frame says what time it is: no frame a little way off looks the same.
  bool tellsTime(int64_t frame) const;

 private:
  RunSetup setup_;
  std::optional<Runner> runner_;
  int64_t first_ = 0;
  Plane light_{};  // of the latest frame, in the order of the beam
  std::vector<Thumbnail> thumbnails_;
};

}  // namespace qixlab
