#include "core/profile/hot_spots.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "cpu_model/disassembler.h"

namespace qixlab {
namespace {

template <class Cost, class Key>
std::vector<Cost> dearestFirst(std::map<Key, Cost>& costs) {
  std::vector<Cost> sorted;
  sorted.reserve(costs.size());
  for (auto& [key, cost] : costs) sorted.push_back(std::move(cost));
  std::ranges::stable_sort(sorted, std::greater(), &Cost::cycles);
  return sorted;
}

}  // namespace

std::vector<AddressCost> workByAddress(const RomSet& roms, const FrameLog& log, CpuId cpu,
                                       const Timeline& timeline, CopiedCode copies) {
  std::unordered_map<uint32_t, AddressCost> found;
  std::span<const Access> accesses = log.of(cpu).accesses;
  const std::vector<Step>& steps = log.of(cpu).steps;
  auto span = timeline.spans.begin();
  for (size_t i = 0; i < steps.size() && steps[i].start < log.end; ++i) {
    const Step& step = steps[i];
    while (span + 1 != timeline.spans.end() &&
           (span->end <= step.start || span->activity == Activity::Stolen))
      ++span;
    if (step.action != M6809Action::Execute || span->activity == Activity::Waiting) continue;
    if (copies.follows(step.pc)) copies.catchUp(accesses, step.start);
    const uint16_t origin = copies.origin(roms.of(cpu), step.pc);
    AddressCost& cost =
        found.try_emplace(uint32_t{origin} << 16 | step.pc, AddressCost{step.pc, origin}).first->second;
    cost.cycles += std::min(i + 1 < steps.size() ? steps[i + 1].start : log.end, log.end) - step.start;
  }
  std::vector<AddressCost> costs;
  costs.reserve(found.size());
  for (const auto& [address, cost] : found) costs.push_back(cost);
  std::ranges::sort(costs, {}, &AddressCost::address);
  return costs;
}

CodeNames::CodeNames(CpuId cpu, const RomSet& roms, const Assembly* assembly,
                     std::span<const uint16_t> called)
    : cpu_(cpu), roms_(&roms), assembly_(assembly) {
  if (assembly != nullptr) {
    routines_ = source_.emplace(*assembly).routines();
  } else {
    for (const uint16_t address : called) routines_[address] = fmt::format("sub_{:04X}", address);
  }
  routines_.try_emplace(0, "(no routine)");
}

std::string CodeNames::disassembled(uint16_t address) const {
  if (address < RomSet::kFirst6809Address) return "";
  const auto bytes = std::span(roms_->of(cpu_)).subspan(address);
  return (cpu_ == CpuId::Sound ? disassemble6800 : disassemble6809)(bytes, address).text;
}

HotSpots CodeNames::hotSpots(std::span<const AddressCost> costs) const {
  std::map<uint16_t, RoutineCost> routines;
  std::map<std::string, LineCost> lines;
  // A macro's use, or a line of C, is a stretch of instructions. Copies of several templates may be
  // interleaved.
  struct Stretch {
    const LineCost* line = nullptr;
    uint16_t first = 0;
  };
  std::map<int, Stretch> stretches;  // by the distance to the template
  for (const AddressCost& cost : costs) {
    const auto& [entry, name] = *std::prev(routines_.upper_bound(cost.address));
    RoutineCost& routine = routines[entry];
    if (routine.name.empty()) routine = {.name = name, .entry = entry};
    routine.cycles += cost.cycles;

    const AssembledLine* source = source_ ? source_->lineAt(cost.origin) : nullptr;
    const std::string place =
        source != nullptr ? assembly_->place(*source) : fmt::format("{:04X}", cost.address);
    const std::string text = source != nullptr ? source->text : disassembled(cost.origin);
    const bool copied = source != nullptr && cost.origin != cost.address;
    LineCost& line =
        lines.try_emplace(place, LineCost{place, text, 0, 0, name, cost.address, copied}).first->second;
    line.cycles += cost.cycles;

    // Code that is written as data, or built in RAM, may be entered anywhere: each instruction counts.
    const AssembledLine* written = source != nullptr ? assembly_->lineAt(cost.origin) : nullptr;
    Stretch& stretch = stretches[cost.origin - cost.address];
    if (stretch.line != &line || written == nullptr || !written->isInstruction) {
      stretch = {&line, cost.address};
      line.runs += cost.runs;
    } else if (cost.backTo == stretch.first) {
      line.runs -= cost.jumpsBack;
    }
  }
  return {dearestFirst(routines), dearestFirst(lines)};
}

}  // namespace qixlab
