#include "cpu_model/assembler/assembly.h"

#include <fmt/format.h>

#include <algorithm>

#include "cpu_model/assembler/assembler.h"

namespace qixlab {

int Assembly::writtenCount() const {
  return kAddressSpace - static_cast<int>(std::ranges::count(lineIndexByAddress, kNoLine));
}

const AssembledLine* Assembly::lineAt(uint16_t address) const {
  return written(address) ? &lines[lineIndexByAddress[address]] : nullptr;
}

std::string Assembly::place(const AssembledLine& line) const {
  return fmt::format("{}:{}", files[line.file], line.line);
}

std::optional<int32_t> Assembly::findSymbol(std::string_view name) const {
  for (const Symbol& candidate : symbols) {
    if (candidate.kind != SymbolKind::Local && candidate.name == name) return candidate.value;
  }
  return std::nullopt;
}

int32_t Assembly::symbol(std::string_view name) const {
  if (const auto value = findSymbol(name)) return *value;
  throw AssemblyError(fmt::format("{}: no symbol '{}'", files.empty() ? "assembly" : files.front(), name));
}

std::vector<uint8_t> Assembly::bytes() const {
  int first = 0;
  int end = kAddressSpace;
  while (first < end && !written(first)) ++first;
  while (first < end && !written(end - 1)) --end;
  return {memory.begin() + first, memory.begin() + end};
}

std::vector<uint8_t> Assembly::romImage(uint16_t first) const {
  for (uint16_t address = 0; address < first; ++address) {
    if (const AssembledLine* line = lineAt(address)) {
      throw AssemblyError(
          fmt::format("{}: writes ${:04X}, outside the ROM at ${:04X}-$FFFF", place(*line), address, first));
    }
  }
  return {memory.begin() + first, memory.end()};
}

}  // namespace qixlab
