// What a game is waiting for.
#pragma once

#include "core/run/runner.h"

namespace qixlab {

enum class GameStage : uint8_t {
  Unknown,
  WantsCoin,
  WantsStart,
  Playing,
  SecondPanel,  // player 2, at a cocktail table
  AskingToEnd,
  Menu,
  LockedMenu,  // which cannot save, because the coin door is shut
  FirstBoot,
  LockedFirstBoot,
};

constexpr bool isInGame(GameStage stage) {
  return stage == GameStage::Playing || stage == GameStage::SecondPanel || stage == GameStage::AskingToEnd;
}

// Whether the shut coin door keeps the operator's settings from being written.
bool settingsAreLocked(const BoardState& state);

// A byte of the data CPU's, by its name in the source. 0 if a changed copy of HELIX lacks it.
int helixVariable(const Runner& runner, std::string_view name);

// Unknown for any other program.
GameStage helixStage(const Runner& runner);

}  // namespace qixlab
