// Rare cases are functions of their own, so that the common ones save no host register. The entry points are
// kept out of line, or the interpreter would have a copy for each opcode.
#include "core/board/processor_bus.h"

namespace qixlab {
namespace {

bool isShared(uint16_t address) { return block::of(address) == block::kSharedRam; }

[[gnu::always_inline]] inline uint8_t& sharedByte(Hardware& hardware, uint16_t address, Cycles now) {
  hardware.sharedWrites.commitThrough(now);
  return hardware.state.sharedRam[address & block::kOffsetMask];
}

unsigned unguardedBytes(CpuId cpu) {
  return cpu == CpuId::Video ? Hardware::kDoorGuardedStart - Hardware::kOwnRamStart : sizeof(Kilobyte);
}

}  // namespace

ProcessorBus::ProcessorBus(Hardware& hardware, CpuId cpu, FrameLog* log)
    : state_(cpu == CpuId::Video ? hardware.state.videoCpu : hardware.state.dataCpu),
      recorder_(hardware.state, cpu, log),
      rom_(hardware.roms->of(cpu).data()),
      blocks_(&hardware.privateBlocks(cpu)),
      flags_(state_.registers.cc),
      ownRam_((cpu == CpuId::Video ? hardware.state.nvram : hardware.state.dataRam).data()),
      plainOwnBytes_(log == nullptr ? unguardedBytes(cpu) : 0),
      cpu_(cpu),
      hardware_(hardware),
      sharedFreeThrough_(cpu == CpuId::Video ? VideoState::kNever : 0) {}

void ProcessorBus::rollBackAction() {
  rollback_.restore(state_, flags_, action_);
  if (recorder_.isOn()) recorder_.rewindTo(loggedAtRollback_);
  early_ = {};
  dropped_ = false;
}

void ProcessorBus::loseCycle(Cycles now) {
  if (recorder_.isOn()) recorder_.noteStolenCycle(now);
  ++state_.now;
  for (int i = 0; i < state_.pendingWriteCount; ++i) ++state_.pendingWrites[i].stamp;
  if (!state_.restarting) return;
  ++state_.readsDoneThrough;
  std::rotate(state_.deviceReads.begin(), state_.deviceReads.end() - 1, state_.deviceReads.end());
}

inline uint8_t& ProcessorBus::rememberedRead(Cycles now) {
  return state_.deviceReads[static_cast<uint64_t>(now) % state_.deviceReads.size()];
}

[[gnu::noinline]] uint8_t ProcessorBus::readInput(uint16_t address, Cycles now) {
  if (now <= state_.readsDoneThrough) [[unlikely]]
    return rememberedRead(now);
  if (!recorder_.isOn()) return readDevice(address, now);
  const uint8_t value = readDevice(address, now);
  recorder_.noteInput(value, now);
  return value;
}

[[gnu::always_inline]] inline uint8_t ProcessorBus::readDevice(uint16_t address, Cycles now) {
  if (isShared(address)) {
    if (now > limit_) return readSharedEarly(address, now);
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

[[gnu::noinline]] uint8_t ProcessorBus::readSharedEarly(uint16_t address, Cycles now) {
  const bool first = early_.last <= state_.now;
  if (dropped_ || now > (first ? horizon_ : early_.horizon)) return dropAction(now);
  if (first) {
    early_ = {now, horizon_, address, address};
    prepareRollback(now);
  } else {
    early_.last = now;
    early_.lowest = std::min(early_.lowest, address);
    early_.highest = std::max(early_.highest, address);
  }
  return rememberedRead(now) = sharedByte(hardware_, address, now);
}

uint8_t ProcessorBus::dropAction(Cycles now) {
  if (!dropped_ && early_.last <= state_.now) prepareRollback(now);
  dropped_ = true;
  return 0;
}

inline void ProcessorBus::prepareRollback(Cycles now) {
  rollback_.save(state_, flags_, now);
  if (recorder_.isOn()) loggedAtRollback_ = recorder_.mark();
  stopRunningAhead();
}

[[gnu::noinline]] void ProcessorBus::write(uint16_t address, uint8_t value, Cycles now) {
  recorder_.isOn() ? writeLogged(address, value, now) : writeDevice(address, value, now);
}

// Most are of the latch's address.
[[gnu::noinline]] void ProcessorBus::writeWord(uint16_t address, uint16_t value, Cycles last) {
  if (cpu_ == CpuId::Video && latch::isAddressRegister(address) && last <= horizon_ && !recorder_.isOn()) {
    hardware_.state.pixelLatch = value;
    return followLatch();
  }
  write(address, value >> 8, last - 1);
  write(address + 1, value, last);
}

[[gnu::noinline]] void ProcessorBus::writeLogged(uint16_t address, uint8_t value, Cycles now) {
  recorder_.noteAccess(address, value, true, now);
  const uint16_t offset = address - Hardware::kOwnRamStart;
  if (offset >= unguardedBytes(cpu_) || now > horizon_) return writeDevice(address, value, now);
  ownRam_[offset] = value;
}

[[gnu::always_inline]] inline void ProcessorBus::writeDevice(uint16_t address, uint8_t value, Cycles now) {
  if (isShared(address)) return writeShared(address, value, now);
  if (now > horizon_) return postpone(address, value, now);
  if (cpu_ == CpuId::Video) {
    uint16_t& latched = hardware_.state.pixelLatch;
    if (const int32_t pixel = latch::pixelAt(latched, address); pixel != latch::kNoPixel) {
      Display& display = hardware_.display;
      if (!display.linesAreDue(now)) return display.writePixelWithNoLineDue(pixel, value);
      if (mayDrawLines(now)) return display.writePixel(pixel, value, now);
    } else if (latch::kRegisters.contains(address)) {
      latched = latch::afterWrite(latched, address, value);
      return followLatch();
    }
  }
  writeThroughPort(address, value, now);
}

[[gnu::always_inline]] inline void ProcessorBus::writeShared(uint16_t address, uint8_t value, Cycles now) {
  if (now > limit_) return postpone(address, value, now);
  if (now > sharedWritesFreeAfter_) {
    if (now <= sharedFreeThrough_) {
      sharedByte(hardware_, address, now) = value;
      return;
    }
    if (hardware_.sharedWrites.hasRoom()) return hardware_.sharedWrites.add(address, value, now);
  }
  writePort(address, value, now);
}

// The data CPU sees the FIRQ strobes and the CRTC's timing.
[[gnu::noinline]] void ProcessorBus::writeThroughPort(uint16_t address, uint8_t value, Cycles now) {
  const bool concernsDisplay = block::of(address) == block::kCrtc || hardware_.display.linesAreDue(now);
  const bool waits =
      block::of(address) == block::kFirq ? now > limit_ : concernsDisplay && !mayDrawLines(now);
  if (waits) return postpone(address, value, now);
  writePort(address, value, now);
}

[[gnu::noinline]] uint8_t* ProcessorBus::pixelRun(uint16_t lowest, int count, Cycles first) {
  const Cycles last = first + count - 1;
  const bool inOneRow = latch::kWindow.contains(lowest) && lowest % kScreenSize + count <= kScreenSize;
  if (!inOneRow || count == 0 || cpu_ != CpuId::Video || recorder_.isOn() || last > horizon_) return nullptr;
  Display& display = hardware_.display;
  if (display.linesAreDue(first) && mayDrawLines(first)) display.drawUpToBeam(first);
  return display.linesAreDue(last) ? nullptr : display.pixelsToWrite(hardware_.pixelAt(lowest), count);
}

// The data CPU may yet flip the lines that are due after the limit.
inline bool ProcessorBus::mayDrawLines(Cycles now) const { return now <= limit_ || hardware_.speculating; }

inline void ProcessorBus::postpone(uint16_t address, uint8_t value, Cycles now) {
  stopRunningAhead();
  PendingWrite& write = state_.pendingWrites[state_.pendingWriteCount++];
  write.stamp = now;
  write.address = address;
  write.value = value;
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

[[gnu::noinline]] void ProcessorBus::noteUndocumented() {
  if (!dropped_) hardware_.undocumented.note(cpu_, state_.registers.pc);
}

}  // namespace qixlab
