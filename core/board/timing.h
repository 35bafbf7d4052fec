#pragma once

#include <cstdint>
#include <string_view>

namespace qixlab {

// Cycles of a 6809 since power-on. An access is stamped with the count that includes its own cycle.
using Cycles = int64_t;

inline constexpr int kCpuHz = 1'250'000;
inline constexpr int kSoundCpuHz = 921'600;
inline constexpr int kLineCycles = 82;
inline constexpr int kFrameLines = 273;
inline constexpr int kFrameCycles = kLineCycles * kFrameLines;  // with the manual's CRTC set-up
inline constexpr double kFrameRate = double{kCpuHz} / kFrameCycles;

// Some CRTC set-ups never let the picture end. The host still gets frames.
inline constexpr int kLongestFrame = 8 * kFrameCycles;

// The 6802 cycles that have ended by `now`.
constexpr int64_t soundCycles(Cycles now) {
  constexpr int kCommonFactor = 400;
  return now * (kSoundCpuHz / kCommonFactor) / (kCpuHz / kCommonFactor);
}

// Follow MAME 0.251, or add what the operator manual says of the real board.
enum class Timing : uint8_t { Mame, Board };

constexpr std::string_view timingName(Timing timing) { return timing == Timing::Mame ? "mame" : "board"; }

enum class CpuId : uint8_t { Data, Video, Sound };

constexpr std::string_view cpuName(CpuId cpu) {
  constexpr std::string_view kNames[] = {"data", "video", "sound"};
  return kNames[static_cast<int>(cpu)];
}

}  // namespace qixlab
