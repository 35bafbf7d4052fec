// Where in the field one fill looked and what it marked, and in what order it painted.
#pragma once

#include <optional>

#include "core/profile/pricing/fill_account.h"

namespace qixlab {

// In which order pixels were touched.
struct Sweep {
  enum class Grain : uint8_t { Columns, Rows, Neither };
  enum class Way : uint8_t { Rightwards, Leftwards, Downwards, Upwards, Neither };

  Grain grain = Grain::Neither;
  Way way = Way::Neither;
};

// Each is a share of a part of the field, or nothing if this capture's part is too small to tell. A side's
// inside leaves out a margin by its walls, so that following them is told from reading the area.
struct Footprint {
  using Share = std::optional<double>;

  // Of the inside of the side that stays open.
  Share keptReadFirst;  // before any paint
  Share keptRead;       // before the last paint
  Share keptReadAfter;  // the last paint
  Share keptMarked;
  Share notchRead;  // of what the box round the filled side holds of it
  // Of the inside of the filled side.
  Share filledReadFirst;
  Share filledRead;
  Share filledReadAfter;  // the last paint
  Share filledMarked;
  // Of the old walls round a side, for the side with more. They are read before the area is.
  Share wallRead;
  Share wallMarked;

  Sweep reading;  // of the insides
  Sweep painting;
};

Footprint footprintOf(const FillAccount& account);

}  // namespace qixlab
