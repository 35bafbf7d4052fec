// Where any program's cycles go, frame by frame. A CPU with symbols is read by its annotations; one without
// is estimated from its behaviour.
#pragma once

#include <optional>

#include "core/board/board.h"
#include "core/profile/fill_finder.h"
#include "core/profile/wait_finder.h"

namespace qixlab {

struct CpuBudget {
  ClassCycles cycles;    // they add up to the frame's length
  bool overrun = false;  // VSYNC came before the frame's work was done
  NamedCycles named{};   // in the order of CodeMap::namedClasses()

  [[nodiscard]] Cycles busy() const { return cycles.total() - cycles[CycleClass::Waiting]; }
  [[nodiscard]] Cycles fill() const { return cycles[CycleClass::Decide] + cycles[CycleClass::Paint]; }
  bool operator==(const CpuBudget&) const = default;
};

struct FrameBudget {
  int64_t frame = 0;
  Per6809<CpuBudget> cpus;
  bool operator==(const FrameBudget&) const = default;
};

class BudgetMeter {
 public:
  // `pictures` is for the fills that are estimated.
  BudgetMeter(const Board& board, RomSymbols symbols, bool pictures = false);

  // `log` is of the frame that `board` has just run, in at least LogDetail::Steps.
  void addFrame(const Board& board, const FrameLog& log);

  // Call after Board::restore, or after frames that were not added.
  void resume(const Board& board);

  [[nodiscard]] bool estimated(CpuId cpu) const {
    return !symbols_[cpu] || symbols_[cpu]->leavesWaitingToEstimate();
  }
  [[nodiscard]] const RomSymbols& symbols() const { return symbols_; }

  // Of the last frame.
  [[nodiscard]] const FrameBudget& budget() const { return budget_; }
  [[nodiscard]] const Per6809<Timeline>& timelines() const { return timelines_; }

  // Whether annotations say when a capture begins. If not, captures are found and priced by estimate.
  [[nodiscard]] bool marksCaptures() const;
  [[nodiscard]] const std::vector<CaptureRecord>& estimatesJustFinished() const { return estimates_; }
  [[nodiscard]] const CaptureRecord* estimateInProgress() const {
    return fillFinder_ ? fillFinder_->inProgress() : nullptr;
  }

 private:
  [[nodiscard]] bool overran(CpuId cpu) const;

  RomSymbols symbols_;
  bool pictures_;
  Per6809<Timeline> timelines_;
  Per6809<Timeline> marked_;  // what symbols say of a CPU that is estimated
  Per6809<WaitFinder> waitFinders_;
  std::optional<FillFinder> fillFinder_;
  std::vector<CaptureRecord> estimates_;
  bool inCapture_ = false;  // between the events capture_begin and capture_end
  FrameBudget budget_;
};

}  // namespace qixlab
