// Undoes a 6809 instruction that has read a device past the limit of its run, so that it can start again.
// cpu_model/m6809/cpu.h promises that up to its last read, an instruction has changed nothing that cannot be
// repeated but an auto-stepped index register.
#pragma once

#include "core/board/state.h"
#include "cpu_model/flags.h"

namespace qixlab {

class Rollback {
 public:
  void noteIndexStep(Cycles now, uint16_t M6809State::*index, int by) { step_ = {now, index, by}; }

  // Call at the instruction's first read past the limit, while the state still has its starting PC and time.
  void save(const ProcessorState& state, const Flags& flags, Cycles now) {
    start_ = state.now;
    stamp_ = now;
    registers_ = state.registers;
    flags_ = flags;
    deviceReads_ = state.deviceReads;
  }

  // The reads before that one will be replayed from `deviceReads`, so that no device sees them twice.
  void restore(ProcessorState& state, Flags& flags, M6809Action action) {
    state.registers = registers_;
    if (step_.stamp > start_ && step_.stamp < stamp_) state.registers.*step_.index -= step_.by;
    step_ = {};
    flags = flags_;
    state.now = start_;
    state.deviceReads = deviceReads_;
    state.readsDoneThrough = stamp_ - 1;
    state.pendingWriteCount = 0;
    state.restarting = true;
    state.restartAction = action;
  }

 private:
  struct IndexStep {
    Cycles stamp = 0;
    uint16_t M6809State::*index = &M6809State::x;
    int by = 0;
  };

  IndexStep step_;
  Cycles start_ = 0;
  Cycles stamp_ = 0;
  M6809State registers_;
  Flags flags_;
  decltype(ProcessorState::deviceReads) deviceReads_{};
};

}  // namespace qixlab
