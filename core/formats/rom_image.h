// One CPU's code as an assembler or a linker wrote it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace qixlab {

inline constexpr size_t kRomImageFileLimit = 4 << 20;

struct RomImage {
  std::vector<std::optional<uint8_t>> bytes = std::vector<std::optional<uint8_t>>(0x10000);  // by address
  bool isRaw = false;
};

// S-records, Intel HEX and the segments of a DECB binary are known by their contents. Anything else is raw
// bytes, which start at `address` or else end at FFFF.
RomImage parseRomImage(std::string_view contents, const std::string& name,
                       std::optional<uint16_t> address = std::nullopt);

}  // namespace qixlab
