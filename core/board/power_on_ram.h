// What RAM holds at power-on. MAME's holds zeroes, and a real board's does not. NVRAM keeps its own contents.
#pragma once

#include <cstdint>

namespace qixlab {

struct PowerOnRam {
  enum class Pattern : uint8_t { Zero, Ones, Random };

  Pattern pattern = Pattern::Zero;
  uint32_t seed = 1;  // of Random; it gives the same bytes on every host

  bool operator==(const PowerOnRam&) const = default;
};

}  // namespace qixlab
