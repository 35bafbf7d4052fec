// Looks for the footage's marker where ours is. Between bright walls, a marker that is a few pixels out of
// place changes a blurred picture no more than noise does, but its shape still says where it is.
#pragma once

#include <optional>

#include "frontend/footage/compare/sighting.h"
#include "frontend/footage/read/marker_look.h"

namespace qixlab {

// Nothing unless both pictures show a marker plainly, near one another.
std::optional<Sighting> compareMarkers(const Image& footage, const Levels& levels, const RunWindow& run,
                                       int64_t frame);

}  // namespace qixlab
