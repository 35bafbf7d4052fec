// The MC6809E, one bus call a cycle.
//
// Not emulated: HALT, TSC, and the arming of NMI by the first load of S.
#pragma once

#include <cstdint>

#include "cpu_model/arithmetic.h"
#include "cpu_model/m6809/state.h"

namespace qixlab {

// Bus supplies:
//   uint8_t fetch(uint16_t)            a read at or just after PC
//   uint8_t read(uint16_t)             any other read
//   void write(uint16_t, uint8_t)
//   void idle(int cycles)              dummy reads of FFFF
//   void pause()                       one cycle with no access
//   void undocumented(uint16_t pc)     the instruction at pc is not in the data sheet; takes no time
// and, if it wants to know:
//   void stepped(uint16_t M6809State::* index, int by)    an index register was auto-stepped; takes no time
//   void prefetch(uint16_t)            a fetch whose value is not used
//   void heedInterrupts()              this instruction sleeps, or may unmask an interrupt; takes no time
// and, to move a stack's bytes all at once with their cycles taken, or to return null:
//   uint8_t* writeRun(uint16_t lowest, int count)         memory for a push to fill
//   const uint8_t* readRun(uint16_t lowest, int count)    the bytes for a pull
// and, to take a store's two writes as one:
//   void writeWord(uint16_t, uint16_t)
// and, to keep the flags in place of the state's CC (step() cannot then be used):
//   Flags& keptFlags()
// and, for other rules than the chip's:
//   M6809Rules rules()
//
// Apart from that step, an action makes all of its reads before its first write, and before any change to the
// state that would not bear repeating. So a bus that cannot answer a read yet may copy the state, undo the
// step, and start the action again later.
template <class Bus>
class M6809 {
 public:
  M6809(M6809State& state, Bus& bus) : r_(state), bus_(bus), cc_(flagsFor(bus)) {}

  // One instruction, one interrupt entry, or one cycle of sleep, given the asserted lines.
  void step(unsigned lines = 0) {
    const M6809Action action = nextAction(r_, lines);
    action == M6809Action::Execute ? execute() : respond(action);
  }

  // Any action other than Execute.
  void respond(M6809Action action);

  void execute() {
    begin();
    dispatch();
    finish();
  }

 private:
  using Unary = uint8_t (*)(Flags&, uint8_t);
  static constexpr unsigned kNoOperation = 0x312;  // no real opcode; its row has no operand
  enum Vector : uint16_t {
    kSwi3 = 0xFFF2,
    kSwi2 = 0xFFF4,
    kFirq = 0xFFF6,
    kIrq = 0xFFF8,
    kSwi = 0xFFFA,
    kNmi = 0xFFFC,
    kReset = 0xFFFE
  };

  void begin() {
    pc_ = r_.pc;
    if constexpr (!KeepsFlags<Bus>) cc_ = Flags(r_.cc);
  }
  void finish() {
    r_.pc = pc_;
    if constexpr (!KeepsFlags<Bus>) r_.cc = cc_.byte();
  }

  // Addressing
  uint8_t fetch() { return bus_.fetch(pc_++); }
  uint16_t fetchWord();
  void prefetch(int ahead = 0);
  uint8_t read(uint16_t address) { return bus_.read(address); }
  uint16_t readWord(uint16_t address);
  uint16_t operandAddress(unsigned opcode);
  uint16_t direct();
  uint16_t extended();
  uint16_t indexed();
  uint16_t plainlyIndexed(unsigned postbyte);
  void stepIndex(uint16_t M6809State::*index, int by);
  uint16_t withOffset(uint16_t base, unsigned postbyte);

  // Instructions
  void dispatch();
  void operate(unsigned opcode, uint16_t address);
  unsigned opcodeAfterPrefix(unsigned page);
  unsigned unassignedOpcode(unsigned opcode);
  void halt();
  M6809Rules rules() const {
    if constexpr (requires { bus_.rules(); }) return bus_.rules();
    return {};
  }
  void heedInterrupts() {
    if constexpr (requires { bus_.heedInterrupts(); }) bus_.heedInterrupts();
  }
  void replaceFlags(uint8_t flags) {
    cc_ = Flags(flags);
    heedInterrupts();
  }
  void sleep(M6809State::Sleep kind) {
    r_.sleep = kind;
    heedInterrupts();
  }
  void undocumented() { bus_.undocumented(r_.pc); }
  unsigned carry() const { return cc_.carry(); }
  void load(uint8_t& target, uint8_t value) { target = alu::pass(cc_, value); }
  void load(uint16_t& target, uint16_t value) { target = alu::pass(cc_, value); }
  void loadD(uint16_t value) { r_.setD(alu::pass(cc_, value)); }
  void store(uint8_t value, uint16_t address) { bus_.write(address, alu::pass(cc_, value)); }
  void storeWord(uint16_t source, uint16_t address);
  void storeImmediate(uint16_t value);
  void add(uint8_t& target, uint8_t value, unsigned in = 0) { target = alu::add(cc_, target, value, in); }
  void sub(uint8_t& target, uint8_t value, unsigned in = 0) {
    target = alu::subtract(cc_, target, value, in);
  }
  void compare(uint8_t left, uint8_t right) { alu::subtract(cc_, left, right); }
  void bitAnd(uint8_t& target, uint8_t value) { load(target, target & value); }
  void bitOr(uint8_t& target, uint8_t value) { load(target, target | value); }
  void bitXor(uint8_t& target, uint8_t value) { load(target, target ^ value); }
  void bitTest(uint8_t left, uint8_t right) { alu::pass<uint8_t>(cc_, left & right); }
  uint16_t addWord(uint16_t left, uint16_t right);
  uint16_t subWord(uint16_t left, uint16_t right);
  template <Unary kOperation>
  void modify(uint16_t address);
  template <Unary kOperation>
  void modifyRegister(uint8_t& target);
  void test(uint16_t address);
  void testRegister(uint8_t value);
  void loadAddress(uint16_t& target, uint16_t address);
  void loadAddressSettingZero(uint16_t& target, uint16_t address);
  void multiply();
  void signExtend();
  void changeFlags(bool set);
  void shiftFlags();
  void transfer(bool exchange);
  uint16_t registerByCode(unsigned code) const;
  void setRegisterByCode(unsigned code, uint16_t value);

  // Control flow and stacks
  void branch(unsigned condition);
  void longBranch(unsigned condition);
  void call(uint16_t target);
  void branchToSubroutine(uint16_t offset, int idleCycles);
  void jumpToSubroutine(uint16_t target);
  void forEachPushed(uint16_t other, uint8_t mask, auto put);
  void forEachPulled(uint8_t& flags, uint16_t& other, uint8_t mask, auto take);
  void pushRegisters(uint16_t& stack, uint16_t other, uint8_t mask);
  uint16_t pullRegisters(uint16_t stack, uint16_t& other, uint8_t mask);
  void push(bool userStack);
  void pull(bool userStack);
  void returnFromSubroutine();
  void returnFromInterrupt();
  void softwareInterrupt(unsigned opcode);
  void hardwareInterrupt(Vector vector, uint8_t masks);
  void takeVector(Vector vector);
  void clearAndWait();

  M6809State& r_;
  Bus& bus_;
  // The state's PC stays as it was at the start of an action until its end.
  uint16_t pc_ = 0;
  FlagsFor<Bus> cc_;
};

}  // namespace qixlab

#include "cpu_model/m6809/addressing.h"
#include "cpu_model/m6809/control_flow.h"
#include "cpu_model/m6809/dispatch.h"
#include "cpu_model/m6809/instructions.h"
#include "cpu_model/m6809/prefixes.h"
