// The file that goes with an exported set: the sources that give it symbols, and the chips that qixlab wrote.
// docs/formats.md describes it.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace qixlab {

inline constexpr std::string_view kDebugFileName = "qixlab.debug";
inline constexpr size_t kDebugFileLimit = 56 << 20;  // more than the assembler reads for three CPUs

struct ProgramSources {
  std::array<std::string, 3> mains{};  // by CPU; empty for one that has no source
  std::map<std::string, std::string> files{};
  std::map<std::string, int32_t> defines{};
  // Where a path leads elsewhere than its spelling says, through a symbolic link. A debug file has none.
  std::map<std::string, std::string> detours{};
  bool operator==(const ProgramSources&) const = default;
};

struct DebugFile {
  std::map<std::string, uint32_t> chipCrcs{};
  ProgramSources sources{};
  bool operator==(const DebugFile&) const = default;
};

std::string formatDebugFile(const DebugFile& file);
DebugFile parseDebugFile(std::string_view bytes, const std::string& name);

}  // namespace qixlab
