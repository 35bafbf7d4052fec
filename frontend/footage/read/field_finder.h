// Finds the board's picture in a frame by the field's white border, whatever its scale, shape and turn.
#pragma once

#include <optional>
#include <span>

#include "frontend/footage/read/colour.h"
#include "frontend/footage/read/placement.h"

namespace qixlab {

// What tells the field from any other white box.
enum class FieldEvidence : uint8_t {
  Border,   // dark on both sides, and no more
  Band,     // with lettering above it
  TimeLine  // with the red line just above it
};

struct FoundField {
  Placement placement;
  FieldEvidence evidence = FieldEvidence::Border;
  bool unbroken = false;  // its border has no gaps

  bool sure() const { return evidence == FieldEvidence::TimeLine && unbroken; }
  bool likelierThan(const FoundField& other) const;
};

// The likeliest. With boxes `near`, only one whose picture is roughly in one of them.
std::optional<FoundField> findField(const Image& frame, std::span<const VideoBox> near = {});

// The steps of that. Outlines come largest first, right to a pixel or two, each from its top left corner in
// the frame.
std::vector<Quad> findOutlines(const Image& frame);
// Nothing unless all four sides are within about four board pixels of the outline's. It reads only a few
// thousand pixels, so it can follow a camera from frame to frame.
std::optional<Quad> fitBorder(const Image& frame, const Quad& rough);
// How well an outline explains the frame: the step from just outside each side up to the side itself. The
// game draws inside its border, and only here and there outside, so it can make no other outline as strong.
double borderStrength(const Image& frame, const Quad& outline);

}  // namespace qixlab
