// The board's two copies of the 6809 model, which both CPUs share: a quick one and a thorough one.
#include "core/board/processor_bus.h"
#include "cpu_model/m6809/threaded.h"

namespace qixlab {
namespace {

// True only where the compiler can prove it, so it costs nothing to ask.
[[gnu::always_inline]] inline bool isSurely(bool condition) {
  return __builtin_constant_p(condition) != 0 && condition;
}

}  // namespace

// For code in private memory, unless every read is looked at. threaded.h says what it must supply.
struct ProcessorBus::QuickBus {
  struct Place {
    ProcessorBus* owner;
    ProcessorState* state = &owner->state_;
    Cycles now = state->now;
    const uint8_t* code = owner->code_;
    uint16_t pc = state->registers.pc;
    uint8_t cc = state->registers.cc;

    explicit Place(ProcessorBus& bus) : owner(&bus) {}

    void storeRegisters() const {
      state->registers.pc = pc;
      state->registers.cc = cc;
    }

    bool resume() {
      storeRegisters();
      state->now = now;
      if (now >= owner->undisturbedUntil_) return false;
      code = owner->findCode(pc);
      if (code == nullptr) return false;
      if (owner->log_ != nullptr) owner->noteStep(now, M6809Action::Execute);
      return true;
    }
  };

  const Place start;
  ProcessorBus& owner = *start.owner;
  Cycles now = start.now;
  const uint8_t* code = start.code;

  explicit QuickBus(const Place& place) : start(place) {}

  M6809State& registers() const { return start.state->registers; }

  bool goOn(Place& place, uint16_t pc, uint8_t cc) const {
    place.now = now;
    place.code = code;
    place.pc = pc;
    place.cc = cc;
    if (now >= owner.straightOnUntil_) return false;
    const bool straightOn = pc == static_cast<uint16_t>(start.pc + (code - start.code));
    if (isSurely(straightOn)) return pc <= kRomCode.last;
    place.code = owner.rom_ + pc;
    return kRomCode.contains(pc);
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
  uint8_t read(uint16_t address) {
    ++now;
    if (const uint8_t* memory = owner.privateBlock(address); memory != nullptr) [[likely]]
      return memory[address & block::kOffsetMask];
    // A read may have to be taken back.
    owner.start_ = start.now;
    start.storeRegisters();
    return owner.readDevice(address, now);
  }

  void write(uint16_t address, uint8_t value) {
    ++now;
    const unsigned offset = address - Hardware::kOwnRamStart;
    if (offset >= owner.freelyWritten_ || now > owner.horizon_) [[unlikely]]
      return owner.write(address, value, now);
    owner.ownRam_[offset] = value;
  }

  const uint8_t* readRun(uint16_t lowest, int count) {
    if (block::of(lowest + count - 1) != block::of(lowest)) return nullptr;
    const uint8_t* memory = owner.privateBlock(lowest);
    const uint8_t* bytes =
        memory != nullptr ? memory + (lowest & block::kOffsetMask) : owner.sharedRun(lowest, count, now + 1);
    if (bytes != nullptr) now += count;
    return bytes;
  }

  uint8_t* writeRun(uint16_t lowest, int count) {
    const unsigned offset = lowest - Hardware::kOwnRamStart;
    const bool own = offset < owner.freelyWritten_ && offset + count <= owner.freelyWritten_ &&
                     now + count <= owner.horizon_;
    uint8_t* bytes = own ? owner.ownRam_ + offset : owner.pixelRun(lowest, count, now + 1);
    if (bytes != nullptr) now += count;
    return bytes;
  }

  void prefetch(uint16_t /*address*/) { ++now; }
  void idle(int cycles) { now += cycles; }
  void pause() { ++now; }
  void stepped(uint16_t M6809State::*index, int by) { owner.lastStep_ = {now, index, by}; }
  void heedInterrupts() { owner.heedInterrupts(); }
  M6809Rules rules() const { return owner.hardware_.state.rules().m6809; }
  void undocumented(uint16_t /*pc*/) { owner.noteUndocumented(start.pc); }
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

void ProcessorBus::executeQuickly() { M6809<QuickBus>::runThreaded(*this); }

[[gnu::flatten]] void ProcessorBus::respondQuickly() {
  QuickBus bus{QuickBus::Place(*this)};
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
