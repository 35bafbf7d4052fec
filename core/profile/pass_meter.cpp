#include "core/profile/pass_meter.h"

#include <algorithm>
#include <limits>

namespace qixlab {
namespace {

void keepLongest(PassTotals& totals, const Pass& pass) {
  if (!totals.longest || pass.cycles > totals.longest->cycles) totals.longest = pass;
}

}  // namespace

void PassMeter::addFrame(int64_t frame, const Timeline& timeline, std::optional<Cycles> screenChange,
                         bool pausing) {
  constexpr Cycles kNever = std::numeric_limits<Cycles>::max();
  Cycles change = screenChange.value_or(kNever);
  auto span = timeline.spans.begin();
  // An event is at the start of an instruction, which may be inside a span.
  Cycles counted = span->start;
  const auto workUntil = [&](Cycles time) {
    if (change <= time) {
      open_.reset();
      change = kNever;
    }
    for (; span != timeline.spans.end() && span->start < time; ++span) {
      if (open_ && span->activity != Activity::Waiting) {
        if (open_->cycles == 0) open_->firstFrame = frame;
        open_->cycles += std::min(span->end, time) - std::max(span->start, counted);
        open_->lastFrame = frame;
      }
      if (span->end > time) break;
    }
    counted = time;
  };
  for (const Timeline::Event& event : timeline.events) {
    if (event.kind != CodeEvent::FrameDone) continue;
    workUntil(event.time);
    endPass(frame);
  }
  workUntil(timeline.spans.back().end);
  if (pausing && open_) endPass(frame);
}

void PassMeter::endPass(int64_t frame) {
  if (open_) {
    ++totals_.count;
    totals_.cycles += open_->cycles;
    keepLongest(totals_, *open_);
  }
  open_ = Pass{0, frame, frame};
}

PassTotals PassMeter::totals() const {
  PassTotals totals = totals_;
  if (open_ && open_->cycles > 0) keepLongest(totals, *open_);
  return totals;
}

}  // namespace qixlab
