// A program that only runs the board links no outside library.
#include "core/board/board.h"

int main() {
  qixlab::Board board({});
  board.runFrame();
  return board.state().now == qixlab::kFrameCycles ? 0 : 1;
}
