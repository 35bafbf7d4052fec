// Why a stack has grown: by recursion, by a leak, or only by being too small.
#include <fmt/format.h>

#include <algorithm>

#include "core/check/stack_rules.h"

namespace qixlab::check {
namespace {

constexpr int kLeastPile = 4;

std::string describeLeak(int count) {
  return fmt::format("What this puts on the stack is never taken off: {} of them have piled up", count);
}

}  // namespace

std::vector<StackRules::Pile> StackRules::pilesOf(CpuId cpu) const {
  const Stack& stack = of(cpu).stacks.back();
  std::vector<Pile> piles;
  for (int address = stack.top - 1; address >= stack.pointer; --address) {
    const int index = cell::at(cpu, address);
    if (index == cell::kNone) break;
    const Byte& byte = bytes_[index];
    if (byte.stackTop != stack.top || byte.writer.cpu != cpu) continue;
    // An interrupt counts under its handler, and not under what it interrupted.
    const Byte& belowAddress = bytes_[std::max(index - (byte.content == Content::ReturnLow ? 2 : 1), 0)];
    if (byte.content > Content::Interrupted && belowAddress.content == Content::Interrupted &&
        belowAddress.writer.time == byte.writer.time)
      continue;
    auto pile = std::ranges::find(piles, byte.writer.pc, &Pile::pc);
    if (pile == piles.end()) pile = piles.insert(pile, {byte.writer, byte.writer});
    pile->count += pile->last.time != byte.writer.time;
    pile->frames += pile->last.frame != byte.writer.frame;
    pile->ofCalls = pile->ofCalls || byte.content > Content::Pushed;
    pile->last = byte.writer;
  }
  return piles;
}

// A long job may keep its work on the stack from frame to frame. Its pile also shrinks.
void StackRules::endFrame(int64_t frame) {
  for (const CpuId id : kCpus) {
    OfCpu& cpu = of(id);
    const Stack& stack = cpu.stacks.back();
    if (stack.top - stack.pointer < kLeastPile && cpu.tallestPiles.empty()) continue;
    const std::vector<Pile> piles = pilesOf(id);
    const bool wasLoaded = stack.loaded.frame >= frame - 1;
    std::erase_if(cpu.tallestPiles, [&](const auto& tallest) {
      const auto now = std::ranges::find(piles, tallest.first, &Pile::pc);
      const bool shrunk = (now == piles.end() ? 0 : now->frames) + 2 <= tallest.second;
      if (shrunk && !wasLoaded) cpu.unwound.insert(tallest.first);
      return shrunk;
    });
    for (const Pile& pile : piles) {
      if (pile.frames >= 2) cpu.tallestPiles[pile.pc()] = std::max(cpu.tallestPiles[pile.pc()], pile.frames);
    }
  }
}

void StackRules::reportLeaks(Findings& findings) const {
  for (const CpuId cpu : kCpus) {
    if (of(cpu).stacks.back().overflowed) continue;
    std::optional<Pile> worst;
    for (const Pile& pile : pilesOf(cpu)) {
      if (pile.frames < kLeastPile || of(cpu).unwound.contains(pile.pc())) continue;
      if (!worst || pile.first.time < worst->first.time) worst = pile;
    }
    if (worst)
      findings.report({.kind = FaultKind::StackLeak, .at = worst->first, .certain = false},
                      [&] { return describeLeak(worst->count) + "."; });
  }
}

// The last push is seldom the one to mend, if another has been repeated all the way down.
void StackRules::reportOverflow(const Spot& push, const Spot& noticed, uint16_t address, Findings& findings) {
  Stack& stack = of(push.cpu).stacks.back();
  const Charge overflow{FaultKind::StackOverflow, push, noticed, address};
  if (stack.overflowed || findings.allows(overflow)) return;
  stack.overflowed = true;

  std::optional<Pile> worst;
  for (const Pile& pile : pilesOf(push.cpu)) {
    const auto rank = [](const Pile& one) { return std::tuple(one.ofCalls, -one.first.time); };
    if (pile.count >= kLeastPile && (!worst || rank(pile) > rank(*worst))) worst = pile;
  }
  const ProgramFacts& facts = findings.facts();
  const std::string reach = cell::at(push.cpu, address) == cell::kNone
                                ? fmt::format("out of RAM, to ${:04X}", address)
                                : "over " + facts.nameOf(push.cpu, address);
  if (!worst) {
    return findings.report(overflow, [&] {
      const bool here = push.cpu == noticed.cpu && push.time == noticed.time;
      return fmt::format("The stack grows {}{}.", reach,
                         here ? "" : ", which " + facts.placeOf(noticed) + " uses");
    });
  }
  const bool leaks = worst->frames >= kLeastPile && !of(push.cpu).unwound.contains(worst->pc());
  findings.report({leaks ? FaultKind::StackLeak : FaultKind::StackOverflow, worst->first, noticed}, [&] {
    const std::string cause =
        leaks ? describeLeak(worst->count)
              : fmt::format("This has {} {} times over", worst->ofCalls ? "nested" : "pushed", worst->count);
    return fmt::format("{}, and the stack grows {}.", cause, reach);
  });
}

}  // namespace qixlab::check
