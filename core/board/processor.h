// Runs a 6809 up to an exact cycle, although the CPU model only knows whole instructions.
//
// An instruction that crosses the limit is harmless while it keeps to private memory. Its late writes wait in
// a list. A late read of a device cannot be answered, so the instruction is dropped and started again by the
// next run, with the device reads that it had already made replayed from memory.
#pragma once

#include <algorithm>

#include "core/board/frame_log.h"
#include "core/board/hardware.h"
#include "cpu_model/m6809/cpu.h"

namespace qixlab {

// Port is the CPU's link to the rest of the board:
//   kCpu
//   read(address, now), write(address, value, now)    a device access
//   possibleLines()                                   the interrupt lines that might be asserted; cheap
//   lines(now)                                        those that are
//   sleepUntil(now, limit)                            a time after now, before which nothing wakes the CPU
template <class Port, LogDetail kDetail>
class Processor {
 public:
  Processor(Hardware& hardware, Port port, FrameLog* log)
      : hardware_(hardware),
        port_(port),
        state_(kIsVideo ? hardware.state.videoCpu : hardware.state.dataCpu),
        rom_(hardware.roms->of(Port::kCpu).data()),
        ownRam_(kIsVideo ? hardware.state.nvram.data() : hardware.state.dataRam.data()),
        log_(log != nullptr ? &log->of(Port::kCpu) : nullptr),
        cpu_(state_.registers, *this) {}

  // Makes every access stamped up to and including `limit`.
  void runThrough(Cycles limit) {
    limit_ = limit;
    if (state_.pendingWriteCount != 0) commitPendingWrites();
    if (state_.now < limit_) run();
  }

  // From inside a device access: go no further than this cycle.
  void stopAt(Cycles limit) { limit_ = std::min(limit_, limit); }
  Cycles limit() const { return limit_; }

  // Everything not yet done happens one cycle later.
  void loseCycle() {
    ++state_.now;
    for (int i = 0; i < state_.pendingWriteCount; ++i) ++state_.pendingWrites[i].stamp;
    if (!state_.restarting) return;
    ++state_.readsDoneThrough;
    std::rotate(state_.deviceReads.begin(), state_.deviceReads.end() - 1, state_.deviceReads.end());
  }

  // The bus, for the CPU model.
  [[gnu::always_inline]] uint8_t fetch(uint16_t address) {
    if (address < RomSet::kFirst6809Address) [[unlikely]]
      return fetchFromRam(address);
    ++state_.now;
    return note(address, rom_[address], false);
  }

  [[gnu::always_inline]] uint8_t read(uint16_t address) {
    ++state_.now;
    const uint8_t* memory = hardware_.privateBlocks(Port::kCpu)[block::of(address)];
    return note(address, memory != nullptr ? memory[address & block::kOffsetMask] : readDevice(address),
                false);
  }

  [[gnu::always_inline]] void write(uint16_t address, uint8_t value) {
    ++state_.now;
    note(address, value, true);
    const uint16_t offset = address - Hardware::kOwnRamStart;
    if (offset >= kFreelyWritten || state_.now > limit_) return writeDevice(address, value);
    ownRam_[offset] = value;
  }

  [[gnu::always_inline]] void idle(int cycles) {
    if constexpr (kDetail == LogDetail::Bus) {
      for (; cycles > 0; --cycles) fetch(0xFFFF);
    }
    state_.now += cycles;
  }

  void pause() { ++state_.now; }

  [[gnu::cold]] void undocumented(uint16_t pc) {
    if (!dropped_) hardware_.undocumented.note(Port::kCpu, pc);
  }

 private:
  static constexpr bool kIsVideo = Port::kCpu == CpuId::Video;
  static constexpr unsigned kFreelyWritten =
      kIsVideo ? Hardware::kDoorGuardedStart - Hardware::kOwnRamStart : sizeof(Kilobyte);

  void run() {
    ProcessorState& state = state_;
    Cycles start = state.now;
    M6809Action action = state.restartAction;
    if (state.restarting) {
      if (state.readsDoneThrough >= limit_) return;
      state.restarting = false;
      cpu_.perform(action);
    }
    while (state.now < limit_) {
      start = state.now;
      const unsigned maybeUnmasked = port_.possibleLines() & ~state.registers.cc;
      if (maybeUnmasked == 0 && state.registers.sleep == M6809State::Sleep::Awake) [[likely]] {
        action = M6809Action::Execute;
        noteStep(action);
        cpu_.execute();
        continue;
      }
      action = nextAction(state.registers, port_.lines(start));
      noteStep(action);
      if (action == M6809Action::Sleep) {
        state.now = port_.sleepUntil(start, limit_);
      } else {
        cpu_.perform(action);
      }
    }
    if (dropped_) prepareRestart(start, action);
  }

  void prepareRestart(Cycles start, M6809Action action) {
    dropped_ = false;
    state_.registers = rewound_;
    state_.now = start;
    state_.restarting = true;
    state_.restartAction = action;
  }

  [[gnu::noinline]] uint8_t fetchFromRam(uint16_t address) { return read(address); }

  [[gnu::noinline]] uint8_t readDevice(uint16_t address) {
    const Cycles now = state_.now;
    uint8_t& remembered = state_.deviceReads[static_cast<uint64_t>(now) % state_.deviceReads.size()];
    if (dropped_) return 0;
    if (now <= state_.readsDoneThrough) return remembered;
    if (now <= limit_) return remembered = port_.read(address, now);
    dropped_ = true;
    rewound_ = cpu_.rewound();
    state_.readsDoneThrough = now - 1;
    return 0;
  }

  [[gnu::noinline]] void writeDevice(uint16_t address, uint8_t value) {
    if (state_.now <= limit_) return port_.write(address, value, state_.now);
    if (!dropped_) state_.pendingWrites[state_.pendingWriteCount++] = {state_.now, address, value};
  }

  void commitPendingWrites() {
    auto& writes = state_.pendingWrites;
    int done = 0;
    for (; done < state_.pendingWriteCount && writes[done].stamp <= limit_; ++done) {
      port_.write(writes[done].address, writes[done].value, writes[done].stamp);
    }
    state_.pendingWriteCount -= done;
    for (int i = 0; i < state_.pendingWriteCount; ++i) writes[i] = writes[i + done];
  }

  [[gnu::always_inline]] uint8_t note(uint16_t address, uint8_t value, bool write) {
    if (kDetail == LogDetail::Bus || (kDetail == LogDetail::Steps && write))
      noteAccess(address, value, write);
    return value;
  }

  [[gnu::noinline]] void noteAccess(uint16_t address, uint8_t value, bool write) {
    if (dropped_ || state_.now <= state_.readsDoneThrough) return;
    Access& access = log_->accesses.emplace_back();
    access.stamp = state_.now;
    access.pixel = kIsVideo ? hardware_.pixelAt(address) : Access::kNoPixel;
    access.address = address;
    access.value = value;
    access.write = write;
  }

  [[gnu::always_inline]] void noteStep([[maybe_unused]] M6809Action action) {
    if constexpr (kDetail != LogDetail::None) {
      std::vector<Step>& steps = log_->steps;
      if (action == M6809Action::Sleep && !steps.empty() && steps.back().action == action) return;
      Step& step = steps.emplace_back();
      step.start = state_.now;
      step.pc = state_.registers.pc;
      step.s = state_.registers.s;
      step.action = action;
    }
  }

  Hardware& hardware_;
  Port port_;
  ProcessorState& state_;
  const uint8_t* rom_;
  uint8_t* ownRam_;
  CpuLog* log_;
  M6809<Processor> cpu_;
  Cycles limit_ = 0;
  bool dropped_ = false;
  M6809State rewound_;
};

}  // namespace qixlab
