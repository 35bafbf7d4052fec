#include "core/check/findings.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace qixlab::check {
namespace {

std::string withSingleSpaces(const std::string& text) {
  std::istringstream words(text);
  std::string result;
  for (std::string word; words >> word;) result += (result.empty() ? "" : " ") + word;
  return result;
}

}  // namespace

Findings::Findings(std::shared_ptr<const ProgramFacts> facts) : facts_(std::move(facts)) {
  for (const auto& [cpu, line, endOfRam] : facts_->overruns()) {
    if (facts_->allows(FaultKind::PastRam, cpu, line->address)) continue;
    const Spot at{.pc = line->address, .cpu = cpu};
    const bool shared = cell::isShared(cell::at(cpu, endOfRam - 1));
    faults_.push_back({FaultKind::PastRam, at, at, true, facts_->placeOf(cpu, *line), "",
                       withSingleSpaces(line->text),
                       fmt::format("This line reserves ${:04X}-${:04X}, but {} ends at ${:04X}.",
                                   line->address, line->address + line->reserved - 1,
                                   shared ? "the RAM that both CPUs share" : "RAM", endOfRam - 1)});
  }
}

bool Findings::allows(const Charge& charge) const {
  return facts_->allows(charge.kind, charge.at.cpu, charge.at.pc) ||
         facts_->allows(charge.kind, charge.noticed.cpu, charge.noticed.pc) ||
         (charge.address && facts_->allows(charge.kind, charge.at.cpu, *charge.address));
}

bool Findings::isNew(const Charge& charge) {
  // A 6809 that has crashed upsets the other's timing too.
  constexpr FaultKinds kOfTiming =
      bitOf(FaultKind::Race) | bitOf(FaultKind::Tear) | bitOf(FaultKind::Palette) | bitOf(FaultKind::Polling);
  if ((bitOf(charge.kind) & kOfTiming) != 0 && (hasCrashed(CpuId::Data) || hasCrashed(CpuId::Video)))
    return false;
  return !hasCrashed(charge.at.cpu) && !hasCrashed(charge.noticed.cpu) && faults_.size() < kMostFaults &&
         !allows(charge) && charged_.emplace(charge.kind, charge.at.cpu, charge.at.pc).second;
}

void Findings::add(const Charge& charge, std::string message) {
  const Spot& at = charge.at;
  const std::string place = facts_->placeOf(at);
  // A macro's instructions share a place.
  const auto same = [&](const Fault& fault) {
    return fault.kind == charge.kind && fault.at.cpu == at.cpu && fault.place == place;
  };
  if (std::ranges::any_of(faults_, same)) return;
  const AssembledLine* line = facts_->lineAt(at.cpu, at.pc);
  faults_.push_back({charge.kind, at, charge.noticed, charge.certain, place, facts_->routineAt(at.cpu, at.pc),
                     line != nullptr ? withSingleSpaces(line->text) : "", std::move(message)});
}

}  // namespace qixlab::check
