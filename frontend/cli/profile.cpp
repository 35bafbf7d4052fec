#include "frontend/cli/commands.h"
#include "frontend/profile/profile_command.h"

namespace qixlab {
namespace {

void addGateOptions(CLI::App& command, ProfileGates& gates) {
  const auto setGates = [&gates](const std::vector<std::string>& names) {
    gates.wrong = std::ranges::count(names, "wrong") != 0;
    gates.overrun = std::ranges::count(names, "overrun") != 0;
    gates.slower = std::ranges::count(names, "slower") != 0;
  };
  command
      .add_option_function<std::vector<std::string>>(
          "--fail-on", setGates, "Exit with 1 on any of wrong, overrun and slower, given with commas between")
      ->delimiter(',')
      ->transform(CLI::IsMember({"wrong", "overrun", "slower"}, CLI::ignore_case).description(""))
      ->type_name("LIST");
  const CLI::Range cycles(Cycles{0}, Cycles{1} << 40);
  command
      .add_option("--max-cycles", gates.maxCycles,
                  "Exit with 1 if a capture costs more; in a program without captures, a pass")
      ->check(cycles.description(""));
  command
      .add_option("--max-frame-cycles", gates.maxFrameCycles,
                  "Exit with 1 if a 6809 works longer in a pass, from one frame_done to the next")
      ->check(cycles.description(""));
}

}  // namespace

void addProfileCommand(CLI::App& app) {
  const auto options = std::make_shared<ProfileOptions>();
  CLI::App& command =
      *app.add_subcommand("profile", "Measure what a program and its fills cost, frame by frame");
  const auto addFile = [&](const std::string& name, std::string& path, const std::string& description) {
    return command.add_option(name, path, description)->type_name("FILE");
  };
  addSetupOptions(command, options->setup);
  command.get_option("--fill")->description(
      "A strategy, several with commas between, `all`, or an .asm file of your own to rank beside them");
  command.add_flag("--only", options->only, "Run only the fills that --fill names")->needs("--fill");
  addFramesOption(command, options->frames, "How many frames to play (default: the replay's, and 300 more)");
  const CLI::Range frameNumber(int64_t{0}, kMostFrames - 1);
  command.add_option("--from", options->range.first, "The first frame to count")->check(frameNumber);
  command.add_option("--to", options->range.last, "The last frame to count")->check(frameNumber);
  command.add_flag("--sound", options->sound, "Profile the sound CPU too, as --source always does");
  command.add_flag("--no-symbols", options->noSymbols, "Estimate, as for ROMs that have no source");
  addFile("--captures", options->captures, "A capture list (default: the built-in set)")
      ->excludes("--replay", "--frames", "--no-symbols", "--nvram");
  command.add_option("--random", options->random, "That many generated captures, mazes included")
      ->check(CLI::Range(int64_t{1}, int64_t{CaptureList::kMaxCaptures}))
      ->excludes("--captures", "--replay", "--frames", "--from", "--to", "--no-symbols", "--nvram");
  addFile("--slot", options->slot, "Count --frames from where this save slot was saved")
      ->excludes("--replay", "--nvram", "--timing", "--captures", "--random", "--from", "--to");
  command.add_option("--seed", options->seed, "Which generated captures")
      ->needs("--random")
      ->capture_default_str();
  addFile("--baseline", options->baseline, "An earlier --json, to show what has changed");
  addGateOptions(command, options->gates);
  command.add_option("--top", options->top, "How many routines, lines, overruns and changes to list")
      ->check(CLI::Range(0, 100'000))
      ->capture_default_str();
  addFile("--json", options->json, "Every figure");
  addFile("--csv", options->csv, "A row for each capture and strategy");
  addFile("--frames-csv", options->framesCsv, "A row for each frame and CPU of a game");
  addFile("--html", options->html, "A self-contained report, with charts and pictures");
  addFile("--chrome-trace", options->chromeTrace, "A timeline for Perfetto or speedscope");
  addFile("--save-captures", options->saveCaptures, "The captures, as a capture list");
  addFile("--listing", options->listing, "Your fill's or program's lines, with addresses, bytes and cycles");
  command.add_flag("--no-check", options->noCheck,
                   "Do not look for a fault in your own program, which is quicker");
  command.footer(
      "An output FILE of - is standard output, in place of the tables.\n"
      "Examples:\n"
      "  qixlab profile --fill all --html fills.html\n"
      "  qixlab profile --replay game.replay --save-captures game.txt\n"
      "  qixlab profile --captures game.txt --fill mine.asm\n"
      "  qixlab profile --source mygame --baseline old.json --fail-on overrun,slower\n"
      "  qixlab profile --roms qix.zip --replay game.inp");
  command.callback([=] {
    if (!runProfile(*options)) exitDiffers();
  });
}

}  // namespace qixlab
