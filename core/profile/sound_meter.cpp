#include "core/profile/sound_meter.h"

#include <algorithm>

#include "core/board/rules.h"
#include "cpu_model/opcodes/meanings.h"

namespace qixlab {

SoundMeter::SoundMeter(std::shared_ptr<const CodeMap> code)
    : code_(code ? std::move(code) : std::make_shared<const CodeMap>(Assembly{})) {}

// The board logs no sleep, and under MAME's timing it stamps some steps before the last one has ended.
void SoundMeter::addStep(Step step, const Board& board) {
  constexpr uint8_t kWai = 0x3E;
  constexpr int kInterruptCycles = 12;
  step.start = std::max(step.start, busyUntil_);
  steps_.push_back(step);
  if (step.action == M6809Action::Execute) {
    const uint8_t opcode = board.peek(CpuId::Sound, step.pc);
    const OpcodeMeaning& meaning = opcodeMeaning6800(opcode);
    busyUntil_ = step.start + (meaning.documented ? meaning.cycles : 0);
    asleep_ = opcode == kWai;
    if (asleep_) steps_.push_back({busyUntil_, step.pc, step.s, M6809Action::Sleep});
  } else {
    busyUntil_ = step.start + (asleep_ ? rulesOf(board.state().timing).m6802.wakeCycles : kInterruptCycles);
    asleep_ = false;
  }
}

void SoundMeter::addFrame(const Board& board, const FrameLog& log) {
  for (const Step& step : log.of(CpuId::Sound).steps) addStep(step, board);
  log_.frame = log.frame;
  log_.start = soundCycles(log.start);
  log_.end = soundCycles(log.end);
  const auto later = std::ranges::lower_bound(steps_, log_.end, {}, &Step::start);
  log_.of(CpuId::Sound).steps.assign(steps_.begin(), later);
  steps_.erase(steps_.begin(), later);
  log_.of(CpuId::Sound).accesses = log.of(CpuId::Sound).accesses;
  timeline_.read(log_, CpuId::Sound, *code_);
}

CpuBudget SoundMeter::budget() const {
  return {byClass(timeline_.between(log_.start, log_.end)), false, timeline_.byNamedClass()};
}

}  // namespace qixlab
