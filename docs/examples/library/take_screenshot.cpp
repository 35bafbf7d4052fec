// Runs HELIX for 300 frames with a coin inserted, and saves the picture as helix.png.
#include "core/board/board.h"
#include "core/formats/png.h"
#include "core/helix/roms.h"
#include "core/io/files.h"

int main() {
  qixlab::Board board(qixlab::helixRoms());
  for (int frame = 0; frame < 300; ++frame) {
    board.runFrame(frame >= 120 && frame < 126 ? qixlab::control::kCoin1 : 0);
  }
  qixlab::writeFile("helix.png", qixlab::encodePng(qixlab::upright(board.picture())));
}
