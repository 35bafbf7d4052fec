// The ROMs in roms_free/diagnostics, each aimed at a part of the board that the game does not stress.
#pragma once

#include <string>
#include <vector>

#include "core/board/rom_set.h"
#include "core/formats/replay.h"

namespace qixlab {

struct Diagnostic {
  RomSet roms;
  Replay replay;
};

std::vector<std::string> diagnosticNames();

// One of those names, or random-SEED or random-link-SEED for a generated program.
Diagnostic buildDiagnostic(const std::string& name);

}  // namespace qixlab
