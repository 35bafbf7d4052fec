// Plays the experiments in one game. It tries each from many places and moments, and goes back when it dies.
#pragma once

#include "core/study/experiments.h"

namespace qixlab {

// An experiment that was carried out.
struct Trial {
  Experiment experiment = Experiment::TinyBox;
  FieldPath line;
  bool slow = false;
  FieldPoint qix;             // one of its pixels, as the line closed
  bool qixWasBuried = false;  // the game filled its side
  // The frame in which the marker could move again, unless that was on another screen.
  std::optional<int64_t> freeIn{};
};

// Is told of each trial that is kept, as it ends.
using TrialHook = std::function<void(const Trial&, const Board&)>;

// The player has control, and is left after the last trial. An experiment that never works is left out.
std::vector<Trial> playExperiments(Player& player, const TrialHook& onTrial);

}  // namespace qixlab
