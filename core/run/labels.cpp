#include "core/run/labels.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <unordered_set>

namespace qixlab {
namespace {

// Written or reserved. A line that moves the address on has done one of those, unless it is an ORG.
std::vector<bool> addressesTaken(const Assembly& assembly) {
  std::vector<bool> taken(Assembly::kAddressSpace);
  for (size_t i = 0; i < assembly.lines.size(); ++i) {
    const AssembledLine& line = assembly.lines[i];
    int end = line.address + line.size;
    if (i + 1 < assembly.lines.size() && line.size == 0 && line.value != assembly.lines[i + 1].address)
      end = assembly.lines[i + 1].address;
    for (int address = line.address; address < std::min(end, Assembly::kAddressSpace); ++address)
      taken[address] = true;
  }
  return taken;
}

// In the lines that gave bytes, up to their comments.
std::unordered_set<std::string_view> namesUsed(const Assembly& assembly) {
  std::unordered_set<std::string_view> names;
  for (const AssembledLine& line : assembly.lines) {
    std::string_view rest = std::string_view(line.text).substr(0, line.size > 0 ? line.text.find(';') : 0);
    while (!rest.empty()) {
      const size_t end = std::min(rest.find_first_of(" \t,+-*/%&|^~!<>()[]#="), rest.size());
      if (end > 0) names.insert(rest.substr(0, end));
      rest.remove_prefix(std::min(end + 1, rest.size()));
    }
  }
  return names;
}

}  // namespace

Labels::Labels(const Assembly* assembly) {
  if (assembly == nullptr) return;
  // CPUs often share one file of constants, in which an address is a different device for each.
  const std::unordered_set<std::string_view> used = namesUsed(*assembly);
  const auto isAddress = [&](const Symbol& constant) {
    return constant.value >= firstDevice(assembly->cpu) && (used.empty() || used.contains(constant.name));
  };
  for (const Symbol& symbol : assembly->symbols) {
    if (symbol.value < 0 || symbol.value >= Assembly::kAddressSpace) continue;
    if (symbol.kind == SymbolKind::Code || symbol.kind == SymbolKind::Data) {
      exact_[symbol.value] = starts_[symbol.value] = symbol.name;
    } else if (symbol.kind == SymbolKind::Local ? assembly->written(symbol.value) : isAddress(symbol)) {
      exact_.try_emplace(symbol.value, symbol.name);
    }
  }
  const std::vector<bool> taken = addressesTaken(*assembly);
  bool labelled = false;
  for (int address = 0; address < Assembly::kAddressSpace; ++address) {
    if (starts_.contains(address)) {
      labelled = true;
    } else if (labelled && !taken[address]) {
      starts_[address] = "";
      labelled = false;
    }
  }
}

int Labels::bytesFrom(uint16_t address) const {
  const auto after = starts_.upper_bound(address);
  return (after == starts_.end() ? Assembly::kAddressSpace : after->first) - address;
}

std::string Labels::at(uint16_t address) const {
  const auto found = exact_.find(address);
  return found == exact_.end() ? "" : found->second;
}

std::string Labels::near(uint16_t address) const {
  const auto after = starts_.upper_bound(address);
  if (after == starts_.begin() || std::prev(after)->second.empty()) return at(address);
  const auto& [start, name] = *std::prev(after);
  return start == address ? name : fmt::format("{}+{}", name, address - start);
}

std::string Labels::named(std::string instruction, std::optional<uint8_t> directPage) const {
  const size_t dollar = instruction.find('$');
  if (dollar == std::string::npos || instruction.starts_with("fcb")) return instruction;
  const char* digits = instruction.data() + dollar + 1;
  unsigned address = 0;
  const size_t length =
      std::from_chars(digits, instruction.data() + instruction.size(), address, 16).ptr - digits;
  const bool immediate = instruction[dollar - 1] == '#';
  if (length == 2) {
    if (immediate || !directPage) return instruction;
    address |= *directPage << 8;
  }
  if (immediate && (address < 0x100 || !starts_.contains(address))) return instruction;
  const std::string name = at(address);
  return name.empty() ? instruction : instruction.replace(dollar, length + 1, name);
}

}  // namespace qixlab
