#include "core/study/footprint.h"

#include <algorithm>
#include <cmath>

namespace qixlab {
namespace {

using Touches = std::span<const FillAccount::Touch>;

FieldPoint cellOf(FieldPoint pixel) {
  return {std::min(pixel.x | 1, kGame.width() - 1), std::min(pixel.y | 1, kGame.height() - 1)};
}

// The touches until more than `most` cells of an area have been read.
template <class Predicate>
Touches untilAreaIsRead(Touches touches, Predicate inArea, int most) {
  Area read;
  int cells = 0;
  return {touches.begin(), std::ranges::find_if(touches, [&](const FillAccount::Touch& touch) {
            const FieldPoint cell = cellOf(fieldPointAt(touch.address));
            if (touch.effect != PixelEffect::Read || !inArea(cell) || read.has(cell)) return false;
            read.set(cell);
            return ++cells > most;
          })};
}

// With their neighbours, since a fill need test only every second or fourth pixel.
Area cellsTouched(Touches touches, PixelEffect effect) {
  Area cells;
  for (const FillAccount::Touch& touch : touches) {
    if (touch.effect == effect) cells.set(cellOf(fieldPointAt(touch.address)));
  }
  return cells.grown(1);
}

Footprint::Share shareCovered(const Area& part, const Area& touched) {
  constexpr int kLeastCells = 8;
  if (part.cells() < kLeastCells) return std::nullopt;
  return 1 - static_cast<double>(part.without(touched).cells()) / part.cells();
}

Area boxRound(const Area& area) {
  FieldPoint first{kGame.width(), kGame.height()};
  FieldPoint last;
  area.forEachCell([&](FieldPoint cell) {
    first = {std::min(first.x, cell.x), std::min(first.y, cell.y)};
    last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
  });
  Area box;
  for (int x = first.x; x <= last.x; x += kGame.grid) {
    for (int y = first.y; y <= last.y; y += kGame.grid) box.set({x, y});
  }
  return box;
}

std::vector<FieldPoint> pixelsOf(Touches touches, PixelEffect effect) {
  std::vector<FieldPoint> pixels;
  for (const FillAccount::Touch& touch : touches) {
    if (touch.effect == effect) pixels.push_back(fieldPointAt(touch.address));
  }
  return pixels;
}

// Between the order of the pixels and one of their coordinates.
double correlation(const std::vector<FieldPoint>& pixels, int FieldPoint::*coordinate) {
  const auto count = static_cast<double>(pixels.size());
  double sum = 0, squares = 0, products = 0;
  for (size_t i = 0; i < pixels.size(); ++i) {
    const double value = pixels[i].*coordinate;
    sum += value;
    squares += value * value;
    products += value * (static_cast<double>(i) - (count - 1) / 2);
  }
  const double spread = (squares - sum * sum / count) * count * (count * count - 1) / 12;
  return spread > 0 ? products / std::sqrt(spread) : 0;
}

Sweep sweepOf(const std::vector<FieldPoint>& pixels) {
  constexpr double kInOrder = 0.9;
  constexpr int kClearMajority = 3;
  Sweep sweep;
  if (pixels.size() < 2) return sweep;
  int down = 0, across = 0;
  for (size_t i = 1; i < pixels.size(); ++i) {
    const FieldPoint step = pixels[i] - pixels[i - 1];
    down += step.x == 0 && step.y != 0 ? 1 : 0;
    across += step.y == 0 && step.x != 0 ? 1 : 0;
  }
  if (down > kClearMajority * across) sweep.grain = Sweep::Grain::Columns;
  if (across > kClearMajority * down) sweep.grain = Sweep::Grain::Rows;
  if (const double x = correlation(pixels, &FieldPoint::x); std::abs(x) > kInOrder)
    sweep.way = x > 0 ? Sweep::Way::Rightwards : Sweep::Way::Leftwards;
  else if (const double y = correlation(pixels, &FieldPoint::y); std::abs(y) > kInOrder)
    sweep.way = y > 0 ? Sweep::Way::Downwards : Sweep::Way::Upwards;
  return sweep;
}

}  // namespace

Footprint footprintOf(const FillAccount& account) {
  constexpr int kMargin = 3;  // cells
  const auto paints = [](const FillAccount::Touch& touch) { return touch.effect == PixelEffect::Paint; };
  const Touches all = account.touches;
  const Touches first(all.begin(), std::ranges::find_if(all, paints));
  const Touches after(std::find_if(all.rbegin(), all.rend(), paints).base(), all.end());
  const Touches during = all.first(all.size() - after.size());
  const Area readFirst = cellsTouched(first, PixelEffect::Read);
  const Area read = cellsTouched(during, PixelEffect::Read);
  const Area readAfter = cellsTouched(after, PixelEffect::Read);
  const Area marked = cellsTouched(during, PixelEffect::Mark);

  const Area& filled = account.seen.filled;
  const Area kept = account.seen.openBefore.without(filled);
  const Area keptInside = kept.shrunk(kMargin);
  const Area filledInside = filled.shrunk(kMargin);
  Footprint print;
  print.keptReadFirst = shareCovered(keptInside, readFirst);
  print.keptRead = shareCovered(keptInside, read);
  print.keptReadAfter = shareCovered(keptInside, readAfter);
  print.keptMarked = shareCovered(keptInside, marked);
  print.notchRead = shareCovered(keptInside.without(keptInside.without(boxRound(filled))), read);
  print.filledReadFirst = shareCovered(filledInside, readFirst);
  print.filledRead = shareCovered(filledInside, read);
  print.filledReadAfter = shareCovered(filledInside, readAfter);
  print.filledMarked = shareCovered(filledInside, marked);

  const Touches early = untilAreaIsRead(
      first, [&](FieldPoint cell) { return keptInside.has(cell) || filledInside.has(cell); },
      filledInside.cells() / 4);
  const Area readEarly = cellsTouched(early, PixelEffect::Read);
  const Area byOldWall = account.seen.openBefore.without(account.seen.openBefore.shrunk(1));
  for (const auto& [side, other] : {std::pair{&filled, &kept}, {&kept, &filled}}) {
    const Area wall = byOldWall.without(other->grown(kMargin));
    print.wallRead = std::max(print.wallRead, shareCovered(wall, readEarly));
    print.wallMarked = std::max(print.wallMarked, shareCovered(wall, marked));
  }
  std::vector<FieldPoint> reads = pixelsOf(all, PixelEffect::Read);
  std::erase_if(reads, [&](FieldPoint pixel) {
    return !keptInside.has(cellOf(pixel)) && !filledInside.has(cellOf(pixel));
  });
  print.reading = sweepOf(reads);
  print.painting = sweepOf(pixelsOf(all, PixelEffect::Paint));
  return print;
}

}  // namespace qixlab
