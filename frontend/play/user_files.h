// Where `play` keeps things, by the XDG base directory rules.
#pragma once

#include <filesystem>

#include "core/io/folder_lock.h"
#include "frontend/setup/setup.h"

namespace qixlab {

struct UserFiles {
  std::filesystem::path configFolder;
  std::filesystem::path dataFolder;

  static UserFiles fromEnvironment();

  std::filesystem::path settings() const { return configFolder / "settings.txt"; }
  std::filesystem::path nvram(const Setup& setup) const;
  std::filesystem::path slot(const Setup& setup, int number) const;
  // A name in dataFolder/`folder` that is not yet taken. Makes the folder.
  std::filesystem::path fresh(const std::string& folder, const std::string& extension) const;
};

// writeFile(), after making the folder.
void writeUserFile(const std::filesystem::path& path, std::string_view bytes);

// Renames a file that must make way to NAME.`suffix`, or the like if that is taken. Returns the new name.
std::filesystem::path setAside(const std::filesystem::path& path, const std::string& suffix);

}  // namespace qixlab
