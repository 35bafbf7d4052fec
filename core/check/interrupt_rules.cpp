#include "core/check/interrupt_rules.h"

#include <fmt/format.h>

#include <utility>

namespace qixlab::check {
namespace {

// MAME's 6802 can take one interrupt twice.
constexpr int kEntriesUnanswered = 3;
constexpr int kEntriesOfAFlood = 50;  // in one frame, each straight after the last

bool isArmed(uint8_t control) { return (control & PiaSide::kC1Interrupts) != 0; }

std::string howToAcknowledge(CpuId cpu, bool fast, bool sideB) {
  if (fast) return "Any access to $8C01 does that";
  const uint16_t pia = cpu == CpuId::Sound ? rangeOf(CpuId::Sound, BusDevice::SoundPia).first
                                           : rangeOf(CpuId::Data, BusDevice::SoundPia).first;
  return fmt::format("Reading ${:04X} does that, while bit 2 of ${:04X} is set", pia + 2 * sideB,
                     pia + 2 * sideB + 1);
}

}  // namespace

InterruptRules::InterruptRules(const BoardState& state) : dataFirqRaised_(state.dataCpu.firq) {
  const SoundState& sound = state.sound;
  cpus_[cpuIndex(CpuId::Data)].controls = {sound.dataSidePia.a.control, sound.dataSidePia.b.control};
  cpus_[cpuIndex(CpuId::Sound)].controls = {sound.soundSidePia.a.control, sound.soundSidePia.b.control};
}

void InterruptRules::noteAccesses(const Executed& step) {
  OfCpu& cpu = cpus_[cpuIndex(step.cpu)];
  for (const Touch& touch : step.touches()) {
    const bool odd = (touch.address & 1) != 0;
    if (touch.device == BusDevice::Firq && odd) {
      if (step.cpu == CpuId::Data && std::exchange(dataFirqRaised_, false)) cpu.irq.syncs = 0;
      cpu.firq = {};
    } else if (touch.device == BusDevice::Firq) {
      dataFirqRaised_ = dataFirqRaised_ || step.cpu == CpuId::Video;
    } else if (touch.device == BusDevice::SoundPia) {
      const size_t side = touch.address >> 1 & 1;
      uint8_t& control = cpu.controls[side];
      const bool wasArmed = isArmed(control);
      if (odd && touch.write) control = touch.value;
      const bool readsPort = !odd && !touch.write && (control & PiaSide::kDataSelected) != 0;
      if (readsPort) cpu.entriesSinceRead[side] = 0;
      if (wasArmed && (readsPort || !isArmed(control))) cpu.irq = {};
    }
  }
}

void InterruptRules::checkEntry(const Executed& step, const Spot& previous, Findings& findings) {
  OfCpu& cpu = cpus_[cpuIndex(step.cpu)];
  if (step.verb() == Verb::ReturnFromInterrupt) cpu.lastRti = step.time;
  if (step.verb() == Verb::LeaveSync) {
    const bool fast = step.cpu == CpuId::Video || dataFirqRaised_;
    if (++(fast ? cpu.firq : cpu.irq).syncs < kEntriesUnanswered) return;
    return findings.report({FaultKind::Unacknowledged, previous}, [&] {
      return fmt::format("This SYNC no longer waits, because {} is never acknowledged. {}.",
                         fast ? "FIRQ" : "IRQ", howToAcknowledge(step.cpu, fast, isArmed(cpu.controls[1])));
    });
  }
  if (step.verb() != Verb::Interrupt) return;

  const bool fast = step.action == M6809Action::Firq;
  const bool afterRti = cpu.lastRti == previous.time;
  bool unanswered = ++(fast ? cpu.firq : cpu.irq).entries >= kEntriesUnanswered;
  bool sideB = isArmed(cpu.controls[1]);
  if (!afterRti || std::exchange(cpu.frame, step.frame) != step.frame) cpu.entriesSinceRead = {};
  for (const size_t side : {0, 1}) {
    if (fast || step.cpu != CpuId::Data || !isArmed(cpu.controls[side]) ||
        ++cpu.entriesSinceRead[side] < kEntriesOfAFlood)
      continue;
    unanswered = true;
    sideB = side == 1;
  }
  // An interrupt that restarts the program has been blamed for its vector.
  if (!unanswered || step.next == findings.facts().vector(step.cpu, 0xFFFE)) return;
  Spot handler = step;
  handler.pc = step.next;
  findings.report({FaultKind::Unacknowledged, afterRti ? previous : handler, step, step.next}, [&] {
    return fmt::format("The {} handler at {} {} without acknowledging it, so it is taken again. {}.",
                       fast ? "FIRQ" : "IRQ", findings.facts().placeOf(handler),
                       afterRti ? "returns" : "lets it in", howToAcknowledge(step.cpu, fast, sideB));
  });
}

}  // namespace qixlab::check
