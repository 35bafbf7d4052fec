// Everything that `qixlab study` found, from which each of its outputs is made.
#pragma once

#include "core/study/method.h"
#include "frontend/profile/profile_result.h"

namespace qixlab {

struct StudyResult {
  static constexpr std::string_view kGameName = "this game";  // in the ranking

  std::string name;  // of the ROMs
  RomSet roms;
  Timing timing = Timing::Mame;
  Study study;
  std::optional<Method> method;
  CaptureList list;
  std::optional<ProfileResult> ranking;  // of the game's fill and ours on that list, if it has any captures
};

}  // namespace qixlab
