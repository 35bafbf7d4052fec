// The panel beside the picture: what each 6809 did with its cycles, and what the captures cost.
//
//   const Overlay& overlay = observeOverlay(runner, setup);
//   runner.step();
//   Image both = pictureWithOverlay(runner.board(), overlay);
//
// It is a plain value, so a copy goes with a saved BoardState.
#pragma once

#include <deque>

#include "core/helix/setup.h"
#include "core/profile/class_shares.h"
#include "frontend/overlay/canvas.h"
#include "frontend/overlay/overlay_view.h"

namespace qixlab {

class Overlay {
 public:
  // In design units. A taller canvas shows more captures, and a shorter one fewer. One that is narrower
  // than kWidth or lower than kLeastHeight gets a compact panel.
  static constexpr double kWidth = 400;
  static constexpr double kHeight = 640;
  static constexpr double kLeastHeight = 500;
  static constexpr size_t kChartFrames = 120;

  explicit Overlay(Profiler profiler);

  // `log` is of the frame that `board` has just run, in at least LogDetail::Steps.
  void addFrame(const Board& board, const FrameLog& log);

  void draw(Canvas& canvas, const Board& board, OverlayView view = OverlayView::Budget) const;
  // `fillHint` tells the user how to get the quadtree fill, for the views that need it.
  void draw(Canvas& canvas, const Board& board, OverlayView view, const std::string& fillHint) const;

  const Profiler& profiler() const { return profiler_; }
  // The newest is last.
  const std::deque<FrameBudget>& history() const { return history_; }
  // The video RAM addresses that fill code touched in the last frame. Only LogDetail::Bus has reads.
  const std::vector<uint16_t>& fillReads() const { return fillReads_; }
  const std::vector<uint16_t>& fillWrites() const { return fillWrites_; }
  // The strategy that the video CPU is using. Empty unless the program is HELIX.
  std::string fillInUse(const Board& board) const;
  // False of a program with source that neither marks captures nor has been seen to make one.
  bool hasFills() const;
  // The same classes in the same order for either CPU, with those that the sources name.
  std::vector<ClassShare> shares(CpuId cpu, const CpuBudget& budget) const;
  // Both CPUs' cycles since the start.
  std::vector<ClassShare> totalShares() const;

 private:
  Profiler profiler_;
  std::vector<std::string> namedClasses_;  // of both CPUs
  Per6809<CpuBudget> totals_;
  std::deque<FrameBudget> history_;
  std::vector<uint16_t> fillReads_;
  std::vector<uint16_t> fillWrites_;
};

const Overlay& observeOverlay(Runner& runner, const Setup& setup);

// At this height a pixel of the picture is exactly 3 by 4.
inline constexpr int kComposedHeight = 1024;

// The picture in its 3:4 frame, and the same with the panel on its right. A height that is a multiple of 16
// gives an even width, as video encoders want.
Image framedPicture(const Picture& picture, int height = kComposedHeight);
Image pictureWithOverlay(const Board& board, const Overlay& overlay, OverlayView view = OverlayView::Budget,
                         int height = kComposedHeight);

}  // namespace qixlab
