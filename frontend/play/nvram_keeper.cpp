#include "frontend/play/nvram_keeper.h"

#include <fmt/format.h>

#include <utility>

#include "core/formats/nvram.h"
#include "core/helix/nvram_merge.h"
#include "core/io/files.h"
#include "frontend/cabinet/live_game.h"

namespace qixlab {

Setup loadSetupToPlay(SetupOptions options) {
  if (options.replay.empty()) options.nvram.clear();
  return loadSetup(options);
}

NvramKeeper::NvramKeeper(const UserFiles& files, const SetupOptions& options, Setup& setup, Notices& notices)
    : named_(!options.nvram.empty()), isHelix_(isHelix(setup.program)), fromReplay_(!options.replay.empty()) {
  const bool ownFill = setup.fill && setup.fill->own;
  // Only in HELIX's NVRAM can the player's scores be told from the replay's.
  if (fromReplay_ && (named_ || !isHelix_)) return;
  if (!named_ && (ownFill || !options.source.empty() || !options.images.empty())) return;
  path_ = named_ ? std::filesystem::path(options.nvram) : files.nvram(setup);
  refuseClashes(setup.inputs, {path_});
  const auto load = [&] {
    base_ = loadOrSetAside([&](const std::string& message) { notices.complain(message); }).value_or(Nvram{});
  };
  if (named_) {
    load();
  } else if (!notices.attempt(load)) {
    path_.clear();
  }
  if (ownFill) path_.clear();
  if (!fromReplay_) powerOnWith(setup, base_);
}

std::optional<Nvram> NvramKeeper::loadOrSetAside(
    const std::function<void(const std::string&)>& complain) const {
  if (!std::filesystem::exists(path_)) return std::nullopt;
  if (named_ && readFile(path_, sizeof(Nvram)).empty()) return std::nullopt;
  try {
    return loadNvram(path_);
  } catch (const InputError& damage) {
    if (named_) throw;
    complain(std::string(damage.what()) + "; set aside as " + setAside(path_, "damaged").filename().string());
    return std::nullopt;
  }
}

void NvramKeeper::saveInBackground(const Nvram& nvram) {
  if (writing_.valid()) writing_.get();
  // Another program's NVRAM cannot be merged, so a window that nobody is using stays out of the way.
  if (!isHelix_ && !played_) return;
  writing_ = std::async(std::launch::async,
                        [this, nvram, played = std::exchange(played_, false)] { write(nvram, played); });
}

void NvramKeeper::save(const Nvram& nvram) {
  writing_ = {};  // waits; this write supersedes that one, and its outcome too
  write(nvram, std::exchange(played_, false));
}

void NvramKeeper::write(const Nvram& nvram, bool played) {
  if (path_.empty() || (fromReplay_ && nvram == base_)) return;
  const FolderLock lock(path_.parent_path());
  const std::optional<Nvram> stored = loadOrSetAside(warn);
  if (stored && !isHelix_ && (stored != base_ || diverged_)) {
    if (!played) return;
    const bool ours = stored == base_;
    warn(fmt::format("{}: {}; the earlier NVRAM is kept as {}", path_.string(),
                     ours ? "play has gone on from a slot" : "another window has saved here too",
                     setAside(path_, ours ? "before-load" : "other-window").filename().string()));
  }
  saveNvram(path_, isHelix_ ? mergeHelixNvram(base_, nvram, stored.value_or(nvram)) : nvram);
  base_ = nvram;
  diverged_ = false;
}

}  // namespace qixlab
