#include "frontend/run/setup.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/board/inp.h"
#include "core/board/nvram.h"
#include "core/board/rom_loader.h"
#include "core/board/undocumented_log.h"
#include "core/diagnostics/diagnostics.h"
#include "core/helix/roms.h"
#include "core/helix/settings.h"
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
  if (bytes.empty()) warn(path + ": the file is empty, so no control is ever held");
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

void installFill(Setup& setup, const SetupOptions& options) {
  if (!setup.isHelix)
    throw InputError(options.roms, "--fill is for HELIX, and these ROMs are something else");
  const FillChoice& fill = setup.fill.emplace(loadFill(options.fill));
  chooseHelixFill(setup.nvram, fill.strategy);
  if (fill.own) setup.roms.place(CpuId::Video, fill.own->videoRom());
}

}  // namespace

Profiler Setup::profiler(const Board& board, bool pictures) const {
  if (!isHelix) return {board, {}, {.pictures = pictures}};
  const FillChoice choice = fill.value_or(FillChoice{});
  return {board, {helixCodeMap(CpuId::Data), choice.code()}, {choice.own ? choice.name() : "", pictures}};
}

std::optional<FillGuard> Setup::guard(const Board& board) const {
  if (!fill || !fill->own) return std::nullopt;
  return FillGuard(fill->own, board);
}

FillChoice loadFill(const std::string& name) {
  if (OwnFill::isPath(name)) return {.own = std::make_shared<const OwnFill>(name)};
  std::string lower = name;
  std::ranges::transform(name, lower.begin(), [](unsigned char letter) { return std::tolower(letter); });
  if (const std::optional<FillStrategy> strategy = findFill(lower)) return {*strategy};
  throw InputError("--fill " + name, fmt::format("no such strategy; give one of {}, or an .asm file",
                                                 fmt::join(kFillNames, ", ")));
}

Setup loadSetup(const SetupOptions& options) {
  Setup setup;
  options.diagnostic.empty() ? chooseRoms(setup, options.roms) : chooseDiagnostic(setup, options.diagnostic);
  if (!options.replay.empty()) setup.replay = loadReplayFile(options.replay, setup.roms);
  setup.timing = setup.replay.timing.value_or(Timing::Mame);
  if (!options.timing.empty()) setup.timing = options.timing == "board" ? Timing::Board : Timing::Mame;
  setup.nvram = options.nvram.empty() ? setup.replay.nvram.value_or(Nvram{}) : loadNvram(options.nvram);
  const bool recordedWithThese = setup.replay.romChecksum == setup.roms.checksum();
  if (!options.fill.empty()) installFill(setup, options);
  if (setup.replay.romChecksum && !recordedWithThese && setup.replay.romChecksum != setup.roms.checksum()) {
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
