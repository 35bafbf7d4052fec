#include "core/profile/profiler.h"

namespace qixlab {

Profiler::Profiler(const Board& board, RomSymbols symbols, ProfilerOptions options)
    : symbols_(std::move(symbols)), options_(std::move(options)) {
  resume(board);
}

void Profiler::resume(const Board& board) {
  const BoardState& state = board.state();
  std::erase_if(recent_, [&](const CaptureRecord& record) { return record.end > state.now; });
  justFinished_.clear();
  if (estimated()) {
    fillFinder_.emplace(state, options_.pictures);
    return;
  }
  meter_.emplace(symbols_.video->assembly(), state, options_.ownFill, options_.pictures);
  timelines_.data.latest = symbols_.data->activityAt(state.dataCpu.registers.pc);
  timelines_.video.latest = symbols_.video->activityAt(state.videoCpu.registers.pc);
}

void Profiler::addFrame(const Board& board, const FrameLog& log) {
  justFinished_.clear();
  if (meter_) {
    for (const CpuId cpu : k6809s) timelines_[cpu].read(log, cpu, *symbols_[cpu]);
    meter_->addFrame(log, timelines_, justFinished_);
  } else if (fillFinder_) {
    for (const CpuId cpu : k6809s) waitFinders_[cpu].read(board, log, cpu, timelines_[cpu]);
    fillFinder_->addFrame(board.state(), log, timelines_.video, justFinished_);
  }

  budget_.frame = log.frame;
  for (const CpuId cpu : k6809s) {
    budget_.cpus[cpu] = {byClass(timelines_[cpu].between(log.start, log.end)), overran(cpu)};
  }
  for (const CaptureRecord& record : justFinished_) {
    if (recent_.size() == kRecentCaptures) recent_.pop_front();
    recent_.push_back(record);
  }
}

bool Profiler::overran(CpuId cpu) const {
  const Timeline& timeline = timelines_[cpu];
  const bool waiting = timeline.latest == Activity::Waiting;
  if (estimated() || !symbols_[cpu]->signals(CodeEvent::FrameDone)) return !waiting;
  if (waiting && captureInProgress() != nullptr) return false;  // a pause that paces the fill

  std::optional<Cycles> done;
  for (const Timeline::Event& event : timeline.events) {
    if (event.kind == CodeEvent::FrameDone) done = event.time;
  }
  if (!done) return std::ranges::any_of(timeline.spans, isWork, &Timeline::Span::activity);
  // It may have rested, and then taken on more than it could finish.
  return isWork(timeline.latest) &&
         timeline.between(*done, timeline.spans.back().end)[Activity::Waiting] != 0;
}

const CaptureRecord* Profiler::captureInProgress() const {
  if (meter_) return meter_->inProgress();
  return fillFinder_ ? fillFinder_->inProgress() : nullptr;
}

}  // namespace qixlab
