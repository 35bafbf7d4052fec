#include "frontend/play/open_game.h"

#include "core/formats/archive.h"
#include "core/formats/inp.h"
#include "core/io/files.h"
#include "core/io/word_lines.h"
#include "frontend/check/first_fault.h"
#include "frontend/setup/source_folder.h"

namespace qixlab {
namespace {

bool holdsARecording(const std::filesystem::path& archive) {
  return inpInArchive(readFile(archive, kReplayFileLimit), archive.string()).has_value();
}

// The same run with another HELIX, unless the user's fill does not assemble in that one.
std::optional<Setup> withHelix(Setup setup, const Program& helix, const std::string& fill) {
  setup.program = helix;
  try {
    if (setup.fill && setup.fill->own) setup.chooseFill(loadFill(fill, helix));
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
  return setup;
}

}  // namespace

SetupOptions withDroppedFile(SetupOptions options, const std::filesystem::path& path) {
  const std::string extension = lowerCase(path.extension().string());
  SetupOptions wanted;
  if (extension == ".asm") {
    options.fill = path.string();
    return options;
  }
  if (std::filesystem::is_directory(path) ||
      ((extension == ".zip" || extension == ".7z") && !holdsARecording(path))) {
    (isSourceFolder(path) ? wanted.source : wanted.roms) = path.string();
    wanted.timing = options.timing;
    return wanted;
  }
  // The replay's own header says what it started from.
  wanted.roms = options.roms;
  wanted.source = options.source;
  wanted.images = options.images;
  wanted.symbols = options.symbols;
  wanted.replay = path.string();
  return wanted;
}

OpenGame::OpenGame(const SetupOptions& options, const UserFiles& files, Notices& notices)
    : files_(files), notices_(notices) {
  open(options, loadSetupToPlay(options));
}

void OpenGame::open(const SetupOptions& options, Setup setup) {
  if (game_) saveNvram();
  game_ = std::make_unique<Game>(files_, options, std::move(setup), notices_);
  watchForFirstFault(
      playthrough().runner(), playthrough().setup(), options,
      [&notices = notices_](const check::Fault& fault) { notices.complain(faultInOneLine(fault)); });
  options_ = options;
  sourceError_.clear();
  watch_.reset();
  if (!options_.source.empty())
    watch_ = std::make_unique<SourceWatch>(options_.source, playthrough().setup().inputs);
}

void OpenGame::refuseClashesWith(const std::filesystem::path& path) const {
  Paths inUse = playthrough().setup().inputs;
  inUse.insert(inUse.end(), {files_.settings(), files_.nvram(playthrough().setup()), game_->nvram.path()});
  refuseClashes(inUse, {path});
}

void OpenGame::advance(Controls controls) {
  playthrough().advance(controls);
  game_->nvram.noteControls(controls);
  game_->stage.addFrame(playthrough().runner());
  game_->undocumented.report(playthrough().board());
}

void OpenGame::saveNvram() { game_->nvram.save(playthrough().earned()); }
void OpenGame::saveNvramInBackground() { game_->nvram.saveInBackground(playthrough().earned()); }

void OpenGame::reset() {
  SetupOptions options = options_;
  options.replay.clear();
  Setup setup = playthrough().setup();
  setup.replay = {};
  std::erase(setup.inputs, options.nvram);
  powerOnWith(setup, playthrough().earned());
  const std::string sourceError = sourceError_;
  open(options, std::move(setup));
  sourceError_ = sourceError;
}

void OpenGame::openDropped(const std::filesystem::path& path) {
  const SetupOptions wanted = withDroppedFile(options_, path);
  Setup setup = loadSetupToPlay(wanted);
  if (wanted.replay == path && setup.replay.changes.empty())
    throw InputError(path.string(), "there is nothing in it to play");
  open(wanted, std::move(setup));
}

void OpenGame::reload() {
  try {
    open(options_, loadSetupToPlay(options_));
  } catch (const std::runtime_error& error) {
    sourceError_ = describeError(error);
    throw;
  }
}

// A slot belongs to the exact ROMs, so those of released HELIXes lie in folders of their own.
std::optional<Setup> OpenGame::findSlot(int number) const {
  std::optional<Setup> newest;
  std::filesystem::file_time_type newestTime;
  const auto consider = [&](const Setup& setup) {
    std::error_code absent;
    const auto time = std::filesystem::last_write_time(files_.slot(setup, number), absent);
    if (absent || (newest && time <= newestTime)) return;
    newest = setup;
    newestTime = time;
  };
  consider(playthrough().setup());
  if (!options_.programName().empty()) return newest;
  for (const Program& helix : everyHelix()) {
    if (const std::optional<Setup> other = withHelix(playthrough().setup(), helix, options_.fill))
      consider(*other);
  }
  return newest;
}

void OpenGame::saveSlot(int number) const {
  writeUserFile(files_.slot(playthrough().setup(), number), encodeSlot(playthrough().runner().save()));
}

bool OpenGame::loadSlot(int number) {
  const std::optional<Setup> setup = findSlot(number);
  if (!setup) return false;
  const std::filesystem::path path = files_.slot(*setup, number);
  const SaveSlot slot = decodeSlot(readFile(path, kSlotFileLimit), path.string());
  const uint32_t checksum = setup->program.roms().checksum();
  if (checksum == slot.state.romChecksum && checksum != playthrough().board().roms().checksum())
    open(options_, *setup);
  notices_.attemptWrite([&] { saveNvram(); });
  playthrough().load(slot, path.string());
  game_->nvram.noteLoad(playthrough().earned());
  game_->stage.noteLoad();
  return true;
}

}  // namespace qixlab
