#include "frontend/cli/commands.h"
#include "frontend/mame/verdict.h"

namespace qixlab {

void addCompareMameCommand(CLI::App& compare) {
  const auto options = std::make_shared<MameComparisonOptions>();
  CLI::App& command = *compare.add_subcommand("mame", "Run MAME on the same ROMs and controls, and compare");
  addSetupOptions(command, options->setup);
  addFramesOption(command, options->frames, "How many frames (default: the replay's and 5 seconds more)");
  command.add_option("--mame", options->mame, "The MAME program (default: found on PATH)")->type_name("PATH");
  command.add_flag("--bus", options->bus, "Compare each CPU's bus cycles instead of the frames");
  command.add_option("--picture", options->picture, "Where to draw a difference: ours, MAME's, and both")
      ->type_name("FILE")
      ->capture_default_str();

  command.add_flag("--all", options->all, "Everything: HELIX, each diagnostic and 200 random programs")
      ->excludes("--diagnostic", "--roms", "--source", "--image", "--symbols", "--replay", "--fill",
                 "--nvram", "--timing", "--frames", "--bus");
  command.footer(
      "Examples:\n"
      "  qixlab compare mame --replay game.replay\n"
      "  qixlab compare mame --roms qix.zip --frames 60 --bus\n"
      "  qixlab compare mame --diagnostic beam_race");
  command.callback([=] {
    if (!compareWithMame(*options)) exitDiffers();
  });
}

}  // namespace qixlab
