// The live profiler. Fed each frame's log, it keeps the cycle budget and measures captures.
//
//   Profiler profiler(board, helixSymbols());
//   board.runFrame(controls, &log);
//   profiler.addFrame(board, log);
//
// It is a plain value of about 200 KB, and does not grow.
#pragma once

#include <deque>

#include "core/board/board.h"
#include "core/profile/capture_meter.h"
#include "core/profile/fill_finder.h"
#include "core/profile/wait_finder.h"

namespace qixlab {

struct CpuBudget {
  ClassCycles cycles;    // they add up to the frame's length
  bool overrun = false;  // VSYNC came before the frame's work was done

  [[nodiscard]] Cycles busy() const { return cycles.total() - cycles[CycleClass::Waiting]; }
  [[nodiscard]] Cycles fill() const { return cycles[CycleClass::Decide] + cycles[CycleClass::Paint]; }
  bool operator==(const CpuBudget&) const = default;
};

struct FrameBudget {
  int64_t frame = 0;
  Per6809<CpuBudget> cpus;
  bool operator==(const FrameBudget&) const = default;
};

struct ProfilerOptions {
  std::string ownFill{};  // the name of the user's strategy, if the video ROM holds one
  bool pictures = false;
};

class Profiler {
 public:
  static constexpr size_t kRecentCaptures = 16;

  // Without symbols, waiting and fills are estimated from behaviour.
  Profiler(const Board& board, RomSymbols symbols, ProfilerOptions options = {});

  // `log` is of the frame that `board` has just run, in at least LogDetail::Steps.
  void addFrame(const Board& board, const FrameLog& log);

  // Call after Board::restore, or after frames that were not added. Forgets the capture in progress, and
  // those that ended after the board's time.
  void resume(const Board& board);

  [[nodiscard]] bool estimated() const { return symbols_.video == nullptr; }
  [[nodiscard]] const std::string& ownFill() const { return options_.ownFill; }
  [[nodiscard]] const RomSymbols& symbols() const { return symbols_; }

  // Of the last frame.
  [[nodiscard]] const FrameBudget& budget() const { return budget_; }
  [[nodiscard]] const Timeline& timeline(CpuId cpu) const { return timelines_[cpu]; }
  [[nodiscard]] const std::vector<CaptureRecord>& justFinished() const { return justFinished_; }

  // Null between captures.
  [[nodiscard]] const CaptureRecord* captureInProgress() const;
  // The newest is last.
  [[nodiscard]] const std::deque<CaptureRecord>& recentCaptures() const { return recent_; }

 private:
  [[nodiscard]] bool overran(CpuId cpu) const;

  RomSymbols symbols_;
  ProfilerOptions options_;
  Per6809<Timeline> timelines_;
  std::optional<CaptureMeter> meter_;
  Per6809<WaitFinder> waitFinders_;  // these two take the place of the symbols and the meter
  std::optional<FillFinder> fillFinder_;
  FrameBudget budget_;
  std::vector<CaptureRecord> justFinished_;
  std::deque<CaptureRecord> recent_;
};

}  // namespace qixlab
