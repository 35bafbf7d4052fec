#include "core/profile/routine_profile.h"

#include <algorithm>

#include "cpu_model/opcodes/meanings.h"

namespace qixlab {
namespace {

enum class StackEffect : uint8_t { None, Calls, Interrupts, Unwinds, MovesS };

using StackEffects = std::array<StackEffect, 256>;

StackEffect stackEffectOf(const OpcodeMeaning& meaning) {
  switch (meaning.effects.role) {
    case OpcodeRole::Calls: return StackEffect::Calls;
    case OpcodeRole::Interrupts: return StackEffect::Interrupts;
    case OpcodeRole::Returns:
    case OpcodeRole::Pulls:
      return meaning.mnemonic->operand == OperandKind::UserStackList ? StackEffect::None
                                                                     : StackEffect::Unwinds;
    case OpcodeRole::MovesS: return StackEffect::MovesS;
    default: return StackEffect::None;
  }
}

const StackEffects& stackEffectsOf(CpuId cpu) {
  static const std::array<StackEffects, 2> kEffects = [] {
    std::array<StackEffects, 2> effects{};
    for (unsigned opcode = 0; opcode < effects[0].size(); ++opcode) {
      effects[0][opcode] = stackEffectOf(opcodeMeaning6809(opcode));
      effects[1][opcode] = stackEffectOf(opcodeMeaning6800(opcode));
    }
    return effects;
  }();
  return kEffects[cpu == CpuId::Sound ? 1 : 0];
}

// Of code in video RAM, whose bytes are not kept.
StackEffect stackEffectSeen(const Step& step, const Step& next) {
  constexpr int kLongestInstruction = 5;
  const bool jumps = next.pc < step.pc || next.pc > step.pc + kLongestInstruction;
  if (jumps && next.s + 2 == step.s) return StackEffect::Calls;
  return jumps && next.s > step.s ? StackEffect::Unwinds : StackEffect::None;
}

bool indexesFromS(uint8_t postbyte) { return (postbyte & 0x60) == 0x60; }

}  // namespace

RoutineProfile::RoutineProfile(CpuId cpu)
    : cpu_(cpu), copies_(cpu), addresses_(Assembly::kAddressSpace), entries_(Assembly::kAddressSpace) {}

void RoutineProfile::Address::add(const Address& other) {
  cycles += other.cycles;
  runs += other.runs;
  jumpsBack += other.jumpsBack;
  if (other.jumpsBack != 0) backTo = other.backTo;
}

RoutineProfile::Address& RoutineProfile::addressInRam(const RomSet::Space& rom, const Step& step,
                                                      std::span<const Access>& accesses) {
  copies_.catchUp(accesses, step.start);
  return inRam_[{step.pc, copies_.origin(rom, step.pc)}];
}

uint8_t RoutineProfile::codeAt(const RomSet::Space& rom, uint16_t address) const {
  return copies_.follows(address) ? copies_.byte(address) : rom[address];
}

void RoutineProfile::add(const RomSet& roms, const FrameLog& log, Cycles from, Cycles to) {
  from = std::max(from, log.start);
  to = std::min(to, log.end);
  const std::vector<Step>& steps = log.of(cpu_).steps;
  const auto first = std::ranges::lower_bound(steps, from, {}, &Step::start);
  const auto end = std::ranges::lower_bound(steps, to, {}, &Step::start);
  if (!following_ || last_.start != from) {
    creditOpenCalls(entries_);
    calls_.clear();
    last_ = {from, 0, 0, M6809Action::Sleep};
    following_ = true;
  }

  const RomSet::Space& rom = roms.of(cpu_);
  const StackEffects& effects = stackEffectsOf(cpu_);
  Address* const addresses = addresses_.data();
  std::span<const Access> accesses = log.of(cpu_).accesses;
  const auto addressOf = [&](const Step& step) -> Address& {
    if (step.pc >= RomSet::kFirst6809Address) [[likely]]
      return addresses[step.pc];
    return addressInRam(rom, step, accesses);
  };
  const Step* last = &last_;
  for (const Step& step : std::span(first, end)) {
    if (last->action == M6809Action::Execute) [[likely]] {
      Address& address = addressOf(*last);
      address.cycles += step.start - last->start;
      ++address.runs;
      if (step.pc < last->pc) {
        ++address.jumpsBack;
        address.backTo = step.pc;
      }
      if (effects[rom[last->pc]] != StackEffect::None || last->pc < RomSet::kFirst6809Address) [[unlikely]]
        followStack(rom, *last, step);
    } else {
      chargePause(last->action, step.start - last->start);
      if (entersInterrupt(last->action)) enter(step, true);
    }
    last = &step;
  }

  last_ = *last;
  if (last_.action == M6809Action::Execute) {
    addressOf(last_).cycles += to - last_.start;
  } else {
    chargePause(last_.action, to - last_.start);
  }
  last_.start = to;
  // The next step is not part of the profile, but shows what the last one did.
  if (end != steps.end() && last_.action == M6809Action::Execute) {
    ++addressOf(last_).runs;
    if (effects[codeAt(rom, last_.pc)] == StackEffect::Unwinds) unwind(last_.s, *end);
    following_ = false;
  }
  copies_.catchUp(accesses, std::numeric_limits<Cycles>::max());
}

void RoutineProfile::followStack(const RomSet::Space& rom, const Step& step, const Step& next) {
  const bool known = step.pc >= RomSet::kFirst6809Address || copies_.follows(step.pc);
  const StackEffect effect = known ? stackEffectsOf(cpu_)[codeAt(rom, step.pc)] : stackEffectSeen(step, next);
  if (effect == StackEffect::None) return;
  if (effect == StackEffect::Calls || effect == StackEffect::Interrupts) {
    enter(next, effect == StackEffect::Interrupts);
  } else if (effect == StackEffect::Unwinds || cpu_ == CpuId::Sound ||
             indexesFromS(codeAt(rom, step.pc + 1))) {
    unwind(step.s, next);
  }
}

void RoutineProfile::chargePause(M6809Action action, Cycles cycles) {
  (isAsleep(action) ? asleep_ : interruptEntry_) += cycles;
  excluded_ += cycles;
}

void RoutineProfile::enter(const Step& first, bool interrupt) {
  // A call whose return address has just been overwritten was abandoned, with all that it had called.
  calls_.erase(std::ranges::find(calls_, first.s, &Call::slot), calls_.end());
  if (calls_.size() == kDeepest) calls_.erase(calls_.begin());
  calls_.push_back({first.start, excluded_, first.pc, first.s, interrupt});
  ++entries_[first.pc].calls;
  entries_[first.pc].called = true;
}

void RoutineProfile::unwind(uint16_t from, const Step& next) {
  const auto outermost =
      std::ranges::find_if(calls_, [&](const Call& call) { return call.slot >= from && call.slot < next.s; });
  for (auto count = calls_.end() - outermost; count > 0; --count) {
    const Call call = calls_.back();
    calls_.pop_back();
    const Cycles cycles = next.start - call.start - (excluded_ - call.excludedBefore);
    const bool recursive = std::ranges::find(calls_, call.entry, &Call::entry) != calls_.end();
    if (!recursive) entries_[call.entry].cycles += cycles;
    if (call.interrupt) excluded_ += cycles;
    if (onReturn) onReturn(call.entry, call.start, next.start);
  }
}

// A run may end inside calls, whose time so far counts.
void RoutineProfile::creditOpenCalls(std::vector<Entry>& entries) const {
  Cycles excluded = excluded_;
  for (auto call = calls_.rbegin(); call != calls_.rend(); ++call) {
    const Cycles cycles = last_.start - call->start - (excluded - call->excludedBefore);
    const bool recursive =
        std::ranges::find(call + 1, calls_.rend(), call->entry, &Call::entry) != calls_.rend();
    if (!recursive) entries[call->entry].cycles += cycles;
    if (call->interrupt) excluded += cycles;
  }
}

void RoutineProfile::restartCounts() {
  std::ranges::fill(addresses_, Address{});
  inRam_.clear();
  for (Entry& entry : entries_) entry = {.called = entry.called};
  asleep_ = interruptEntry_ = 0;
  for (Call& call : calls_) {
    call.start = last_.start;
    call.excludedBefore = excluded_;
  }
}

void RoutineProfile::merge(const RoutineProfile& other) {
  for (size_t i = 0; i < addresses_.size(); ++i) {
    addresses_[i].add(other.addresses_[i]);
    entries_[i].cycles += other.entries_[i].cycles;
    entries_[i].calls += other.entries_[i].calls;
    entries_[i].called |= other.entries_[i].called;
  }
  for (const auto& [key, address] : other.inRam_) inRam_[key].add(address);
  other.creditOpenCalls(entries_);
  asleep_ += other.asleep_;
  interruptEntry_ += other.interruptEntry_;
}

CodeNames RoutineProfile::names(const RomSet& roms, const Assembly* assembly) const {
  std::vector<uint16_t> called;
  for (size_t address = 0; address < entries_.size(); ++address) {
    if (entries_[address].called) called.push_back(address);
  }
  return {cpu_, roms, assembly, called};
}

HotSpots RoutineProfile::hotSpots(const RomSet& roms, const Assembly* assembly) const {
  std::vector<AddressCost> costs;
  const auto list = [&](uint16_t at, uint16_t origin, const Address& address) {
    if (address.cycles != 0)
      costs.push_back({at, origin, address.cycles, address.runs, address.jumpsBack, address.backTo});
  };
  for (const auto& [key, address] : inRam_) list(key.first, key.second, address);
  for (size_t at = 0; at < addresses_.size(); ++at) list(at, at, addresses_[at]);
  std::vector<Entry> entries = entries_;
  creditOpenCalls(entries);
  HotSpots spots = names(roms, assembly).hotSpots(costs);
  for (RoutineCost& routine : spots.routines) {
    routine.calls = entries[routine.entry].calls;
    routine.inCalls = entries[routine.entry].cycles;
  }
  spots.asleep = asleep_;
  spots.interruptEntry = interruptEntry_;
  return spots;
}

}  // namespace qixlab
