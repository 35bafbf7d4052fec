#pragma once

#include <compare>
#include <stdexcept>

#include "core/board/timing.h"

namespace qixlab::debug {

// A point in a run: just after `cycle`. Several steps of the 6802 can start there, and `ordinal` counts those
// that have been run.
struct Position {
  static constexpr int kLastOrdinal = 255;

  Cycles cycle = 0;
  int ordinal = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the 0 that this compares with for a pointer
  friend auto operator<=>(const Position&, const Position&) = default;
};

// By that CPU's own clock.
constexpr int64_t cyclesBetween(CpuId cpu, Position from, Position to) {
  return cpu == CpuId::Sound ? soundCycles(to.cycle) - soundCycles(from.cycle) : to.cycle - from.cycle;
}

enum class Direction : uint8_t { Forwards, Backwards };

// The user asked for something that cannot be done. Nothing has changed, and the session goes on.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace qixlab::debug
