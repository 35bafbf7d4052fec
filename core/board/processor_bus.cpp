#include "core/board/processor_bus.h"

namespace qixlab {
namespace {

bool isShared(uint16_t address) { return block::of(address) == block::kSharedRam; }
[[gnu::always_inline]] inline uint8_t& sharedByte(Hardware& hardware, uint16_t address, Cycles now) {
  hardware.sharedWrites.landThrough(now);
  return hardware.state.sharedRam[address & block::kOffsetMask];
}

unsigned unguardedBytes(CpuId cpu) {
  return cpu == CpuId::Video ? Hardware::kDoorGuardedStart - Hardware::kOwnRamStart : sizeof(Kilobyte);
}

}  // namespace

ProcessorBus::ProcessorBus(Hardware& hardware, CpuId cpu, FrameLog* log, LogDetail detail)
    : state_(cpu == CpuId::Video ? hardware.state.videoCpu : hardware.state.dataCpu),
      rom_(hardware.roms->of(cpu).data()),
      decoded_(hardware.decoded(cpu)),
      blocks_(&hardware.privateBlocks(cpu)),
      flags_(state_.registers.cc),
      ownRam_((cpu == CpuId::Video ? hardware.state.nvram : hardware.state.dataRam).data()),
      freelyWritten_(detail == LogDetail::None ? unguardedBytes(cpu) : 0),
      cpu_(cpu),
      detail_(detail),
      hardware_(hardware),
      habits_(hardware.sharedHabits.of(cpu)),
      log_(detail != LogDetail::None ? &log->of(cpu) : nullptr),
      wiredLog_(detail == LogDetail::Steps && log->isWired(cpu) ? log : nullptr),
      seesEveryRead_(detail == LogDetail::Bus || wiredLog_ != nullptr),
      sharedFreeThrough_(cpu == CpuId::Video ? VideoState::kNever : 0) {}

void ProcessorBus::takeBackAction() {
  state_.registers = atLateRead_.registers;
  flags_ = atLateRead_.flags;
  state_.deviceReads = atLateRead_.deviceReads;
  state_.readsDoneThrough = atLateRead_.stamp - 1;
  if (lastStep_.stamp > start_.time && lastStep_.stamp < atLateRead_.stamp)
    state_.registers.*lastStep_.index -= lastStep_.by;
  if (log_ != nullptr) log_->accesses.resize(atLateRead_.accessesLogged);
  state_.pendingWriteCount = 0;
  state_.now = start_.time;
  state_.restarting = true;
  state_.restartAction = action_;
  lastStep_ = {};
  early_ = {};
  dropped_ = false;
}

void ProcessorBus::loseCycle() {
  ++state_.now;
  for (int i = 0; i < state_.pendingWriteCount; ++i) ++state_.pendingWrites[i].stamp;
  if (!state_.restarting) return;
  ++state_.readsDoneThrough;
  std::rotate(state_.deviceReads.begin(), state_.deviceReads.end() - 1, state_.deviceReads.end());
}

inline uint8_t& ProcessorBus::rememberedRead(Cycles now) {
  return state_.deviceReads[static_cast<uint64_t>(now) % state_.deviceReads.size()];
}

inline uint8_t ProcessorBus::readUnopposed(uint16_t address, Cycles now) {
  // A byte that this CPU may write as freely has no write in the queue.
  return rememberedRead(now) = habits_.isUnopposed(address, SharedRamHabits::kWrite)
                                   ? hardware_.state.sharedRam[address & block::kOffsetMask]
                                   : hardware_.sharedWrites.newest(address);
}

// The commonest cases call nothing, so they need not save any host register.
uint8_t ProcessorBus::readDevice(uint16_t address, Cycles now) {
  if (now <= state_.readsDoneThrough) [[unlikely]]
    return rememberedRead(now);
  if (isShared(address)) {
    if (habits_.isUnopposed(address, SharedRamHabits::kRead) && now <= horizon_)
      return readUnopposed(address, now);
    habits_.note(address, SharedRamHabits::kRead);
    if (now > limit_) return readSharedLate(address, now);
    if (now <= sharedFreeThrough_) return rememberedRead(now) = sharedByte(hardware_, address, now);
  } else if (cpu_ == CpuId::Video && latch::isPixelRegister(address) && now <= horizon_) {
    return rememberedRead(now) = hardware_.state.video.ram[hardware_.state.pixelLatch];
  }
  return readThroughPort(address, now);
}

[[gnu::noinline]] uint8_t ProcessorBus::readThroughPort(uint16_t address, Cycles now) {
  if (now > (block::of(address) == block::kFirq ? limit_ : horizon_)) return dropAction(now);
  return rememberedRead(now) = readPort(address, now);
}

[[gnu::noinline]] uint8_t ProcessorBus::readSharedLate(uint16_t address, Cycles now) {
  const bool first = early_.last <= start_.time;
  if (dropped_ || now > (first ? horizon_ : early_.horizon)) return dropAction(now);
  if (first) {
    early_ = {now, horizon_, address, address};
    noteLateRead(now);
  } else {
    early_.last = now;
    early_.lowest = std::min(early_.lowest, address);
    early_.highest = std::max(early_.highest, address);
  }
  return rememberedRead(now) = sharedByte(hardware_, address, now);
}

const uint8_t* ProcessorBus::sharedRun(uint16_t lowest, int count, Cycles first) {
  if (!isShared(lowest) || !isShared(lowest + count - 1) || first <= state_.readsDoneThrough ||
      first + count - 1 > horizon_)
    return nullptr;
  for (int i = 0; i < count; ++i) {
    if (!habits_.isUnopposed(lowest + i, SharedRamHabits::kRead)) return nullptr;
  }
  for (int i = 0; i < count; ++i) pulled_[i] = readUnopposed(lowest + i, first + i);
  return pulled_.data();
}

uint8_t ProcessorBus::dropAction(Cycles now) {
  if (!dropped_ && early_.last <= start_.time) noteLateRead(now);
  dropped_ = true;
  return 0;
}

inline void ProcessorBus::noteLateRead(Cycles now) {
  atLateRead_.stamp = now;
  atLateRead_.registers = state_.registers;
  atLateRead_.registers.pc = start_.pc;
  atLateRead_.flags = flags_;
  atLateRead_.deviceReads = state_.deviceReads;
  if (log_ != nullptr) atLateRead_.accessesLogged = log_->accesses.size();
  goNoFurtherAhead();
}

// The data CPU may yet flip the lines that are due after the limit.
inline bool ProcessorBus::mayDrawLines(Cycles now) const { return now <= limit_ || hardware_.assumesCalm; }

inline void ProcessorBus::postpone(uint16_t address, uint8_t value, Cycles now) {
  goNoFurtherAhead();
  PendingWrite& write = state_.pendingWrites[state_.pendingWriteCount++];
  write.stamp = now;
  write.address = address;
  write.value = value;
}

[[gnu::always_inline]] inline void ProcessorBus::writeDevice(uint16_t address, uint8_t value, Cycles now) {
  if (writeAtOnce(address, value, now)) return;
  if (isShared(address)) {
    habits_.note(address, SharedRamHabits::kWrite);
    return now > limit_ ? postpone(address, value, now) : writePort(address, value, now);
  }
  if (now > horizon_) return postpone(address, value, now);
  if (cpu_ == CpuId::Video) {
    uint16_t& latched = hardware_.state.pixelLatch;
    if (const int32_t pixel = latch::pixelAt(latched, address); pixel != latch::kNoPixel) {
      if (mayDrawLines(now)) return hardware_.display.writePixel(pixel, value, now);
    } else if (latch::kRegisters.contains(address)) {
      latched = latch::afterWrite(latched, address, value);
      return followLatch();
    }
  }
  writeThroughPort(address, value, now);
}

// The data CPU sees the FIRQ strobes and the CRTC's timing.
[[gnu::noinline]] void ProcessorBus::writeThroughPort(uint16_t address, uint8_t value, Cycles now) {
  const bool concernsDisplay = block::of(address) == block::kCrtc || hardware_.display.linesAreDue(now);
  const bool waits =
      block::of(address) == block::kFirq ? now > limit_ : concernsDisplay && !mayDrawLines(now);
  if (waits) return postpone(address, value, now);
  writePort(address, value, now);
}

void ProcessorBus::write(uint16_t address, uint8_t value, Cycles now) {
  if (log_ != nullptr) [[unlikely]]
    return writeLogged(address, value, now);
  writeDevice(address, value, now);
}

[[gnu::noinline]] void ProcessorBus::writeLogged(uint16_t address, uint8_t value, Cycles now) {
  noteAccess(address, value, true, now);
  const uint16_t offset = address - Hardware::kOwnRamStart;
  if (offset >= unguardedBytes(cpu_) || now > horizon_) return writeDevice(address, value, now);
  ownRam_[offset] = value;
}

uint8_t* ProcessorBus::pixelRun(uint16_t lowest, int count, Cycles first) {
  const Cycles last = first + count - 1;
  const bool inOneRow = latch::kWindow.contains(lowest) && lowest % kScreenSize + count <= kScreenSize;
  if (!inOneRow || count == 0 || cpu_ != CpuId::Video || log_ != nullptr || last > horizon_) return nullptr;
  Display& display = hardware_.display;
  if (display.linesAreDue(first) && mayDrawLines(first)) display.drawUpToBeam(first);
  return display.linesAreDue(last) ? nullptr : display.pixelsToWrite(hardware_.pixelAt(lowest), count);
}

void ProcessorBus::commitPendingWrites() {
  auto& writes = state_.pendingWrites;
  const int count = state_.pendingWriteCount;
  int done = 0;
  for (; done < count && writes[done].stamp <= limit_; ++done)
    writeDevice(writes[done].address, writes[done].value, writes[done].stamp);
  state_.pendingWriteCount = count - done;
  for (int i = done; i < count; ++i) writes[i - done] = writes[i];
}

void ProcessorBus::noteUndocumented(uint16_t pc) {
  if (!dropped_) hardware_.undocumented.note(cpu_, pc);
}

inline int32_t ProcessorBus::pixelReached(uint16_t address) const {
  if (cpu_ != CpuId::Video) return Access::kNoPixel;
  // A write that is still waiting may be about to move the latch.
  uint16_t latched = hardware_.state.pixelLatch;
  for (const PendingWrite& late : state_.lateWrites())
    latched = latch::afterWrite(latched, late.address, late.value);
  return latch::pixelAt(latched, address);
}

void ProcessorBus::checkTripwires(uint16_t address) {
  const Tripwires& wires = *wiredLog_->tripwires;
  const int32_t pixel = pixelReached(address);
  if (wires.accessed[cpuIndex(cpu_)][address] || (pixel != Access::kNoPixel && wires.pixelsRead[pixel]))
    wiredLog_->tripped = true;
}

void ProcessorBus::noteAccess(uint16_t address, uint8_t value, bool write, Cycles now) {
  if (now <= state_.readsDoneThrough) return;
  Access& access = log_->accesses.emplace_back();
  access.stamp = now;
  access.pixel = pixelReached(address);
  access.address = address;
  access.value = value;
  access.write = write;
}

void ProcessorBus::noteStep(Cycles now, M6809Action action) {
  const std::vector<Step>& steps = log_->steps;
  const bool lasting = action == M6809Action::Sleep || action == M6809Action::FreeRun;
  if (lasting && !steps.empty() && steps.back().action == action) return;
  addStep(now, state_.registers.pc, action);
}

}  // namespace qixlab
