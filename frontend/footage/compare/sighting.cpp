#include "frontend/footage/compare/sighting.h"

#include <algorithm>

namespace qixlab {
namespace {

void markAstray(const Sighting& sighting, FramePair& pair) {
  Mismatch& mismatch = pair.mismatch;
  if (mismatch.pixels != 0) return;
  mismatch.x = sighting.astray[0].x;
  mismatch.y = sighting.astray[0].y;
  for (const ScreenPixel pixel : sighting.astray) {
    CellMark& mark = pair.marks[pixel.y / 2 * Sketch::kSide + pixel.x / 2];
    mismatch.pixels += mark == CellMark::Differs ? 0 : 4;
    mark = CellMark::Differs;
  }
}

}  // namespace

bool Suspicion::add(const Sighting& sighting, FramePair& pair) {
  const bool astray = !sighting.astray.empty();
  pictures_ = std::clamp<double>(pictures_ + (astray ? 1 : -scale_.forgiven), 0, scale_.convincing);
  troubled_ = troubled_ || pictures_ >= scale_.troubling;
  if (pictures_ == 0) since_.reset();
  if (!astray) return false;
  if (!since_) markAstray(sighting, since_.emplace(pair));
  if (pictures_ < scale_.convincing) return false;
  markAstray(sighting, pair);
  return true;
}

}  // namespace qixlab
