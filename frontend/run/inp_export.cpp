#include "frontend/run/inp_export.h"

#include "core/board/inp.h"
#include "core/io/files.h"

namespace qixlab {

std::string exportInp(const Setup& setup, int64_t frames) {
  Board board(setup.roms, Timing::Mame, setup.nvram);
  std::vector<Cycles> frameStarts;
  for (int64_t frame = 0; frame < frames; ++frame) {
    frameStarts.push_back(board.state().now);
    board.runFrame(setup.replay.at(frame));
  }
  return formatInp(setup.roms.mameName, setup.replay, frameStarts);
}

void saveInp(const std::string& path, const Setup& setup, int64_t frames) {
  writeFile(path, exportInp(setup, frames));
  if (setup.nvram != Nvram{}) {
    warn(path + ": a .inp holds no NVRAM, and this run starts with some; MAME needs the same in nvram/" +
         setup.roms.mameName + "/nvram");
  }
  if (setup.timing != Timing::Mame) warn(path + ": MAME has no board timing, so it may play differently");
}

}  // namespace qixlab
