#include "core/profile/budget_meter.h"

#include <algorithm>

#include "core/profile/pricing/fill_account.h"

namespace qixlab {

BudgetMeter::BudgetMeter(const Board& board, RomSymbols symbols, bool pictures)
    : symbols_(std::move(symbols)), pictures_(pictures) {
  resume(board);
}

void BudgetMeter::resume(const Board& board) {
  const BoardState& state = board.state();
  estimates_.clear();
  inCapture_ = false;
  if (!marksCaptures()) fillFinder_.emplace(pictures_);
  if (symbols_.data) timelines_.data.latest = symbols_.data->activityAt(state.dataCpu.registers.pc);
  if (symbols_.video) timelines_.video.latest = symbols_.video->activityAt(state.videoCpu.registers.pc);
}

bool BudgetMeter::marksCaptures() const {
  return symbols_.video && std::ranges::any_of(k6809s, [&](CpuId cpu) {
           return symbols_[cpu] && symbols_[cpu]->signals(CodeEvent::CaptureBegin);
         });
}

void BudgetMeter::addFrame(const Board& board, const FrameLog& log) {
  for (const CpuId cpu : k6809s) {
    if (estimated(cpu)) {
      waitFinders_[cpu].read(board, log, cpu, timelines_[cpu]);
    } else {
      timelines_[cpu].read(log, cpu, *symbols_[cpu]);
    }
  }
  estimates_.clear();
  if (fillFinder_) {
    fillFinder_->addFrame(board, log);
    if (const auto account = fillFinder_->justFinished()) estimates_.push_back(account->record);
    for (const CpuId cpu : k6809s) {
      if (estimated(cpu)) fillFinder_->relabel(cpu, timelines_[cpu]);
    }
  }
  for (const CpuId cpu : k6809s) {
    if (!estimated(cpu) || !symbols_[cpu] || !symbols_[cpu]->marksAnything()) continue;
    marked_[cpu].read(log, cpu, *symbols_[cpu]);
    timelines_[cpu].overrideWith(marked_[cpu]);
  }
  for (const auto& [cpu, event] : eventsOf(timelines_)) {
    if (event.kind == CodeEvent::CaptureBegin) inCapture_ = true;
    if (event.kind == CodeEvent::CaptureEnd) inCapture_ = false;
  }

  budget_.frame = log.frame;
  for (const CpuId cpu : k6809s) {
    budget_.cpus[cpu] = {byClass(timelines_[cpu].between(log.start, log.end)), overran(cpu),
                         timelines_[cpu].byNamedClass()};
  }
}

bool BudgetMeter::overran(CpuId cpu) const {
  const Timeline& timeline = timelines_[cpu];
  const bool waiting = timeline.latest == Activity::Waiting;
  if (!symbols_[cpu] || !symbols_[cpu]->signals(CodeEvent::FrameDone)) return !waiting;
  if (waiting && inCapture_) return false;  // a pause that paces the fill

  std::optional<Cycles> done;
  for (const Timeline::Event& event : timeline.events) {
    if (event.kind == CodeEvent::FrameDone) done = event.time;
  }
  if (!done) return std::ranges::any_of(timeline.spans, isWork, &Timeline::Span::activity);
  // It may have rested, and then taken on more than it could finish.
  return isWork(timeline.latest) &&
         timeline.between(*done, timeline.spans.back().end)[Activity::Waiting] != 0;
}

}  // namespace qixlab
