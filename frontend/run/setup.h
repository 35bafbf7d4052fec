// Turns the options that most commands share into everything that fixes a run.
#pragma once

#include <string>

#include "core/board/board.h"
#include "core/board/replay.h"

namespace qixlab {

// Each is empty when it was not given.
struct SetupOptions {
  std::string roms;
  std::string replay;
  std::string fill;
  std::string timing;
  std::string nvram;
  std::string diagnostic{};  // in place of `roms`
};

struct Setup {
  RomSet roms;
  bool isHelix = false;  // so its sources and symbols apply
  Timing timing = Timing::Mame;
  Nvram nvram{};
  Replay replay;

  Board powerOn() const { return Board(roms, timing, nvram); }
};

// An option overrides the replay's header. Warnings go to standard error.
Setup loadSetup(const SetupOptions& options);

void warn(const std::string& message);

// Warns about the undocumented opcodes that the board has met since the last call.
class UndocumentedReporter {
 public:
  void report(const Board& board);

 private:
  size_t reported_ = 0;
};

}  // namespace qixlab
