#include "frontend/cli/commands.h"

namespace qixlab {

namespace {

std::vector<std::string> timingNames() {
  std::vector<std::string> names;
  names.reserve(kTimings.size() + kMeasuredMames.size());
  for (const MeasuredMame& mame : kMeasuredMames) names.emplace_back(mame.name);
  for (const Timing timing : kTimings) names.emplace_back(timingName(timing));
  return names;
}

}  // namespace

void addProgramOptions(CLI::App& command, SetupOptions& options) {
  command.add_option("--roms", options.roms, "A ROM set's folder, zip or 7z, or helix-1.0 (default: HELIX)")
      ->type_name("PATH");
  command
      .add_option("--source", options.source,
                  "Your own program: a folder of sources, as `qixlab new` writes it")
      ->type_name("DIR")
      ->excludes("--roms");
  command
      .add_option("--image", options.images,
                  "Another tool's raw, S-record or Intel HEX image for data, video or sound")
      ->type_name("CPU=FILE[@ADDRESS]")
      ->allow_extra_args(false)
      ->excludes("--roms", "--source");
  command
      .add_option("--symbols", options.symbols, "A symbol file, or another tool's map, symbols or listing")
      ->type_name("[CPU=]FILE")
      ->allow_extra_args(false);
}

void addSetupOptions(CLI::App& command, SetupOptions& options) {
  addProgramOptions(command, options);
  command.add_option("--replay", options.replay, "The controls to play: a replay, or MAME's .inp")
      ->type_name("FILE");
  command.add_option("--fill", options.fill, "HELIX's fill strategy, or an .asm file of your own")
      ->type_name("NAME");
  command
      .add_option("--timing", options.timing,
                  "Whose timing: " + timingChoices() +
                      ". mame, the default, is 0.251; board is the operator manual's")
      ->transform(CLI::IsMember(timingNames(), CLI::ignore_case).description(""))
      ->type_name("NAME");
  command.add_option("--ram", options.ram, "RAM at power-on: zero, the default, ff, random or random:SEED")
      ->type_name("NAME");
  command.add_option("--nvram", options.nvram, "The NVRAM to start from, as MAME stores it")
      ->type_name("FILE");
  command.add_option("--diagnostic", options.diagnostic, "Run a built-in diagnostic ROM, or random-SEED")
      ->type_name("NAME")
      ->excludes("--roms", "--source", "--image", "--fill");
}

CLI::Option* addFramesOption(CLI::App& command, int64_t& frames, const std::string& description) {
  return command.add_option("--frames", frames, description)->check(CLI::Range(int64_t{1}, kMostFrames));
}

}  // namespace qixlab
