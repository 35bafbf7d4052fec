#include "core/check/bus_rules.h"

#include <fmt/format.h>

#include <utility>

namespace qixlab::check {
namespace {

constexpr int kReadsOfPolling = 200;  // in one frame, which is about 1% of the video CPU's time

}  // namespace

void BusRules::beginFrame(const BoardState& state) {
  doorOpen_ = (state.controls & control::kDoor) != 0;
  monitor_ = state.video.monitor;
  paletteWasUntimely_ =
      std::exchange(untimelyAccesses_, state.paletteAccessesInPicture) != state.paletteAccessesInPicture;
  polls_.clear();
}

bool BusRules::reportDirectPage(const Executed& step, UndefinedValues& values, Findings& findings) {
  const ProgramFacts& facts = findings.facts();
  const AssembledLine& line = *facts.lineAt(step.cpu, step.pc);
  const uint16_t meant = line.directOperand.value_or(0), reached = step.dp << 8 | (meant & 0xFF);
  // With no SETDP, < may be meant to pick a variable's twin on whichever page is current.
  if (!line.directPage && cell::at(step.cpu, reached) != cell::kNone &&
      cell::at(step.cpu, meant) != cell::kNone)
    return false;
  findings.report({FaultKind::DirectPage, step}, [&] {
    return fmt::format(
        "DP is ${:02X}{}, so this reaches ${:04X} in place of {}.", step.dp,
        line.directPage == meant >> 8 ? fmt::format(", not the ${:02X} that SETDP promised", meant >> 8) : "",
        reached, facts.nameOf(step.cpu, meant));
  });
  for (const Touch& touch : step.touches()) {
    const int index = cell::at(step.cpu, touch.address - reached + meant);
    if (touch.write && index != cell::kNone) values.markWritten(index);
  }
  return true;
}

std::optional<std::string> BusRules::noteOnStack(const Executed& step, const StackRules& stacks,
                                                 const ProgramFacts& facts) {
  if (!step.usesStack()) return "";
  const Spot& load = stacks.loadOf(step.cpu);
  if (!badStacks_.emplace(step.cpu, load.pc).second) return std::nullopt;
  return fmt::format(" S was loaded at {}.", facts.placeOf(load));
}

void BusRules::checkStores(const Executed& step, const StackRules& stacks, Findings& findings) {
  const ProgramFacts& facts = findings.facts();
  for (const Touch& touch : step.touches()) {
    const bool toRom = touch.device == BusDevice::Rom;
    if (!touch.write || !(toRom || touch.device == BusDevice::Nothing || touch.device == BusDevice::ScanLine))
      continue;
    if (facts.isReservedPastRam(step.cpu, touch.address)) continue;
    const std::optional<std::string> note = noteOnStack(step, stacks, facts);
    if (!note) return;
    return findings.report(
        {toRom ? FaultKind::RomStore : FaultKind::UnmappedStore, step, step, touch.address}, [&] {
          const bool forgotDp = step.operation.mode == Mode::Direct && step.cpu != CpuId::Sound;
          return fmt::format("This stores to {}, {}.{}", facts.nameOf(step.cpu, touch.address),
                             toRom ? "which is ROM"
                                   : fmt::format("where the {} CPU has nothing to write", cpuName(step.cpu)),
                             forgotDp ? fmt::format(" DP is ${:02X}.", step.dp) : *note);
        });
  }
}

// Nearly every program loads its colours as it starts, when there is no picture to spoil.
void BusRules::checkPalette(const Executed& step, Findings& findings) {
  if (startingUp_ && !strict_ &&
      step.frame <= firstPaletteFrames_.try_emplace(step.pc, step.frame).first->second + 1)
    return;
  // While the CRTC settles, VSYNC comes in mid-picture, and a program that waited for it is not to blame.
  if (!paletteWasUntimely_ || (step.frame < 2 && !startingUp_)) return;
  for (const Touch& touch : step.touches()) {
    const Cycles stamp = step.stampOf(touch);
    const bool dummy = !touch.write && step.verb() >= Verb::Push;
    if (touch.device != BusDevice::Palette || dummy || !monitor_.beamIsInPicture(stamp)) continue;
    return findings.report({.kind = FaultKind::Palette, .at = step, .certain = false}, [&] {
      return fmt::format(
          "This {} palette RAM while the beam is drawing. A real board allows that only during retrace.",
          touch.write ? "writes" : "reads");
    });
  }
}

void BusRules::checkDoor(const Executed& step, const StackRules& stacks, Findings& findings) {
  for (const Touch& touch : step.touches()) {
    if (!touch.write || !kDoorGuarded.contains(touch.address) || (touch.value == touch.old && !strict_))
      continue;
    const std::optional<std::string> note = noteOnStack(step, stacks, findings.facts());
    if (!note) return;
    return findings.report({FaultKind::CoinDoor, step, step, touch.address, strict_}, [&] {
      return fmt::format(
          "This stores to {} with the coin door shut. A real board then ignores stores to $8700-$87FF.{}",
          findings.facts().nameOf(step.cpu, touch.address), *note);
    });
  }
}

void BusRules::checkPolling(const Executed& step, Findings& findings) {
  const Touch& touch = step.touches().back();
  if (touch.write || step.usesStack() || ++polls_[{step.pc, touch.address, touch.value}] != kReadsOfPolling)
    return;
  findings.report({FaultKind::Polling, step, step, touch.address, false}, [&] {
    return fmt::format(
        "This polls {} while the video CPU is awake. On a real board each read takes a cycle from that CPU.",
        findings.facts().nameOf(step.cpu, touch.address));
  });
}

}  // namespace qixlab::check
