// What is open and what is filled. The grid divides the field into cells, each named by the pixel at its
// middle. Lines run between cells, and a wall is where an open cell meets a filled one or the border.
#pragma once

#include <bitset>
#include <span>
#include <vector>

#include "core/rules/field_point.h"
#include "core/rules/game_facts.h"

namespace qixlab {

inline bool inField(FieldPoint point) {
  return point.x >= 0 && point.x <= kGame.width() && point.y >= 0 && point.y <= kGame.height();
}
// Where the marker can be.
inline bool onGrid(FieldPoint point) { return point.x % kGame.grid == 0 || point.y % kGame.grid == 0; }

// A set of cells.
class Area {
 public:
  static_assert(kGame.grid == 2, "a cell has one pixel that is on no line");
  static constexpr int kColumns = kGame.width() / kGame.grid;
  static constexpr int kRows = kGame.height() / kGame.grid;
  static constexpr int kCells = kColumns * kRows;

  static FieldPoint cellAt(int index) { return {index / kRows * 2 + 1, index % kRows * 2 + 1}; }
  static Area wholeField();

  // False outside the field.
  [[nodiscard]] bool has(FieldPoint cell) const { return inField(cell) && cells_[indexOf(cell)]; }
  void set(FieldPoint cell, bool member = true) { cells_[indexOf(cell)] = member; }
  [[nodiscard]] int cells() const { return static_cast<int>(cells_.count()); }

  template <class Visit>
  void forEachCell(Visit visit) const {
    for (int index = 0; index < kCells; ++index) {
      if (cells_[index]) visit(cellAt(index));
    }
  }

  // Of any pixel: whether the area has all the cells that it touches, and whether it has only some.
  [[nodiscard]] bool encloses(FieldPoint pixel) const { return quartersAt(pixel) == 4; }
  [[nodiscard]] bool borders(FieldPoint pixel) const { return quartersAt(pixel) % 4 != 0; }
  // Those that it encloses.
  [[nodiscard]] int pixels() const;

  [[nodiscard]] Area without(const Area& other) const;
  // By that many cells on every side, corners included.
  [[nodiscard]] Area grown(int cells) const;
  [[nodiscard]] Area shrunk(int cells) const;
  bool operator==(const Area&) const = default;

 private:
  static int indexOf(FieldPoint cell) { return cell.x / 2 * kRows + cell.y / 2; }
  [[nodiscard]] int quartersAt(FieldPoint pixel) const;

  std::bitset<kCells> cells_;
};

// A line or a stretch of wall, as every pixel of it in order.
using FieldPath = std::vector<FieldPoint>;

// Its two ends, and its corners between them.
std::vector<FieldPoint> cornersOf(std::span<const FieldPoint> line);

// The cell beside a step of a line, on its left (hand -1) or its right (hand 1).
FieldPoint cellBeside(FieldPoint from, FieldPoint to, int hand);

// The part of `open` on that hand of a line that runs from wall to wall.
Area sideOf(const Area& open, std::span<const FieldPoint> line, int hand);

// Every pixel of the wall round `open`, from `start` on, with the open ground on that hand. Empty if `start`
// is on no wall.
FieldPath wallFrom(const Area& open, FieldPoint start, int hand);

}  // namespace qixlab
