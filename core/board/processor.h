// Runs a 6809 up to an exact cycle: chooses each action by the interrupt lines, and has its bus perform it.
#pragma once

#include "core/board/processor_bus.h"

namespace qixlab {

// Port is the CPU's link to the rest of the board:
//   kCpu
//   read(address, now), write(address, value, now)    a device access
//   lines(now)                                        the interrupt lines that are asserted
//   undisturbedUntil(now, limit)                      after lines(now): a time before which no unmasked line
//                                                     changes, unless heedInterrupts() is called
//   sleepUntil(now, limit)                            a time after now, before which nothing wakes the CPU
template <class Port>
class Processor final : public ProcessorBus {
 public:
  Processor(Hardware& hardware, Port port, FrameLog* log)
      : ProcessorBus(hardware, Port::kCpu, log), port_(port) {}

  // Makes every access stamped up to and including `limit`.
  void runThrough(Cycles limit) { runThrough(limit, limit); }

  // With FIRQ masked, the video CPU goes on towards the horizon until it has to wait for the data CPU.
  void runThrough(Cycles limit, Cycles horizon) {
    setLimits(limit, horizon);
    if (state_.pendingWriteCount != 0) {
      commitPendingWrites();
      if (state_.pendingWriteCount != 0) return;
    }
    if (lastEarlyRead() > limit) return;
    if (state_.restarting) [[unlikely]] {
      if (state_.readsDoneThrough >= limit) return;
      state_.restarting = false;
      perform(state_.restartAction, 0);
    }
    while (act()) continue;
    if (dropped()) rollBackAction();
  }

  // Every access through this time has been made, unless a FIRQ ends a sleep or an action is rolled back.
  Cycles quietThrough() const {
    if (state_.pendingWriteCount != 0) return state_.pendingWrites[0].stamp - 1;
    if (state_.restarting) return state_.readsDoneThrough;
    const M6809State::Sleep sleep = state_.registers.sleep;
    const bool awaitsFirq = sleep == M6809State::Sleep::Sync || sleep == M6809State::Sleep::Cwai;
    if (awaitsFirq && !state_.firq) return VideoState::kNever;
    constexpr int kLeastCyclesAtPc = 2;  // with which every action starts
    return state_.now + (kRomCode.contains(state_.registers.pc) ? kLeastCyclesAtPc : 0);
  }

  // Passes time that the caller knows this CPU sleeps through.
  void sleepThrough(Cycles limit) {
    if (recorder_.isOn()) recorder_.noteStep(M6809Action::Sleep);
    state_.now = limit;
  }

 private:
  uint8_t readPort(uint16_t address, Cycles now) override { return port_.read(address, now); }
  void writePort(uint16_t address, uint8_t value, Cycles now) override { port_.write(address, value, now); }

  // False if it is too late to start an action.
  [[gnu::always_inline]] bool act() {
    const M6809State& registers = state_.registers;
    const Cycles now = state_.now;
    const bool awake = registers.sleep == M6809State::Sleep::Awake;
    const bool runsAhead = Port::kCpu == CpuId::Video && awake && (maskedLines() & line::kFirq) != 0;
    const Cycles end = runsAhead ? horizon() : limit();
    if (now >= end) return false;
    const unsigned lines = runsAhead ? 0 : port_.lines(now);
    const M6809Action action =
        awake && lines == 0 ? M6809Action::Execute : nextAction(registers, lines, maskedLines());
    if (recorder_.isOn()) recorder_.noteStep(action);
    if (action == M6809Action::Sleep) {
      state_.now = port_.sleepUntil(now, end);
    } else {
      perform(action, port_.undisturbedUntil(now, end));
    }
    return true;
  }

  Port port_;
};

}  // namespace qixlab
