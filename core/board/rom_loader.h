// Works out which of MAME's sets a folder or archive holds, and the condition of each chip.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/board/chip_lists.h"
#include "core/board/rom_set.h"

namespace qixlab {

enum class ChipCondition : uint8_t { Original, Changed, WrongSize, Missing };

struct FoundChip {
  Chip chip;
  ChipCondition condition = ChipCondition::Missing;
  std::string file;  // where it was found
  int64_t size = 0;
  uint32_t crc = 0;

  bool usable() const { return condition <= ChipCondition::Changed; }
  std::string describe() const;
};

struct InspectedRoms {
  RomSet roms;
  std::vector<FoundChip> chips;
};

// A chip is found by its CRC under any name, or else by its name in any letter case. A split set's other
// chips come from the parent set beside it. In a merged set, the name of `source` picks the set, as it does
// in MAME; so does a last part that names one, as in qix.zip/qix2.
InspectedRoms inspectRoms(const std::filesystem::path& source,
                          const std::vector<ChipList>& lists = chipLists());

// The same, but refuses a set that cannot run.
InspectedRoms loadRoms(const std::filesystem::path& source);

// Writes folder/<MAME set name>/, a file to a chip, and returns that path.
std::filesystem::path exportRoms(const RomSet& roms, const std::filesystem::path& folder);

}  // namespace qixlab
