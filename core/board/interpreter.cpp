// The 6809's model, compiled over two buses: a fast one with everything inlined, and a general one.
#include "core/board/processor_bus.h"
#include "cpu_model/m6809/cpu.h"

namespace qixlab {

// For an instruction in private memory, when no read needs recording.
struct ProcessorBus::FastBus {
  ProcessorBus& owner;
  const uint8_t* code;
  Cycles now;

  Flags& keptFlags() const { return owner.flags_; }
  uint8_t fetch(uint16_t /*address*/) {
    ++now;
    return *code++;
  }
  void prefetch(uint16_t /*address*/) { ++now; }
  void idle(int cycles) { now += cycles; }
  void pause() { ++now; }
  void stepped(uint16_t M6809State::*index, int by) { owner.rollback_.noteIndexStep(now, index, by); }
  void heedInterrupts() { owner.heedInterrupts(); }
  M6809Rules rules() const { return owner.hardware_.state.rules().m6809; }
  void undocumented(uint16_t /*pc*/) { owner.noteUndocumented(); }

  uint8_t read(uint16_t address) {
    ++now;
    if (const uint8_t* memory = owner.privateBlock(address); memory != nullptr) [[likely]]
      return memory[address & block::kOffsetMask];
    return owner.readInput(address, now);
  }

  const uint8_t* readRun(uint16_t lowest, int count) {
    const unsigned offset = lowest & block::kOffsetMask;
    const uint8_t* memory = owner.privateBlock(lowest);
    if (memory == nullptr || offset + count > block::kOffsetMask + 1) return nullptr;
    now += count;
    return memory + offset;
  }

  void write(uint16_t address, uint8_t value) {
    if (!isPlainOwnRam(address, 1, ++now)) return owner.write(address, value, now);
    *ownRam(address) = value;
  }

  void writeWord(uint16_t address, uint16_t value) {
    now += 2;
    if (!isPlainOwnRam(address, 2, now)) return owner.writeWord(address, value, now);
    uint8_t* bytes = ownRam(address);
    bytes[0] = value >> 8;
    bytes[1] = value;
  }

  uint8_t* writeRun(uint16_t lowest, int count) {
    uint8_t* run =
        isPlainOwnRam(lowest, count, now + count) ? ownRam(lowest) : owner.pixelRun(lowest, count, now + 1);
    if (run != nullptr) now += count;
    return run;
  }

  static size_t ownOffset(uint16_t address) {
    return static_cast<uint16_t>(address - Hardware::kOwnRamStart);
  }
  uint8_t* ownRam(uint16_t address) const { return owner.ownRam_ + ownOffset(address); }
  bool isPlainOwnRam(uint16_t lowest, int count, Cycles last) const {
    return ownOffset(lowest) + count <= owner.plainOwnBytes_ && last <= owner.horizon_;
  }
};

// For code anywhere, for a log of every cycle, and for tripwires.
struct ProcessorBus::GeneralBus {
  ProcessorBus& owner;
  Cycles now;

  Flags& keptFlags() const { return owner.flags_; }

  // Code is never read early: an opcode that is then rolled back might have been noted as undocumented.
  [[gnu::noinline]] uint8_t fetch(uint16_t address) {
    if (block::of(address) == block::kSharedRam) owner.horizon_ = owner.limit_;
    return readAndLog(address);
  }

  [[gnu::noinline]] uint8_t read(uint16_t address) {
    if (owner.recorder_.hasTripwires()) owner.recorder_.checkTripwires(address);
    return readAndLog(address);
  }

  uint8_t readAndLog(uint16_t address) {
    ++now;
    const uint8_t* memory = owner.privateBlock(address);
    const uint8_t value =
        memory != nullptr ? memory[address & block::kOffsetMask] : owner.readInput(address, now);
    if (owner.recorder_.logsReads()) owner.recorder_.noteAccess(address, value, false, now);
    return value;
  }

  void write(uint16_t address, uint8_t value) { owner.write(address, value, ++now); }

  void idle(int cycles) {
    if (owner.recorder_.logsReads()) {
      for (; cycles > 0; --cycles) read(0xFFFF);
    }
    now += cycles;
  }

  void pause() { ++now; }
  void stepped(uint16_t M6809State::*index, int by) { owner.rollback_.noteIndexStep(now, index, by); }
  M6809Rules rules() const { return owner.hardware_.state.rules().m6809; }
  void undocumented(uint16_t /*pc*/) { owner.noteUndocumented(); }
};

[[gnu::flatten]] void ProcessorBus::executeOnFastBus(const uint8_t* code) {
  ProcessorState& state = state_;
  Cycles now = state.now;
  while (true) {
    FastBus bus{*this, code, now};
    M6809(state.registers, bus).execute();
    state.now = now = bus.now;
    if (now >= nextPause_) return;
    code = findCode(state.registers.pc);
    if (code == nullptr) return;
    if (recorder_.isOn()) [[unlikely]]
      recorder_.noteStep(M6809Action::Execute);
  }
}

[[gnu::flatten]] void ProcessorBus::respondOnFastBus(const uint8_t* code) {
  FastBus bus{*this, code, state_.now};
  M6809(state_.registers, bus).respond(action_);
  state_.now = bus.now;
}

void ProcessorBus::performOnGeneralBus() {
  GeneralBus bus{*this, state_.now};
  M6809 cpu(state_.registers, bus);
  action_ == M6809Action::Execute ? cpu.execute() : cpu.respond(action_);
  state_.now = bus.now;
}

}  // namespace qixlab
