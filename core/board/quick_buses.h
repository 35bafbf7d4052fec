// A 6809's buses for one instruction in private memory, unless every read is looked at.
#pragma once

#include "core/board/processor_bus.h"

namespace qixlab {

// The part that touches no data.
struct ProcessorBus::CodeBus {
  ProcessorBus& owner;
  const uint8_t* const bytes;
  const uint16_t pc;
  Cycles now;
  const uint8_t* next = bytes;

  Flags& keptFlags() const { return owner.flags_; }
  const uint8_t* decodedBytes() const { return bytes; }
  uint8_t fetch(uint16_t /*address*/) {
    ++now;
    return *next++;
  }
  void prefetch(uint16_t /*address*/) { ++now; }
  void idle(int cycles) { now += cycles; }
  void pause() { ++now; }
  void heedInterrupts() { owner.heedInterrupts(); }
  M6809Rules rules() const { return owner.hardware_.state.rules().m6809; }
  void undocumented(uint16_t /*pc*/) { owner.noteUndocumented(pc); }

  // Null unless they all lie in one block of private memory.
  const uint8_t* privateRun(uint16_t lowest, int count) const {
    const unsigned offset = lowest & block::kOffsetMask;
    const uint8_t* memory = owner.privateBlock(lowest);
    return memory != nullptr && offset + count <= block::kOffsetMask + 1 ? notNull(memory + offset) : nullptr;
  }

  // Null unless they all lie in the CPU's own RAM, and may be written with no more ado.
  static uint8_t* ownRun(const ProcessorBus& owner, uint16_t lowest, int count, Cycles last) {
    const size_t offset = static_cast<uint16_t>(lowest - Hardware::kOwnRamStart);
    return offset + count <= owner.freelyWritten_ && last <= owner.horizon_ ? notNull(owner.ownRam_ + offset)
                                                                            : nullptr;
  }

  // Saves the caller's test.
  template <class Byte>
  static Byte* notNull(Byte* run) {
    if (run == nullptr) __builtin_unreachable();
    return run;
  }
};

// For an instruction that keeps to its address. It reads private memory alone, and leaves any write to its
// user. So it calls nothing, and none of the host's registers need be saved.
struct ProcessorBus::LeanBus : CodeBus {
  struct Write {
    uint16_t address;
    uint16_t value;
  };

  const uint8_t* operand = nullptr;
  int bytesToWrite = 0;
  Write toWrite{};

  bool canRead(uint16_t address, int count) {
    operand = privateRun(address, count);
    return operand != nullptr;
  }
  uint8_t read(uint16_t /*address*/) {
    ++now;
    return *operand++;
  }
  void write(uint16_t address, uint8_t value) { leave(1, {address, value}); }
  void writeWord(uint16_t address, uint16_t value) { leave(2, {address, value}); }

  void leave(int count, Write written) {
    now += count;
    bytesToWrite = count;
    toWrite = written;
  }
};

// For any instruction.
struct ProcessorBus::QuickBus : CodeBus {
  const Cycles start = now;

  static bool canRead(uint16_t /*address*/, int /*count*/) { return true; }
  uint8_t read(uint16_t address) {
    ++now;
    if (const uint8_t* memory = privateRun(address, 1); memory != nullptr) [[likely]]
      return *memory;
    owner.start_ = {start, pc};  // a read may have to be taken back
    return owner.readDevice(address, now);
  }

  void write(uint16_t address, uint8_t value) {
    uint8_t* own = ownRun(owner, address, 1, ++now);
    if (own == nullptr) [[unlikely]]
      return owner.write(address, value, now);
    *own = value;
  }

  const uint8_t* readRun(uint16_t lowest, int count) {
    const uint8_t* run = privateRun(lowest, count);
    if (run == nullptr) [[unlikely]]
      run = owner.sharedRun(lowest, count, now + 1);
    if (run != nullptr) now += count;
    return run;
  }

  uint8_t* writeRun(uint16_t lowest, int count) {
    uint8_t* run = ownRun(owner, lowest, count, now + count);
    if (run == nullptr) [[unlikely]]
      run = owner.pixelRun(lowest, count, now + 1);
    if (run != nullptr) now += count;
    return run;
  }

  void stepped(uint16_t M6809State::*index, int by) { owner.lastStep_ = {now, index, by}; }
};

}  // namespace qixlab
