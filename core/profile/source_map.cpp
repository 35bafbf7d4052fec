#include "core/profile/source_map.h"

#include <algorithm>

#include "core/board/rom_set.h"

namespace qixlab {

SourceMap::SourceMap(const Assembly& assembly) : assembly_(&assembly) {
  for (const Symbol& symbol : assembly.symbols) {
    const bool inRam = symbol.kind == SymbolKind::Data && symbol.value < RomSet::kFirst6809Address;
    // Of two labels at one address, the later is the more specific.
    if (symbol.kind == SymbolKind::Code || inRam) routines_[symbol.value] = symbol.name;
  }
}

const AssembledLine* SourceMap::lineAt(uint16_t address) const {
  if (const AssembledLine* line = assembly_->lineAt(address)) {
    while (line->fromMacro && line != assembly_->lines.data()) --line;
    return line;
  }
  auto routine = routines_.upper_bound(address);
  if (routine == routines_.begin() || address >= RomSet::kFirst6809Address) return nullptr;
  --routine;
  const auto label = std::ranges::find_if(assembly_->lines, [&](const AssembledLine& line) {
    return line.value == routine->first && line.text.starts_with(routine->second);
  });
  return label == assembly_->lines.end() ? nullptr : &*label;
}

}  // namespace qixlab
