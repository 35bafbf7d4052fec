// The S stack. Each byte of RAM remembers what last wrote it, so a return can be told from a push that is
// used as a jump, and a stack from a variable. S may be loaded at will: each place that it goes to is a stack
// of its own, which counts as borrowed, for painting or copying, until something is called on it.
#pragma once

#include <map>

#include "core/check/undefined_values.h"

namespace qixlab::check {

// How a return came by its address.
struct ReturnAddress {
  enum class Kind : uint8_t { None, FromCall, Made, Broken };
  Kind kind = Kind::None;
  Spot writer{};
};

class StackRules {
 public:
  explicit StackRules(const BoardState& state);

  // Of a step that only computes.
  bool leavesPointersAlone(const Executed& step) const {
    return step.stackAfter == step.stackBefore && step.operation.target != Register::S &&
           (step.operation.target != Register::U || of(step.cpu).uIsSet);
  }
  bool isStacked(int cell) const { return bytes_[cell].isStacked(); }
  void noteStore(const Executed& step, int cell) {
    bytes_[cell] = {step, step.namesItsAddress() ? Content::Variable : Content::Element};
  }

  // `previous` is the instruction before it. Sets `excused` where the step's accesses have been blamed.
  ReturnAddress check(const Executed& step, const Spot& previous, bool& excused, UndefinedValues& values,
                      Findings& findings) {
    if (step.verb() > Verb::SetFlags || !leavesPointersAlone(step))
      return checkFully(step, previous, excused, values, findings);
    if (((step.read | step.written) & kRam) != 0) checkVariables(step, values, findings);
    return {};
  }

  void endFrame(int64_t frame);
  // Those leaks that have not yet done harm. Only the end of a run shows that they were never taken back.
  void reportLeaks(Findings& findings) const;

  const Spot& loadOf(CpuId cpu) const { return of(cpu).stacks.back().loaded; }

 private:
  enum class Content : uint8_t { Nothing, Variable, Element, Pushed, Interrupted, ReturnHigh, ReturnLow };

  struct Byte {
    Spot writer{};
    Content content = Content::Nothing;
    bool coversElement = false;
    uint16_t stackTop = 0;  // of the stack that pushed it

    bool isStacked() const { return content >= Content::Pushed; }
  };

  struct Stack {
    uint16_t top = 0;      // just above its first byte
    uint16_t pointer = 0;  // at its last
    Spot loaded{};
    int64_t leftAt = 0;
    int64_t resumedAt = 0;
    bool constant = false;  // loaded by LDS #
    bool inUse = false;
    bool overflowed = false;

    bool holds(uint16_t address) const { return address >= pointer && address < top; }
  };

  // What one instruction has left on the stack again and again.
  struct Pile {
    Spot first{};
    Spot last{};
    int count = 1;
    int frames = 1;
    bool ofCalls = false;

    uint16_t pc() const { return first.pc; }
  };

  struct OfCpu {
    std::vector<Stack> stacks{1};  // the last is the one that S is on
    bool sIsSet = false;
    bool uIsSet = false;
    std::array<bool, 2> usedUnset{};       // S and U
    std::map<uint16_t, int> tallestPiles;  // in frames, by PC
    std::set<uint16_t> unwound;
  };

  OfCpu& of(CpuId cpu) { return cpus_[cpuIndex(cpu)]; }
  const OfCpu& of(CpuId cpu) const { return cpus_[cpuIndex(cpu)]; }

  // Of a step that leaves S alone.
  void checkVariables(const Executed& step, UndefinedValues& values, Findings& findings) {
    for (const Touch& touch : step.touches()) {
      if (touch.cell == cell::kNone) continue;
      if (isStacked(touch.cell) && isKeptOnStack(step, touch, values, findings)) continue;
      if (touch.write) noteStore(step, touch.cell);
    }
  }
  bool isKeptOnStack(const Executed& step, const Touch& touch, UndefinedValues& values, Findings& findings);
  bool isLive(CpuId cpu, uint16_t address) const;

  ReturnAddress checkFully(const Executed& step, const Spot& previous, bool& excused, UndefinedValues& values,
                           Findings& findings);
  bool checkPointerIsSet(const Executed& step, Findings& findings);
  void checkUserStack(const Executed& step, Findings& findings) const;
  void switchStack(const Executed& step);
  void grow(const Executed& step, const Spot& previous, bool& excused, Findings& findings);
  bool isVariableOfSource(const Stack& stack, CpuId cpu, int cell, const ProgramFacts& facts) const;
  void reportOverflow(const Spot& push, const Spot& noticed, uint16_t address, Findings& findings);
  void checkPull(const Executed& step, bool& excused, Findings& findings);
  ReturnAddress checkReturn(const Executed& step, Findings& findings);
  std::vector<Pile> pilesOf(CpuId cpu) const;

  std::vector<Byte> bytes_ = std::vector<Byte>(cell::kCount);
  std::array<OfCpu, 3> cpus_;
};

}  // namespace qixlab::check
