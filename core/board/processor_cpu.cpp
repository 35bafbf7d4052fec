// The board's two copies of the 6809 model, which both CPUs share: a quick one and a thorough one.
#include "core/board/processor_bus.h"
#include "cpu_model/m6809/threaded.h"

namespace qixlab {

// For code in private memory, unless every read is looked at. It never has its address taken, so the clock
// stays in a host register.
struct ProcessorBus::QuickBus {
  ProcessorBus& owner;
  ProcessorState& state = owner.state_;
  Cycles now = state.now;
  const uint8_t* code = owner.code_;

  explicit QuickBus(ProcessorBus& bus) : owner(bus) {}

  M6809State& registers() { return state.registers; }

  bool goOn(uint16_t pc) {
    if (now >= owner.unloggedUntil_ || !kRomCode.contains(pc)) return false;
    code = owner.rom_ + pc;
    owner.start_ = now;
    return true;
  }

  bool goOnAfterAll(uint16_t pc) {
    state.now = now;
    if (now >= owner.undisturbedUntil_) return false;
    code = kRomCode.contains(pc) ? owner.rom_ + pc : owner.codeInRam(pc);
    if (code == nullptr) return false;
    owner.start_ = now;
    if (owner.log_ != nullptr) owner.noteStep(now, M6809Action::Execute);
    return true;
  }

  uint8_t fetch(uint16_t /*address*/) {
    ++now;
    return *code++;
  }
  uint8_t peek(int offset) const { return code[offset]; }
  void skip(int bytes, int cycles) {
    code += bytes;
    now += cycles;
  }
  uint8_t read(uint16_t address) { return owner.readMemory(address, ++now); }

  void write(uint16_t address, uint8_t value) {
    ++now;
    const unsigned offset = address - Hardware::kOwnRamStart;
    if (offset >= owner.freelyWritten_ || now > owner.horizon_) [[unlikely]]
      return owner.write(address, value, now);
    owner.ownRam_[offset] = value;
  }

  void prefetch(uint16_t /*address*/) { ++now; }
  void idle(int cycles) { now += cycles; }
  void pause() { ++now; }
  void stepped(uint16_t M6809State::*index, int by) { owner.lastStep_ = {now, index, by}; }
  void heedInterrupts() { owner.heedInterrupts(); }
  M6809Rules rules() const { return owner.hardware_.state.rules().m6809; }
  void undocumented(uint16_t pc) { owner.noteUndocumented(pc); }
};

// For code anywhere, for a log of every cycle, and for tripwires.
struct ProcessorBus::ThoroughBus {
  ProcessorBus& owner;
  Cycles now = owner.state_.now;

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
    const uint8_t value = owner.readMemory(address, ++now);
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

void ProcessorBus::executeQuickly() { M6809<QuickBus>::runThreaded(*this); }

[[gnu::flatten]] void ProcessorBus::respondQuickly() {
  QuickBus bus(*this);
  M6809(state_.registers, bus).respond(action_);
  state_.now = bus.now;
}

void ProcessorBus::performThoroughly() {
  ThoroughBus bus{*this};
  M6809 cpu(state_.registers, bus);
  action_ == M6809Action::Execute ? cpu.execute() : cpu.respond(action_);
  state_.now = bus.now;
}

}  // namespace qixlab
