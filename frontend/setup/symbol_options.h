// Reads the files that --symbols names.
#pragma once

#include "core/io/file_clashes.h"
#include "core/run/symbols/rom_source.h"

namespace qixlab {

// Each of `symbols` is FILE or CPU=FILE. A file that names no CPU is for the image of its own name, or else
// for the only CPU that `images` has. Adds the files that it reads to `inputs`.
ProgramNotes loadSymbols(const std::vector<std::string>& symbols, const std::vector<std::string>& images,
                         const RomSet& roms, Paths& inputs);

}  // namespace qixlab
