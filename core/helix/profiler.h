// A program's cycle budget together with its captures, which are judged if it has HELIX's capture interface.
//
//   Profiler profiler(board, helixSymbols());
//   board.runFrame(controls, &log);
//   profiler.addFrame(board, log);
//
// It is a plain value of about 250 KB, and does not grow.
#pragma once

#include <deque>

#include "core/board/board.h"
#include "core/helix/capture_meter.h"
#include "core/profile/budget_meter.h"
#include "core/profile/marked_captures.h"

namespace qixlab {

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

  [[nodiscard]] bool estimated() const { return budgets_.estimated(CpuId::Video); }
  [[nodiscard]] bool estimated(CpuId cpu) const { return budgets_.estimated(cpu); }
  [[nodiscard]] bool marksCaptures() const { return budgets_.marksCaptures(); }
  [[nodiscard]] const std::string& ownFill() const { return options_.ownFill; }
  [[nodiscard]] const RomSymbols& symbols() const { return budgets_.symbols(); }

  // Of the last frame.
  [[nodiscard]] const FrameBudget& budget() const { return budgets_.budget(); }
  [[nodiscard]] const Timeline& timeline(CpuId cpu) const { return budgets_.timelines()[cpu]; }
  [[nodiscard]] const std::vector<CaptureRecord>& justFinished() const { return justFinished_; }

  // Null between captures.
  [[nodiscard]] const CaptureRecord* captureInProgress() const;
  // The newest is last.
  [[nodiscard]] const std::deque<CaptureRecord>& recentCaptures() const { return recent_; }

 private:
  ProfilerOptions options_;
  BudgetMeter budgets_;
  std::optional<CaptureMeter> meter_;     // with HELIX's capture interface
  std::optional<MarkedCaptures> marked_;  // for any other program that marks its captures
  std::vector<CaptureRecord> justFinished_;
  std::deque<CaptureRecord> recent_;
};

}  // namespace qixlab
