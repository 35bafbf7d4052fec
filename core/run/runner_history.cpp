// The part of Runner that keeps all of a run, and goes to any point of it.
#include <algorithm>
#include <cstdlib>

#include "core/run/runner.h"

namespace qixlab {
namespace {

void applyEdit(Board& board, const std::function<void(BoardState&)>& edit) {
  const auto state = std::make_unique<BoardState>(board.state());
  edit(*state);
  board.restore(*state);
}

}  // namespace

void Runner::keepAllHistory(size_t keyframes) {
  keepsAll_ = true;
  keyframesKept_ = keyframes;
  keepKeyframe();
}

// Drops the one that leaves the smallest gap for its distance from the present. The first and last stay.
void Runner::thinKeyframes() {
  constexpr double kNearFrames = 2000;
  const auto loss = [&](std::list<Keyframe>::iterator at) {
    const int64_t gap = std::next(at)->board.frame - std::prev(at)->board.frame;
    return gap / (kNearFrames + std::abs(at->board.frame - frames()));
  };
  auto least = std::next(keyframes_.begin());
  for (auto at = least; std::next(at) != keyframes_.end(); ++at) {
    if (std::abs(at->board.frame - frames()) > 2 * kKeyframeInterval && loss(at) <= loss(least)) least = at;
  }
  keyframes_.erase(least);
}

std::list<Runner::Keyframe>::const_iterator Runner::keyframeAt(int64_t frame) const {
  return std::prev(std::ranges::upper_bound(keyframes_, std::max<int64_t>(frame, 0), {},
                                            [](const Keyframe& kept) { return kept.board.frame; }));
}

void Runner::seek(int64_t frame) {
  const Keyframe& nearest = *keyframeAt(frame);
  const bool past = frames() > frame || (frames() == frame && board_.state().inFrame());
  if (past || frames() < nearest.board.frame) {
    restore(nearest);
    played_.changes = script_.changes;
    if (frames() > 0) played_.hold(frames() - 1, script_.at(frames() - 1));
  }
  // The next seek is likely to be to a little earlier, so that is made cheap.
  constexpr int kCloseSpacing = 4;
  for (const int before : {6 * kCloseSpacing, 3 * kCloseSpacing, kCloseSpacing}) {
    if (frame - before <= frames()) continue;
    runTo(frame - before);
    keepKeyframe(kCloseSpacing);
  }
  runTo(frame);
}

bool Runner::runWithChanges(Board& board, Cycles stop, Controls controls, FrameLog* log) const {
  for (auto change = std::ranges::lower_bound(changes_, board.state().reached(), {}, &Change::cycle);
       change != changes_.end() && change->cycle < stop; ++change) {
    if (board.runUntil(change->cycle, controls, log)) return true;
    applyEdit(board, change->edit);
  }
  return board.runUntil(stop, controls, log);
}

const Board& Runner::boardAt(Cycles cycle) {
  constexpr size_t kVisitedFrames = 3;
  if (visitor_ && visitor_->state().reached() == cycle) return *visitor_;
  const bool onItsWay = visitor_ && visitor_->state().reached() < cycle;
  if (!onItsWay || cycle - visitor_->state().reached() > kLongestFrame) {
    const BoardState* from =
        &std::prev(std::ranges::upper_bound(keyframes_, cycle, {}, [](const Keyframe& kept) {
           return kept.board.now;
         }))->board;
    for (const BoardState& start : visited_) {
      if (start.now <= cycle && start.now > from->now) from = &start;
    }
    if (!visitor_) visitor_.emplace(board_);
    if (!onItsWay || from->now > visitor_->state().reached()) visitor_->restore(*from);
  }

  const BoardState& state = visitor_->state();
  while (state.reached() < cycle) {
    const bool near = !state.inFrame() && cycle - state.now < Cycles{kVisitedFrames} * kFrameCycles;
    if (near && std::ranges::find(visited_, state.now, &BoardState::now) == visited_.end()) {
      if (visited_.size() == kVisitedFrames) visited_.pop_front();
      visited_.push_back(state);
    }
    runWithChanges(*visitor_, cycle, script_.at(state.frame), nullptr);
  }
  for (const Change& change : changes_) {
    if (change.cycle == cycle) applyEdit(*visitor_, change.edit);
  }
  return *visitor_;
}

void Runner::forgetAfter(Cycles cycle) {
  std::erase_if(keyframes_, [&](const Keyframe& kept) { return kept.board.now > cycle; });
  std::erase_if(changes_, [&](const Change& change) { return change.cycle > cycle; });
  std::erase_if(visited_, [&](const BoardState& start) { return start.now > cycle; });
  if (visitor_ && visitor_->state().reached() >= cycle) visitor_.reset();
}

void Runner::change(Cycles cycle, std::function<void(BoardState&)> edit) {
  forgetAfter(cycle);
  changes_.push_back({cycle, std::move(edit)});
  if (board_.state().reached() > cycle) seek(keyframes_.back().board.frame);
}

}  // namespace qixlab
