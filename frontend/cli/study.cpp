#include "frontend/cli/commands.h"
#include "frontend/study/study_command.h"

namespace qixlab {

void addStudyCommand(CLI::App& app) {
  const auto options = std::make_shared<StudyOptions>();
  CLI::App& command = *app.add_subcommand("study", "Play any Qix, and say how it fills and what that costs");
  addSetupOptions(command, options->setup);
  command.get_option("--replay")
      ->description("Controls to play first, to get the game past its first screens");
  for (const auto& [name, path, description] :
       {std::tuple{"--html", &options->html, "A self-contained report, with animations and the fill's code"},
        {"--json", &options->json, "Every figure"},
        {"--save-replay", &options->saveReplay, "The game that it played"},
        {"--save-symbols", &options->saveSymbols, "Names and classes for the fill's routines, for --symbols"},
        {"--save-captures", &options->saveCaptures, "Its lines, as a capture list"},
        {"--save-nvram", &options->saveNvram, "The NVRAM, past the first-boot page"}}) {
    command.add_option(name, *path, description)->type_name("FILE");
  }
  command.footer(
      "An output FILE of - is standard output, in place of the report. The exit status is 3 if it cannot "
      "tell.\n"
      "Examples:\n"
      "  qixlab study --roms qix.zip --html qix.html\n"
      "  qixlab study --roms qix.zip --save-replay qix.replay --save-symbols qix.sym");
  command.callback([=] {
    if (!runStudy(*options)) throw CLI::RuntimeError(kExitCannotTell);
  });
}

}  // namespace qixlab
