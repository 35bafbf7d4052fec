#include "frontend/play/play.h"

#include "frontend/cli/commands.h"

namespace qixlab {

void addPlayCommand(CLI::App& app) {
  const auto options = std::make_shared<PlayOptions>();
  CLI::App& command = *app.add_subcommand("play", "Play in a window (the default); F1 lists the keys");
  command.add_option("FILE", options->dropped, "A ROM set, a replay or a fill, as if dropped on the window");
  addSetupOptions(command, options->setup);
  command.get_option("--nvram")->description("Keep the NVRAM in this file, as MAME stores it");
  command.add_option("--record", options->record, "Save the controls as a replay")->type_name("FILE");
  command.add_flag("--paused", options->paused, "Start paused");
  addFramesOption(command, options->frames, "Quit after this many frames");
  command.add_flag("--stats", options->stats,
                   "On quitting, print the speed, processor use and sound underruns");
  command.footer(
      "Keys: 5 coin, 1 start, arrows move, left Ctrl or Z draws fast, left Alt or X draws slowly.\n"
      "Examples:\n"
      "  qixlab play --record game.replay\n"
      "  qixlab play --fill quadtree\n"
      "  qixlab play --roms qix.zip\n"
      "  qixlab play --frames 3352 --stats");
  command.callback([=] { play(*options); });
}

std::vector<std::string> withDefaultCommand(std::vector<std::string> arguments) {
  const auto asksAboutProgram = [](const std::string& word) {
    return word == "-h" || word == "--help" || word == "--version";
  };
  // A file that is dropped on the program comes by its whole path, and no command has a dot or a slash.
  if (arguments.empty() || arguments[0].find_first_of("./\\") != std::string::npos ||
      (arguments[0].starts_with('-') && !asksAboutProgram(arguments[0]))) {
    arguments.insert(arguments.begin(), "play");
  }
  return arguments;
}

}  // namespace qixlab
