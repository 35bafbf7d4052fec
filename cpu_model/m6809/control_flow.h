// The 6809's branches, calls, stacks and interrupts.
#pragma once

#include "cpu_model/m6809/cpu.h"
#include "cpu_model/opcodes/host_branch.h"

namespace qixlab {

namespace stacked {
inline constexpr uint8_t kCc = 0x01;
inline constexpr uint8_t kPc = 0x80;
inline constexpr uint8_t kAll = 0xFF;

inline constexpr uint8_t kBitsInNibble[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};

// The upper four bits stand for 16-bit registers.
constexpr int bytesOf(uint8_t mask) { return 2 * kBitsInNibble[mask >> 4] + kBitsInNibble[mask & 0x0F]; }
}  // namespace stacked

template <class Bus>
inline void M6809<Bus>::respond(M6809Action action) {
  begin();
  switch (action) {
    case M6809Action::Execute: break;
    case M6809Action::LeaveSync: r_.sleep = M6809State::Sleep::Awake; [[fallthrough]];
    case M6809Action::Sleep: bus_.pause(); break;
    case M6809Action::Reset:
      takeVector(kReset);
      r_.sleep = M6809State::Sleep::Awake;
      break;
    case M6809Action::FreeRun: fetch(); break;
    case M6809Action::Irq: hardwareInterrupt(kIrq, flag::kIrqMask); break;
    case M6809Action::Firq: hardwareInterrupt(kFirq, flag::kIrqMask | flag::kFirqMask); break;
    case M6809Action::Nmi: hardwareInterrupt(kNmi, flag::kIrqMask | flag::kFirqMask); break;
  }
  finish();
}

template <class Bus>
inline void M6809<Bus>::branch(unsigned condition) {
  const auto offset = static_cast<int8_t>(fetch());
  bus_.idle(1);
  if (!alu::branchTaken(cc_, condition)) return;
  keepHostBranch();
  pc_ += offset;
}

template <class Bus>
inline void M6809<Bus>::longBranch(unsigned condition) {
  const uint16_t offset = fetchWord();
  const bool taken = alu::branchTaken(cc_, condition);
  bus_.idle(taken ? 2 : 1);
  if (taken) pc_ += offset;
}

template <class Bus>
inline void M6809<Bus>::call(uint16_t target) {
  pushRegisters(r_.s, r_.u, stacked::kPc);
  pc_ = target;
}

template <class Bus>
inline void M6809<Bus>::branchToSubroutine(uint16_t offset, int idleCycles) {
  bus_.idle(idleCycles);
  call(pc_ + offset);
}

template <class Bus>
inline void M6809<Bus>::jumpToSubroutine(uint16_t target) {
  prefetch();
  bus_.idle(1);
  call(target);
}

template <class Bus>
inline void M6809<Bus>::pushRegisters(uint16_t& stack, uint16_t other, uint8_t mask) {
  const int count = stacked::bytesOf(mask);
  const uint16_t top = stack;
  uint8_t* run = nullptr;
  if constexpr (requires { bus_.writeRun(top, count); }) run = bus_.writeRun(top - count, count);
  if (run != nullptr) {
    forEachPushed(other, mask, [end = run + count](uint8_t value) mutable { *--end = value; });
  } else {
    forEachPushed(other, mask,
                  [&bus = bus_, address = top](uint8_t value) mutable { bus.write(--address, value); });
  }
  stack = top - count;
}

template <class Bus>
inline void M6809<Bus>::forEachPushed(uint16_t other, uint8_t mask, auto put) {
  const auto putWord = [&](uint16_t value) {
    put(value);
    put(value >> 8);
  };
  if ((mask & 0x80) != 0) putWord(pc_);
  if ((mask & 0x40) != 0) putWord(other);
  if ((mask & 0x20) != 0) putWord(r_.y);
  if ((mask & 0x10) != 0) putWord(r_.x);
  if ((mask & 0x08) != 0) put(r_.dp);
  if ((mask & 0x04) != 0) put(r_.b);
  if ((mask & 0x02) != 0) put(r_.a);
  if ((mask & 0x01) != 0) put(cc_.byte());
}

// Returns the new top of the stack. The pointer itself and CC change only after the last read.
template <class Bus>
inline uint16_t M6809<Bus>::pullRegisters(uint16_t stack, uint16_t& other, uint8_t mask) {
  const int count = stacked::bytesOf(mask);
  const uint8_t* run = nullptr;
  // One more byte is read, and not used.
  if constexpr (requires { bus_.readRun(stack, count); }) run = bus_.readRun(stack, count + 1);
  uint8_t flags = 0;
  if (run != nullptr) {
    forEachPulled(flags, other, mask, [run]() mutable { return *run++; });
  } else {
    forEachPulled(flags, other, mask,
                  [&bus = bus_, address = stack]() mutable { return bus.read(address++); });
    read(stack + count);
  }
  if ((mask & stacked::kCc) != 0) replaceFlags(flags);
  return stack + count;
}

template <class Bus>
inline void M6809<Bus>::forEachPulled(uint8_t& flags, uint16_t& other, uint8_t mask, auto take) {
  const auto takeWord = [&] {
    const uint8_t high = take();
    return high << 8 | take();
  };
  if ((mask & 0x01) != 0) flags = take();
  if ((mask & 0x02) != 0) r_.a = take();
  if ((mask & 0x04) != 0) r_.b = take();
  if ((mask & 0x08) != 0) r_.dp = take();
  if ((mask & 0x10) != 0) r_.x = takeWord();
  if ((mask & 0x20) != 0) r_.y = takeWord();
  if ((mask & 0x40) != 0) other = takeWord();
  if ((mask & 0x80) != 0) pc_ = takeWord();
}

template <class Bus>
inline void M6809<Bus>::push(bool userStack) {
  uint16_t& stack = userStack ? r_.u : r_.s;
  const uint8_t mask = fetch();
  bus_.idle(2);
  read(stack);
  pushRegisters(stack, userStack ? r_.s : r_.u, mask);
}

template <class Bus>
inline void M6809<Bus>::pull(bool userStack) {
  uint16_t& stack = userStack ? r_.u : r_.s;
  const uint8_t mask = fetch();
  bus_.idle(2);
  stack = pullRegisters(stack, userStack ? r_.s : r_.u, mask);
}

template <class Bus>
inline void M6809<Bus>::returnFromSubroutine() {
  prefetch();
  r_.s = pullRegisters(r_.s, r_.u, stacked::kPc);
}

template <class Bus>
inline void M6809<Bus>::returnFromInterrupt() {
  prefetch();
  const uint8_t flags = read(r_.s);
  const uint8_t rest = (flags & flag::kEntire) != 0 ? stacked::kAll - stacked::kCc : stacked::kPc;
  r_.s = pullRegisters(r_.s + 1, r_.u, rest);
  replaceFlags(flags);
}

template <class Bus>
inline void M6809<Bus>::takeVector(Vector vector) {
  bus_.idle(1);
  pc_ = readWord(vector);
  bus_.idle(1);
}

// The opcode before each SWI is an undocumented twin, which leaves the flags alone.
template <class Bus>
inline void M6809<Bus>::softwareInterrupt(unsigned opcode) {
  static constexpr Vector kVectors[3][2] = {{kReset, kSwi}, {kSwi2, kSwi2}, {kFirq, kSwi3}};
  const bool documented = (opcode & 1) != 0;
  if (!documented) undocumented();
  prefetch();
  bus_.idle(1);
  if (documented) cc_.setMasks(0, flag::kEntire);
  pushRegisters(r_.s, r_.u, stacked::kAll);
  if (opcode == 0x3F) cc_.setMasks(0, flag::kIrqMask | flag::kFirqMask);
  takeVector(kVectors[opcode >> 8][opcode & 1]);
}

template <class Bus>
inline void M6809<Bus>::hardwareInterrupt(Vector vector, uint8_t masks) {
  if (r_.sleep != M6809State::Sleep::Cwai) {  // CWAI has stacked everything already
    prefetch();
    prefetch();
    bus_.idle(1);
    const bool entire = vector != kFirq;
    cc_.setMasks(flag::kEntire, entire ? flag::kEntire : 0);
    pushRegisters(r_.s, r_.u, entire ? stacked::kAll : stacked::kPc | stacked::kCc);
  }
  r_.sleep = M6809State::Sleep::Awake;
  cc_.setMasks(0, masks);
  takeVector(vector);
}

// Undocumented: a test mode, in which the address bus counts upwards for ever.
template <class Bus>
inline void M6809<Bus>::halt() {
  undocumented();
  if (rules().haltingOpcodesHalt) sleep(M6809State::Sleep::Halted);
}

template <class Bus>
inline void M6809<Bus>::clearAndWait() {
  changeFlags(false);
  bus_.idle(1);
  cc_.setMasks(0, flag::kEntire);
  pushRegisters(r_.s, r_.u, stacked::kAll);
  sleep(M6809State::Sleep::Cwai);
}

}  // namespace qixlab
