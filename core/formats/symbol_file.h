// What someone knows of a ROM that has no source, by address. docs/symbols.md describes the file.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/timing.h"

namespace qixlab {

namespace symbol_limits {
inline constexpr size_t kFileBytes = 16 << 20;
inline constexpr size_t kEntries = 100'000;
inline constexpr size_t kNameLength = 200;
}  // namespace symbol_limits

struct SymbolEntry {
  enum class Kind : uint8_t {
    Name,
    Comment,
    Class,  // `text` is what follows ;@class in a source,
    Event,  // or ;@event
    Code,   // an instruction starts here
    Data
  };

  Kind kind = Kind::Name;
  uint16_t address = 0;
  std::string text{};
  // Of a range. Without it, a class covers the routine that starts at `address`.
  std::optional<uint16_t> last{};
  int line = 0;  // where it was read from

  bool operator==(const SymbolEntry& other) const {
    return kind == other.kind && address == other.address && text == other.text && last == other.last;
  }
};

struct SymbolFile {
  std::optional<uint32_t> romChecksum{};
  std::array<std::vector<SymbolEntry>, 3> cpus{};

  std::vector<SymbolEntry>& of(CpuId cpu) { return cpus[cpuIndex(cpu)]; }
  const std::vector<SymbolEntry>& of(CpuId cpu) const { return cpus[cpuIndex(cpu)]; }
  bool operator==(const SymbolFile&) const = default;
};

// Letters, digits, _ and ., with no digit first. An @ in it makes it a label inside a routine.
bool isSymbolName(std::string_view name);

// Each CPU's entries in order of address.
std::string formatSymbolFile(const SymbolFile& file);

// By its first line that is not blank or a comment.
bool isSymbolFile(std::string_view text);
// Entries that come before any `cpu` line are for `firstCpu`.
SymbolFile parseSymbolFile(std::string_view text, const std::string& name,
                           std::optional<CpuId> firstCpu = std::nullopt);

}  // namespace qixlab
