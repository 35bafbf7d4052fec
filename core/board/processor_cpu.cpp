// What a 6809 does outside the threaded loop: one action at a time, quickly or thoroughly.
#include "core/board/quick_buses.h"
#include "cpu_model/m6809/cpu.h"

namespace qixlab {

// For code anywhere, for a log of every cycle, and for tripwires.
struct ProcessorBus::ThoroughBus {
  ProcessorBus& owner;
  Cycles now = owner.state_.now;

  Flags& keptFlags() const { return owner.flags_; }

  // Code is never read early: an opcode that is then taken back might have been noted as undocumented.
  [[gnu::noinline]] uint8_t fetch(uint16_t address) {
    if (block::of(address) == block::kSharedRam) owner.horizon_ = owner.limit_;
    return readAndLog(address);
  }

  [[gnu::noinline]] uint8_t read(uint16_t address) {
    if (owner.wiredLog_ != nullptr) owner.checkTripwires(address);
    return readAndLog(address);
  }

  uint8_t readAndLog(uint16_t address) {
    ++now;
    const uint8_t* memory = owner.privateBlock(address);
    const uint8_t value =
        memory != nullptr ? memory[address & block::kOffsetMask] : owner.readDevice(address, now);
    if (owner.detail_ == LogDetail::Bus) owner.noteAccess(address, value, false, now);
    return value;
  }

  void write(uint16_t address, uint8_t value) { owner.write(address, value, ++now); }

  void idle(int cycles) {
    if (owner.detail_ == LogDetail::Bus) {
      for (; cycles > 0; --cycles) read(0xFFFF);
    }
    now += cycles;
  }

  void pause() { ++now; }
  void stepped(uint16_t M6809State::*index, int by) { owner.lastStep_ = {now, index, by}; }
  M6809Rules rules() const { return owner.hardware_.state.rules().m6809; }
  void undocumented(uint16_t pc) { owner.noteUndocumented(pc); }
};

[[gnu::flatten]] void ProcessorBus::respondQuickly() {
  QuickBus bus{{*this, findCode(state_.registers.pc), state_.registers.pc, state_.now}};
  M6809(state_.registers, bus).respond(action_);
  state_.now = bus.now;
}

void ProcessorBus::performThoroughly() {
  start_ = {state_.now, state_.registers.pc};
  ThoroughBus bus{*this};
  M6809 cpu(state_.registers, bus);
  action_ == M6809Action::Execute ? cpu.execute() : cpu.respond(action_);
  state_.now = bus.now;
}

}  // namespace qixlab
