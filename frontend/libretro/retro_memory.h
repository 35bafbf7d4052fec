// The 6809s' RAM as a front end reads and writes it, for cheats and achievements.
#pragma once

#include <libretro.h>

#include "core/board/state.h"

namespace qixlab {

// docs/retroarch.md gives this layout, which people's cheats depend on.
struct SystemRam {
  Kilobyte shared{};
  Kilobyte data{};
  Kilobyte video{};

  static SystemRam of(const BoardState& state) { return {state.sharedRam, state.dataRam, state.nvram}; }
  void writeTo(BoardState& state) const;
  bool operator==(const SystemRam&) const = default;
};

void describeRetroMemory(retro_environment_t environment, SystemRam& ram);

}  // namespace qixlab
