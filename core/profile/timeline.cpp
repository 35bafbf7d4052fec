#include "core/profile/timeline.h"

#include <algorithm>

#include "video/picture.h"

namespace qixlab {

void Timeline::open(Cycles start) {
  events.clear();
  spans.assign(1, {start, start, latest, latestNamedClass});
}

void Timeline::change(Cycles time, Activity activity, uint8_t namedClass) {
  if (activity == latest && namedClass == latestNamedClass) return;
  latestNamedClass = namedClass;
  latest = activity;
  spans.back().end = time;
  if (spans.back().start == time) spans.pop_back();
  spans.push_back({time, time, activity, namedClass});
}

void Timeline::close(Cycles end, std::span<const Cycles> stolen) {
  spans.back().end = end;
  if (stolen.empty()) return;
  std::vector<Span> cut;
  cut.reserve(spans.size() + 2 * stolen.size());
  auto stamp = stolen.begin();
  for (Span span : spans) {
    for (; stamp != stolen.end() && *stamp <= span.end; ++stamp) {
      if (span.start < *stamp - 1) cut.push_back({span.start, *stamp - 1, span.activity, span.namedClass});
      cut.push_back({*stamp - 1, *stamp, Activity::Stolen});
      span.start = *stamp;
    }
    if (span.start < span.end) cut.push_back(span);
  }
  spans = std::move(cut);
}

void Timeline::read(const FrameLog& log, CpuId cpu, const CodeMap& code) {
  open(log.start);
  const uint16_t* const marks = code.marks();
  unsigned current = static_cast<unsigned>(latest) | latestNamedClass << CodeMap::kNamedClassShift;
  for (const Step& step : log.of(cpu).steps) {
    const bool executes = step.action == M6809Action::Execute;
    if (executes && marks[step.pc] == current) [[likely]]
      continue;
    const unsigned mark = executes ? marks[step.pc] : static_cast<unsigned>(activityOf(step.action));
    current = mark & ~CodeMap::kEventBits;
    change(step.start, static_cast<Activity>(mark & CodeMap::kActivityBits),
           mark >> CodeMap::kNamedClassShift);
    for (unsigned bits = mark & CodeMap::kEventBits; bits != 0; bits &= bits - 1) {
      events.push_back({step.start, static_cast<CodeEvent>(bits & -bits), step.s});
    }
  }
  close(log.end, stolenFrom(cpu, log));
}

std::vector<std::pair<CpuId, Timeline::Event>> eventsOf(const Per6809<Timeline>& timelines) {
  std::vector<std::pair<CpuId, Timeline::Event>> events;
  for (const CpuId cpu : k6809s) {
    for (const Timeline::Event& event : timelines[cpu].events) events.emplace_back(cpu, event);
  }
  std::ranges::stable_sort(events, {}, [](const auto& entry) { return entry.second.time; });
  return events;
}

void Timeline::overrideWith(const Timeline& marked) {
  std::vector<Span> merged;
  auto own = spans.begin();
  for (const Span& span : marked.spans) {
    if (span.activity != Activity::Other || span.namedClass != 0) {
      merged.push_back(span);
      continue;
    }
    while (own != spans.end() && own->end <= span.start) ++own;
    for (auto part = own; part != spans.end() && part->start < span.end; ++part)
      merged.push_back({std::max(part->start, span.start), std::min(part->end, span.end), part->activity});
  }
  if (!merged.empty()) spans = std::move(merged);
  events = marked.events;
}

ActivityCycles Timeline::between(Cycles from, Cycles to) const {
  ActivityCycles cycles;
  for (auto span = std::ranges::upper_bound(spans, from, {}, &Span::end);
       span != spans.end() && span->start < to; ++span) {
    cycles[span->activity] += std::min(span->end, to) - std::max(span->start, from);
  }
  return cycles;
}

NamedCycles Timeline::byNamedClass() const {
  NamedCycles cycles;
  for (const Span& span : spans) {
    if (span.namedClass != 0) cycles[span.namedClass - 1] += span.end - span.start;
  }
  return cycles;
}

}  // namespace qixlab
