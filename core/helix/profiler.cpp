#include "core/helix/profiler.h"

namespace qixlab {

Profiler::Profiler(const Board& board, RomSymbols symbols, ProfilerOptions options)
    : options_(std::move(options)), budgets_(board, std::move(symbols), options_.pictures) {
  resume(board);
}

void Profiler::resume(const Board& board) {
  const BoardState& state = board.state();
  std::erase_if(recent_, [&](const CaptureRecord& record) { return record.end > state.now; });
  justFinished_.clear();
  budgets_.resume(board);
  if (!marksCaptures()) return;
  if (const Assembly& video = symbols().video->assembly(); CaptureInterface::existsIn(video)) {
    meter_.emplace(video, state, options_.ownFill, options_.pictures);
  } else {
    marked_.emplace(state, options_.pictures);
  }
}

void Profiler::addFrame(const Board& board, const FrameLog& log) {
  budgets_.addFrame(board, log);
  justFinished_ = budgets_.estimatesJustFinished();
  if (meter_) meter_->addFrame(log, budgets_.timelines(), justFinished_);
  if (marked_) marked_->addFrame(board, log, budgets_.timelines(), justFinished_);
  for (const CaptureRecord& record : justFinished_) {
    if (recent_.size() == kRecentCaptures) recent_.pop_front();
    recent_.push_back(record);
  }
}

const CaptureRecord* Profiler::captureInProgress() const {
  return meter_ ? meter_->inProgress() : marked_ ? marked_->inProgress() : budgets_.estimateInProgress();
}

}  // namespace qixlab
