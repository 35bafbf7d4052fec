#include "frontend/play/settings_keeper.h"

#include <utility>

#include "core/io/files.h"
#include "frontend/play/user_files.h"

namespace qixlab {

SettingsKeeper::SettingsKeeper(std::filesystem::path path, Notices& notices)
    : path_(std::move(path)), notices_(notices) {
  notices_.attempt([&] {
    if (!std::filesystem::exists(path_)) return;
    settings_ = parseSettings(readFile(path_, kSettingsFileLimit), path_.string(),
                              [&](const std::string& mistake) { notices_.complain(mistake); });
  });
}

void SettingsKeeper::change(const PlaySettings& wanted) {
  const PlaySettings before = std::exchange(settings_, wanted);
  notices_.attemptWrite([&] {
    const FolderLock lock(path_.parent_path());
    const std::string text =
        std::filesystem::exists(path_) ? readFile(path_, kSettingsFileLimit) : formatSettings(before);
    writeFile(path_, editSettings(text, path_.string(), before, wanted));
  });
}

}  // namespace qixlab
