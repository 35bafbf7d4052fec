// Rebuilds the line of a capture from the white that it left: the way along the grid, from wall to wall,
// that misses the least of it.
#pragma once

#include <optional>
#include <vector>

#include "frontend/footage/measure/calm_field.h"

namespace qixlab {

// The odd points of the field, each the middle of a square of the grid.
std::vector<FieldPoint> cellsOf(const Field& field, FieldPixel kind);
inline constexpr size_t kFewestClearCells = 6;  // an area with fewer of the following is a narrow strip
// Those with no wall beside them, whose light would pass for paint.
std::vector<FieldPoint> clearOfWalls(std::vector<FieldPoint> cells, const Field& field);

// The edges between those cells that have come to look white, although `field` has no wall there.
int wallsAmong(const std::vector<FieldPoint>& cells, const Field& field, const CalmField& seen);

struct TracedLine {
  std::vector<FieldPoint> corners;
  double missed = 0;     // edges of it that were not seen white
  double seenWhite = 0;  // the others, less those
  // The cells on its two sides. Neither is painted if it parts two Qix, or has only just closed.
  std::vector<FieldPoint> claimed{};
  std::vector<FieldPoint> open{};
  bool painted = false;
  bool paintSeen = false;  // and not just taken to be there, in a strip too narrow to tell
};

// A white line through the open part of `field`: one with paint on one side, if there is any such.
std::optional<TracedLine> traceLine(const CalmField& seen, const Field& field, Since since);

}  // namespace qixlab
