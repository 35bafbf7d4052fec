#include <fmt/core.h>

#include "core/board/rom_loader.h"
#include "core/helix/roms.h"
#include "frontend/cli/commands.h"
#include "frontend/system/process.h"

namespace qixlab {
namespace {

struct RomExportOptions {
  std::string folder;
};

void exportSet(const RomExportOptions& options) {
  const RomSet& roms = helixRoms();
  const std::filesystem::path written = exportRoms(roms, options.folder);
  fmt::print("Wrote {}. MAME warns about its checksums, then plays it:\n  {} {} -rompath {}\n",
             written.string(), shellQuoted(findProgram("mame").value_or("mame")), roms.mameName,
             shellQuoted(std::filesystem::absolute(options.folder)));
}

void checkSet(const std::string& path) {
  const InspectedRoms found = inspectRoms(path);
  const bool helix = found.roms.spaces == helixRoms().spaces;
  fmt::print("{}: set {}{}\n", path, found.roms.mameName, helix ? ", holding HELIX" : "");
  for (const FoundChip& chip : found.chips) fmt::print("  {}\n", chip.describe());
  loadRoms(path);
  const bool original = std::ranges::all_of(
      found.chips, [](const FoundChip& chip) { return chip.condition == ChipCondition::Original; });
  fmt::print("{}\n", original ? "Every chip is the original."
                              : "It runs. A changed chip is used as it is, as in MAME.");
}

}  // namespace

void addRomsCommand(CLI::App& app) {
  CLI::App& roms = *app.add_subcommand("roms", "Export HELIX for MAME, or check a ROM set");
  roms.require_subcommand(1);
  roms.footer("Examples:\n  qixlab roms export roms\n  qixlab roms check qix.zip");

  const auto options = std::make_shared<RomExportOptions>();
  CLI::App& exporter = *roms.add_subcommand("export", "Write HELIX as a set that stock MAME plays");
  exporter.add_option("DIR", options->folder, "The set goes in DIR/qixb")->required();
  exporter.footer("Example:\n  qixlab roms export roms");
  exporter.callback([=] { exportSet(*options); });

  const auto path = std::make_shared<std::string>();
  CLI::App& checker =
      *roms.add_subcommand("check", "Name a set, and each missing, wrong-sized or changed chip");
  checker.add_option("PATH", *path, "A folder, zip or 7z")->required();
  checker.footer(
      "Examples:\n  qixlab roms check qix.zip\n  qixlab roms check qix.zip/qix2    (one set of a merged "
      "archive)");
  checker.callback([=] { checkSet(*path); });
}

}  // namespace qixlab
