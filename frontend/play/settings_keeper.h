// Carries the player's preferences from one `play` to the next.
#pragma once

#include <filesystem>

#include "frontend/play/notices.h"
#include "frontend/play/settings.h"

namespace qixlab {

class SettingsKeeper {
 public:
  // The defaults if there is no file yet. Its mistakes are complained of, and stay in it.
  SettingsKeeper(std::filesystem::path path, Notices& notices);

  const PlaySettings& settings() const { return settings_; }
  // Stores only what differs, so that another window's changes stay.
  void change(const PlaySettings& wanted);

 private:
  std::filesystem::path path_;
  Notices& notices_;
  PlaySettings settings_;
};

}  // namespace qixlab
