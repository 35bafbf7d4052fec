#include <cstdio>

#include "core/io/files.h"
#include "frontend/cli/commands.h"
#include "frontend/system/ffmpeg.h"
#include "frontend/system/signals.h"

namespace qixlab {
namespace {

int reportBadInput(const std::string& message) {
  dieIfSignalled();
  std::fflush(stdout);
  showLastWords("qixlab: " + message);
  return kExitBadInput;
}

// An empty value is usually a script's unset variable, and must not pass for an option that was left out.
void refuseEmptyValues(CLI::App& app) {
  const CLI::Validator given(
      [](const std::string& value) { return value.empty() ? "the value is empty" : ""; }, "");
  for (CLI::Option* option : app.get_options()) {
    if (option->get_expected_min() > 0) option->check(given);
  }
  for (CLI::App* command : app.get_subcommands({})) refuseEmptyValues(*command);
}

int runCommandLine(int argc, char** argv) {
  CLI::App app("A cycle-exact emulator of the 1981 Qix board, with the free game HELIX.", "qixlab");
  app.set_version_flag("--version", "qixlab " QIXLAB_VERSION);
  app.require_subcommand(0, 1);
  app.footer(
      "Examples:\n"
      "  qixlab                       play HELIX\n"
      "  qixlab profile --fill all    rank the fill strategies\n"
      "  qixlab study --roms qix.zip  find out how that game fills\n"
      "  qixlab compare mame          check every frame against MAME\n"
      "Exit status: 0 done or equal, 1 a comparison differs or a limit is passed, 2 bad input, 3 it cannot "
      "tell.");

  addPlayCommand(app);

  addRunCommand(app);

  addProfileCommand(app);
  addStudyCommand(app);

  CLI::App& compare = *app.add_subcommand("compare", "Compare a run with MAME or with a recording");
  compare.require_subcommand(1);
  compare.footer(
      "Examples:\n  qixlab compare mame --frames 2000\n  qixlab compare footage game.mp4 --replay game.inp");
  addCompareMameCommand(compare);
  addCompareFootageCommand(compare);
  addMeasureCommand(app);

  addNewCommand(app);
  addCheckCommand(app);
  addDebugCommand(app);
  addDapCommand(app);

  addAsmCommand(app);

  addRomsCommand(app);
  for (CLI::App* command : {app.get_subcommand("play"), app.get_subcommand("run"),
                            app.get_subcommand("measure"), compare.get_subcommand("footage")}) {
    command
        ->add_option_function<std::string>("--ffmpeg", chooseFfmpeg,
                                           "FFmpeg, or its folder (default: found on PATH)")
        ->type_name("PATH");
  }
  refuseEmptyValues(app);

  try {
    const std::vector<std::string> arguments = withDefaultCommand({argv + 1, argv + argc});
    app.parse(std::vector(arguments.rbegin(), arguments.rend()));  // CLI11 takes them last first
  } catch (const CLI::RuntimeError& verdict) {
    return verdict.get_exit_code();
  } catch (const CLI::Success& request) {
    return app.exit(request);
  }
  return 0;
}

}  // namespace
}  // namespace qixlab

int main(int argc, char** argv) {
  qixlab::prepareHost();
  qixlab::removeLeftoversOnSignals();
  try {
    const int status = qixlab::runCommandLine(argc, argv);
    const bool written = std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
    qixlab::dieIfSignalled();
    return written ? status : qixlab::reportBadInput("standard output: cannot write");
  } catch (const std::exception& error) {
    return qixlab::reportBadInput(qixlab::describeError(error));
  }
}
