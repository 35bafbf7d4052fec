// The cabinet's switches on two RetroPads.
#pragma once

#include <libretro.h>

#include "core/board/controls.h"

namespace qixlab {

void describeRetroInputs(retro_environment_t environment);

// Every switch whose button is down, however many directions that makes.
Controls readRetroPads(retro_input_state_t state);

}  // namespace qixlab
