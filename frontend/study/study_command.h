// `qixlab study`: runs a study, ranks what it found, and writes the outputs.
#pragma once

#include "frontend/setup/setup.h"

namespace qixlab {

// Paths are empty when they were not given.
struct StudyOptions {
  SetupOptions setup;
  std::string html;
  std::string json;
  std::string saveReplay;
  std::string saveSymbols;
  std::string saveCaptures;
  std::string saveNvram;
};

// False if it cannot tell how the game fills, which it has then said.
bool runStudy(const StudyOptions& options);

}  // namespace qixlab
