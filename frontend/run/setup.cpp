#include "frontend/run/setup.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/board/inp.h"
#include "core/board/nvram.h"
#include "core/board/rom_loader.h"
#include "core/board/undocumented_log.h"
#include "core/diagnostics/diagnostics.h"
#include "core/helix/roms.h"
#include "core/io/files.h"

namespace qixlab {
namespace {

void chooseRoms(Setup& setup, const std::string& path) {
  if (path.empty()) {
    setup.roms = helixRoms();
    setup.isHelix = true;
    return;
  }
  const InspectedRoms found = loadRoms(path);
  setup.roms = found.roms;
  setup.isHelix = found.roms.spaces == helixRoms().spaces;
  const auto changed = std::ranges::count(found.chips, ChipCondition::Changed, &FoundChip::condition);
  if (changed != 0 && !setup.isHelix) {
    warn(fmt::format("{}: {} of the {} chips of {} differ from the originals; `qixlab roms check` lists them",
                     path, changed, found.chips.size(), found.roms.mameName));
  }
}

void chooseDiagnostic(Setup& setup, const std::string& name) {
  Diagnostic diagnostic = buildDiagnostic(name);
  setup.roms = diagnostic.roms;
  setup.replay = std::move(diagnostic.replay);
}

Replay loadReplayFile(const std::string& path, const RomSet& roms) {
  const std::string bytes = readFile(path, kReplayFileLimit);
  if (!isInp(bytes)) return parseReplay(bytes, path);
  const InpRecording recording = parseInp(bytes, path);
  if (recording.cutShort) {
    warn(fmt::format("{}: truncated; using its first {} frames", path, recording.replay.length()));
  }
  if (recording.set != roms.mameName) {
    warn(fmt::format("{}: recorded with the set {}, not {}, so it may play differently", path, recording.set,
                     roms.mameName));
  }
  return recording.replay;
}

}  // namespace

Setup loadSetup(const SetupOptions& options) {
  Setup setup;
  options.diagnostic.empty() ? chooseRoms(setup, options.roms) : chooseDiagnostic(setup, options.diagnostic);
  if (!options.replay.empty()) setup.replay = loadReplayFile(options.replay, setup.roms);
  setup.timing = setup.replay.timing.value_or(Timing::Mame);
  if (!options.timing.empty()) setup.timing = options.timing == "board" ? Timing::Board : Timing::Mame;
  setup.nvram = options.nvram.empty() ? setup.replay.nvram.value_or(Nvram{}) : loadNvram(options.nvram);
  if (setup.replay.romChecksum && setup.replay.romChecksum != setup.roms.checksum()) {
    warn(fmt::format("{}: recorded with other ROMs, so it may play differently", options.replay));
  }
  return setup;
}

void warn(const std::string& message) { fmt::print(stderr, "qixlab: warning: {}\n", message); }

void UndocumentedReporter::report(const Board& board) {
  const std::vector<UndocumentedOpcode>& places = board.undocumentedOpcodes();
  for (; reported_ < places.size(); ++reported_) {
    warn(fmt::format("the {} CPU ran an undocumented opcode at {:04X}{}", cpuName(places[reported_].cpu),
                     places[reported_].address,
                     reported_ + 1 == UndocumentedLog::kLimit ? "; any more go unreported" : ""));
  }
}

}  // namespace qixlab
