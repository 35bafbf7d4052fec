// The MC6802, an instruction at a time: each call returns the cycles that it took.
//
// Not emulated: HALT, NMI and dummy reads. Undocumented opcodes do what they do in MAME.
// The chip's 128 bytes of RAM belong to the bus.
#pragma once

#include <cstdint>

#include "cpu_model/arithmetic.h"
#include "cpu_model/m6802/state.h"
#include "cpu_model/opcodes/host_branch.h"

namespace qixlab {

// Bus supplies fetch, read, write and undocumented, as for the 6809, and heedInterrupts(), which CLI, SEI,
// TAP and WAI call. executeWhile() must then be told to stop.
template <class Bus>
class M6802 {
 public:
  M6802(M6802State& state, Bus& bus, M6802Rules rules = {}) : r_(state), bus_(bus), rules_(rules) {}

  // One instruction, one interrupt entry, or one cycle of WAI.
  int step(bool irq = false) {
    if (irq && acceptsIrq()) return interrupt();
    return r_.waiting ? 1 : execute();
  }

  bool acceptsIrq() const { return (r_.cc & flag::kIrqMask) == 0 && !r_.interruptsHeld; }
  int execute() {
    return executeWhile([](int /*cycles*/, uint16_t /*pc*/) { return false; });
  }

  // Instructions, for as long as `more(cycles, nextPc)` says so after each. Returns the last one's cycles.
  // The state's PC and CC are stale until then.
  int executeWhile(auto more) {
    begin();
    r_.interruptsHeld = false;
    int cycles = 0;
    do {
      cycles = operate(fetch());
    } while (more(cycles, pc_));
    finish();
    return cycles;
  }

  int interrupt() {
    const int cycles = r_.waiting ? rules_.wakeCycles : 12;
    begin();
    if (!r_.waiting) pushAll();
    r_.waiting = false;
    takeVector(kIrq);
    finish();
    return cycles;
  }

 private:
  using Unary = uint8_t (*)(Flags&, uint8_t);
  enum Vector : uint16_t { kIrq = 0xFFF8, kSwi = 0xFFFA };

  int operate(unsigned opcode);

  void begin() {
    pc_ = r_.pc;
    cc_ = Flags(r_.cc);
  }
  void finish() {
    r_.pc = pc_;
    r_.cc = cc_.byte();
  }

  uint8_t fetch() { return bus_.fetch(pc_++); }
  uint8_t read(uint16_t address) { return bus_.read(address); }
  uint16_t fetchWord() {
    const uint8_t high = fetch();
    return high << 8 | fetch();
  }
  uint16_t readWord(uint16_t address) {
    const uint8_t high = read(address);
    return high << 8 | read(address + 1);
  }
  uint16_t direct() { return fetch(); }
  uint16_t indexed() { return r_.x + fetch(); }
  uint16_t extended() { return fetchWord(); }
  uint16_t relative() {
    const auto offset = static_cast<int8_t>(fetch());
    return pc_ + offset;
  }

  unsigned carry() const { return cc_.carry(); }
  void load(uint8_t& target, uint8_t value) { target = alu::pass(cc_, value); }
  void store(uint8_t value, uint16_t address) { bus_.write(address, alu::pass(cc_, value)); }
  void storeWord(uint16_t value, uint16_t address) {
    bus_.write(address, alu::pass(cc_, value) >> 8);
    bus_.write(address + 1, value);
  }
  void add(uint8_t& sum, uint8_t value, unsigned in = 0) { sum = alu::add(cc_, sum, value, in); }
  void sub(uint8_t& rest, uint8_t value, unsigned in = 0) { rest = alu::subtract(cc_, rest, value, in); }
  void compare(uint8_t left, uint8_t right) { sub(left, right); }
  void bitTest(uint8_t left, uint8_t right) { bitAnd(left, right); }
  void bitAnd(uint8_t& bits, uint8_t value) { load(bits, bits & value); }
  void bitOr(uint8_t& bits, uint8_t value) { load(bits, bits | value); }
  void bitXor(uint8_t& bits, uint8_t value) { load(bits, bits ^ value); }
  void test(uint8_t value) { compare(value, 0); }

  // N and V come from the high bytes alone, Z from all 16 bits.
  void compareX(uint16_t value) {
    const unsigned kept = carry();
    compare(r_.x >> 8, value >> 8);
    cc_.setZeroOnly(r_.x ^ value);
    cc_.setCarry(kept);
  }

  void stepX(int by) {
    r_.x += by;
    cc_.setZeroOnly(r_.x);
  }

  // A right shift leaves N xor C in V.
  template <Unary kShift>
  static uint8_t withOverflow(Flags& cc, uint8_t value) {
    const uint8_t result = kShift(cc, value);
    cc.setOverflow(cc.negative() != (cc.carry() != 0));
    return result;
  }

  template <Unary kOperation>
  void modify(uint16_t address) {
    bus_.write(address, kOperation(cc_, read(address)));
  }

  void clear(uint16_t address) {
    if (rules_.clearReadsFirst) read(address);
    bus_.write(address, alu::clear(cc_, 0));
  }

  void adjustDecimal() {
    const uint8_t before = r_.a;
    r_.a = alu::adjustDecimal(cc_, before);
    // The chip adds its correction, which is positive, in the ordinary adder.
    if (rules_.daaCanOverflow && (~before & r_.a & 0x80) != 0) cc_.setOverflow(true);
  }

  uint8_t visibleFlags() const { return cc_.byte() | (rules_.unusedFlagsReadAsOnes ? 0xC0 : 0); }
  void holdInterrupts() {
    r_.interruptsHeld = true;
    bus_.heedInterrupts();
  }
  void setFlagsLate(uint8_t flags) {
    cc_ = Flags(flags);
    holdInterrupts();
  }

  void maskInterrupts(bool masked) {
    if (!rules_.holdsOnlyWhenUnmasking || (!masked && (cc_.masks() & flag::kIrqMask) != 0)) holdInterrupts();
    cc_.setMasks(flag::kIrqMask, masked ? flag::kIrqMask : 0);
  }

  void undocumented() { bus_.undocumented(pc_ - 1); }
  // The address of an immediate operand, which the undocumented stores write to.
  uint16_t immediate(int bytes) {
    pc_ += bytes;
    return pc_ - bytes;
  }
  // MAME reads the opcode again, for its log, and steps over as many bytes as its row's operands have.
  int skipUnassigned() {
    undocumented();
    const uint8_t opcode = read(pc_ - 1);
    const unsigned row = opcode >> 4;
    const bool extendedRow = row == 0x7 || row == 0xB || row == 0xF;
    if (row >= 0x6) pc_ += extendedRow || opcode == 0xCC || opcode == 0xCD ? 2 : 1;
    return rules_.unassignedCycles;
  }

  void wait() {
    pushAll();
    r_.waiting = true;
    bus_.heedInterrupts();
  }

  void branch(unsigned condition) {
    const uint16_t target = relative();
    if (!alu::branchTaken(cc_, condition)) return;
    keepHostBranch();
    pc_ = target;
  }
  void call(uint16_t target) {
    pushWord(pc_);
    pc_ = target;
  }
  void takeVector(Vector vector) {
    cc_.setMasks(0, flag::kIrqMask);
    pc_ = readWord(vector);
  }

  void push(uint8_t value) { bus_.write(r_.s--, value); }
  uint8_t pull() { return read(++r_.s); }
  void pushWord(uint16_t value) {
    push(value);
    push(value >> 8);
  }
  uint16_t pullWord() {
    r_.s += 2;
    return readWord(r_.s - 1);
  }
  void pushAll() {
    pushWord(pc_);
    pushWord(r_.x);
    push(r_.a);
    push(r_.b);
    push(visibleFlags());
  }
  void pullAll() {
    cc_ = Flags(pull());
    r_.b = pull();
    r_.a = pull();
    r_.x = pullWord();
    pc_ = pullWord();
  }

  M6802State& r_;
  Bus& bus_;
  M6802Rules rules_;
  uint16_t pc_ = 0;
  Flags cc_;
};

}  // namespace qixlab

#include "cpu_model/m6802/dispatch.h"
