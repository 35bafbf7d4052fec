#include "core/profile/fill_finder.h"

#include <algorithm>
#include <utility>

#include "core/profile/pricing/fill_account.h"

namespace qixlab {

void FillFinder::addFrame(const Board& board, const FrameLog& log) {
  justFinished_ = false;
  const GameWatcher::Event event = watcher_.see(board.picture(), board.state().video);
  if (finished_ && seenComplete_) account_.reset();
  if (watcher_.hiddenFor() > kGame.pictureLag && watcher_.line().empty() &&
      event == GameWatcher::Event::None) {
    recentStates_.clear();
  } else {
    recentStates_.push_back(std::make_shared<const BoardState>(board.state()));
    if (std::ssize(recentStates_) > kGame.pictureLag + 2) recentStates_.pop_front();
  }
  if (!watcher_.line().empty()) rehearse(board);
  if (!account_) lookForClosing(board, log, event);
  if (account_) followCapture(log, event);
  learn(log, event);
}

void FillFinder::lookForClosing(const Board& board, const FrameLog& log, GameWatcher::Event event) {
  std::optional<CaptureOutlook> outlook;
  if (event == GameWatcher::Event::Captured) {
    outlook = outlookOf(board, watcher_);
  } else if (watcher_.mayHaveClosed() && ranNovelCode(log)) {
    outlook = foreseeCapture(board, watcher_);
  }
  if (!outlook) return;
  std::vector<Controls> controls;
  for (size_t i = 1; i < recentStates_.size(); ++i) controls.push_back(recentStates_[i]->controls);
  account_ = std::make_shared<const FillAccount>(
      priceCapture(board, *recentStates_.front(), controls, *outlook, ordinary_, pictures_));
  seenComplete_ = finished_ = false;
}

// The first line may close before the game has shown all that it ordinarily does. So a copy goes on from
// here, with the line left open.
void FillFinder::rehearse(const Board& board) {
  constexpr int kEnough = 120;
  if (rehearsed_ >= kEnough || watcher_.mayHaveClosed()) return;
  Board copy(board);
  GameWatcher watcher = watcher_;
  FrameLog log;
  for (; rehearsed_++ < kEnough; ordinary_.add(log)) {
    copy.runFrame(board.state().controls & control::kDoor, &log);
    const GameWatcher::Event event = watcher.see(copy.picture(), copy.state().video);
    if (event != GameWatcher::Event::None || watcher.mayHaveClosed() || !watcher.marker()) return;
  }
}

bool FillFinder::ranNovelCode(const FrameLog& log) {
  const auto ranOn = [&](CpuId cpu) {
    return std::ranges::any_of(log.of(cpu).steps, [&](const Step& step) {
      return step.action == M6809Action::Execute && !ordinary_.code[cpu][step.pc] &&
             !older_.code[cpu][step.pc] && !tried_.code[cpu][step.pc];
    });
  };
  if (std::ranges::none_of(k6809s, ranOn)) return false;
  tried_.add(log);
  return true;
}

void FillFinder::followCapture(const FrameLog& log, GameWatcher::Event event) {
  const CaptureRecord& whole = account_->record;
  seenComplete_ = seenComplete_ || event == GameWatcher::Event::Captured;
  if (!seenComplete_ && !watcher_.mayHaveClosed()) return account_.reset();  // the game went another way
  if (finished_) return;
  justFinished_ = finished_ = log.end >= whole.end && (seenComplete_ || (whole.split && watcher_.closed()));

  const auto frames =
      static_cast<size_t>(std::clamp<int64_t>(log.frame + 1 - whole.firstFrame, 1, whole.frames()));
  soFar_ = whole;
  soFar_.perFrame.resize(frames);
  soFar_.paintPerFrame.resize(frames);
  soFar_.end = std::min(whole.end, log.end);
  soFar_.bounds.reset();
  soFar_.parts = {};
  for (size_t i = 0; i < frames; ++i) {
    soFar_.parts[Activity::Paint] += whole.paintPerFrame[i];
    soFar_.parts[Activity::Decide] += whole.perFrame[i] - whole.paintPerFrame[i];
  }
}

void FillFinder::learn(const FrameLog& log, GameWatcher::Event event) {
  constexpr int kWait = 2 * kGame.pictureLag;
  if (event != GameWatcher::Event::None) tried_ = {};
  aftermath_ = event != GameWatcher::Event::None || (aftermath_ && watcher_.stillFor() > 0);
  const bool stalledAtWall = watcher_.mayHaveClosed() && watcher_.stillFor() > kGame.pictureLag;
  if (account_ || aftermath_ || stalledAtWall || watcher_.hiddenFor() > kGame.pictureLag) {
    if (std::exchange(newerFrames_, 0) != 0) older_ = newer_ = {};
    return;
  }
  if (newerFrames_ == kWait) {
    ordinary_.add(std::exchange(older_, std::exchange(newer_, {})));
    newerFrames_ = 0;
  }
  newer_.add(log);
  ++newerFrames_;
}

void FillFinder::relabel(CpuId cpu, Timeline& timeline) const {
  if (!account_) return;
  const std::vector<FillAccount::Stretch>& stretches = account_->stretches[cpu];
  std::vector<Timeline::Span> spans;
  for (Timeline::Span span : timeline.spans) {
    auto stretch = std::ranges::upper_bound(stretches, span.start, {}, &FillAccount::Stretch::end);
    for (; span.activity == Activity::Other && stretch != stretches.end() && stretch->start < span.end;
         ++stretch) {
      if (span.start < stretch->start) spans.push_back({span.start, stretch->start, span.activity});
      spans.push_back(
          {std::max(span.start, stretch->start), std::min(span.end, stretch->end), stretch->part});
      span.start = spans.back().end;
    }
    if (span.start < span.end) spans.push_back(span);
  }
  if (!spans.empty()) timeline.spans = std::move(spans);
}

}  // namespace qixlab
