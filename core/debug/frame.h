// One frame as the debugger sees it: each CPU's steps with their positions and accesses, and the events.
#pragma once

#include <memory>

#include "core/debug/call_stack.h"
#include "core/debug/event.h"
#include "core/debug/frame_copies.h"
#include "core/debug/sound_track.h"

namespace qixlab::debug {

struct KeptLog {
  KeptLog(FrameLog frameLog, const SoundState& start, Timing followed, std::vector<Edit> soundEdits)
      : log(std::move(frameLog)), timing(followed), sound(log, start, followed, std::move(soundEdits)) {}
  KeptLog(const KeptLog&) = delete;
  KeptLog& operator=(const KeptLog&) = delete;

  FrameLog log;
  Timing timing;
  SoundTrack sound;
};

struct Beam {
  int line = 0;   // the shown ones come first, although a frame starts with the blanking
  int cycle = 0;  // within the line
};

// A step goes by its index. The one that was under way when the frame began is kLead.
struct Frame {
  static constexpr int kLead = -1;

  std::shared_ptr<const KeptLog> own;
  std::shared_ptr<const KeptLog> previous;  // null in frame 0
  std::array<CallStack, 2> stacksAtStart;   // of the 6809s
  SoundState soundAtStart;
  CodeMemory code;
  Raster raster;
  std::vector<Event> events;
  std::vector<FrameCopies> copies;  // for each CPU

  int64_t number() const { return own->log.frame; }
  Cycles start() const { return own->log.start; }
  Cycles end() const { return own->log.end; }
  Position lastPosition() const { return {end() - 1, Position::kLastOrdinal}; }

  int firstStep(CpuId cpu) const;
  int stepCount(CpuId cpu) const { return static_cast<int>(own->log.of(cpu).steps.size()); }
  const Step& step(CpuId cpu, int index) const;
  Position position(CpuId cpu, int index) const;
  // The last step to start by then, or firstStep() - 1.
  int stepAt(CpuId cpu, Position at) const;
  // Where the instruction at `pc` was written, as that step begins: in its template, if it is a copy in RAM.
  uint16_t origin(CpuId cpu, int index, uint16_t pc) const {
    return copies[cpuIndex(cpu)].origin(pc, index < 0 ? 0 : step(cpu, index).start);
  }

  // In order, the steps that may have touched these bytes and whose successors start in this frame.
  std::vector<int> stepsNear(CpuId cpu, const Bytes& bytes, bool reads, bool writes) const;
  // Without fetches and dummy cycles. Reads are there only in LogDetail::Bus.
  std::vector<Access> dataAccesses(CpuId cpu, int index) const;
  const SoundTrack::State& soundBefore(int index) const;

  Beam beamAt(Cycles cycle) const;
  std::optional<Cycles> startOfLine(int line) const;
};

}  // namespace qixlab::debug
