#include "core/check/stack_rules.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace qixlab::check {
namespace {

constexpr size_t kMostStacks = 48;
constexpr int kLargestStackFrame = 2 * cell::kPerBlock;
// A pull that is done by hand may read its bytes just after letting them go.
constexpr int kCyclesToReadDropped = 200;

}  // namespace

StackRules::StackRules(const BoardState& state) {
  if (state.frame == 0) return;
  std::ranges::fill(bytes_, Byte{.content = Content::Element});
  const std::array<uint16_t, 3> pointers{state.dataCpu.registers.s, state.videoCpu.registers.s,
                                         static_cast<uint16_t>(state.sound.registers.s + 1)};
  for (const CpuId cpu : kCpus) {
    of(cpu).sIsSet = of(cpu).uIsSet = true;
    of(cpu).stacks.back().top = of(cpu).stacks.back().pointer = pointers[cpuIndex(cpu)];
  }
}

bool StackRules::isLive(CpuId cpu, uint16_t address) const {
  return std::ranges::any_of(of(cpu).stacks, [&](const Stack& stack) { return stack.holds(address); });
}

// An ordinary access has met a byte that a stack wrote. True if the byte still belongs to that stack.
bool StackRules::isKeptOnStack(const Executed& step, const Touch& touch, UndefinedValues& values,
                               Findings& findings) {
  Byte& byte = bytes_[touch.cell];
  const Stack& stack = of(byte.writer.cpu).stacks.back();
  const bool named = step.namesItsAddress();
  if (!touch.write) {
    if (step.verb() == Verb::Clear || step.verb() >= Verb::Push) return true;  // a dummy read
    if (named && &touch == step.all.data() && !findings.facts().variableAt(touch.cell).maybeStack &&
        (byte.coversElement || !isLive(byte.writer.cpu, touch.address))) {
      reportOverflow(byte.writer, step, touch.address, findings);
    } else if (byte.coversElement && step.verb() != Verb::Compare && step.indexRegister() != Register::S &&
               step.time - byte.writer.time > kCyclesToReadDropped &&
               !isLive(byte.writer.cpu, touch.address) && !stack.overflowed) {
      values.markOverwritten(touch, byte.writer);
    }
    return true;
  }
  if (!stack.holds(touch.address) || stack.top != byte.stackTop) return false;
  if (named && !findings.facts().variableAt(touch.cell).maybeStack)
    reportOverflow(byte.writer, step, touch.address, findings);
  // A saved register or a local may be changed where it lies, and is still its pusher's.
  if (byte.content != Content::Pushed) byte.writer = step;
  byte.content = Content::Pushed;
  return true;
}

ReturnAddress StackRules::checkFully(const Executed& step, const Spot& previous, bool& excused,
                                     UndefinedValues& values, Findings& findings) {
  OfCpu& cpu = of(step.cpu);
  if (!cpu.uIsSet) cpu.uIsSet = step.loads(Register::U);
  if (step.halts() || ((!cpu.sIsSet || !cpu.uIsSet) && !checkPointerIsSet(step, findings))) {
    excused = true;
    return {step.returns() ? ReturnAddress::Kind::Broken : ReturnAddress::Kind::None};
  }
  if (step.verb() == Verb::Push && (step.written & kRam) != 0 && !step.usesStack())
    checkUserStack(step, findings);
  const bool loads = step.loads(Register::S);
  const auto growth = static_cast<int16_t>(step.stackBefore - step.stackAfter);
  const bool grows = !loads && growth > 0 && growth <= kLargestStackFrame;
  if (((step.read | step.written) & kRam) != 0 && !step.usesStack() && !grows)
    checkVariables(step, values, findings);
  if (loads) {
    switchStack(step);
    return {};
  }
  ReturnAddress address;
  if (step.returns()) {
    address = checkReturn(step, findings);
  } else if (growth < 0 && step.count != 0) {
    checkPull(step, excused, findings);
  }
  Stack& stack = cpu.stacks.back();
  // A task's first registers may be stored by name, and are the stack's once they have been pulled.
  for (const Touch& touch : step.usesStack() && growth < 0 ? step.pulled() : std::span<const Touch>{}) {
    if (touch.cell != cell::kNone && bytes_[touch.cell].content == Content::Variable)
      bytes_[touch.cell] = {step, Content::Element, false, stack.top};
  }
  stack.pointer = step.stackAfter;
  if (grows) grow(step, previous, excused, findings);
  // Its top is wherever it turns out to be, unless the program has said.
  if (!stack.constant || !stack.inUse) stack.top = std::max(stack.top, stack.pointer);
  return address;
}

bool StackRules::checkPointerIsSet(const Executed& step, Findings& findings) {
  const bool onU = (step.verb() == Verb::Push || step.verb() == Verb::Pull) && !step.usesStack();
  const bool onS = step.usesStack() || step.indexRegister() == Register::S;
  if (step.count == 0 || (onU ? of(step.cpu).uIsSet : !onS || of(step.cpu).sIsSet)) return true;
  // Every later push would say the same.
  if (std::exchange(of(step.cpu).usedUnset[onU], true)) return false;
  findings.report({FaultKind::StackUnset, step}, [&] {
    return fmt::format("{} uses the stack, but {} has not been loaded since power-on.",
                       step.verb() == Verb::Interrupt ? "An interrupt here" : "This", onU ? 'U' : 'S');
  });
  return false;
}

// U is more often a pointer than a stack, so only a source can say that it has left its room.
void StackRules::checkUserStack(const Executed& step, Findings& findings) const {
  const ProgramFacts& facts = findings.facts();
  const int from = step.touches().front().cell;  // its dummy read, at U
  if (from == cell::kNone || !facts.variableAt(from).maybeStack) return;
  for (const Touch& touch : step.touches().subspan(1)) {
    if (touch.cell == cell::kNone || facts.variableAt(touch.cell).size == 0 ||
        facts.variableAt(touch.cell).maybeStack)
      continue;
    // Variables that are cleared in one sweep are not in use yet.
    const Byte& variable = bytes_[touch.cell];
    if (variable.content == Content::Nothing || variable.writer.pc == step.pc ||
        bytes_[from].writer.time <= variable.writer.time || bytes_[from].content != Content::Element)
      return;
    return findings.report({FaultKind::StackOverflow, step, step, touch.address}, [&] {
      return fmt::format("The U stack grows over {}.", facts.nameOf(step.cpu, touch.address));
    });
  }
}

void StackRules::switchStack(const Executed& step) {
  OfCpu& cpu = of(step.cpu);
  std::vector<Stack>& stacks = cpu.stacks;
  const uint16_t pointer = step.stackAfter;
  const bool constant = step.operation.mode == Mode::Immediate && step.verb() == Verb::Load;
  cpu.sIsSet = true;
  stacks.back().leftAt = step.time;

  Stack next{pointer, pointer, step, step.time, step.time, constant};
  const auto known = std::find_if(stacks.rbegin(), stacks.rend(), [&](const Stack& stack) {
    return stack.top == pointer || (!constant && stack.holds(pointer));
  });
  if (known != stacks.rend()) {
    next.overflowed = known->overflowed;
    if (!constant) next = *known;
    stacks.erase(std::next(known).base());
  }
  next.pointer = pointer;
  next.resumedAt = step.time;
  std::erase_if(stacks, [&](const Stack& stack) {
    return !stack.inUse && cell::at(step.cpu, stack.top - 1) == cell::kNone;
  });
  if (stacks.size() == kMostStacks) stacks.erase(std::ranges::min_element(stacks, {}, &Stack::inUse));
  stacks.push_back(next);
}

bool StackRules::isVariableOfSource(const Stack& stack, CpuId cpu, int cell,
                                    const ProgramFacts& facts) const {
  const ProgramFacts::Variable& variable = facts.variableAt(cell);
  if (variable.size == 0 || variable.maybeStack) return false;
  // The stack's own room is what its first two bytes lie in. A 6802's first may have a line to itself.
  return std::ranges::none_of(std::array{1, 2}, [&](int depth) {
    const int own = cell::at(cpu, stack.top - depth);
    return own != cell::kNone && facts.variableAt(own) == variable &&
           (variable.size > 2 || (cpu == CpuId::Sound && depth == 1));
  });
}

void StackRules::grow(const Executed& step, const Spot& previous, bool& excused, Findings& findings) {
  Stack& stack = of(step.cpu).stacks.back();
  if (step.verb() == Verb::Call || step.verb() == Verb::SoftwareInterrupt || step.verb() == Verb::Wait)
    stack.inUse = true;
  if (cell::at(step.cpu, stack.top - 1) == cell::kNone && (step.written & kRam) == 0) return;
  const bool savesPc = step.verb() >= Verb::Call;
  // An interrupt's bytes are its handler's doing, but for the address, which continues the instruction
  // before.
  Spot pusher = step;
  if (step.verb() == Verb::Interrupt) pusher.pc = step.next;

  std::optional<uint16_t> trampled;
  for (uint16_t address = step.stackBefore; address-- != step.stackAfter;) {
    const int index = cell::at(step.cpu, address);
    if (index == cell::kNone) {
      if ((stack.inUse || savesPc) && !trampled) trampled = address;
      continue;
    }
    Byte& byte = bytes_[index];
    const bool storedSince = !byte.isStacked() && byte.stackTop == 0 && byte.writer.time > stack.loaded.time;
    if (!stack.inUse && !savesPc && !storedSince) {
      byte = {pusher, Content::Element, false, stack.top};
      continue;
    }
    const ProgramFacts& facts = findings.facts();
    // What was stored before the stack was there may have been a test of the RAM. A later read will tell.
    const bool named =
        byte.content == Content::Variable && storedSince && !facts.variableAt(index).maybeStack;
    if (!trampled && (named || isVariableOfSource(stack, step.cpu, index, facts))) trampled = address;

    const bool covers =
        facts.variableAt(index).size == 0 &&
        (byte.isStacked() ? byte.coversElement : byte.content != Content::Nothing && byte.stackTop == 0);
    byte = {pusher, savesPc ? Content::Interrupted : Content::Pushed, covers, stack.top};
    const int depth = static_cast<uint16_t>(step.stackBefore - address);
    if (!savesPc || depth > 2) continue;
    byte.content = depth == 1 ? Content::ReturnLow : Content::ReturnHigh;
    if (step.verb() == Verb::Interrupt) byte.writer.pc = previous.pc;
  }
  if (trampled) reportOverflow(pusher, step, *trampled, findings);
  excused = excused || stack.overflowed;
}

void StackRules::checkPull(const Executed& step, bool& excused, Findings& findings) {
  const Stack& stack = of(step.cpu).stacks.back();
  if (!stack.constant || !stack.inUse || step.stackAfter <= stack.top) return;
  const int index = cell::at(step.cpu, step.stackAfter - 1);
  if (index != cell::kNone && bytes_[index].isStacked() && bytes_[index].stackTop == stack.top) return;
  excused = true;
  findings.report({FaultKind::StackUnderflow, step}, [&] {
    return fmt::format("This pulls more than was pushed: S goes above where {} put it.",
                       findings.facts().placeOf(stack.loaded));
  });
}

ReturnAddress StackRules::checkReturn(const Executed& step, Findings& findings) {
  using enum ReturnAddress::Kind;
  const std::span<const Touch> address = step.pulled().last(2);
  const Stack& stack = of(step.cpu).stacks.back();
  const auto broken = [&](const auto& why) -> ReturnAddress {
    const Charge charge{FaultKind::BadReturn, step};
    if (findings.allows(charge)) return {Made, step};
    if (!stack.overflowed) {
      findings.report(charge, [&] {
        return fmt::format("This returns to {}, where no call came from: {}.",
                           findings.facts().nameOf(step.cpu, step.next), why());
      });
    }
    return {Broken};
  };
  const auto empty = [] { return "the stack holds no address"; };
  if (address[0].cell == cell::kNone || address[1].cell == cell::kNone) {
    const bool elsewhere =
        address[1].device == BusDevice::VideoRam || (address[1].device == BusDevice::Rom && !stack.inUse);
    return elsewhere ? ReturnAddress{Made, step} : broken([&] {
      return fmt::format("there is no RAM under S, at ${:04X}", address[1].address);
    });
  }
  const Byte& high = bytes_[address[0].cell];
  const Byte& low = bytes_[address[1].cell];
  for (const Touch& touch : address) {
    const Byte& byte = bytes_[touch.cell];
    const bool meanwhile =
        byte.writer.time > stack.leftAt && byte.writer.time < stack.resumedAt && byte.stackTop != stack.top;
    if (byte.isStacked() && stack.inUse && (byte.writer.cpu != step.cpu || meanwhile)) {
      reportOverflow(byte.writer, step, touch.address, findings);
      return {Broken};
    }
  }
  if (high.content == Content::ReturnHigh && low.content == Content::ReturnLow)
    return {FromCall, high.writer};
  if (high.content == Content::Nothing || low.content == Content::Nothing) return broken(empty);
  if (stack.constant && stack.inUse && step.stackAfter > stack.top && !low.isStacked()) return broken(empty);
  if (high.content == Content::Interrupted || low.content == Content::Interrupted)
    return broken([] { return "it takes a register that an interrupt saved for its address"; });
  if (low.content == Content::ReturnHigh) {
    return broken([&] {
      return fmt::format("a byte from {} is still on the stack", findings.facts().placeOf(high.writer));
    });
  }
  if (high.content == Content::ReturnLow) {
    return broken([&] {
      return fmt::format("half of the address that {} pushed has been pulled",
                         findings.facts().placeOf(high.writer));
    });
  }
  return {Made, high.content == Content::ReturnHigh ? low.writer : high.writer};
}

}  // namespace qixlab::check
