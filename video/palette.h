#pragma once

#include <array>
#include <cstdint>

namespace qixlab {

inline constexpr auto kPaletteColours = [] {
  // By a channel's two bits, then by the shared intensity.
  constexpr uint8_t kLevels[4][4] = {
      {0x00, 0x12, 0x24, 0x49}, {0x12, 0x24, 0x49, 0x92}, {0x5B, 0x6D, 0x92, 0xDB}, {0x7F, 0x91, 0xB6, 0xFF}};
  std::array<uint32_t, 256> colours{};
  for (unsigned entry = 0; entry < colours.size(); ++entry) {
    const auto level = [&](int shift) -> uint32_t { return kLevels[(entry >> shift) & 3][entry & 3]; };
    colours[entry] = level(6) << 16 | level(4) << 8 | level(2);
  }
  return colours;
}();

// The colour of a palette byte, RRGGBBII, as 0x00RRGGBB.
constexpr uint32_t paletteColour(uint8_t entry) { return kPaletteColours[entry]; }

}  // namespace qixlab
