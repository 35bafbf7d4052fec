// The look of the overlay and the help panel.
#pragma once

#include <array>
#include <string>

#include "core/profile/activity.h"
#include "frontend/overlay/canvas.h"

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

inline constexpr TextStyle kSmall{11.5, kMuted};
inline constexpr TextStyle kBody{12.5, kBright};
inline constexpr TextStyle kHeading{12.5, kBright, true};
inline constexpr TextStyle kTitle{17, kBright, true};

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

// With commas between the thousands.
inline std::string grouped(int64_t number) {
  std::string digits = std::to_string(number);
  for (int at = static_cast<int>(digits.size()) - 3; at > 0; at -= 3) digits.insert(at, 1, ',');
  return digits;
}

inline void drawKey(Canvas& canvas, double x, double y, uint32_t colour, const std::string& label) {
  canvas.fill({x, y - 9, 9, 9}, colour);
  if (colour == kWell) canvas.outline({x, y - 9, 8, 8}, kRule);
  canvas.text(x + 14, y, label, kSmall);
}

}  // namespace qixlab::look
