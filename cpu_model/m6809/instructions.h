// The 6809's data instructions, from the cycle after the operand's address is known.
#pragma once

#include "cpu_model/m6809/cpu.h"

namespace qixlab {

template <class Bus>
inline void M6809<Bus>::storeWord(uint16_t source, uint16_t address) {
  const uint16_t value = alu::pass(cc_, source);
  if constexpr (requires { bus_.writeWord(address, value); }) return bus_.writeWord(address, value);
  bus_.write(address, value >> 8);
  bus_.write(address + 1, value);
}

// Undocumented: only the low byte lands, on the operand's second byte.
template <class Bus>
inline void M6809<Bus>::storeImmediate(uint16_t value) {
  undocumented();
  fetch();
  bus_.write(pc_++, alu::pass(cc_, value));
}

template <class Bus>
inline uint16_t M6809<Bus>::addWord(uint16_t left, uint16_t right) {
  prefetch();
  return alu::addWord(cc_, left, right);
}

template <class Bus>
inline uint16_t M6809<Bus>::subWord(uint16_t left, uint16_t right) {
  prefetch();
  return alu::subtract(cc_, left, right);
}

template <class Bus>
template <typename M6809<Bus>::Unary kOperation>
inline void M6809<Bus>::modify(uint16_t address) {
  const uint8_t value = read(address);
  prefetch();
  bus_.write(address, kOperation(cc_, value));
}

template <class Bus>
template <typename M6809<Bus>::Unary kOperation>
inline void M6809<Bus>::modifyRegister(uint8_t& target) {
  prefetch();
  target = kOperation(cc_, target);
}

template <class Bus>
inline void M6809<Bus>::test(uint16_t address) {
  alu::pass(cc_, read(address));
  bus_.idle(2);
}

template <class Bus>
inline void M6809<Bus>::testRegister(uint8_t value) {
  alu::pass(cc_, value);
  bus_.idle(1);
}

template <class Bus>
inline void M6809<Bus>::loadAddress(uint16_t& target, uint16_t address) {
  target = address;
  bus_.idle(1);
}

template <class Bus>
inline void M6809<Bus>::loadAddressSettingZero(uint16_t& target, uint16_t address) {
  loadAddress(target, address);
  cc_.setZeroOnly(address);
}

template <class Bus>
inline void M6809<Bus>::multiply() {
  prefetch();
  r_.setD(r_.a * r_.b);
  cc_.setZeroOnly(r_.d());
  cc_.setCarry(r_.b >> 7);
  bus_.idle(9);
}

template <class Bus>
inline void M6809<Bus>::signExtend() {
  prefetch();
  r_.a = (r_.b & 0x80) != 0 ? 0xFF : 0;
  cc_.setResult(r_.b);
}

// ORCC and ANDCC.
template <class Bus>
inline void M6809<Bus>::changeFlags(bool set) {
  const uint8_t mask = fetch();
  prefetch();
  replaceFlags(set ? cc_.byte() | mask : cc_.byte() & mask);
}

// Undocumented opcode 18: CC is masked by the next opcode and moves left, with Z copied into V.
template <class Bus>
inline void M6809<Bus>::shiftFlags() {
  undocumented();
  const unsigned kept = cc_.byte() & bus_.fetch(pc_);
  replaceFlags(kept << 1 | (cc_.zero() ? flag::kOverflow : 0));
}

template <class Bus>
inline uint16_t M6809<Bus>::registerByCode(unsigned code) const {
  switch (code) {
    case 0x0: return r_.d();
    case 0x1: return r_.x;
    case 0x2: return r_.y;
    case 0x3: return r_.u;
    case 0x4: return r_.s;
    case 0x5: return pc_;
    case 0x8: return 0xFF00 | r_.a;
    case 0x9: return 0xFF00 | r_.b;
    case 0xA: return 0xFF00 | cc_.byte();
    case 0xB: return 0xFF00 | r_.dp;
    default: return 0xFFFF;
  }
}

template <class Bus>
inline void M6809<Bus>::setRegisterByCode(unsigned code, uint16_t value) {
  switch (code) {
    case 0x0: r_.setD(value); break;
    case 0x1: r_.x = value; break;
    case 0x2: r_.y = value; break;
    case 0x3: r_.u = value; break;
    case 0x4: r_.s = value; break;
    case 0x5: pc_ = value; break;
    case 0x8: r_.a = value; break;
    case 0x9: r_.b = value; break;
    case 0xA: replaceFlags(value); break;
    case 0xB: r_.dp = value; break;
    default: break;
  }
}

// TFR and EXG.
template <class Bus>
inline void M6809<Bus>::transfer(bool exchange) {
  const uint8_t codes = fetch();
  uint16_t source = registerByCode(codes >> 4);
  const uint16_t target = registerByCode(codes & 0x0F);
  const bool fromCcOrDp = codes >> 4 == 0xA || codes >> 4 == 0xB;
  if (fromCcOrDp && rules().ccAndDpFillBothBytes) source = (source & 0xFF) * 0x0101;
  setRegisterByCode(codes & 0x0F, source);
  if (exchange) setRegisterByCode(codes >> 4, target);
  bus_.idle(exchange ? 6 : 4);
}

}  // namespace qixlab
