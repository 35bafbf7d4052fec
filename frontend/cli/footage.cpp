// The two commands that read footage.
#include <fmt/format.h>

#include "frontend/cli/commands.h"
#include "frontend/footage/compare/compare_footage.h"
#include "frontend/footage/measure/measure.h"

namespace qixlab {
namespace {

void addFootageOptions(CLI::App& command, FootageOptions& options) {
  // CLI::Range lets NaN through.
  const auto within = [](double least, double most) {
    const auto check = [=](const std::string& text) {
      const double value = std::strtod(text.c_str(), nullptr);
      return value >= least && value <= most ? "" : fmt::format("{} is not from {} to {}", text, least, most);
    };
    return CLI::Validator(check, "");
  };
  const auto takeFiles = [&options](const std::vector<std::string>& files) {
    options.path = files.front();
    options.laterParts.assign(files.begin() + 1, files.end());
  };
  command
      .add_option_function<std::vector<std::string>>(
          "FILE", takeFiles, "A video or its parts in order, MAME's MNG, or a folder of PNG snapshots")
      ->required();
  command.add_option("--from", options.from, "Skip what comes before")
      ->type_name("SECONDS")
      ->check(within(0, 1e6));
  command.add_option("--to", options.to, "Stop there")->type_name("SECONDS")->check(within(0, 1e6));
  command.add_option("--rate", options.rate, "Frames a second, in place of the file's own")
      ->type_name("RATE")
      ->check(within(1, 240));
  command
      .add_option("--picture", options.picture, "Roughly where the board's whole picture is (default: found)")
      ->type_name("LEFT,TOP,WIDTH,HEIGHT")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->check(within(-16384, 16384));
}

}  // namespace

void addCompareFootageCommand(CLI::App& compare) {
  const auto setup = std::make_shared<SetupOptions>();
  const auto options = std::make_shared<FootageComparisonOptions>();
  CLI::App& command = *compare.add_subcommand("footage", "Compare a recording with a run");
  addFootageOptions(command, options->footage);
  addSetupOptions(command, *setup);
  command
      .add_option("--search", options->search,
                  "How far into the run the footage may start (default: the replay and 2 minutes more)")
      ->type_name("FRAMES")
      ->check(CLI::Range(int64_t{1}, int64_t{2'000'000}));
  command
      .add_option("--tolerance", options->tolerance,
                  "0 compares every pixel (default: chosen by the footage)")
      ->check(CLI::Range(0, 127));
  command.add_option("--html", options->html, "A report with a timeline and pictures")->type_name("FILE");
  command.add_option("--json", options->json, "The findings; - is standard output")->type_name("FILE");
  command.add_option("--video", options->video, "Footage, ours and the difference, with the budget overlay")
      ->type_name("FILE");
  command.footer(
      "Exit status 3: the footage is too poor to tell.\n"
      "Examples:\n"
      "  qixlab compare footage game.avi --replay game.inp\n"
      "  qixlab compare footage game.mp4 --replay game.inp --html report.html --video both.mp4");
  command.callback([=] {
    const Setup run = loadSetup(*setup);
    if (!run.timingIsGiven) options->timing = TimingChoice::WhicheverMameFits;
    options->replay = setup->replay;
    const FootageVerdict verdict = runFootageComparison(run, *options);
    if (verdict == FootageVerdict::Differs) exitDiffers();
    if (verdict == FootageVerdict::CannotTell) throw CLI::RuntimeError(kExitCannotTell);
  });
}

void addMeasureCommand(CLI::App& app) {
  const auto options = std::make_shared<MeasureOptions>();
  CLI::App& command =
      *app.add_subcommand("measure", "Read a game's speeds and fill times out of a recording");
  addFootageOptions(command, options->footage);
  command.add_option("--json", options->json, "The figures; - is standard output")->type_name("FILE");
  command.add_option("--html", options->html, "A page of what was seen, with pictures")->type_name("FILE");
  command
      .add_option("--save-captures", options->captures,
                  "The captures seen, as a capture list; also prints what each strategy would take")
      ->type_name("FILE");
  command.footer(
      "Exit status 3: the footage is too poor to tell.\n"
      "Examples:\n"
      "  qixlab measure game.mp4\n"
      "  qixlab measure game.webm --from 30 --to 90 --html game.html --save-captures game.txt");
  command.callback([=] {
    if (!runMeasure(*options)) throw CLI::RuntimeError(kExitCannotTell);
  });
}

}  // namespace qixlab
