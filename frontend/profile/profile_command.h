// `qixlab profile`: chooses what to measure, and writes the outputs.
#pragma once

#include "frontend/profile/gates.h"
#include "frontend/profile/measure_profile.h"

namespace qixlab {

// Paths are empty when they were not given.
struct ProfileOptions {
  static constexpr int64_t kFramesAfterReplay = 300;  // time for its last controls to close a line
  static constexpr int64_t kFramesWithoutReplay = 3600;

  SetupOptions setup;  // its fill may also be `all`, or several with commas between
  std::string slot;
  std::string captures;
  int64_t random = 0;
  uint32_t seed = 1;
  int64_t frames = 0;
  FrameRange range;
  bool only = false;
  bool sound = false;
  bool noCheck = false;
  bool noSymbols = false;
  size_t top = 10;
  std::string baseline;
  ProfileGates gates;

  std::string json;
  std::string csv;
  std::string framesCsv;
  std::string html;
  std::string chromeTrace;
  std::string saveCaptures;
  std::string listing;
};

// False if a gate failed, which it has then said.
bool runProfile(ProfileOptions options);

}  // namespace qixlab
