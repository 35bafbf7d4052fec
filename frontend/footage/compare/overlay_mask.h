// The cells of the footage that something other than the game has covered from its first frame on: a
// watermark, a logo, or a crop.
#pragma once

#include "frontend/footage/compare/look_fit.h"

namespace qixlab {

class OverlayMask {
 public:
  // `gaps` are all the differences from our picture, in hidden cells too.
  void add(const CellPlanes& footage, const CellPlanes& ours, const Sketch::Cells& gaps);

  // 1 for a cell that is left out.
  const Sketch::Cells& hidden() const { return hidden_; }
  double shareOfField() const;

 private:
  struct Covered {
    int cell = 0;
    float level = 0;  // at first
    int agreements = 0;
  };

  void spread();

  int pictures_ = 0;

  std::vector<Covered> covered_;
  Sketch::Cells hidden_{};
};

}  // namespace qixlab
