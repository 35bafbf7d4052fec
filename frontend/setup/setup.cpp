#include "frontend/setup/setup.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/board/undocumented_log.h"
#include "core/diagnostics/diagnostics.h"
#include "core/formats/archive.h"
#include "core/formats/inp.h"
#include "core/formats/nvram.h"
#include "core/io/files.h"
#include "core/io/word_lines.h"
#include "frontend/cabinet/first_boot.h"
#include "frontend/setup/images.h"
#include "frontend/setup/inp_timing.h"
#include "frontend/setup/programs.h"
#include "frontend/setup/source_folder.h"
#include "frontend/setup/symbol_options.h"

namespace qixlab {
namespace {

// A replay comes back as a recording of no set.
InpRecording loadReplayFile(const std::string& path) {
  std::string bytes = readFile(path, kReplayFileLimit);
  if (bytes.empty()) warn(path + ": the file is empty, so no control is ever held");
  if (isArchive(bytes)) {
    std::optional<std::string> inp = inpInArchive(bytes, path);
    if (!inp) throw InputError(path, "this archive holds no .inp recording");
    bytes = std::move(*inp);
  }
  if (!isInp(bytes)) return {{}, parseReplay(bytes, path)};
  InpRecording recording = parseInp(bytes, path);
  if (recording.cutShort) {
    warn(fmt::format("{}: truncated; using its first {} frames", path, recording.replay.length()));
  }
  return recording;
}

// Today's, unless the replay was recorded with a released one, with or without the user's fill in it.
const Program& helixOfReplay(const Replay& replay, const std::string& fill) {
  if (!replay.romChecksum) return helixProgram();
  if (const Program* plain = findHelix(*replay.romChecksum)) return *plain;
  for (const Program& helix : everyHelix()) {
    try {
      if (OwnFill::isPath(fill) && OwnFill(fill, helix).program().roms().checksum() == replay.romChecksum)
        return helix;
    } catch (const std::runtime_error&) {
      continue;  // it was not written for this one
    }
  }
  return helixProgram();
}

void chooseProgram(Setup& setup, const SetupOptions& options) {
  if (!options.diagnostic.empty()) {
    Diagnostic diagnostic = buildDiagnostic(options.diagnostic);
    setup.program = Program(options.diagnostic, diagnostic.roms);
    if (options.replay.empty()) setup.replay = std::move(diagnostic.replay);
  } else if (!options.source.empty()) {
    setup.program = assembleSourceFolder(options.source, setup.inputs);
  } else if (!options.images.empty()) {
    setup.program = loadImages(options.images, setup.inputs);
  } else if (!options.roms.empty()) {
    setup.program = loadProgram(options.roms, setup.inputs);
  } else {
    setup.program = helixOfReplay(setup.replay, options.fill);
  }
}

void chooseTiming(Setup& setup, const SetupOptions& options, const InpRecording& loaded) {
  std::optional<Timing> timing = options.timing.empty() ? setup.replay.timing : findTiming(options.timing);
  if (!timing && !options.timing.empty())
    throw InputError("--timing " + options.timing, "use " + timingChoices());
  if (!timing && !loaded.set.empty()) {
    timing = timingOfRecording(loaded, setup);
    warnIfUnmeasured(options.replay, loaded.mameVersion, *timing);
  }
  setup.timing = timing.value_or(Timing::Mame);
  setup.timingIsGiven = timing.has_value();
}

PowerOnRam ramNamed(const std::string& name) {
  if (const std::optional<PowerOnRam> ram = findPowerOnRam(lowerCase(name))) return *ram;
  throw InputError("--ram " + name, fmt::format("use {}", kPowerOnRamChoices));
}

}  // namespace

FillChoice loadFill(const std::string& name, const Program& helix) {
  if (OwnFill::isPath(name)) return {.own = std::make_shared<const OwnFill>(name, helix)};
  if (const std::optional<FillStrategy> strategy = findFill(lowerCase(name))) {
    if (!hasFill(*helix.symbols(CpuId::Video), *strategy))
      throw InputError("--fill " + name, helix.name() + " does not have this strategy, which came later");
    return {.strategy = *strategy, .helix = std::make_shared<const Program>(helix)};
  }
  throw InputError("--fill " + name, fmt::format("no such strategy; give one of {}, or an .asm file",
                                                 fmt::join(kFillNames, ", ")));
}

CaptureList loadCaptureList(const std::string& path) {
  return parseCaptureList(readFile(path, CaptureList::kMaxBytes), path);
}

Setup loadSetup(const SetupOptions& options) {
  Setup setup;
  setup.inputs = {options.replay, options.nvram};
  const InpRecording loaded = options.replay.empty() ? InpRecording{} : loadReplayFile(options.replay);
  setup.replay = loaded.replay;
  chooseProgram(setup, options);
  const std::string set = setup.program.roms().mameName;
  if (!loaded.set.empty() && loaded.set != set) {
    warn(fmt::format("{}: recorded with the set {}, not {}, so it may play differently", options.replay,
                     loaded.set, set));
  }
  setup.nvram = options.nvram.empty() ? setup.replay.nvram.value_or(Nvram{}) : loadNvram(options.nvram);
  setup.ram = options.ram.empty() ? setup.replay.ram : ramNamed(options.ram);

  const auto recordedWithThese = [&] {
    return !setup.replay.romChecksum || setup.replay.romChecksum == setup.program.roms().checksum();
  };
  const bool recordedWithoutFill = recordedWithThese();
  if (!options.fill.empty()) {
    if (!options.symbols.empty())
      throw InputError("--fill " + options.fill, "it needs HELIX's source, which --symbols replaces");
    if (!isHelix(setup.program))
      throw InputError(options.programName(), "--fill is for HELIX, and these ROMs are something else");
    setup.chooseFill(loadFill(options.fill, setup.program));
  }
  // Source changes from one run to the next, and a replay is how its runs are compared.
  if (options.source.empty() && options.images.empty() && !recordedWithoutFill && !recordedWithThese())
    warn(fmt::format("{}: recorded with other ROMs, so it may play differently", options.replay));
  chooseTiming(setup, options, loaded);
  if (!options.symbols.empty())
    setup.program = programWithNotes(
        setup, loadSymbols(options.symbols, options.images, setup.program.roms(), setup.inputs));
  return setup;
}

void warnIfWaitingOnFirstBoot(const Runner& runner) {
  if (!waitsOnFirstBootPage(runner)) return;
  warn(runner.program().name() +
       " seems to be waiting on its first-boot page, since it answers the test switches and not a coin. Go "
       "through it "
       "once in `qixlab play --nvram FILE` (key 0 picks the language, then 9 five times), and give that "
       "--nvram here");
}

void UndocumentedReporter::report(const Board& board) {
  const std::vector<UndocumentedOpcode>& places = board.undocumentedOpcodes();
  for (; reported_ < places.size(); ++reported_) {
    warn(fmt::format("the {} CPU ran an undocumented opcode at {:04X}{}", cpuName(places[reported_].cpu),
                     places[reported_].address,
                     reported_ + 1 == UndocumentedLog::kLimit ? "; any more go unreported" : ""));
  }
}

}  // namespace qixlab
