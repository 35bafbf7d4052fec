// Writes what one 6809 does into a FrameLog, and checks its reads against the log's tripwires.
#pragma once

#include "core/board/frame_log.h"
#include "core/board/state.h"

namespace qixlab {

class BusRecorder {
 public:
  // How long the log's lists were at some moment.
  struct Mark {
    size_t accesses = 0;
    size_t inputs = 0;
  };

  BusRecorder(const BoardState& board, CpuId cpu, FrameLog* log)
      : board_(board),
        state_(cpu == CpuId::Video ? board.videoCpu : board.dataCpu),
        cpu_(cpu),
        frame_(log),
        log_(log != nullptr ? &log->of(cpu) : nullptr),
        logsReads_(log != nullptr && log->detail == LogDetail::Bus),
        hasTripwires_(log != nullptr && !logsReads_ && log->isWired(cpu)) {}

  bool isOn() const { return log_ != nullptr; }
  bool logsReads() const { return logsReads_; }
  bool hasTripwires() const { return hasTripwires_; }

  // The rest need isOn().
  void noteStep(M6809Action action) {
    const bool lasting = action == M6809Action::Sleep || action == M6809Action::FreeRun;
    if (lasting && !log_->steps.empty() && log_->steps.back().action == action) return;
    Step& step = log_->steps.emplace_back();
    step.start = state_.now;
    step.pc = state_.registers.pc;
    step.s = state_.registers.s;
    step.action = action;
  }

  void noteAccess(uint16_t address, uint8_t value, bool write, Cycles now) {
    if (now <= state_.readsDoneThrough) return;  // logged before the instruction was restarted
    Access& access = log_->accesses.emplace_back();
    access.stamp = now;
    access.pixel = pixelReached(address);
    access.address = address;
    access.value = value;
    access.write = write;
  }

  void noteInput(uint8_t value, Cycles now) { inputs().push_back({now, value}); }

  void checkTripwires(uint16_t address) {
    const Tripwires& wires = *frame_->tripwires;
    const int32_t pixel = pixelReached(address);
    if (wires.accessed[cpuIndex(cpu_)][address] || (pixel != Access::kNoPixel && wires.pixelsRead[pixel]))
      frame_->tripped = true;
  }

  // The instruction in progress has logged its later accesses already, so they move.
  void noteStolenCycle(Cycles now) {
    frame_->stolen.push_back(now);
    for (auto late = log_->accesses.rbegin(); late != log_->accesses.rend() && late->stamp >= now; ++late)
      ++late->stamp;
  }

  Mark mark() const { return {log_->accesses.size(), inputs().size()}; }
  void rewindTo(Mark mark) {
    log_->accesses.resize(mark.accesses);
    inputs().resize(mark.inputs);
  }

 private:
  std::vector<Input>& inputs() const { return frame_->inputs[cpuIndex(cpu_)]; }

  int32_t pixelReached(uint16_t address) const {
    if (cpu_ != CpuId::Video) return Access::kNoPixel;
    // A pending write may be about to move the latch.
    uint16_t latched = board_.pixelLatch;
    for (const PendingWrite& late : state_.lateWrites())
      latched = latch::afterWrite(latched, late.address, late.value);
    return latch::pixelAt(latched, address);
  }

  const BoardState& board_;
  const ProcessorState& state_;
  CpuId cpu_;
  FrameLog* frame_;
  CpuLog* log_;
  bool logsReads_;
  bool hasTripwires_;
};

}  // namespace qixlab
