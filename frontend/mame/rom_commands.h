// `qixlab roms export` and `qixlab roms check`.
#pragma once

#include <string>

#include "frontend/setup/setup.h"

namespace qixlab {

struct RomExportOptions {
  std::string folder;
  SetupOptions setup;
  std::string captures;  // a list for a bench, in place of the game
  bool force = false;
  bool noSources = false;
};

void exportRomSet(const RomExportOptions& options);
void checkRomSet(const std::string& path);

}  // namespace qixlab
