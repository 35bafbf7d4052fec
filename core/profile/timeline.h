// One CPU's frame as stretches of activity. Everything else in a budget is derived from this.
#pragma once

#include <span>
#include <vector>

#include "core/board/frame_log.h"
#include "core/profile/annotated_code.h"

namespace qixlab {

struct Timeline {
  struct Span {
    Cycles start;
    Cycles end;
    Activity activity;
    uint8_t namedClass = 0;  // counted from 1
  };
  struct Event {
    Cycles time;  // when its instruction starts
    CodeEvent kind;
    uint16_t s;
  };

  std::vector<Span> spans;  // they cover the frame, without gaps
  std::vector<Event> events;
  Activity latest = Activity::Other;  // of the last step, which may run on into the next frame
  uint8_t latestNamedClass = 0;

  // Building: open(), then change() in order of time, then close().
  void open(Cycles start);
  void change(Cycles time, Activity activity, uint8_t namedClass = 0);
  void close(Cycles end, std::span<const Cycles> stolen);

  // Builds the whole frame from the annotations.
  void read(const FrameLog& log, CpuId cpu, const CodeMap& code);
  // Takes the events of `marked`, which is of the same frame, and each class that it has but `other`.
  void overrideWith(const Timeline& marked);

  [[nodiscard]] ActivityCycles between(Cycles from, Cycles to) const;
  [[nodiscard]] NamedCycles byNamedClass() const;
};

// Both CPUs' events, in order of time.
std::vector<std::pair<CpuId, Timeline::Event>> eventsOf(const Per6809<Timeline>& timelines);

// The activity of a step that is not an instruction.
constexpr Activity activityOf(M6809Action action) {
  return isAsleep(action) ? Activity::Waiting : Activity::Interrupt;
}

inline std::span<const Cycles> stolenFrom(CpuId cpu, const FrameLog& log) {
  return cpu == CpuId::Video ? std::span(log.stolen) : std::span<const Cycles>();
}

}  // namespace qixlab
