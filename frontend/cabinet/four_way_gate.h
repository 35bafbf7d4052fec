#pragma once

#include "core/board/controls.h"

namespace qixlab {

// Gives each stick one direction at most, as the cabinet's do: opposites cancel, and of two the newer wins.
struct FourWayGate {
  Controls heldBefore = 0;   // the last call's argument
  Controls givenBefore = 0;  // and its result

  Controls pass(Controls held);
};

// An upright cabinet's second player uses the first stick, and a cocktail table's the second.
constexpr Controls onEitherPanel(Controls controls) {
  using namespace control;
  return controls | player2(controls & (kUp | kDown | kLeft | kRight | kFast | kSlow));
}

}  // namespace qixlab
