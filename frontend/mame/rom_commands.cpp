#include "frontend/mame/rom_commands.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/formats/rom_export.h"
#include "core/formats/rom_loader.h"
#include "core/io/files.h"
#include "core/run/packed_sources.h"
#include "frontend/system/process.h"

namespace qixlab {
namespace {

Program benchToExport(const Setup& setup, const std::string& captures) {
  if (!isHelix(setup.program)) throw InputError(captures, "a capture list needs HELIX");
  const CaptureList list = loadCaptureList(captures);
  const FillChoice fill =
      setup.fill.value_or(FillChoice{defaultFill(), {}, std::make_shared<const Program>(setup.program)});
  const BenchRom bench = makeBenchRom(list, fill.benchOptions());
  if (bench.next < list.captures.size()) {
    warn(fmt::format("{}: only the first {} of its {} captures fit in a ROM", list.name, bench.next,
                     list.captures.size()));
  }
  return {"bench", bench.roms};
}

void refuseForeignChips(const RomSet& roms, const std::string& folder) {
  std::vector<const RomSet*> ours;
  for (const Program& helix : everyHelix()) ours.push_back(&helix.roms());
  const Paths foreign = foreignFilesIn(roms, folder, ours);
  if (foreign.empty()) return;
  throw InputError(foreign.front(),
                   "qixlab did not write this file, which may be a chip of the real game; export to another "
                   "folder, or give --force to replace it");
}

}  // namespace

void exportRomSet(const RomExportOptions& options) {
  const std::string& fill = options.setup.fill;
  if (options.captures.empty() && !fill.empty() && !OwnFill::isPath(fill)) {
    throw InputError("--fill " + fill,
                     "it needs --captures; the game has every strategy, in its operator's menu");
  }
  Setup setup = loadSetup(options.setup);
  const Program program = options.captures.empty() ? setup.program : benchToExport(setup, options.captures);
  const RomSet& roms = program.roms();
  setup.inputs.emplace_back(options.captures);
  refuseClashes(setup.inputs, exportedFiles(roms, options.folder));
  if (!options.force) refuseForeignChips(roms, options.folder);
  const ProgramSources sources =
      options.noSources ? ProgramSources{} : packSources(program, options.setup.source);
  const std::filesystem::path written = exportRoms(roms, options.folder, sources);
  if (!sources.files.empty()) {
    fmt::print("Packed {} source files, with their comments, in {}; --no-sources leaves them out.\n",
               sources.files.size(), (written / kDebugFileName).string());
  }
  if (roms.mameName == kRoomiestSet)
    fmt::print("Only MAME's set {} has room for it. That has no key for fast, or for player 2.\n",
               kRoomiestSet);

  // MAME files scores and settings by the set's name, which the real game has too.
  const std::filesystem::path folder = std::filesystem::absolute(options.folder);
  fmt::print(
      "Wrote {}. MAME warns about its checksums, then plays it:\n  {} {} -rompath {} -nvram_directory {}\n",
      written.string(), shellQuoted(findProgram("mame").value_or("mame").string()), roms.mameName,
      shellQuoted(folder.string()), shellQuoted((folder / "qixlab-nvram").string()));
}

void checkRomSet(const std::string& path) {
  const InspectedRoms found = inspectRoms(path);
  const Program* helix = findHelix(found.roms.checksum());
  fmt::print("{}: set {}{}\n", path, found.roms.mameName,
             helix != nullptr ? ", holding " + helix->name() : "");
  for (const FoundChip& chip : found.chips) fmt::print("  {}\n", chip.describe());
  refuseIncomplete(found, path);
  const bool original = std::ranges::all_of(
      found.chips, [](const FoundChip& chip) { return chip.condition == ChipCondition::Original; });
  fmt::print("{}\n", original ? "Every chip is the original."
                              : "It runs. A changed chip is used as it is, as in MAME.");
}

}  // namespace qixlab
