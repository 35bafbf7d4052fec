#pragma once

#include <algorithm>
#include <vector>

#include "core/board/frame_log.h"

namespace qixlab {

// Notes each place where an undocumented opcode ran, once. A CPU that has run wild soon fills the list.
struct UndocumentedLog {
  static constexpr size_t kLimit = 16;
  std::vector<UndocumentedOpcode> places;

  [[gnu::noinline]] void note(CpuId cpu, uint16_t address) {
    const auto same = [&](const UndocumentedOpcode& place) {
      return place.cpu == cpu && place.address == address;
    };
    if (places.size() < kLimit && std::none_of(places.begin(), places.end(), same))
      places.push_back({cpu, address});
  }
};

}  // namespace qixlab
