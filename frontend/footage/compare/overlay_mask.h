// The cells of the footage that something other than the game has covered from its first frame on: a
// watermark, a logo, or a crop.
#pragma once

#include "frontend/footage/compare/ycc_image.h"

namespace qixlab {

class OverlayMask {
 public:
  // `gaps` are all the differences from our picture, in hidden cells too.
  void add(const YccImage& footage, const YccImage& ours, const Cells& gaps);

  // 1 for a cell that is left out.
  const Cells& hidden() const { return hidden_; }
  double shareOfField() const;

 private:
  bool first_ = true;
  Cells trust_{};  // that it is covered, in pictures
  Cells hidden_{};
};

}  // namespace qixlab
