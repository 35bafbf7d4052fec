// Where undefined bits come from, and which uses of them are faults.
#include "core/check/undefined_values.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/check/value_flow.h"

namespace qixlab::check {
namespace {

using Cause = Undefined::Cause;

// A program tests what was kept once. What it goes on testing for this many frames, it takes for a variable.
constexpr int kFramesToRely = 8;

}  // namespace

UndefinedValues::UndefinedValues(const BoardState& state) {
  if (state.frame != 0) {
    drawn_.set();
    return;
  }
  std::ranges::fill(memory_, Undefined{0xFF});
  // NVRAM that holds anything was written by an earlier run. The guarded part is the operator's to write.
  const bool blank = state.nvram == Nvram{};
  for (int offset = 0; offset < cell::kPerBlock; ++offset) {
    const bool guarded = offset >= kDoorGuarded.first % cell::kPerBlock;
    memory_[cell::kFirstOfNvram + offset] =
        blank && !guarded ? Undefined{0xFF, Cause::BlankNvram} : Undefined{};
  }
}

void UndefinedValues::follow(const Executed& step, bool excused, Findings& findings) {
  Flow(*this, step, excused, findings).run();
  anyInRegisters_[cpuIndex(step.cpu)] = std::ranges::any_of(
      registers_[cpuIndex(step.cpu)], [](const Undefined& value) { return value.bits != 0; });
}

// The program has looked at what it read from NVRAM, and knows what to make of it.
void UndefinedValues::vetNvram() {
  const auto vet = [](Undefined& value) {
    if (value.cause != Cause::BlankNvram || value.has(Undefined::kChanged)) return;
    if (value.has(Undefined::kRead)) value.bits = 0;
    if (value.framesRead != 0) value.history |= Undefined::kVetted;
  };
  std::ranges::for_each(memory_, vet);
  for (Registers& registers : registers_) std::ranges::for_each(registers, vet);
}

Undefined UndefinedValues::Flow::load(const Touch& touch) {
  const auto readNow = [&](Cause cause) {
    return Undefined{0xFF, cause, Undefined::kRead, touch.address, 0, step_};
  };
  if (excused_) return {};
  if (touch.device == BusDevice::VideoRam)
    return values_.drawn_[touch.pixel] ? Undefined{} : readNow(Cause::NeverDrawn);
  if ((devices(touch.device) & kUndrivenDevices) != 0) return readNow(Cause::Unmapped);
  if (touch.cell == cell::kNone) return {};

  Undefined& held = values_.memory_[touch.cell];
  if (!held || held.has(Undefined::kRead)) return held;
  Undefined value = readNow(held.cause);
  if (held.cause != Cause::BlankNvram) return value;
  if (held.has(Undefined::kVetted) && held.origin.pc != step_.pc) return {};
  if (held.framesRead == 0 || held.origin.frame != step_.frame)
    held.framesRead = std::min(held.framesRead + 1, kFramesToRely);
  held.origin = step_;
  if (held.framesRead == kFramesToRely && step_.namesItsAddress()) value.history |= Undefined::kRelied;
  // A loop that reads it again, as to copy or draw it, may count on the test.
  return held.has(Undefined::kVetted) && !value.has(Undefined::kRelied) ? Undefined{} : value;
}

void UndefinedValues::Flow::store(const Touch& touch, const Undefined& value) {
  constexpr Devices kDeafToValues =
      devices(BusDevice::Nothing, BusDevice::Rom, BusDevice::Firq, BusDevice::ScanLine);
  if (touch.cell != cell::kNone) {
    Undefined& held = values_.memory_[touch.cell] = value;
    if (touch.cell == cell::at(value.origin.cpu, value.address)) held.history |= Undefined::kChanged;
  } else if (touch.device == BusDevice::VideoRam) {
    // What was under a sprite may be put back, and a stack may lie in video RAM.
    const bool movesPixel = value && value.cause == Cause::NeverDrawn;
    values_.drawn_[touch.pixel] = !movesPixel;
    if (!movesPixel && !step_.usesStack()) use(value, Use::Output, touch.address);
  } else if ((devices(touch.device) & kDeafToValues) == 0) {
    const bool spare = touch.device == BusDevice::PixelLatch && (touch.address & 2) == 0;
    if (!spare) use(value, Use::Output, touch.address);
  }
}

// A signature, a checksum or a range check of NVRAM; a signature that tells a warm start; or a wait for the
// other CPU's password.
bool UndefinedValues::Flow::isTestOfKeptData(const Undefined& flags) {
  if (flags.cause == Cause::BlankNvram && flags.has(Undefined::kSummed)) return true;
  if (flags.has(Undefined::kChanged)) return false;
  const uint8_t condition = step_.bytes[step_.afterOpcode - 1] & 0x0F;
  const bool ofEquality = condition == 0x6 || condition == 0x7;
  if (flags.cause == Cause::BlankNvram && flags.has(Undefined::kCompared) && !flags.has(Undefined::kRelied))
    return true;
  if (!ofEquality || (flags.cause != Cause::NeverWritten && flags.cause != Cause::BlankNvram)) return false;
  const bool waits = cell::isShared(cell::at(step_.cpu, flags.address)) && step_.next == flags.origin.pc;
  return flags.has(Undefined::kAgainstMagicWord) || (waits && flags.has(Undefined::kAgainstMagicByte));
}

void UndefinedValues::Flow::use(const Undefined& value, Use how, uint16_t device) {
  if (!value) return;
  if (how == Use::Branch && isTestOfKeptData(value)) {
    if (value.cause == Cause::BlankNvram) values_.vetNvram();
    return;
  }
  const FaultKind kind = value.cause == Cause::Unmapped     ? FaultKind::UnmappedRead
                         : value.cause == Cause::UnderStack ? FaultKind::StackOverflow
                                                            : FaultKind::Uninitialised;
  findings_.report({kind, value.origin, step_, value.address}, [&] {
    const ProgramFacts& facts = findings_.facts();
    const std::string name = facts.nameOf(value.origin.cpu, value.address);
    const std::array sources{
        fmt::format("This reads {}, which was never written", name),
        fmt::format("This reads {}, which was never written, and the NVRAM was blank", name),
        std::string("This reads a pixel that was never written"),
        fmt::format("This reads {}, where nothing answers", name),
        fmt::format("The stack grows over the variable at {}", name)};
    const std::array uses{std::string("decides the branch"), std::string("makes an address"),
                          std::string("decides a jump"),
                          latch::pixelAt(0, device) != latch::kNoPixel && step_.cpu == CpuId::Video
                              ? std::string("is drawn")
                              : fmt::format("is stored to ${:04X}", device)};
    const bool here = step_.cpu == value.origin.cpu && step_.pc == value.origin.pc;
    return fmt::format("{}. The value {}{}.", sources[static_cast<size_t>(value.cause)],
                       uses[static_cast<size_t>(how)], here ? "" : " at " + facts.placeOf(step_));
  });
}

}  // namespace qixlab::check
