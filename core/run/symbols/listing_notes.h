// What an assembler's listing says of a ROM.
#pragma once

#include <filesystem>

#include "core/board/rom_set.h"
#include "core/formats/tool_listing.h"
#include "core/run/symbols/rom_notes.h"

namespace qixlab {

// Adds its labels, constants, annotations and source lines. An object file's listing counts from the start of
// each section, so it needs the linker's `sections`. Throws InputError if its bytes are not the ROM's.
void addListing(RomNotes& notes, const std::vector<ListedLine>& lines, const std::filesystem::path& path,
                const std::vector<LinkMap::Section>& sections, const RomSet& roms, CpuId cpu);

}  // namespace qixlab
