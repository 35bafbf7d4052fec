#include "frontend/cli/disasm.h"

#include <fmt/format.h>

#include "core/io/files.h"
#include "frontend/cli/commands.h"
#include "frontend/setup/source_folder.h"
#include "frontend/setup/symbol_options.h"

namespace qixlab {
namespace {

struct DisasmOptions {
  SetupOptions setup;
  std::string cpu;
  std::string output = "-";
  int64_t frames = 0;
};

std::string describeCode(const RomCode& code, const CodeTrace& trace) {
  int all = 0;
  int ran = 0;
  for (const auto& [address, instruction] : code.instructions) {
    ++all;
    ran += trace.ran[address] ? 1 : 0;
  }
  return fmt::format("  {} CPU: {} instructions, of which {} ran\n", cpuName(code.cpu), all, ran);
}

void runDisasm(DisasmOptions options) {
  constexpr int64_t kFramesAfterReplay = 1200;
  const std::vector<std::string> symbols = std::exchange(options.setup.symbols, {});
  Setup setup = loadSetup(options.setup);
  const RomSet& roms = setup.program.roms();
  const ProgramNotes allNotes = loadSymbols(symbols, options.setup.images, roms, setup.inputs);
  const bool toFolder = options.cpu.empty() && options.output != "-";
  if (!toFolder) refuseClashes(setup.inputs, {options.output});

  const auto isWanted = [&](CpuId cpu) { return options.cpu.empty() || options.cpu == cpuName(cpu); };
  const int64_t frames = options.frames != 0 ? options.frames : setup.replay.length() + kFramesAfterReplay;
  const std::vector<CodeTrace> traces = traceCode(setup, frames, isWanted(CpuId::Sound));
  std::map<std::string, std::string> files;
  std::string all;
  std::string summary;
  for (const CpuId cpu : kCpus) {
    if (!isWanted(cpu)) continue;
    RomNotes notes = allNotes[cpuIndex(cpu)].value_or(RomNotes{});
    notes.sources.clear();
    const RomCode code(roms, cpu, traces[cpuIndex(cpu)], notes, Guessing::Off);
    all += files[fmt::format("{}/main.asm", cpuName(cpu))] = formatRomSource(code, notes);
    summary += describeCode(code, traces[cpuIndex(cpu)]);
  }
  if (!toFolder) return writeFile(options.output, all);
  writeNewFiles(options.output, files);
  fmt::print("Wrote {}, for --source, after a run of {} frames.\n{}", options.output, frames, summary);
}

}  // namespace

void addDisasmCommand(CLI::App& app) {
  const auto options = std::make_shared<DisasmOptions>();
  CLI::App& command = *app.add_subcommand("disasm", "Write ROMs as source that assembles to the same bytes");
  addSetupOptions(command, options->setup);
  addFramesOption(command, options->frames,
                  "How long to run, to see what is code (default: the replay's frames and 1200 more)");
  command.add_option("--cpu", options->cpu, "Only this CPU's ROM")
      ->transform(CLI::IsMember({"data", "video", "sound"}, CLI::ignore_case));
  command
      .add_option("-o,--output", options->output,
                  "A new folder for --source, or with --cpu a file (default: standard output)")
      ->type_name("PATH");
  command.footer(
      "Examples:\n"
      "  qixlab disasm --roms qix.zip --replay game.replay --symbols qix.symbols -o qix-source\n"
      "  qixlab disasm --roms qix.zip --cpu video -o video.asm");
  command.callback([options] { runDisasm(*options); });
}

}  // namespace qixlab
