#include "core/formats/rom_loader.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "core/formats/debug_file.h"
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
void findChip(FoundChip& found, const std::vector<RomFile>& files, std::string_view set,
              InspectedRoms& match) {
  const Chip& chip = found.chip;
  const auto rank = [&](const RomFile& file) {
    const ChipCondition condition = conditionOf(file, chip);
    return std::tuple(std::max(condition, ChipCondition::Changed),
                      lowerCase(file.path.filename().string()) != chip.name,
                      lowerCase(file.path.parent_path().filename().string()) != set, condition);
  };
  const auto best = std::ranges::min_element(files, {}, rank);
  if (best == files.end() || conditionOf(*best, chip) == ChipCondition::Missing) return;
  found = {chip, conditionOf(*best, chip), best->path.generic_string(), best->size, best->crc};
  if (found.usable()) std::ranges::copy(asBytes(best->bytes), &match.roms.of(chip.cpu)[chip.address]);
  match.origins.push_back(best->origin);
  const auto debug = std::ranges::find(files, best->path.parent_path() / kDebugFileName, &RomFile::path);
  if (debug == files.end() || !match.debugFile.empty()) return;
  match.debugFile = debug->bytes;
  match.origins.push_back(debug->origin);
}

InspectedRoms matchSet(const ChipList& list, const std::vector<RomFile>& files) {
  InspectedRoms match;
  match.roms.mameName = list.mameName;
  for (const Chip& chip : list.chips) {
    FoundChip& found = match.chips.emplace_back();
    found.chip = chip;
    findChip(found, files, list.mameName, match);
  }
  return match;
}

bool isMissing(const FoundChip& found) { return found.condition == ChipCondition::Missing; }

double shareFound(const InspectedRoms& match) {
  return 1 - static_cast<double>(std::ranges::count_if(match.chips, isMissing)) / match.chips.size();
}

// The set that `wanted` names wins if at least half of it is there; otherwise the most complete one does.
InspectedRoms bestSet(const std::vector<RomFile>& files, const std::string& wanted,
                      const std::vector<ChipList>& lists) {
  const auto merit = [&](const InspectedRoms& match) {
    return std::pair(match.roms.mameName == wanted && shareFound(match) >= 0.5, shareFound(match));
  };
  InspectedRoms best = matchSet(lists.front(), files);
  for (const ChipList& list : std::span(lists).subspan(1)) {
    InspectedRoms match = matchSet(list, files);
    if (merit(match) > merit(best)) best = std::move(match);
  }
  return best;
}

bool holdsSet(const fs::path& place, std::string_view set) {
  const std::string name = lowerCase(place.filename().string());
  if (!name.starts_with(set)) return false;
  std::error_code unreadable;
  const std::string_view rest = std::string_view(name).substr(set.size());
  return fs::is_directory(place, unreadable) ? rest.empty() : rest == ".zip" || rest == ".7z";
}

// Where `folder` keeps that set, as MAME would look for it.
std::vector<fs::path> placesOfSet(const fs::path& folder, std::string_view set) {
  std::vector<fs::path> places;
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable)) {
    if (holdsSet(entry, set)) places.push_back(entry);
  }
  std::ranges::sort(places);
  return places;
}

// The parent set lies beside a split set, or around a merged one that has been unpacked.
void borrowFromParent(InspectedRoms& match, const fs::path& source, const std::string& parent) {
  std::vector<fs::path> places = placesOfSet(source.parent_path(), parent);
  std::erase(places, source);
  if (holdsSet(source.parent_path(), parent)) places.insert(places.begin(), source.parent_path());
  for (const fs::path& place : places) {
    std::vector<RomFile> files = readRomFiles(place);
    for (RomFile& file : files) file.path = place.lexically_relative(source) / file.path;
    for (FoundChip& found : match.chips) {
      if (isMissing(found)) findChip(found, files, parent, match);
    }
  }
}

fs::path wholePath(const fs::path& path) {
  fs::path whole;
  for (const fs::path& part : fs::absolute(path))
    whole = part == ".." ? fs::weakly_canonical(whole).parent_path() : (whole / part).lexically_normal();
  return whole.has_filename() ? whole : whole.parent_path();
}

std::string setNamedBy(const fs::path& path) { return lowerCase(path.stem().string()); }

InspectedRoms inspectOneSet(const fs::path& place, const std::string& wanted,
                            const std::vector<ChipList>& lists) {
  InspectedRoms best = bestSet(readRomFiles(place), wanted, lists);
  if (shareFound(best) > 0 && shareFound(best) < 1)
    borrowFromParent(best, wholePath(place), std::string(lists.front().mameName));
  return best;
}

// Loose chips come first, unless the folder is a whole collection, which is too large to look through.
InspectedRoms inspectFolder(const fs::path& folder, const std::vector<ChipList>& lists) {
  std::vector<fs::path> sets;
  for (const ChipList& list : lists)
    std::ranges::copy(placesOfSet(folder, list.mameName), std::back_inserter(sets));
  InspectedRoms best = matchSet(lists.front(), {});
  try {
    best = inspectOneSet(folder, setNamedBy(wholePath(folder)), lists);
  } catch (const InputError&) {
    if (sets.empty()) throw;
  }
  for (const fs::path& place : sets) {
    if (shareFound(best) == 1) break;
    InspectedRoms match = inspectOneSet(place, setNamedBy(place), lists);
    for (FoundChip& found : match.chips)
      found.file = (place.filename() / found.file).lexically_normal().generic_string();
    if (shareFound(match) > shareFound(best)) best = std::move(match);
  }
  return best;
}

// For a last part that is no file: the archive that it lies in, or else the set or its parent in that folder.
fs::path placeOfNamedSet(const fs::path& whole, const std::vector<ChipList>& lists) {
  if (fs::is_regular_file(whole.parent_path())) return whole.parent_path();
  const std::string set = lowerCase(whole.filename().string());
  if (std::ranges::count(lists, set, &ChipList::mameName) == 0) return {};
  for (const std::string_view name : {std::string_view(set), lists.front().mameName}) {
    if (const auto places = placesOfSet(whole.parent_path(), name); !places.empty()) return places.front();
  }
  return {};
}

InspectedRoms unlessEmpty(InspectedRoms best, const fs::path& source) {
  if (shareFound(best) == 0) throw InputError(source, "holds no chip of qix, qixa, qixb, qixo or qix2");
  return best;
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

InspectedRoms inspectRomFiles(const std::vector<RomFile>& files, const fs::path& name,
                              const std::vector<ChipList>& lists) {
  return unlessEmpty(bestSet(files, setNamedBy(name), lists), name);
}

InspectedRoms inspectRoms(const fs::path& source, const std::vector<ChipList>& lists) {
  if (source.empty()) throw InputError("\"\"", "no such file or folder");
  if (fs::is_directory(source)) return unlessEmpty(inspectFolder(source, lists), source);
  const fs::path whole = wholePath(source);
  const std::string wanted = setNamedBy(whole);
  const fs::path place = fs::exists(source) ? fs::path() : placeOfNamedSet(whole, lists);
  InspectedRoms best = unlessEmpty(inspectOneSet(place.empty() ? source : place, wanted, lists), source);
  if (!place.empty() && best.roms.mameName != wanted)
    throw InputError(source, "the archive holds no such set");
  return best;
}

void refuseIncomplete(const InspectedRoms& inspected, const std::string& name) {
  for (const FoundChip& found : inspected.chips) {
    if (found.usable()) continue;
    throw InputError(name, fmt::format("set {}, chip {}; `qixlab roms check` lists every chip",
                                       inspected.roms.mameName, found.describe()));
  }
}

InspectedRoms loadRoms(const fs::path& source) {
  InspectedRoms inspected = inspectRoms(source);
  refuseIncomplete(inspected, source.string());
  return inspected;
}

}  // namespace qixlab
