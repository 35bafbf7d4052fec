// What one capture of a game without symbols cost, and what its fill did, found by running it again.
#pragma once

#include <optional>
#include <set>

#include "core/board/board.h"
#include "core/profile/capture_record.h"
#include "core/profile/pricing/ordinary_play.h"
#include "core/profile/pricing/pixel_effects.h"

namespace qixlab {

struct FillAccount {
  struct Stretch {
    Cycles start;
    Cycles end;
    Activity part;
  };
  struct Touch {
    Cycles stamp;
    uint16_t address;  // in the upright picture
    PixelEffect effect;
  };
  struct Routine {
    CpuId cpu = CpuId::Data;
    uint16_t address = 0;
    bool shared = false;  // ordinary play runs it too
    int64_t calls = 0;
    ActivityCycles cycles{};
    std::set<uint16_t> instructions{};
  };

  WatchedCapture seen;
  CaptureRecord record;
  Per6809<ActivityCycles> cycles;
  Per6809<std::vector<Stretch>> stretches;
  std::vector<Touch> touches;  // the fill's reads, marks and paint, in order
  std::vector<Routine> routines;
  Per6809<AddressSet> waitingCode;
  int marksLeft = 0;  // pixels that stay open, were marked, and do not have their old pen back
};

// Runs a copy of the board on, with the stick let go. Nothing, unless the line that `watcher` follows has
// closed by now, or is bound to.
std::optional<CaptureOutlook> foreseeCapture(const Board& board, GameWatcher watcher);

// `watcher` has just seen a capture on the board.
CaptureOutlook outlookOf(const Board& board, const GameWatcher& watcher);

// Runs the capture on a copy of the board, from `start`, which is before the line closed. `controls` are
// those of the frames since, and then the stick is let go.
FillAccount priceCapture(const Board& board, const BoardState& start, std::span<const Controls> controls,
                         const CaptureOutlook& outlook, const OrdinaryPlay& ordinary, bool pictures);

}  // namespace qixlab
