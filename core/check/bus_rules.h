// Accesses that do not land where they were meant to, and those that the operator manual forbids.
#pragma once

#include <map>

#include "core/check/stack_rules.h"

namespace qixlab::check {

class BusRules {
 public:
  explicit BusRules(const BoardState& state)
      : strict_(state.timing == Timing::Board),
        startingUp_(state.frame == 0),
        untimelyAccesses_(state.paletteAccessesInPicture) {}

  // `state` is at the frame's end.
  void beginFrame(const BoardState& state);

  static bool missesItsPage(const Executed& step, const ProgramFacts& facts) {
    return step.operation.mode == Mode::Direct && step.cpu != CpuId::Sound &&
           facts.assumesOtherPage(step.cpu, step.pc, step.dp);
  }
  // False if that may be meant.
  static bool reportDirectPage(const Executed& step, UndefinedValues& values, Findings& findings);

  bool mayMeetDoor(const Executed& step) const {
    return step.cpu == CpuId::Video && (step.written & devices(BusDevice::OwnRam)) != 0 && !doorOpen_ &&
           (step.verb() >= Verb::Push || step.touches().back().address >= kDoorGuarded.first);
  }

  // `excused` is for a step whose stores another rule has blamed.
  void check(const Executed& step, bool excused, const StackRules& stacks, Findings& findings) {
    if (!excused && (step.written & devices(BusDevice::Rom, BusDevice::Nothing, BusDevice::ScanLine)) != 0)
      checkStores(step, stacks, findings);
    if (step.cpu == CpuId::Video) {
      videoAsleep_ = step.verb() == Verb::Sync || step.verb() == Verb::Wait;
      if (videoAsleep_ || step.verb() == Verb::Interrupt || (step.read & devices(BusDevice::ScanLine)) != 0)
        startingUp_ = false;
      if (((step.read | step.written) & devices(BusDevice::Palette)) != 0) checkPalette(step, findings);
      if (!excused && mayMeetDoor(step)) checkDoor(step, stacks, findings);
    } else if (strict_ && !videoAsleep_ && (step.read & devices(BusDevice::SharedRam)) != 0) {
      checkPolling(step, findings);
    }
  }

 private:
  // For a step that is to be reported. Empty if it is a push and the same stack has been reported already.
  std::optional<std::string> noteOnStack(const Executed& step, const StackRules& stacks,
                                         const ProgramFacts& facts);
  void checkStores(const Executed& step, const StackRules& stacks, Findings& findings);
  void checkPalette(const Executed& step, Findings& findings);
  void checkDoor(const Executed& step, const StackRules& stacks, Findings& findings);
  void checkPolling(const Executed& step, Findings& findings);

  bool strict_;
  bool startingUp_;  // the video CPU has not yet waited for anything
  bool doorOpen_ = false;
  bool videoAsleep_ = false;
  Monitor monitor_;
  uint64_t untimelyAccesses_;
  bool paletteWasUntimely_ = false;                 // in this frame, whose raster may have changed
  std::map<uint16_t, int32_t> firstPaletteFrames_;  // by PC
  std::set<std::pair<CpuId, uint16_t>> badStacks_;  // by the instruction that loaded S
  std::map<std::tuple<uint16_t, uint16_t, uint8_t>, int> polls_;  // in this frame, by PC, address and value
};

}  // namespace qixlab::check
