#pragma once

#include "core/board/rom_set.h"

namespace qixlab {

// HELIX, as the build assembled it.
const RomSet& helixRoms();

}  // namespace qixlab
