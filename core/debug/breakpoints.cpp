#include "core/debug/breakpoints.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "core/debug/bus_probe.h"
#include "core/io/word_lines.h"

namespace qixlab::debug {

HitRule HitRule::parse(std::string_view text) {
  std::string tight(text);
  std::erase(tight, ' ');
  if (tight.empty()) return {};
  const std::string sign = tight.substr(0, tight.find_first_not_of("<>=%"));
  int32_t number = 0;
  const auto [end, error] = std::from_chars(tight.data() + sign.size(), tight.data() + tight.size(), number);
  if (error == std::errc{} && end == tight.data() + tight.size() && number >= (sign == "%" ? 1 : 0)) {
    const int64_t count = number;
    if (sign.empty() || sign == ">=") return {.first = count};
    if (sign == ">") return {.first = count + 1};
    if (sign == "==" || sign == "=") return {.first = count, .last = count};
    if (sign == "<=") return {.last = count};
    if (sign == "<") return {.last = count - 1};
    if (sign == "%") return {.every = count};
  }
  throw Refusal(quotedWord(text) + " is no hit count; write 5, == 5, > 5, < 5 or % 5");
}

void Watch::wire(Tripwires& tripwires) const {
  if (!reads && bytes.cpu != CpuId::Sound) return;
  for (int address = 0; address < Assembly::kAddressSpace; ++address) {
    const Access access{0, address, static_cast<uint16_t>(address), 0, false};
    if (bytes.offsetOf(bytes.cpu, access) < 0) continue;
    if (bytes.pixels) tripwires.pixelsRead.set(address);
    for (const CpuId cpu : kCpus) {
      if (!bytes.pixels && bytes.reachableBy(cpu)) tripwires.accessed[cpuIndex(cpu)].set(address);
    }
  }
}

Breakpoints::Prepared Breakpoints::prepare(const Breakpoint& breakpoint, CpuId cpu) const {
  Prepared prepared;
  prepared.cpu = cpu;
  if (!breakpoint.lost.empty()) return prepared;
  const Watch* watch = std::get_if<Watch>(&breakpoint.trigger);
  const RegisterWatch* ofRegister = std::get_if<RegisterWatch>(&breakpoint.trigger);
  const auto readTexts = [&](CpuId on, uint16_t pc) {
    const bool ofAccess = watch != nullptr || ofRegister != nullptr;
    std::optional<Expression>& condition = prepared.conditions[cpuIndex(on)];
    if (!condition && !breakpoint.condition.empty())
      condition = Expression::parse(breakpoint.condition, {symbols_, on, pc, ofAccess, true});
    std::optional<LogMessage>& message = prepared.messages[cpuIndex(on)];
    if (!message && breakpoint.message)
      message.emplace(*breakpoint.message, NameScope{symbols_, on, pc, ofAccess});
  };
  if (const auto* sites = std::get_if<std::vector<Site>>(&breakpoint.trigger)) {
    for (const Site& site : *sites) {
      std::vector<SiteMark>& marks = prepared.addresses[cpuIndex(site.cpu)];
      marks.resize(Assembly::kAddressSpace);
      marks[site.address] =
          std::max(marks[site.address], site.inMacroBody ? SiteMark::InMacroBody : SiteMark::Plain);
      readTexts(site.cpu, site.address);
    }
  } else if (watch != nullptr) {
    for (const CpuId on : kCpus) {
      if (watch->bytes.reachableBy(on)) readTexts(on, 0);
    }
  } else {
    readTexts(ofRegister != nullptr ? ofRegister->cpu : cpu, 0);
  }
  return prepared;
}

int Breakpoints::add(Breakpoint breakpoint, CpuId cpu, int leastId) {
  int id = std::max(nextId_, leastId);
  while (all_.contains(id)) ++id;
  breakpoint.cpu = cpu;
  put(id, std::move(breakpoint));
  if (leastId <= nextId_) nextId_ = id + 1;
  return id;
}

void Breakpoints::put(int id, Breakpoint breakpoint) {
  prepared_.insert_or_assign(id, prepare(breakpoint, breakpoint.cpu));
  all_.insert_or_assign(id, std::move(breakpoint));
}

void Breakpoints::setCondition(int id, const std::string& condition, CpuId cpu) {
  Breakpoint changed = (*this)[id];
  changed.condition = condition;
  prepared_[id] = prepare(changed, cpu);
  (*this)[id] = std::move(changed);
}

Breakpoint& Breakpoints::operator[](int id) {
  const auto found = all_.find(id);
  if (found == all_.end()) throw Refusal(fmt::format("there is no breakpoint {}", id));
  return found->second;
}

void Breakpoints::remove(int id) {
  all_.erase(id);
  prepared_.erase(id);
}

bool Breakpoints::anyStops() const {
  return std::ranges::any_of(
      all_, [](const auto& entry) { return entry.second.active() && !entry.second.message; });
}

Needs Breakpoints::needs() const {
  const auto wires = std::make_shared<Tripwires>();
  for (const auto& [id, breakpoint] : all_) {
    if (!breakpoint.active()) continue;
    if (std::holds_alternative<RegisterWatch>(breakpoint.trigger)) return {LogDetail::Bus};
    for (const CpuId cpu : kCpus) {
      // The 6802's own hits always trip a wire.
      if (cpu == CpuId::Sound && !std::holds_alternative<Catch>(breakpoint.trigger)) continue;
      const std::optional<Expression>& condition = prepared_.at(id).conditions[cpuIndex(cpu)];
      const std::optional<LogMessage>& message = prepared_.at(id).messages[cpuIndex(cpu)];
      if ((condition && condition->readsSound) || (message && message->readsSound())) return {LogDetail::Bus};
    }
    if (const auto* sites = std::get_if<std::vector<Site>>(&breakpoint.trigger)) {
      for (const Site& site : *sites) {
        if (site.cpu != CpuId::Sound) continue;
        wires->soundCode.set(site.address);
        // A copy of it may run anywhere in RAM.
        for (size_t pc = 0; pc < rangeOf(CpuId::Sound, BusDevice::OwnRam).size(); ++pc)
          wires->soundCode.set(pc);
      }
    } else if (const Watch* watch = std::get_if<Watch>(&breakpoint.trigger)) {
      watch->wire(*wires);
    } else if (std::get<Catch>(breakpoint.trigger).kind == EventKind::Undocumented) {
      const CodeMemory code(history_.runner().board());
      for (int pc = 0; pc < Assembly::kAddressSpace; ++pc) {
        if (pc < RomSet::kFirst6802Address || isUndocumented(CpuId::Sound, pc, code))
          wires->soundCode.set(pc);
      }
    }
  }
  const bool anyWired = std::ranges::any_of(kCpus, [&](CpuId cpu) { return wires->concern(cpu); });
  return {LogDetail::Steps, anyWired ? wires : nullptr};
}

// Of more than two bytes, the first that was touched stands for them all.
std::pair<int64_t, int64_t> Breakpoints::oldAndNew(const Hit& hit, const Hit::Touch& touch,
                                                   const Moment& before) const {
  if (touch.accesses.empty()) return touch.change;
  Bytes bytes = std::get<Watch>(all_.at(hit.id).trigger).bytes;
  const CpuId cpu = hit.cpu.value_or(bytes.cpu);
  if (bytes.count > 2) {
    bytes.address += bytes.offsetOf(cpu, touch.accesses.front());
    bytes.count = 1;
  }
  int64_t old = 0;
  int64_t value = 0;
  for (int offset = 0; offset < bytes.count; ++offset) {
    uint8_t byte = before.peek(bytes, offset);
    old = old << 8 | byte;
    for (const Access& access : touch.accesses) {
      if (bytes.offsetOf(cpu, access) == offset) byte = access.value;
    }
    value = value << 8 | byte;
  }
  return {old, value};
}

size_t Breakpoints::scopeOf(const Hit& hit) const {
  const CpuId own = prepared_.at(hit.id).cpu;
  return cpuIndex(std::holds_alternative<Catch>(all_.at(hit.id).trigger) ? own : hit.cpu.value_or(own));
}

template <class Use>
auto Breakpoints::withOperands(const Hit& hit, const std::shared_ptr<const Frame>& frame, Use use) const {
  if (!hit.touch) return use(Operands{{history_, frame, hit.at}});
  const auto [old, value] = oldAndNew(hit, *hit.touch, {history_, frame, hit.touch->before});
  return use(Operands{{history_, frame, hit.touch->after}, value, old});
}

std::optional<std::string> Breakpoints::logged(const Hit& hit,
                                               const std::shared_ptr<const Frame>& frame) const {
  const std::optional<LogMessage>& message = prepared_.at(hit.id).messages[scopeOf(hit)];
  if (!message || !hit.failure.empty()) return std::nullopt;
  const Breakpoint& logpoint = all_.at(hit.id);
  return withOperands(hit, frame, [&](const Operands& operands) {
    if (logpoint.message != "") return message->format(operands);
    return fmt::format("{}{}, in frame {}, cycle {}", hit.event ? hit.event->text : logpoint.name,
                       hit.touch ? " = " + formatValue(operands.value) : "", frame->number(), hit.at.cycle);
  });
}

bool Breakpoints::meetsCondition(Hit& hit, const std::shared_ptr<const Frame>& frame) const {
  const std::optional<Expression>& condition = prepared_.at(hit.id).conditions[scopeOf(hit)];
  if (!condition) return true;
  try {
    return withOperands(hit, frame, std::cref(condition->evaluate)) != 0;
  } catch (const Refusal& refusal) {
    hit.failure = refusal.what();
    return true;
  }
}

bool Breakpoints::count(const Hit& hit) {
  Breakpoint& breakpoint = all_.at(hit.id);
  return breakpoint.rule.stopsOn(++breakpoint.hits) || !hit.failure.empty();
}

std::string Breakpoints::describe(const Hit& hit) const {
  const Breakpoint& breakpoint = all_.at(hit.id);
  std::string text = fmt::format("Breakpoint {}, {}", hit.id, breakpoint.name);
  if (hit.event) text = hit.event->text;
  if (hit.touch && hit.cpu) {
    const auto [old, value] = oldAndNew(hit, *hit.touch, {history_, hit.touch->before});
    const RegisterWatch* ofRegister = std::get_if<RegisterWatch>(&breakpoint.trigger);
    const int size = ofRegister != nullptr ? registerBytes(ofRegister->which)
                                           : std::get<Watch>(breakpoint.trigger).bytes.count;
    const int width = size == 2 ? 2 : 1;
    const std::string label = symbols_.labels(*hit.cpu).near(hit.touch->pc);
    text = fmt::format("Watchpoint {}, {}: the {} CPU at ${:04X}{} ", hit.id, breakpoint.name,
                       cpuName(*hit.cpu), hit.touch->pc, label.empty() ? "" : " <" + label + ">");
    const bool done = hit.at == hit.touch->after;
    text += ofRegister != nullptr || hit.touch->accesses.back().write
                ? fmt::format("{} {} over {}", done ? "wrote" : "writes", formatValue(value, width),
                              formatValue(old, width))
                : fmt::format("{} {}", done ? "read" : "reads", formatValue(value, width));
  }
  return hit.failure.empty() ? text : fmt::format("{}; its condition failed: {}", text, hit.failure);
}

}  // namespace qixlab::debug
