// The colours of the overlay and of the reports, as 0xRRGGBB.
#pragma once

#include "core/profile/activity.h"

namespace qixlab::look {

inline constexpr uint32_t kBackground = 0x12151C;
inline constexpr uint32_t kWell = 0x1D222D;
inline constexpr uint32_t kRule = 0x394152;
inline constexpr uint32_t kMuted = 0xA0AABC;
inline constexpr uint32_t kBright = 0xF2F4F8;

// Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.
inline constexpr uint32_t kOrange = 0xE69F00;
inline constexpr uint32_t kVermilion = 0xD55E00;
inline constexpr uint32_t kYellow = 0xF0E442;
inline constexpr uint32_t kSky = 0x56B4E9;
inline constexpr uint32_t kBlue = 0x0072B2;
inline constexpr uint32_t kGreen = 0x009E73;
inline constexpr uint32_t kPurple = 0xCC79A7;

constexpr uint32_t colourOf(CycleClass kind) {
  constexpr std::array<uint32_t, kCycleClassCount> kColours{kVermilion, kYellow, kSky,  kGreen,
                                                            kBlue,      kPurple, kWell, kBright};
  return kColours[static_cast<size_t>(kind)];
}

// `amount` 256ths of the way from one colour to the other.
constexpr uint32_t blend(uint32_t from, uint32_t to, uint32_t amount) {
  const auto part = [&](uint32_t mask) {
    return ((from & mask) * (256 - amount) + (to & mask) * amount) >> 8 & mask;
  };
  return part(0xFF00FF) | part(0x00FF00);
}

// For a source's own classes. They are none of the above.
constexpr uint32_t colourOfNamedClass(size_t index) {
  constexpr std::array<uint32_t, 5> kHues{0x9988FF, 0xFF9980, 0x99AA22, 0x66DDCC, 0xAA7744};
  constexpr uint32_t kPalerBy = 48;
  return blend(kHues[index % kHues.size()], kBright, kPalerBy * (index / kHues.size()));
}

}  // namespace qixlab::look
