#include "frontend/cli/commands.h"
#include "frontend/mame/rom_commands.h"

namespace qixlab {

void addRomsCommand(CLI::App& app) {
  CLI::App& roms = *app.add_subcommand("roms", "Export HELIX for MAME, or check a ROM set");
  roms.require_subcommand(1);
  roms.footer("Examples:\n  qixlab roms export roms\n  qixlab roms check qix.zip");

  const auto options = std::make_shared<RomExportOptions>();
  CLI::App& exporter =
      *roms.add_subcommand("export", "Write HELIX, or your own program, as a set that stock MAME plays");
  exporter
      .add_option("DIR", options->folder,
                  "The set goes in DIR/qixb, or in DIR/complexx if it needs more room")
      ->required();
  exporter
      .add_option("--captures", options->captures,
                  "In place of the game, a bench that runs this capture list")
      ->type_name("FILE");
  exporter.add_option("--fill", options->setup.fill, "The bench's strategy, or an .asm file of your own")
      ->type_name("NAME");
  addProgramOptions(exporter, options->setup);
  exporter.add_flag("--force", options->force, "Replace chips that qixlab did not write");
  exporter.add_flag("--no-sources", options->noSources,
                    "Write the chips alone, without the sources that give them names");
  exporter.footer(
      "Examples:\n  qixlab roms export roms\n  qixlab roms export bench --captures game.txt --fill quadtree");
  exporter.callback([=] { exportRomSet(*options); });

  const auto path = std::make_shared<std::string>();
  CLI::App& checker =
      *roms.add_subcommand("check", "Name a set, and each missing, wrong-sized or changed chip");
  checker.add_option("PATH", *path, "A folder, zip or 7z")->required();
  checker.footer(
      "Examples:\n  qixlab roms check qix.zip\n  qixlab roms check qix.zip/qix2    (one set of a merged "
      "archive)");
  checker.callback([=] { checkRomSet(*path); });
}

}  // namespace qixlab
