#include "core/rules/ground.h"

#include <algorithm>

namespace qixlab {

Area Area::wholeField() {
  Area area;
  area.cells_.set();
  return area;
}

int Area::quartersAt(FieldPoint pixel) const {
  int quarters = 0;
  for (const int x : {(pixel.x - 1) | 1, pixel.x | 1}) {
    for (const int y : {(pixel.y - 1) | 1, pixel.y | 1}) quarters += has({x, y}) ? 1 : 0;
  }
  return quarters;
}

int Area::pixels() const {
  int count = 0;
  forEachCell([&](FieldPoint cell) {
    for (const FieldPoint offset : {FieldPoint{0, 0}, {1, 0}, {0, 1}, {1, 1}})
      count += encloses(cell + offset) ? 1 : 0;
  });
  return count;
}

Area Area::without(const Area& other) const {
  Area rest;
  rest.cells_ = cells_ & ~other.cells_;
  return rest;
}

Area Area::grown(int cells) const {
  const int reach = cells * kGame.grid;
  Area larger;
  forEachCell([&](FieldPoint cell) {
    for (int x = cell.x - reach; x <= cell.x + reach; x += kGame.grid) {
      for (int y = cell.y - reach; y <= cell.y + reach; y += kGame.grid) {
        if (inField({x, y})) larger.set({x, y});
      }
    }
  });
  return larger;
}

Area Area::shrunk(int cells) const {
  const int reach = cells * kGame.grid;
  Area smaller = without(wholeField().without(*this).grown(cells));
  forEachCell([&](FieldPoint cell) {
    if (!inField(cell - FieldPoint{reach, reach}) || !inField(cell + FieldPoint{reach, reach}))
      smaller.set(cell, false);
  });
  return smaller;
}

std::vector<FieldPoint> cornersOf(std::span<const FieldPoint> line) {
  std::vector<FieldPoint> corners;
  for (size_t i = 0; i < line.size(); ++i) {
    const bool end = i == 0 || i + 1 == line.size();
    if (end || line[i] - line[i - 1] != line[i + 1] - line[i]) corners.push_back(line[i]);
  }
  return corners;
}

FieldPoint cellBeside(FieldPoint from, FieldPoint to, int hand) {
  const FieldPoint middle = (from.x + from.y) % 2 != 0 ? from : to;
  return middle + turnedRight(to - from) * hand;
}

Area sideOf(const Area& open, std::span<const FieldPoint> line, int hand) {
  Area rest = open;
  std::vector<FieldPoint> reached;
  // The cells along the other hand fence the flood in. They touch at least at their corners.
  for (size_t i = 1; i < line.size(); ++i) {
    if (const FieldPoint fence = cellBeside(line[i - 1], line[i], -hand); rest.has(fence))
      rest.set(fence, false);
    reached.push_back(cellBeside(line[i - 1], line[i], hand));
  }
  Area side;
  while (!reached.empty()) {
    const FieldPoint cell = reached.back();
    reached.pop_back();
    if (!rest.has(cell)) continue;
    rest.set(cell, false);
    side.set(cell);
    for (const FieldPoint step : kFieldSteps) reached.push_back(cell + step * kGame.grid);
  }
  return side;
}

FieldPath wallFrom(const Area& open, FieldPoint start, int hand) {
  const auto follows = [&](FieldPoint from, FieldPoint step) {
    return onGrid(from + step) && open.has(cellBeside(from, from + step, hand)) &&
           !open.has(cellBeside(from, from + step, -hand));
  };
  if (!onGrid(start)) return {};
  const auto first = std::ranges::find_if(kFieldSteps, [&](FieldPoint step) { return follows(start, step); });
  if (first == kFieldSteps.end()) return {};
  FieldPath wall{start};
  FieldPoint step = *first;
  for (FieldPoint at = start + step; at != start; at = at + step) {
    wall.push_back(at);
    // Turning towards the open ground first keeps to one part of it where two touch at a corner.
    step = turnedRight(step) * hand;
    while (!follows(at, step)) step = turnedRight(step) * -hand;
  }
  return wall;
}

}  // namespace qixlab
