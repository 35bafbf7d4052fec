#pragma once

#include "core/board/rom_set.h"

namespace qixlab {

// Three CPUs that do little but get in each other's way: on a few bytes of shared RAM as data, stack, pointer
// and code, through the FIRQ strobes and the sound PIAs, and at the edges of each device.
RomSet contendingProgram(uint32_t seed);

}  // namespace qixlab
