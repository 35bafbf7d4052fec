#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace qixlab {

// The switches being held, as a bit set. Its low three bytes are the input ports, before inversion.
using Controls = uint32_t;

namespace control {
inline constexpr Controls kUp = 1U << 0;
inline constexpr Controls kRight = 1U << 1;
inline constexpr Controls kDown = 1U << 2;
inline constexpr Controls kLeft = 1U << 3;
inline constexpr Controls kSlow = 1U << 4;
inline constexpr Controls kStart2 = 1U << 5;
inline constexpr Controls kStart1 = 1U << 6;
inline constexpr Controls kFast = 1U << 7;
inline constexpr Controls kTestAdvance = 1U << 8;
inline constexpr Controls kTestNext = 1U << 9;
inline constexpr Controls kTestUp = 1U << 10;
inline constexpr Controls kTestDown = 1U << 11;
inline constexpr Controls kCoin1 = 1U << 12;
inline constexpr Controls kCoin2 = 1U << 13;
inline constexpr Controls kCoin3 = 1U << 14;
inline constexpr Controls kTilt = 1U << 15;
inline constexpr Controls kDoor = 1U << 24;

// Player 2's copy of a stick direction or a draw button.
constexpr Controls player2(Controls controls) { return controls << 16; }
}  // namespace control

struct NamedControl {
  std::string_view name;
  Controls bit;
};

inline constexpr std::array<NamedControl, 23> kControlNames{{
    {"up", control::kUp},
    {"down", control::kDown},
    {"left", control::kLeft},
    {"right", control::kRight},
    {"fast", control::kFast},
    {"slow", control::kSlow},
    {"start1", control::kStart1},
    {"start2", control::kStart2},
    {"coin1", control::kCoin1},
    {"coin2", control::kCoin2},
    {"coin3", control::kCoin3},
    {"tilt", control::kTilt},
    {"p2-up", control::player2(control::kUp)},
    {"p2-down", control::player2(control::kDown)},
    {"p2-left", control::player2(control::kLeft)},
    {"p2-right", control::player2(control::kRight)},
    {"p2-fast", control::player2(control::kFast)},
    {"p2-slow", control::player2(control::kSlow)},
    {"test-advance", control::kTestAdvance},
    {"test-next", control::kTestNext},
    {"test-up", control::kTestUp},
    {"test-down", control::kTestDown},
    {"door", control::kDoor},
}};

}  // namespace qixlab
