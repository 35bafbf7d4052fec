#include "frontend/cabinet/four_way_gate.h"

#include <bit>
#include <utility>

namespace qixlab {

Controls FourWayGate::pass(Controls held) {
  using namespace control;
  Controls given = held;
  for (const auto& [vertical, horizontal] :
       {std::pair{kUp | kDown, kLeft | kRight}, {player2(kUp | kDown), player2(kLeft | kRight)}}) {
    for (const Controls axis : {vertical, horizontal}) {
      if ((given & axis) == axis) given &= ~axis;
    }
    const Controls directions = given & (vertical | horizontal);
    for (const Controls choice :
         {directions & ~heldBefore, directions & givenBefore, directions & vertical}) {
      if (!std::has_single_bit(choice)) continue;
      given = (given & ~directions) | choice;
      break;
    }
  }
  heldBefore = held;
  return givenBefore = given;
}

}  // namespace qixlab
