#pragma once

#include <string_view>
#include <vector>

#include "core/board/timing.h"

namespace qixlab {

struct Chip {
  std::string_view name;
  CpuId cpu;
  uint16_t address;
  uint16_t size;
  uint32_t crc;
};

// The chips of one of MAME's sets.
struct ChipList {
  std::string_view mameName;
  std::vector<Chip> chips;
};

// Complex X ran on the same board with more of its sockets filled.
inline constexpr std::string_view kRoomiestSet = "complexx";

// The parent set comes first.
const std::vector<ChipList>& chipLists();

}  // namespace qixlab
