// The game that is in the window, with its kept NVRAM and its slots. A dropped file, a saved source or a slot
// of another HELIX replaces it.
#pragma once

#include <memory>

#include "frontend/cabinet/first_boot.h"
#include "frontend/overlay/playthrough.h"
#include "frontend/play/nvram_keeper.h"
#include "frontend/play/source_watch.h"

namespace qixlab {

// Those options, but for a file that has been dropped on the window or on the program.
SetupOptions withDroppedFile(SetupOptions options, const std::filesystem::path& path);

class OpenGame {
 public:
  static constexpr int kSlots = 9;

  OpenGame(const SetupOptions& options, const UserFiles& files, Notices& notices);

  Playthrough& playthrough() { return game_->playthrough; }
  const Playthrough& playthrough() const { return game_->playthrough; }
  // Throws if writing `path` would overwrite a file that the game was read from or is kept in.
  void refuseClashesWith(const std::filesystem::path& path) const;

  GameStage stage() const { return game_->stage.stage(playthrough().runner()); }

  void advance(Controls controls);
  void saveNvram();
  void saveNvramInBackground();

  // These three start from power-on. If they throw, the game is as it was.
  void reset();
  void openDropped(const std::filesystem::path& path);
  void reload();

  // True once for each change.
  bool sourceWasSaved() { return watch_ && watch_->changed(); }
  // Why the saved source is not the one running. Empty if it is.
  const std::string& sourceError() const { return sourceError_; }

  bool slotIsUsed(int number) const { return findSlot(number).has_value(); }
  void saveSlot(int number) const;
  // False if it is empty.
  bool loadSlot(int number);

 private:
  struct Game {
    Game(const UserFiles& files, const SetupOptions& options, Setup setup, Notices& notices)
        : nvram(files, options, setup, notices), playthrough(std::move(setup), nvram.stored()) {}

    NvramKeeper nvram;
    Playthrough playthrough;
    StageWatch stage;
    UndocumentedReporter undocumented;
  };

  void open(const SetupOptions& options, Setup setup);
  // The set-up whose slot of that number was saved last.
  std::optional<Setup> findSlot(int number) const;

  SetupOptions options_;
  const UserFiles& files_;
  Notices& notices_;
  std::unique_ptr<Game> game_;
  std::unique_ptr<SourceWatch> watch_;
  std::string sourceError_;
};

}  // namespace qixlab
