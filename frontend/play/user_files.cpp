#include "frontend/play/user_files.h"

#include <fmt/chrono.h>

#include "core/io/files.h"
#include "frontend/system/host.h"

namespace qixlab {
namespace {

std::string exactSetName(const Setup& setup) {
  return fmt::format("{}-{:08x}", isHelix(setup.program) ? "helix" : setup.program.roms().mameName,
                     setup.program.roms().checksum());
}

}  // namespace

UserFiles UserFiles::fromEnvironment() { return {settingsFolder(), scoresFolder()}; }

// HELIX's scores outlive a new version of it, but a state belongs to the exact ROMs.
std::filesystem::path UserFiles::nvram(const Setup& setup) const {
  return dataFolder / "nvram" /
         (findHelix(setup.program.roms().checksum()) != nullptr ? "helix" : exactSetName(setup));
}

std::filesystem::path UserFiles::slot(const Setup& setup, int number) const {
  return dataFolder / "states" / exactSetName(setup) / fmt::format("{}.slot", number);
}

std::filesystem::path UserFiles::fresh(const std::string& folder, const std::string& extension) const {
  makeFolder(dataFolder / folder);
  const std::time_t now = std::time(nullptr);
  const std::string time = fmt::format("{:%Y%m%d-%H%M%S}", *std::localtime(&now));
  for (int number = 1;; ++number) {
    std::filesystem::path path = dataFolder / folder / fmt::format("{}-{}{}", time, number, extension);
    if (!std::filesystem::exists(path)) return path;
  }
}

void writeUserFile(const std::filesystem::path& path, std::string_view bytes) {
  makeFolder(path.parent_path());
  writeFile(path, bytes);
}

std::filesystem::path setAside(const std::filesystem::path& path, const std::string& suffix) {
  std::filesystem::path aside = fmt::format("{}.{}", path.string(), suffix);
  for (int number = 2; std::filesystem::exists(aside); ++number)
    aside = fmt::format("{}.{}-{}", path.string(), suffix, number);
  std::filesystem::rename(path, aside);
  return aside;
}

}  // namespace qixlab
