#include "core/formats/rom_export.h"

#include <zlib.h>

#include <algorithm>
#include <list>

#include "core/formats/chip_lists.h"
#include "core/io/files.h"

namespace qixlab {
namespace {

namespace fs = std::filesystem;

const std::vector<Chip>& chipsOf(const RomSet& roms) {
  const auto list = std::ranges::find(chipLists(), roms.mameName, &ChipList::mameName);
  if (list == chipLists().end()) throw std::invalid_argument("MAME has no set called " + roms.mameName);
  return list->chips;
}

std::string_view contentsOf(const Chip& chip, const RomSet& roms) {
  return asText(std::span(roms.of(chip.cpu)).subspan(chip.address, chip.size));
}

uint32_t crcOf(std::string_view bytes) { return crc32(0, asBytes(bytes).data(), bytes.size()); }

// No file is replaced until all of them have been written.
fs::path writeSet(const RomSet& roms, const fs::path& folder, const ProgramSources* sources) {
  const std::vector<Chip>& chips = chipsOf(roms);
  fs::path setFolder = folder / roms.mameName;
  makeFolder(setFolder);
  std::list<OutputFile> files;
  std::map<std::string, uint32_t> crcs;
  for (const Chip& chip : chips) {
    files.emplace_back(setFolder / chip.name).write(contentsOf(chip, roms));
    crcs.emplace(chip.name, crcOf(contentsOf(chip, roms)));
  }
  if (sources != nullptr)
    files.emplace_back(setFolder / kDebugFileName).write(formatDebugFile({crcs, *sources}));
  for (OutputFile& file : files) file.commit();
  return setFolder;
}

}  // namespace

fs::path exportRoms(const RomSet& roms, const fs::path& folder) { return writeSet(roms, folder, nullptr); }

fs::path exportRoms(const RomSet& roms, const fs::path& folder, const ProgramSources& sources) {
  return writeSet(roms, folder, &sources);
}

std::vector<fs::path> exportedFiles(const RomSet& roms, const fs::path& folder) {
  std::vector<fs::path> files{folder / roms.mameName / kDebugFileName};
  for (const Chip& chip : chipsOf(roms)) files.push_back(folder / roms.mameName / chip.name);
  return files;
}

std::vector<fs::path> foreignFilesIn(const RomSet& roms, const fs::path& folder,
                                     const std::vector<const RomSet*>& ours) {
  std::vector<fs::path> foreign;
  std::map<std::string, uint32_t> listed;
  if (const fs::path path = folder / roms.mameName / kDebugFileName; fs::exists(path)) {
    try {
      listed = parseDebugFile(readFile(path, kDebugFileLimit), path.string()).chipCrcs;
    } catch (const InputError&) {
      foreign.push_back(path);
    }
  }
  for (const Chip& chip : chipsOf(roms)) {
    const fs::path path = folder / roms.mameName / chip.name;
    if (!fs::exists(path)) continue;
    const bool chipSized = fs::is_regular_file(path) && fs::file_size(path) == chip.size;
    const std::string bytes = chipSized ? readFile(path, chip.size) : "";
    const auto entry = listed.find(std::string(chip.name));
    const auto holdsIt = [&](const RomSet* set) { return contentsOf(chip, *set) == bytes; };
    const bool wasListed = chipSized && entry != listed.end() && entry->second == crcOf(bytes);
    if (!wasListed && !holdsIt(&roms) && std::ranges::none_of(ours, holdsIt)) foreign.push_back(path);
  }
  return foreign;
}

}  // namespace qixlab
