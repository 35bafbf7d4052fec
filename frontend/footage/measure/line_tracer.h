// Rebuilds the line of a capture from the white that it left: the way along the grid, from wall to wall,
// that misses the least of it.
#pragma once

#include "frontend/footage/measure/calm_field.h"

namespace qixlab {

// Those of an area with no wall beside them, whose light would pass for paint. A narrow strip has too few to
// count.
std::vector<FieldPoint> innerCells(const Area& area);

struct TracedLine {
  FieldPath path;
  double missed = 0;  // edges of it that were not seen white
  // Its two sides. Neither is painted if it parts two Qix, or has only just closed.
  Area claimed{};
  Area open{};
  bool painted = false;
  bool paintSeen = false;  // and not just taken to be there, in a strip too narrow to tell
};

// A white line through `open` that is `plausible`: one with paint on one side, if there is any such.
std::optional<TracedLine> traceLine(const CalmField& seen, const Area& open, Since since,
                                    const std::function<bool(const TracedLine&)>& plausible);

}  // namespace qixlab
