// BIRCH and ROWAN as subjects of footage: a player for them, and what truly happens, both by their own
// memory.
#pragma once

#include <optional>
#include <vector>

#include "core/helix/setup.h"

namespace qixlab {

enum class OtherGame : uint8_t { Birch, Rowan };

struct TrueCapture {
  int64_t frame = 0;  // in which the line closed
  int frames = 0;     // for which the marker could not move
  int pixels = 0;
  bool split = false;
  Capture played;
  std::optional<std::pair<int, int>> painting{};  // its first and last frame with paint, from `frame`
};

struct TruePlay {
  std::vector<TrueCapture> captures;
  std::vector<int64_t> deaths;
};

// With one of its stored replays, or none.
Setup otherGameSetup(OtherGame game, int method, const std::string& replay = "");

// Game after game of boxes and corners. After a capture it sometimes goes on at once, and sometimes waits.
Replay playOtherGame(OtherGame game, const Setup& setup, unsigned seed, int64_t frames);

TruePlay watchOtherGame(OtherGame game, const Setup& setup, int64_t frames);

}  // namespace qixlab
