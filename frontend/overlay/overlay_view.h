#pragma once

#include <cstdint>

namespace qixlab {

enum class OverlayView : uint8_t { Budget, Beam, Planes, Quadtree, Grid };

}  // namespace qixlab
