// A 6809's bus, which makes its accesses up to an exact cycle although the CPU model only knows whole
// instructions.
//
// An instruction that crosses the limit is harmless while it keeps to private memory. Its late writes wait in
// a list. A late read of a device cannot be answered, so the instruction is dropped and started again by the
// next run, with the device reads that it had already made replayed from memory.
//
// The video CPU may also be given a horizon beyond the limit. Up to there it does ahead of time whatever the
// data CPU can neither see nor change. It also reads shared RAM early, in the hope that the data CPU will not
// write those bytes meanwhile. That instruction is then the last, and its writes wait, so that it can still
// be rolled back.
#pragma once

#include <algorithm>

#include "core/board/bus_recorder.h"
#include "core/board/hardware.h"
#include "core/board/rollback.h"

namespace qixlab {

class ProcessorBus {
 public:
  ProcessorBus(const ProcessorBus&) = delete;
  ProcessorBus& operator=(const ProcessorBus&) = delete;

  // From inside a device access: go no further than this cycle.
  void stopAt(Cycles limit) {
    limit_ = std::min(limit_, limit);
    stopRunningAhead();
  }
  Cycles limit() const { return limit_; }

  // The bus keeps the flags. The state's own CC stays as it was until they are stored.
  unsigned maskedLines() const { return flags_.masks(); }
  void storeFlags() { state_.registers.cc = flags_.byte(); }

  // From inside an instruction: look at the interrupt lines after it.
  void heedInterrupts() { nextPause_ = 0; }

  // When shared RAM may be used without synchronising: reads through `through`, and writes after
  // `writesAfter`. Writes after `through` are queued.
  void useSharedRamFreely(Cycles writesAfter, Cycles through) {
    sharedWritesFreeAfter_ = writesAfter;
    sharedFreeThrough_ = through;
  }

  Cycles lastEarlyRead() const { return early_.last; }
  // Whether a write at this time would come before a read that has been made already.
  bool hasReadEarly(uint16_t address, Cycles now) const {
    return now <= early_.last && address >= early_.lowest && address <= early_.highest;
  }
  // Leaves the last action to be started again, from its first read past the limit.
  void rollBackAction();

  // The cycle `now` is stolen, so everything not yet done happens one cycle later.
  void loseCycle(Cycles now);

 protected:
  static constexpr int kLongestInstruction = 16;  // bytes, with extra prefixes and prefetches
  static constexpr BusRange kRomCode{RomSet::kFirst6809Address, 0xFFFF - kLongestInstruction, BusDevice::Rom};

  ProcessorBus(Hardware& hardware, CpuId cpu, FrameLog* log);
  ~ProcessorBus() = default;

  virtual uint8_t readPort(uint16_t address, Cycles now) = 0;
  virtual void writePort(uint16_t address, uint8_t value, Cycles now) = 0;

  void setLimits(Cycles limit, Cycles horizon) {
    limit_ = limit;
    horizon_ = horizon;
  }
  Cycles horizon() const { return horizon_; }
  bool dropped() const { return dropped_; }
  void commitPendingWrites();

  // Any action but Sleep. After Execute, more instructions may follow until `undisturbedUntil`.
  void perform(M6809Action action, Cycles undisturbedUntil) {
    action_ = action;
    nextPause_ = undisturbedUntil;
    const uint8_t* code = findCode(state_.registers.pc);
    if (code == nullptr || recorder_.logsReads() || recorder_.hasTripwires()) return performOnGeneralBus();
    action == M6809Action::Execute ? executeOnFastBus(code) : respondOnFastBus(code);
  }

  ProcessorState& state_;
  BusRecorder recorder_;

 private:
  // The CPU model is compiled over each of these, in interpreter.cpp.
  struct FastBus;
  struct GeneralBus;
  void executeOnFastBus(const uint8_t* code);
  void respondOnFastBus(const uint8_t* code);
  void performOnGeneralBus();

  // An action's reads of shared RAM past the limit.
  struct EarlyReads {
    Cycles last = 0;
    Cycles horizon = 0;
    uint16_t lowest = 0;
    uint16_t highest = 0;
  };

  const uint8_t* privateBlock(uint16_t address) const { return (*blocks_)[block::of(address)]; }
  void followLatch() { blocks_ = &hardware_.privateBlocks(cpu_); }

  // Null unless any instruction at `pc` would lie in private memory.
  const uint8_t* findCode(uint16_t pc) const {
    if (kRomCode.contains(pc)) [[likely]]
      return rom_ + pc;
    const uint8_t* memory = privateBlock(pc);
    const bool fits = block::of(pc + kLongestInstruction) == block::of(pc);
    return memory != nullptr && fits ? memory + (pc & block::kOffsetMask) : nullptr;
  }

  void stopRunningAhead() {
    horizon_ = limit_;
    heedInterrupts();
  }

  uint8_t readInput(uint16_t address, Cycles now);
  uint8_t readDevice(uint16_t address, Cycles now);
  uint8_t readThroughPort(uint16_t address, Cycles now);
  uint8_t readSharedEarly(uint16_t address, Cycles now);
  uint8_t dropAction(Cycles now);
  void prepareRollback(Cycles now);
  uint8_t& rememberedRead(Cycles now);

  void write(uint16_t address, uint8_t value, Cycles now);
  void writeWord(uint16_t address, uint16_t value, Cycles last);
  void writeLogged(uint16_t address, uint8_t value, Cycles now);
  void writeDevice(uint16_t address, uint8_t value, Cycles now);
  void writeShared(uint16_t address, uint8_t value, Cycles now);
  void writeThroughPort(uint16_t address, uint8_t value, Cycles now);
  // Video RAM for a push to fill, or null if its bytes must go one by one.
  uint8_t* pixelRun(uint16_t lowest, int count, Cycles first);
  void postpone(uint16_t address, uint8_t value, Cycles now);
  bool mayDrawLines(Cycles now) const;

  void noteUndocumented();

  Cycles limit_ = 0;
  Cycles horizon_ = 0;
  Cycles nextPause_ = 0;
  const uint8_t* rom_;
  const Hardware::Blocks* blocks_;
  Flags flags_;
  uint8_t* ownRam_;
  size_t plainOwnBytes_;  // how many at its start take a write with no log and no guard
  M6809Action action_ = M6809Action::Execute;
  bool dropped_ = false;
  CpuId cpu_;
  Hardware& hardware_;
  Cycles sharedFreeThrough_;
  Cycles sharedWritesFreeAfter_ = 0;
  EarlyReads early_;
  Rollback rollback_;
  BusRecorder::Mark loggedAtRollback_;
};

}  // namespace qixlab
