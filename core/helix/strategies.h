// The fill strategies in HELIX's video ROM.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "cpu_model/assembler/assembly.h"

namespace qixlab {

// In the order of their numbers in roms_free/helix/memory.inc.
enum class FillStrategy : uint8_t {
  Flood,
  Palette,
  Probe,
  Smaller,
  Polygon,
  Parity,
  ParityBounded,
  Quadtree,
  Trace,
  Alternate
};

inline constexpr std::array<std::string_view, 10> kFillNames{
    "flood",  "palette",        "probe",    "smaller", "polygon",
    "parity", "parity-bounded", "quadtree", "trace",   "alternate"};

constexpr std::string_view fillName(FillStrategy strategy) {
  return kFillNames[static_cast<size_t>(strategy)];
}
std::optional<FillStrategy> findFill(std::string_view name);

// Whether the HELIX with this video ROM has it: an earlier release has fewer.
bool hasFill(const Assembly& video, FillStrategy strategy);

// The one that the game starts with.
FillStrategy defaultFill();
FillStrategy defaultFill(const Assembly& video);

// The video ROM with its symbols, assembled on first use.
const Assembly& helixVideoAssembly();

}  // namespace qixlab
