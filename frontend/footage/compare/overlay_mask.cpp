#include "frontend/footage/compare/overlay_mask.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "core/rules/ground.h"

namespace qixlab {
namespace {

bool cellIsInField(int cell) {
  return inField({cell % kCellsARow * 2 - kGame.left, cell / kCellsARow * 2 + 1 - kGame.top});
}

// Each cell takes the highest of the nine around it.
Cells dilated(Cells cells) {
  for (const int step : {1, kCellsARow}) {
    const Cells before = cells;
    for (int i = kCellsARow; i < std::ssize(cells) - kCellsARow; ++i)
      cells[i] = std::max(std::max(before[i - step], before[i]), before[i + step]);
  }
  return cells;
}

std::set<uint32_t> coloursOfMarkerAndPaint(const Image& ours) {
  std::set<uint32_t> colours{kGame.red, kGame.fastFill, kGame.slowFill};
  for (int y = kGame.top + 1; y < kGame.bottom - 2; y += 4) {
    for (int x = kGame.left + 1; x < kGame.right - 2; x += 4) {
      const uint32_t colour = ours.at(x, y);
      if (colour != 0 && colour != kGame.white && colour == ours.at(x + 1, y) &&
          colour == ours.at(x, y + 1) && colour == ours.at(x + 1, y + 1))
        colours.insert(colour);
    }
  }
  return colours;
}

}  // namespace

// A cell gains trust while it differs, and loses it while it agrees. An overlay spreads from cells that are
// sure, as a wall that hid a part of it goes, and as a drifting picture moves under it.
void OverlayMask::add(const YccImage& footage, const YccImage& ours, const Cells& gaps) {
  constexpr int kFaintest = 8;
  constexpr int kWall = 60;  // its soft brightness, a pixel away
  constexpr int kSure = 10;  // pictures, for which nothing of the game's that moves stays in one place
  const bool first = std::exchange(first_, false);
  if (!first && trust_ == Cells{}) return;
  // It does not show on a wall, so it may go on beyond one.
  Cells reached = dilated(trust_);
  for (int cell = 0; cell < std::ssize(reached); ++cell) {
    if (ours.soft[0][pixelOfCell(cell)] < kWall) reached[cell] = trust_[cell];
  }
  const Cells beside = dilated(reached);
  const std::set<uint32_t> colours = coloursOfMarkerAndPaint(ours.image);
  for (int cell = 0; cell < std::ssize(trust_); ++cell) {
    if (!first && trust_[cell] == 0 && beside[cell] < kSure) continue;
    const int pixel = pixelOfCell(cell);
    const double luma = footage.soft[0][pixel];
    const auto hasHueOf = [&](uint32_t rgb) {
      const Ycc colour = toYcc(rgb);
      return rgb != ours.image.at(pixel % kScreenSize, pixel / kScreenSize) &&
             std::hypot(footage.soft[1][pixel] - 128 - luma * colour.blue / colour.luma,
                        footage.soft[2][pixel] - 128 - luma * colour.red / colour.luma) < luma / 4;
    };
    // Open ground, paint and a marker are what another game would have in place of ours. But a faint overlay
    // on our own paint only brightens it.
    const bool ofTheGame =
        cellIsInField(cell) &&
        (luma < kFaintest || (trust_[cell] < kSure && std::ranges::any_of(colours, hasHueOf)));
    trust_[cell] =
        ofTheGame ? 0 : std::clamp(trust_[cell] + (gaps[cell] >= kFaintest ? 1 : -1), 0, 4 * kSure);
  }
  hidden_ = dilated(trust_);
  for (uint8_t& hidden : hidden_) hidden = hidden != 0 ? 1 : 0;
}

double OverlayMask::shareOfField() const {
  int cells = 0;
  for (int cell = 0; cell < std::ssize(hidden_); ++cell) cells += cellIsInField(cell) ? hidden_[cell] : 0;
  return 4.0 * cells / kGame.interiorPixels();
}

}  // namespace qixlab
