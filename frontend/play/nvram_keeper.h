// Carries the NVRAM, and so the scores and operator settings, from one `play` to the next.
#pragma once

#include <future>
#include <optional>

#include "frontend/play/notices.h"
#include "frontend/play/user_files.h"

namespace qixlab {

// loadSetup(), except that without a replay the file named by --nvram is left to the keeper.
Setup loadSetupToPlay(SetupOptions options);

class NvramKeeper {
 public:
  // Puts the kept NVRAM into `setup`, unless a replay says what that starts from. A damaged file of ours is
  // set aside, and one named by --nvram is refused. A user's own fill never changes it, and a program from
  // source has none unless --nvram names one.
  NvramKeeper(const UserFiles& files, const SetupOptions& options, Setup& setup, Notices& notices);

  // Nothing if nothing is kept.
  std::optional<Nvram> stored() const { return path_.empty() ? std::nullopt : std::optional(base_); }
  const std::filesystem::path& path() const { return path_; }

  // Call after each frame.
  void noteControls(Controls controls) { played_ |= (controls & ~control::kDoor) != 0; }
  // Call after save(), when a slot has then brought this NVRAM.
  void noteLoad(const Nvram& nvram) { diverged_ = nvram != base_ || diverged_; }

  // Writes without holding up the game. Throws if the write before failed.
  void saveInBackground(const Nvram& nvram);
  void save(const Nvram& nvram);

 private:
  std::optional<Nvram> loadOrSetAside(const std::function<void(const std::string&)>& complain) const;
  void write(const Nvram& nvram, bool played);

  std::filesystem::path path_;
  bool named_;  // by the user
  bool isHelix_;
  bool fromReplay_;
  Nvram base_{};           // ours, as it was last loaded or saved
  bool played_ = false;    // since then
  bool diverged_ = false;  // from it, by a load
  std::future<void> writing_;
};

}  // namespace qixlab
