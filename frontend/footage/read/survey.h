// A first look at some footage: where its field is, and what has been done to its levels.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "frontend/footage/read/field_finder.h"
#include "frontend/footage/read/footage.h"
#include "frontend/footage/read/levels.h"

namespace qixlab {

// How to turn the footage's frames into the board's pictures.
struct FootageView {
  Placement placement;
  Levels levels{};
  BorderLook border{};  // at full strength, once corrected
  bool exact = false;   // it holds each pixel's own colour, so nothing needs following or forgiving

  bool hasBorder() const { return border.contrast > 0; }
};

inline constexpr std::string_view kBorderInDoubt =
    "the border that was found has gaps, so it may not be the field's; give --picture";

struct FootageSurvey {
  std::optional<FootageView> view;
  FieldEvidence evidence = FieldEvidence::Border;
  bool borderInDoubt = false;   // it has gaps, and --picture does not vouch for it
  std::vector<VideoBox> given;  // what --picture may mean
  std::string damage;           // of the file, if the survey read to its end
};

// Looks at a few frames a second until it is sure of the field, and then long enough to outlast a fade.
FootageSurvey surveyFootage(const Footage& footage);

// Whether the board's own pixels are there. A lossless codec is not enough: the picture may have been
// smoothed, dimmed or stamped on first.
bool holdsExactPixels(const Footage& footage, const Placement& placement);

}  // namespace qixlab
