// A run that passes through a save slot, played from power-on by the replay that the slot holds.
#pragma once

#include "frontend/setup/setup.h"

namespace qixlab {

struct SlotSetup {
  Setup setup;
  std::shared_ptr<const BoardState> saved;  // its frame is where the replay ends
};

// The slot gives the controls, the NVRAM and the timing, and picks its HELIX. It is refused if it is of other
// ROMs, unless the options name a source or a fill, which change from one run to the next.
SlotSetup loadSetupThroughSlot(const SetupOptions& options, const std::string& path);

}  // namespace qixlab
