// Where one CPU's PC goes. Source says which bytes are code. Without it, only what no program means to run is
// known: blank ROM, devices, RAM that holds nothing, and undocumented opcodes.
#pragma once

#include "core/check/stack_rules.h"

namespace qixlab::check {

class FlowRules {
 public:
  bool staysInCode(const Executed& step, const ProgramFacts& facts) const {
    return facts.useOf(step.cpu, step.pc) == ByteUse::Code && !step.undocumented && inCode_;
  }

  // Before the other rules, which then keep quiet about a step that is no code.
  void arrive(const Executed& step, const UndefinedValues& values, Findings& findings) {
    if (step.action == M6809Action::Execute && !staysInCode(step, findings.facts()))
      arriveOffTrack(step, values, findings);
  }

  // After them.
  void leave(const Executed& step, const ReturnAddress& address, Findings& findings) {
    if (step.verb() >= Verb::Jump) return leaveByControl(step, address, findings);
    previous_ = step;
    way_ = Way::Written;
  }

  const Spot& previous() const { return previous_; }

 private:
  // How PC came by its value.
  enum class Way : uint8_t { Written, Computed, ReturnFromCall, MadeReturn, Vector };

  struct Departure {
    Spot from{};
    Way way = Way::Written;
    Spot writer{};  // of a return's address, or what let an interrupt in
    uint16_t to = 0;
    uint16_t vector = 0;
  };

  void arriveOffTrack(const Executed& step, const UndefinedValues& values, Findings& findings);
  // Empty if the step may be meant.
  std::string_view whyNoCode(const Executed& step, ByteUse use, const UndefinedValues& values,
                             const ProgramFacts& facts);
  bool isCodeWrittenAsData(const Executed& step, const ProgramFacts& facts);
  void reportCrash(const Executed& step, std::string_view what, Findings& findings);
  void leaveByControl(const Executed& step, const ReturnAddress& address, Findings& findings);
  void checkVector(const Executed& step, Findings& findings);

  Spot previous_{};
  Way way_ = Way::Written;
  Departure lastControl_;           // by the last instruction that could go anywhere
  Departure suspect_;               // the last one that nothing has vouched for
  std::array<Spot, 2> unmasked_{};  // IRQ and FIRQ
  int64_t jumpedAt_ = -1;           // to an address that the instruction gave
  bool inRoutineOfData_ = false;
  bool inCode_ = true;
  bool wasOnTrack_ = true;
  int stepsSinceCrash_ = 0;
};

}  // namespace qixlab::check
