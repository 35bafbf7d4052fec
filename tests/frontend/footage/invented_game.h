// Games of Qix that are only drawn, and never run on the board. Each seed has other habits in all that the
// original may do its own way: its speeds and colours, how it fills, what stops meanwhile, and how a death
// looks.
#pragma once

#include <functional>

#include "tests/frontend/footage/other_games.h"
#include "video/picture.h"

namespace qixlab {

using ShowPicture = std::function<void(const Image&)>;

struct InventedPlay : TruePlay {
  std::string habits;  // in words, for a failure's message
};

// Shows that many frames, unless `show` is empty. One seed in four is an attract mode, with text on the field
// and no lives.
InventedPlay playInventedGame(unsigned seed, int64_t frames, const ShowPicture& show);

}  // namespace qixlab
