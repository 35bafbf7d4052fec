#include "core/run/symbols/rom_labels.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "core/io/word_lines.h"

namespace qixlab {
namespace {

bool isLocalName(std::string_view name) { return name.find('@') != std::string_view::npos; }

bool isRegisterName(const std::string& name) {
  constexpr std::array<std::string_view, 11> kRegisters{"a", "b",  "d",   "x",  "y", "u",
                                                        "s", "pc", "pcr", "cc", "dp"};
  return std::ranges::count(kRegisters, lowerCase(name)) != 0;
}

bool isCName(std::string_view name) { return name.size() > 1 && name[0] == '_' && name[1] != '_'; }

}  // namespace

RomLabels::RomLabels(const RomCode& code, const RomNotes& notes) : code_(code) {
  addGivenNames(notes);
  addRoutines(notes);
  addLocalLabels(notes);
}

bool RomLabels::isInsideInstruction(uint16_t address) const {
  const auto after = code_.instructions.upper_bound(address);
  if (after == code_.instructions.begin()) return false;
  const auto& [start, instruction] = *std::prev(after);
  return start != address && address < start + instruction.length;
}

int RomLabels::routineOf(uint16_t address) const {
  const auto after = routines_.upper_bound(address);
  return after == routines_.begin() ? -1 : *std::prev(after);
}

uint16_t RomLabels::endOfRoutine(uint16_t address) const {
  const auto after = namedOrCalled_.upper_bound(address);
  return after == namedOrCalled_.end() ? 0xFFFF : *after - 1;
}

// Two object files may each have a `loop`. Gives "" for a name that the address has already.
std::string RomLabels::unique(std::string name, uint16_t address) {
  if (isRegisterName(name)) name += '_';
  for (;; name += fmt::format("_{:04X}", address)) {
    const auto [entry, isNew] = taken_.try_emplace(name, address);
    if (isNew) return name;
    if (entry->second == address) return "";
  }
}

void RomLabels::addLabel(uint16_t address, const std::string& name) {
  if (name.empty()) return;
  labels_[address].push_back(name);
  if (!isLocalName(name) && code_.instructions.contains(address)) routines_.insert(address);
}

void RomLabels::addGivenNames(const RomNotes& notes) {
  for (const SymbolEntry& entry : notes.entries) {
    if (entry.kind != SymbolEntry::Kind::Name) continue;
    if (isLocalName(entry.text)) {
      locallyNamed_.insert(entry.address);
      continue;
    }
    const std::string name = unique(entry.text, entry.address);
    const BusDevice device = deviceAt(code_.cpu, entry.address);
    const bool isMemory =
        entry.address >= code_.first || device == BusDevice::OwnRam || device == BusDevice::SharedRam;
    if (name.empty()) {
      // Given again, by a file that comes later or knows better.
      if (const auto names = labels_.find(entry.address); names != labels_.end())
        std::stable_partition(names->second.begin(), names->second.end(),
                              [&](const std::string& other) { return other != entry.text; });
    } else if (isMemory && !isInsideInstruction(entry.address)) {
      addLabel(entry.address, name);
      namedOrCalled_.insert(entry.address);
    } else {
      equates_.push_back({name, entry.address});
      if (device != BusDevice::VideoRam && device != BusDevice::Nothing) equated_[entry.address] = name;
    }
  }
  for (const auto& [spelling, value] : notes.constants) {
    const std::string name = isLocalName(spelling) ? "" : unique(spelling, value);
    if (!name.empty()) equates_.push_back({name, value});
  }
  // A compiler's _main is shown in place of its own marks at that address, and also answers to main.
  for (auto& [address, names] : labels_) {
    std::stable_partition(names.begin(), names.end(), std::not_fn(isCName));
    const std::string plain = names.back().substr(1);
    if (isCName(names.back()) && isSymbolName(plain) && !isRegisterName(plain) &&
        taken_.try_emplace(plain, address).second)
      names.insert(names.begin(), plain);
  }
}

void RomLabels::addRoutines(const RomNotes& notes) {
  const auto needsName = [&](uint16_t address) {
    return !labels_.contains(address) && !locallyNamed_.contains(address) && !notes.listed.contains(address);
  };
  for (const auto& [address, instruction] : code_.instructions) {
    if (!code_.called[address] || !needsName(address)) continue;
    addLabel(address, unique(fmt::format("sub_{:04X}", address), address));
    namedOrCalled_.insert(address);
  }
  if (notes.hasLinkMap) return;

  std::set<uint16_t> reachedFromWithin;
  for (const auto& [address, instruction] : code_.instructions) {
    if (instruction.goesOn) reachedFromWithin.insert(address + instruction.length);
    if (instruction.target && routineOf(*instruction.target) == routineOf(address))
      reachedFromWithin.insert(*instruction.target);
  }
  for (const auto& [address, instruction] : code_.instructions) {
    if (!instruction.mention || notes.listed.contains(address)) continue;
    const uint16_t target = *instruction.mention;
    if (target < code_.first || !needsName(target) || isInsideInstruction(target)) continue;
    if (!code_.instructions.contains(target)) {
      if (target < code_.firstVector) addLabel(target, unique(fmt::format("dat_{:04X}", target), target));
    } else if (instruction.target && !reachedFromWithin.contains(target)) {
      addLabel(target, unique(fmt::format("loc_{:04X}", target), target));
    }
  }
}

void RomLabels::addLocalLabels(const RomNotes& notes) {
  std::set<std::pair<int, std::string>> inScope;
  const auto add = [&](uint16_t address, const std::string& name) {
    if (address < code_.first || isInsideInstruction(address) ||
        !inScope.emplace(routineOf(address), name).second)
      return;
    std::vector<std::string>& names = labels_[address];
    names.insert(names.begin(), name);
  };
  for (const SymbolEntry& entry : notes.entries) {
    // The assembler reads @1 as a number.
    if (entry.kind == SymbolEntry::Kind::Name && isLocalName(entry.text))
      add(entry.address, entry.text.starts_with('@') ? 'L' + entry.text : entry.text);
  }
  for (const auto& [address, instruction] : code_.instructions) {
    const std::optional<uint16_t> target = instruction.target;
    if (target && !labels_.contains(*target) && code_.instructions.contains(*target) &&
        routineOf(*target) == routineOf(address))
      add(*target, fmt::format("loc_{:04X}@", *target));
  }
}

std::string RomLabels::operandFor(uint16_t address, uint16_t from) const {
  const int routine = routineOf(address);
  if (const auto names = labels_.find(address); names != labels_.end()) {
    if (!isLocalName(names->second.back()) || routine == routineOf(from)) return names->second.back();
  }
  if (const auto name = equated_.find(address); name != equated_.end()) return name->second;
  if (routine < 0 || !code_.instructions.contains(address)) return "";
  return fmt::format("{}+{}", labels_.at(routine).back(), address - routine);
}

}  // namespace qixlab
