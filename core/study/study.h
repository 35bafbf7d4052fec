// Finds out how a game of Qix fills and what that costs, from its ROMs alone. docs/study.md describes it.
#pragma once

#include "core/helix/capture_list.h"
#include "core/study/footprint.h"
#include "core/study/trials.h"

namespace qixlab {

struct StudiedCapture {
  std::shared_ptr<const FillAccount> account;
  Footprint footprint;
  std::optional<Trial> trial;  // none if the game or the setup's replay drew the line

  [[nodiscard]] const CaptureRecord& record() const { return account->record; }
  // The frames for which the marker could not move.
  [[nodiscard]] std::optional<int64_t> standstill() const;
};

struct Study {
  bool foundGame = false;
  std::vector<StudiedCapture> captures;  // all that the replay has
  Replay replay;
  Nvram nvram{};  // as the game began, so past any first-boot page
  Image screen;   // where it stopped

  [[nodiscard]] const StudiedCapture* find(Experiment experiment) const;
};

Study studyGame(const RunSetup& setup, const FrameHook& hook = {}, const TrialHook& onTrial = {});

// For our strategies to fill. Those that follow a wrong fill are left out. Each has its first frame.
CaptureList listOfStudied(const Study& study, const std::string& name);

}  // namespace qixlab
