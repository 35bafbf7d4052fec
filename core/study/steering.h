// Takes the marker along a route, to the pixel.
#pragma once

#include "core/study/player.h"

namespace qixlab {

struct Route {
  FieldPath walk;  // along the wall, from the marker to the line's start
  FieldPath line;
  bool slow = false;
};

// Ends as the line closes, or may have. False if the marker died or would not follow.
// `beforeClosing` gets the last picture in which the line was open.
bool steer(Player& player, const Route& route, Picture& beforeClosing);

}  // namespace qixlab
