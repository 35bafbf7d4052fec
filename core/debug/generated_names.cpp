#include "core/debug/generated_names.h"

#include <algorithm>

#include "core/formats/text_lines.h"
#include "core/io/word_lines.h"
#include "core/run/disassembly_marks.h"

namespace qixlab::debug {

GeneratedNames::GeneratedNames(const Program& program) {
  for (const CpuId cpu : kCpus) {
    const std::shared_ptr<const Assembly> assembly = program.symbols(cpu);
    if (!assembly || isDisassembly(*assembly)) roms_[cpu] = program.roms().of(cpu);
  }
}

int GeneratedNames::evidence(CpuId cpu, uint16_t address) const {
  enum Evidence : uint8_t { Impossible, None, Mentioned, Called };
  constexpr uint8_t kJsr = 0xBD;
  constexpr uint8_t kBsr = 0x8D;
  constexpr uint8_t kLbsr = 0x17;
  constexpr size_t kVectors = 0xFFF2;
  if (deviceAt(cpu, address) == BusDevice::Nothing) return Impossible;
  const RomSet::Space& rom = roms_.at(cpu);
  Evidence best = None;
  for (size_t at = RomSet::kFirst6809Address; at + 1 < rom.size(); ++at) {
    const uint16_t word = rom[at] << 8 | rom[at + 1];
    const uint8_t opcode = rom[at - 1];
    if ((word == address && (opcode == kJsr || at >= kVectors)) ||
        (opcode == kBsr && static_cast<uint16_t>(at + 1 + static_cast<int8_t>(rom[at])) == address) ||
        (opcode == kLbsr && cpu != CpuId::Sound && static_cast<uint16_t>(at + 2 + word) == address))
      return Called;
    if (word == address) best = Mentioned;
  }
  return best;
}

const Symbol* GeneratedNames::find(CpuId cpu, std::string_view name) const {
  constexpr size_t kPrefix = 4;
  const std::string folded = lowerCase(name);
  const bool isData = folded.starts_with("dat_");
  if (!roms_.contains(cpu) || name.size() != kPrefix + 4 ||
      !(isData || folded.starts_with("sub_") || folded.starts_with("loc_")))
    return nullptr;
  const std::optional<uint32_t> address = wholeNumber(name.substr(kPrefix), 16);
  const int own = address ? evidence(cpu, *address) : 0;
  const auto isLikelier = [&](const auto& other) { return evidence(other.first, address.value_or(0)) > own; };
  if (!address || own == 0 || std::ranges::any_of(roms_, isLikelier)) return nullptr;
  const Symbol symbol{std::string(name), static_cast<int32_t>(*address),
                      isData ? SymbolKind::Data : SymbolKind::Code};
  return &made_.try_emplace(symbol.name, symbol).first->second;
}

}  // namespace qixlab::debug
