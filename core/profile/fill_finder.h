// Finds and prices the captures of a Qix game that does not mark them. The picture says when a line may have
// closed. A copy of the board then runs on, to see whether it did and what the fill will cost, so a capture
// is known from its first frame.
#pragma once

#include <deque>

#include "core/board/board.h"
#include "core/profile/capture_record.h"
#include "core/profile/pricing/ordinary_play.h"
#include "core/profile/timeline.h"
#include "core/rules/game_watcher.h"

namespace qixlab {

struct FillAccount;

class FillFinder {
 public:
  explicit FillFinder(bool pictures = false) : pictures_(pictures) {}

  // `log` is of the frame that `board` has just run, in at least LogDetail::Steps.
  void addFrame(const Board& board, const FrameLog& log);

  // Turns the fill's share of that frame's other work into deciding and painting.
  void relabel(CpuId cpu, Timeline& timeline) const;

  // Each is null if there is none. A capture in progress has its figures so far.
  [[nodiscard]] const CaptureRecord* inProgress() const { return account_ && !finished_ ? &soFar_ : nullptr; }
  [[nodiscard]] std::shared_ptr<const FillAccount> justFinished() const {
    return justFinished_ ? account_ : nullptr;
  }

 private:
  void lookForClosing(const Board& board, const FrameLog& log, GameWatcher::Event event);
  void followCapture(const FrameLog& log, GameWatcher::Event event);
  void learn(const FrameLog& log, GameWatcher::Event event);
  void rehearse(const Board& board);
  bool ranNovelCode(const FrameLog& log);

  bool pictures_;
  GameWatcher watcher_;
  std::deque<std::shared_ptr<const BoardState>> recentStates_;  // at the ends of the last few frames

  OrdinaryPlay ordinary_;
  // The last frames wait in these, until the picture has had time to show that no line closed in them.
  OrdinaryPlay older_;
  OrdinaryPlay newer_;
  int newerFrames_ = 0;
  int rehearsed_ = 0;       // frames
  bool aftermath_ = false;  // a line has ended, and the marker has not moved since
  OrdinaryPlay tried_;      // code that has already made us look ahead, during this line

  std::shared_ptr<const FillAccount> account_;
  CaptureRecord soFar_;
  bool seenComplete_ = false;
  bool finished_ = false;
  bool justFinished_ = false;
};

}  // namespace qixlab
