// Where HELIX's three programs come from and where they sit.
#pragma once

#include <array>
#include <string_view>

#include "cpu_model/assembler/assembly.h"

namespace qixlab {

struct HelixProgram {
  std::string_view name;
  std::string_view source;  // Relative to roms_free/.
  InstructionSet cpu;
  uint16_t firstAddress;  // Every ROM ends at FFFF.
};

inline constexpr HelixProgram kHelixData{"data", "helix/data/main.asm", InstructionSet::M6809, 0xC000};
inline constexpr HelixProgram kHelixVideo{"video", "helix/video/main.asm", InstructionSet::M6809, 0xC000};
inline constexpr HelixProgram kHelixSound{"sound", "helix/sound/main.asm", InstructionSet::M6800, 0xF800};
inline constexpr std::array kHelixPrograms{kHelixData, kHelixVideo, kHelixSound};

}  // namespace qixlab
