#include "frontend/footage/compare/overlay_mask.h"

#include <algorithm>
#include <cmath>

#include "core/rules/game_facts.h"
#include "frontend/footage/read/colour.h"

namespace qixlab {
namespace {

constexpr float kDarkCell = 10;

bool cellIsInField(int cell) {
  const int x = cell % Sketch::kSide * 2;
  const int y = cell / Sketch::kSide * 2;
  return x >= kGame.left - 2 && x <= kGame.right && y >= kGame.top - 2 && y <= kGame.bottom;
}

bool isPaint(const CellPlanes& planes, int cell, uint32_t colour) {
  const float luma = planes[0][cell];
  const Ycc paint = toYcc(colour);
  const float strength = luma / static_cast<float>(paint.luma);
  return std::hypot(planes[1][cell] - strength * static_cast<float>(paint.blue),
                    planes[2][cell] - strength * static_cast<float>(paint.red)) < luma / 4;
}

// Open space and paint are what another game would have in place of ours, so they are never an overlay. But
// a faint one over our own paint only brightens it.
bool couldBeTheGame(const CellPlanes& footage, const CellPlanes& ours, int cell) {
  const auto isOtherPaint = [&](uint32_t colour) {
    return isPaint(footage, cell, colour) &&
           !(footage[0][cell] > ours[0][cell] && ours[0][cell] > footage[0][cell] / 2 &&
             isPaint(ours, cell, colour));
  };
  return cellIsInField(cell) &&
         (footage[0][cell] < kDarkCell || isOtherPaint(kGame.fastFill) || isOtherPaint(kGame.slowFill));
}

}  // namespace

void OverlayMask::add(const CellPlanes& footage, const CellPlanes& ours, const Sketch::Cells& gaps) {
  constexpr int kFaintestOverlay = 7;
  constexpr int kTrialPictures = 20;
  const bool first = pictures_++ == 0;
  // It spreads as a wall or paint that hid a part of it goes, and as a drifting picture moves under it.
  Sketch::Cells known{};
  for (const Covered& one : covered_) known[one.cell] = 1;
  for (int cell = 0; cell < Sketch::kCells; ++cell) {
    if (known[cell] != 0 || gaps[cell] < kFaintestOverlay || (!first && hidden_[cell] == 0)) continue;
    if (!couldBeTheGame(footage, ours, cell)) covered_.push_back({cell, footage[0][cell]});
  }
  // The game shows through a watermark, so its cells change, but they never go dark.
  if (pictures_ <= kTrialPictures) {
    for (Covered& one : covered_) one.agreements += 2 * gaps[one.cell] < kFaintestOverlay ? 1 : 0;
  }
  const auto uncovered = [&](const Covered& one) {
    const float level = footage[0][one.cell];
    return one.agreements > kTrialPictures / 2 ||
           (one.level < kDarkCell ? level > 2 * kDarkCell : level < kDarkCell / 2);
  };
  std::erase_if(covered_, uncovered);
  spread();
}

void OverlayMask::spread() {
  hidden_ = {};
  for (const Covered& one : covered_) {
    for (const int down : {-Sketch::kSide, 0, Sketch::kSide}) {
      for (const int across : {-1, 0, 1})
        hidden_[std::clamp(one.cell + down + across, 0, Sketch::kCells - 1)] = 1;
    }
  }
}

double OverlayMask::shareOfField() const {
  int hidden = 0;
  for (int cell = 0; cell < Sketch::kCells; ++cell)
    hidden += hidden_[cell] != 0 && cellIsInField(cell) ? 1 : 0;
  return 4.0 * hidden / kGame.interiorPixels();
}

}  // namespace qixlab
