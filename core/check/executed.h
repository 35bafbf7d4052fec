// One step of a CPU as the rules see it: what it was, and all that it touched.
#pragma once

#include <span>

#include "core/board/address_map.h"
#include "core/check/fault.h"
#include "core/check/operation.h"
#include "cpu_model/m6809/state.h"

namespace qixlab::check {

// The bytes of shared RAM and of each CPU's own, numbered as one array.
namespace cell {
inline constexpr int kNone = -1;
inline constexpr int kPerBlock = 0x400;
inline constexpr int kCount = 4 * kPerBlock;
inline constexpr int kFirstOfNvram = 2 * kPerBlock;

constexpr int in(CpuId cpu, BusDevice device, uint16_t address) {
  if (device == BusDevice::OwnRam) return (1 + cpuIndex(cpu)) * kPerBlock + address % kPerBlock;
  return device == BusDevice::SharedRam ? address % kPerBlock : kNone;
}
constexpr int at(CpuId cpu, uint16_t address) { return in(cpu, deviceAt(cpu, address), address); }
constexpr bool isShared(int cell) { return cell >= 0 && cell < kPerBlock; }
}  // namespace cell

// The part of NVRAM that a real board writes only while the coin door is open.
inline constexpr BusRange kDoorGuarded{0x8700, 0x87FF, BusDevice::OwnRam};

// A bit for each BusDevice.
using Devices = uint32_t;
template <class... Each>
constexpr Devices devices(Each... each) {
  return ((Devices{1} << static_cast<unsigned>(each)) | ...);
}
inline constexpr Devices kRam = devices(BusDevice::OwnRam, BusDevice::SharedRam);

// A read or write of data, dummy ones included.
struct Touch {
  uint16_t address;
  int16_t cell;
  uint16_t pixel;  // for BusDevice::VideoRam, which here includes the latch's pixel
  BusDevice device;
  bool write;
  uint8_t value;
  uint8_t old;    // what a write replaced, in video RAM or the CPU's own
  uint8_t cycle;  // of a 6809's step, from 1
};

struct Executed : Spot {
  static constexpr size_t kMostTouches = 16;

  Operation operation;
  M6809Action action = M6809Action::Execute;
  bool undocumented = false;
  uint8_t length = 0;
  std::array<uint8_t, 8> bytes{};
  uint8_t afterOpcode = 0;  // an index into those
  uint16_t next = 0;        // PC
  // The address of the byte last pushed. On the 6802 that is S + 1.
  uint16_t stackBefore = 0;
  uint16_t stackAfter = 0;
  uint8_t a = 0;  // these four as they were before
  uint8_t b = 0;
  uint8_t dp = 0;
  uint8_t masks = 0;  // E, F and I, in their bits of CC
  uint8_t masksAfter = 0;
  Cycles stampBase = 0;  // plus a touch's cycle, its stamp
  Devices read = 0;
  Devices written = 0;
  size_t count = 0;
  std::array<Touch, kMostTouches> all{};

  Verb verb() const { return operation.verb; }
  std::span<const Touch> touches() const { return std::span(all).first(count); }
  Cycles stampOf(const Touch& touch) const { return stampBase + touch.cycle; }
  bool fellThrough() const { return next == static_cast<uint16_t>(pc + length) && length != 0; }

  // A postbyte, a mask or an 8-bit operand.
  uint8_t postbyte() const { return operation.impliedByte != 0 ? operation.impliedByte : bytes[afterOpcode]; }
  uint16_t immediateWord() const { return bytes[afterOpcode] << 8 | bytes[afterOpcode + 1]; }
  bool namesItsAddress() const { return operation.mode == Mode::Direct || operation.mode == Mode::Extended; }
  bool isIndirect() const {
    return operation.mode == Mode::Indexed && cpu != CpuId::Sound && (postbyte() & 0x90) == 0x90;
  }
  // Register::Pc where the address depends on no other.
  Register indexRegister() const {
    if (operation.mode != Mode::Indexed) return Register::Pc;
    if (cpu == CpuId::Sound) return Register::X;
    return (postbyte() & 0x8C) == 0x8C ? Register::Pc : static_cast<Register>(1 + (postbyte() >> 5 & 3));
  }
  // What it touched after finding its operand's address.
  std::span<const Touch> operand() const { return touches().subspan(isIndirect() && count >= 2 ? 2 : 0); }
  // A pull or a return, without the 6809's dummy read after it.
  std::span<const Touch> pulled() const { return touches().first(cpu == CpuId::Sound ? count : count - 1); }

  // Whether its accesses go where S points, as part of a push, a pull, a call, a return or an interrupt.
  bool usesStack() const {
    return verb() >= Verb::Call ||
           ((verb() == Verb::Push || verb() == Verb::Pull) && operation.target == Register::S);
  }
  bool returns() const {
    return verb() == Verb::Return || verb() == Verb::ReturnFromInterrupt ||
           (verb() == Verb::Pull && operation.target == Register::S && (postbyte() & 0x80) != 0);
  }
  // CWAI or WAI with every interrupt masked: what it pushes is never needed.
  bool halts() const {
    const uint8_t every = cpu == CpuId::Sound ? flag::kIrqMask : flag::kIrqMask | flag::kFirqMask;
    return verb() == Verb::Wait && (masksAfter & every) == every;
  }
  // Whether it gives that register a value that does not follow from its last.
  bool loads(Register which) const;
};

inline bool Executed::loads(Register which) const {
  const auto from = static_cast<Register>(postbyte() >> 4), to = static_cast<Register>(postbyte() & 0x0F);
  switch (verb()) {
    case Verb::Load: return operation.target == which;
    case Verb::LoadAddress:
      return operation.target == which && operation.source != which &&
             (indexRegister() != which || isIndirect());
    case Verb::Transfer: return to == which;
    case Verb::Exchange: return to == which || from == which;
    case Verb::Pull: return (postbyte() & 0x40) != 0 && operation.target != which;  // for S and U
    default: return false;
  }
}

}  // namespace qixlab::check
