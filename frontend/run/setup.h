// Turns the options that most commands share into everything that fixes a run.
#pragma once

#include <string>

#include "core/board/board.h"
#include "core/board/replay.h"
#include "core/profile/bench_run.h"
#include "core/profile/fill_guard.h"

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
  std::optional<FillChoice> fill;  // from --fill; already in `roms` and `nvram`

  Board powerOn() const { return Board(roms, timing, nvram); }

  // With HELIX's symbols if they apply, and estimating otherwise.
  Profiler profiler(const Board& board, bool pictures = false) const;
  // If the video ROM holds a user's fill.
  std::optional<FillGuard> guard(const Board& board) const;
};

// An option overrides the replay's header. Warnings go to standard error.
Setup loadSetup(const SetupOptions& options);

// A strategy's name in any letter case, or the path of a source.
FillChoice loadFill(const std::string& name);

void warn(const std::string& message);

// Warns about the undocumented opcodes that the board has met since the last call.
class UndocumentedReporter {
 public:
  void report(const Board& board);

 private:
  size_t reported_ = 0;
};

}  // namespace qixlab
