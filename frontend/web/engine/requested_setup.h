// The game that a request names: HELIX or a dropped set, with any replay and fill.
#pragma once

#include "core/helix/setup.h"
#include "frontend/web/engine/messages.h"

namespace qixlab {

std::string bytesOfJson(const Json& numbers);
Setup requestedSetup(const Json& request);

}  // namespace qixlab
