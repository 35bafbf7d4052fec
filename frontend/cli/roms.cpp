#include <fmt/core.h>

#include "core/board/rom_loader.h"
#include "core/helix/roms.h"
#include "core/io/files.h"
#include "frontend/cli/commands.h"
#include "frontend/report/profile_command.h"
#include "frontend/system/process.h"

namespace qixlab {
namespace {

struct RomExportOptions {
  std::string folder;
  std::string captures;
  std::string fill;
};

RomSet benchToExport(const RomExportOptions& options) {
  const CaptureList list = loadCaptureList(options.captures);
  const FillChoice fill = options.fill.empty() ? FillChoice{defaultFill()} : loadFill(options.fill);
  const BenchRom bench = makeBenchRom(list, fill.benchOptions());
  if (bench.next < list.captures.size()) {
    warn(fmt::format("{}: only the first {} of its {} captures fit in a ROM", list.name, bench.next,
                     list.captures.size()));
  }
  return bench.roms;
}

RomSet gameToExport(const RomExportOptions& options) {
  if (!options.fill.empty() && !OwnFill::isPath(options.fill)) {
    throw InputError("--fill " + options.fill,
                     "it needs --captures; the game has every strategy, in its operator's menu");
  }
  SetupOptions game;
  game.fill = options.fill;
  return loadSetup(game).roms;
}

void exportSet(const RomExportOptions& options) {
  const RomSet roms = options.captures.empty() ? gameToExport(options) : benchToExport(options);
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
  exporter
      .add_option("--captures", options->captures,
                  "In place of the game, a bench that runs this capture list")
      ->type_name("FILE");
  exporter.add_option("--fill", options->fill, "The bench's strategy, or an .asm file of your own")
      ->type_name("NAME");
  exporter.footer(
      "Examples:\n  qixlab roms export roms\n  qixlab roms export bench --captures game.txt --fill quadtree");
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
