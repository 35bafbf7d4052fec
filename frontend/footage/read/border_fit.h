// Lays a rough outline exactly on the field's white border. It reads only a few thousand pixels, so it can
// follow a camera from frame to frame.
#pragma once

#include <optional>

#include "frontend/footage/read/colour.h"
#include "frontend/footage/read/geometry.h"
#include "video/picture.h"

namespace qixlab {

// Between pixels, and black outside the frame.
Ycc colourAt(const Image& frame, VideoPoint point);

// Nothing unless all four sides are within about four board pixels of the outline's.
std::optional<Quad> fitBorder(const Image& frame, const Quad& rough);

// How well an outline explains the frame: the step from just outside each side up to the side itself. The
// game draws inside its border, and only here and there outside, so it can make no other outline as strong.
double borderStrength(const Image& frame, const Quad& outline);

}  // namespace qixlab
