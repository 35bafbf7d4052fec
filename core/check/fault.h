// A mistake in a program. docs/checking.md describes each kind.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "core/board/timing.h"

namespace qixlab::check {

enum class FaultKind : uint8_t {
  Uninitialised,
  UnmappedRead,
  RomStore,
  UnmappedStore,
  PastRam,
  StackUnset,
  StackOverflow,
  StackUnderflow,
  StackLeak,
  BadReturn,
  WildPc,
  DirectPage,
  NoVector,
  Unacknowledged,
  Race,
  Tear,
  Palette,
  CoinDoor,
  Polling
};

inline constexpr std::array<std::string_view, 19> kFaultNames{
    "uninitialised", "unmapped-read",  "rom-store",       "unmapped-store", "past-ram",
    "stack-unset",   "stack-overflow", "stack-underflow", "stack-leak",     "bad-return",
    "wild-pc",       "direct-page",    "no-vector",       "unacknowledged", "race",
    "tear",          "palette",        "coin-door",       "polling"};

constexpr std::string_view faultName(FaultKind kind) { return kFaultNames[static_cast<size_t>(kind)]; }

// `name` is in lower case.
constexpr std::optional<FaultKind> findFaultKind(std::string_view name) {
  if (name == "uninitialized") return FaultKind::Uninitialised;
  for (size_t i = 0; i < kFaultNames.size(); ++i) {
    if (kFaultNames[i] == name) return static_cast<FaultKind>(i);
  }
  return std::nullopt;
}

// A bit for each kind.
using FaultKinds = uint32_t;
constexpr FaultKinds bitOf(FaultKind kind) { return FaultKinds{1} << static_cast<unsigned>(kind); }

// One run of one instruction.
struct Spot {
  int64_t time = 0;  // at which it starts, in its CPU's own cycles
  int32_t frame = 0;
  uint16_t pc = 0;
  CpuId cpu = CpuId::Data;

  // The last 6809 cycle before it.
  Cycles cycle() const {
    if (cpu != CpuId::Sound) return time;
    Cycles last = cyclesAtSoundTime(time);
    while (soundCycles(last + 1) <= time) ++last;
    return last;
  }
};

struct Fault {
  FaultKind kind;
  Spot at;            // what is to blame
  Spot noticed;       // what gave it away, which may be later and on another CPU
  bool certain;       // false where the rule rests on a guess at what was meant, or on a real board's habits
  std::string place;  // "file:line", or without source the address
  std::string routine;  // empty without symbols
  std::string source;   // the line's text, or empty
  std::string message;
};

}  // namespace qixlab::check
