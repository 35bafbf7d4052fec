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
// be taken back.
#pragma once

#include <algorithm>
#include <array>

#include "core/board/frame_log.h"
#include "core/board/hardware.h"

namespace qixlab {

class ProcessorBus {
 public:
  ProcessorBus(const ProcessorBus&) = delete;
  ProcessorBus& operator=(const ProcessorBus&) = delete;

  // From inside a device access: go no further than this cycle.
  void stopAt(Cycles limit) {
    limit_ = std::min(limit_, limit);
    goNoFurtherAhead();
  }
  Cycles limit() const { return limit_; }

  // The bus keeps the flags. The state's own CC stays as it was until they are stored.
  unsigned maskedLines() const { return flags_.masks(); }
  void storeFlags() { state_.registers.cc = flags_.byte(); }

  // From inside an instruction: look at the interrupt lines after it.
  void heedInterrupts() { nextPause_ = straightOnUntil_ = 0; }

  // The times at which shared RAM needs no meeting with the other CPU. Writes after `through` are queued.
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
  void takeBackAction();

  // Everything not yet done happens one cycle later.
  void loseCycle();

 protected:
  static constexpr int kLongestInstruction = 16;  // bytes, with extra prefixes and prefetches
  static constexpr BusRange kRomCode{RomSet::kFirst6809Address, 0xFFFF - kLongestInstruction, BusDevice::Rom};

  ProcessorBus(Hardware& hardware, CpuId cpu, FrameLog* log, LogDetail detail);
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
    if (findCode(state_.registers.pc) == nullptr || seesEveryRead_) return performThoroughly();
    action == M6809Action::Execute ? executeQuickly(undisturbedUntil) : respondQuickly();
  }

  void noteStep(Cycles now, M6809Action action);

  ProcessorState& state_;

 private:
  struct CodeBus;
  struct LeanBus;
  struct QuickBus;
  struct Ways;
  struct ThoroughBus;

  static constexpr int kLongestPull = 13;  // bytes, with the dummy read after them

  const uint8_t* privateBlock(uint16_t address) const { return (*blocks_)[block::of(address)]; }

  // Null unless any instruction at `pc` would lie in private memory.
  const uint8_t* findCode(uint16_t pc) const {
    if (kRomCode.contains(pc)) [[likely]]
      return rom_ + pc;
    const uint8_t* memory = privateBlock(pc);
    const bool fits = block::of(pc + kLongestInstruction) == block::of(pc);
    return memory != nullptr && fits ? memory + (pc & block::kOffsetMask) : nullptr;
  }

  void executeQuickly(Cycles undisturbedUntil);
  void respondQuickly();
  void performThoroughly();

  void goNoFurtherAhead() {
    horizon_ = limit_;
    heedInterrupts();
  }

  uint8_t readDevice(uint16_t address, Cycles now);
  uint8_t readThroughPort(uint16_t address, Cycles now);
  uint8_t readSharedLate(uint16_t address, Cycles now);
  uint8_t readUnopposed(uint16_t address, Cycles now);
  // The bytes of shared RAM for a pull, or null if they must come one by one.
  const uint8_t* sharedRun(uint16_t lowest, int count, Cycles first);
  uint8_t dropAction(Cycles now);
  void noteLateRead(Cycles now);
  uint8_t& rememberedRead(Cycles now);

  void write(uint16_t address, uint8_t value, Cycles now);
  // The commonest writes to devices, with no call and no log. False for any other, which is left undone.
  bool writeAtOnce(uint16_t address, uint8_t value, Cycles now);
  bool writeAtOnce(uint16_t address, uint16_t value, Cycles last);
  void writeLogged(uint16_t address, uint8_t value, Cycles now);
  void writeDevice(uint16_t address, uint8_t value, Cycles now);
  void writeThroughPort(uint16_t address, uint8_t value, Cycles now);
  // Video RAM for a push to fill, or null if its bytes must go one by one.
  uint8_t* pixelRun(uint16_t lowest, int count, Cycles first);
  void postpone(uint16_t address, uint8_t value, Cycles now);
  bool mayDrawLines(Cycles now) const;
  void followLatch() { blocks_ = &hardware_.privateBlocks(cpu_); }

  int32_t pixelReached(uint16_t address) const;
  void checkTripwires(uint16_t address);
  void noteAccess(uint16_t address, uint8_t value, bool write, Cycles now);
  void noteUndocumented(uint16_t pc);
  void addStep(Cycles now, uint16_t pc, M6809Action action) {
    Step& step = log_->steps.emplace_back();
    step.start = now;
    step.pc = pc;
    step.s = state_.registers.s;
    step.action = action;
  }

  // Of the last action that read a device.
  struct ActionStart {
    Cycles time = 0;
    uint16_t pc = 0;
  };

  struct IndexStep {
    Cycles stamp = 0;
    uint16_t M6809State::*index = &M6809State::x;
    int by = 0;
  };

  // How things stood at an action's first read past the limit.
  struct LateRead {
    Cycles stamp = 0;
    M6809State registers;
    Flags flags;
    decltype(ProcessorState::deviceReads) deviceReads{};
    size_t accessesLogged = 0;
  };

  // An action's reads of shared RAM past the limit.
  struct EarlyReads {
    Cycles last = 0;
    Cycles horizon = 0;
    uint16_t lowest = 0;
    uint16_t highest = 0;
  };

  Cycles limit_ = 0;
  Cycles horizon_ = 0;
  Cycles nextPause_ = 0;        // of the threaded loop
  Cycles straightOnUntil_ = 0;  // the same, or 0 with a log to keep
  const uint8_t* rom_;
  DecodedInstruction* decoded_;
  const Hardware::Blocks* blocks_;
  Flags flags_;
  uint8_t* ownRam_;
  size_t freelyWritten_;  // bytes of it, where a write needs no log and no check but of the time
  M6809Action action_ = M6809Action::Execute;
  bool dropped_ = false;
  CpuId cpu_;
  LogDetail detail_;
  Hardware& hardware_;
  SharedRamHabits::OfCpu& habits_;
  CpuLog* log_;
  FrameLog* wiredLog_;  // if this CPU can trip it
  bool seesEveryRead_;
  Cycles sharedFreeThrough_;
  Cycles sharedWritesFreeAfter_ = 0;
  ActionStart start_;
  IndexStep lastStep_;
  LateRead atLateRead_;
  EarlyReads early_;
  std::array<uint8_t, kLongestPull> pulled_{};
};

[[gnu::always_inline]] inline bool ProcessorBus::writeAtOnce(uint16_t address, uint8_t value, Cycles now) {
  if (now > horizon_) return false;
  if (block::of(address) != block::kSharedRam) {
    const int32_t pixel = hardware_.pixelAt(address);
    if (cpu_ != CpuId::Video || pixel == latch::kNoPixel || hardware_.display.linesAreDue(now)) return false;
    hardware_.display.writePixelWithNoLineDue(pixel, value);
    return true;
  }
  SharedWriteQueue& queue = hardware_.sharedWrites;
  if (!habits_.isUnopposed(address, SharedRamHabits::kWrite)) {
    habits_.note(address, SharedRamHabits::kWrite);
    if (now > limit_ || now <= sharedWritesFreeAfter_) return false;
    if (now > sharedFreeThrough_) {
      if (!queue.hasRoom()) return false;
      queue.add(address, value, now);
      return true;
    }
    queue.landThrough(now);
  }
  hardware_.state.sharedRam[address & block::kOffsetMask] = value;
  return true;
}

inline bool ProcessorBus::writeAtOnce(uint16_t address, uint16_t value, Cycles last) {
  if (last > horizon_ || cpu_ != CpuId::Video || !latch::isAddressRegister(address)) return false;
  hardware_.state.pixelLatch = value;
  followLatch();
  return true;
}

}  // namespace qixlab
