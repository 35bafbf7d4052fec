#include "core/board/rom_loader.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "core/board/rom_files.h"
#include "core/io/files.h"
#include "core/io/word_lines.h"

namespace qixlab {
namespace {

namespace fs = std::filesystem;

ChipCondition conditionOf(const RomFile& file, const Chip& chip) {
  const bool named = lowerCase(file.path.filename().string()) == chip.name;
  if (file.size != chip.size) return named ? ChipCondition::WrongSize : ChipCondition::Missing;
  if (file.crc == chip.crc) return ChipCondition::Original;
  return named ? ChipCondition::Changed : ChipCondition::Missing;
}

// The file that best stands for `chip`. A user's changed chip under the right name beats a renamed original,
// which is probably their backup.
void findChip(FoundChip& found, const std::vector<RomFile>& files, std::string_view set, RomSet& roms) {
  const Chip& chip = found.chip;
  const auto rank = [&](const RomFile& file) {
    const ChipCondition condition = conditionOf(file, chip);
    return std::tuple(std::max(condition, ChipCondition::Changed),
                      lowerCase(file.path.filename().string()) != chip.name,
                      lowerCase(file.path.parent_path().filename().string()) != set, condition);
  };
  const auto best = std::ranges::min_element(files, {}, rank);
  if (best == files.end() || conditionOf(*best, chip) == ChipCondition::Missing) return;
  found = {chip, conditionOf(*best, chip), best->path, best->size, best->crc};
  if (found.usable()) std::ranges::copy(asBytes(best->bytes), &roms.of(chip.cpu)[chip.address]);
}

InspectedRoms matchSet(const ChipList& list, const std::vector<RomFile>& files) {
  InspectedRoms match;
  match.roms.mameName = list.mameName;
  for (const Chip& chip : list.chips) {
    FoundChip& found = match.chips.emplace_back();
    found.chip = chip;
    findChip(found, files, list.mameName, match.roms);
  }
  return match;
}

bool isMissing(const FoundChip& found) { return found.condition == ChipCondition::Missing; }

double shareFound(const InspectedRoms& match) {
  return 1 - static_cast<double>(std::ranges::count_if(match.chips, isMissing)) / match.chips.size();
}

// The parent set lies beside a split set, or around a merged one that has been unpacked.
void borrowFromParent(InspectedRoms& match, const fs::path& source, const std::string& parent) {
  std::vector<fs::path> places{source.parent_path()};
  std::error_code unreadable;
  for (const fs::directory_entry& sibling : fs::directory_iterator(source.parent_path(), unreadable)) {
    if (sibling.path() != source) places.push_back(sibling);
  }
  for (const fs::path& place : places) {
    const std::string name = lowerCase(place.filename().string());
    if (fs::is_directory(place, unreadable) ? name != parent
                                            : name != parent + ".zip" && name != parent + ".7z")
      continue;
    std::vector<RomFile> files = readRomFiles(place);
    for (RomFile& file : files) file.path = place.lexically_relative(source) / file.path;
    for (FoundChip& found : match.chips) {
      if (isMissing(found)) findChip(found, files, parent, match.roms);
    }
  }
}

}  // namespace

std::string FoundChip::describe() const {
  switch (condition) {
    case ChipCondition::Original: return fmt::format("{}: good, in {}", chip.name, file);
    case ChipCondition::Changed:
      return fmt::format("{}: changed: {} has CRC {:08x}, not {:08x}", chip.name, file, crc, chip.crc);
    case ChipCondition::WrongSize:
      return fmt::format("{}: wrong size: {} has {} bytes, not {}", chip.name, file, size, chip.size);
    default: return fmt::format("{}: missing ({} bytes, CRC {:08x})", chip.name, chip.size, chip.crc);
  }
}

InspectedRoms inspectRoms(const fs::path& source, const std::vector<ChipList>& lists) {
  const fs::path whole = fs::absolute(source).lexically_normal();
  const fs::path named = whole.has_filename() ? whole : whole.parent_path();
  const bool insideArchive = fs::is_regular_file(named.parent_path());
  const std::string wanted = lowerCase(named.stem().string());
  const std::vector<RomFile> files = readRomFiles(insideArchive ? named.parent_path() : source);

  // The set that the path names wins if at least half of it is there; otherwise the most complete one does.
  const auto merit = [&](const InspectedRoms& match) {
    return std::pair(match.roms.mameName == wanted && shareFound(match) >= 0.5, shareFound(match));
  };
  InspectedRoms best = matchSet(lists.front(), files);
  for (const ChipList& list : std::span(lists).subspan(1)) {
    InspectedRoms match = matchSet(list, files);
    if (merit(match) > merit(best)) best = std::move(match);
  }
  if (shareFound(best) == 0) throw InputError(source, "holds no chip of qix, qixa, qixb, qixo or qix2");
  if (insideArchive && best.roms.mameName != wanted)
    throw InputError(source, "the archive holds no such set");
  if (shareFound(best) < 1)
    borrowFromParent(best, insideArchive ? named.parent_path() : named, std::string(lists.front().mameName));
  return best;
}

InspectedRoms loadRoms(const fs::path& source) {
  InspectedRoms inspected = inspectRoms(source);
  for (const FoundChip& found : inspected.chips) {
    if (found.usable()) continue;
    throw InputError(source, fmt::format("set {}, chip {}; `qixlab roms check` lists every chip",
                                         inspected.roms.mameName, found.describe()));
  }
  return inspected;
}

fs::path exportRoms(const RomSet& roms, const fs::path& folder) {
  const auto list = std::ranges::find(chipLists(), roms.mameName, &ChipList::mameName);
  if (list == chipLists().end()) throw std::invalid_argument("MAME has no set called " + roms.mameName);
  fs::path setFolder = folder / roms.mameName;
  std::error_code error;
  fs::create_directories(setFolder, error);
  if (error) throw InputError(setFolder, "cannot create the folder: " + error.message());
  for (const Chip& chip : list->chips) {
    writeFile(setFolder / chip.name, asText(std::span(roms.of(chip.cpu)).subspan(chip.address, chip.size)));
  }
  return setFolder;
}

}  // namespace qixlab
