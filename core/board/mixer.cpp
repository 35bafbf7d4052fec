#include "core/board/mixer.h"

#include <algorithm>
#include <array>

namespace qixlab {
namespace {

constexpr int kTicksPerSample = kSoundCpuHz * Mixer::kTicksPerSoundCycle / kSampleRate;
constexpr int kFractionBits = 16;
constexpr int kSampleUnitsPerDacStep = 128;  // MAME's level: the DAC spans half of a 16-bit sample

// The 1.5k, 1 uF high-pass closes 1 - exp(-1 / (RC x rate)) of the gap in each sample.
constexpr int64_t kChargeRate = 904;

// From a sample's area to its value, for each volume nibble.
constexpr std::array<int64_t, 16> kAreaGains = [] {
  constexpr double kSwitchedOhms[] = {22'000, 10'000, 5'600, 3'300};
  constexpr double kSwitchOhms = 250;
  constexpr double kSeriesOhms = 10'000;
  std::array<int64_t, 16> gains{};
  for (int nibble = 0; nibble < 16; ++nibble) {
    double conductance = 0;
    for (int bit = 0; bit < 4; ++bit)
      conductance += ((nibble >> bit) & 1) / (kSwitchedOhms[bit] + kSwitchOhms);
    const double gain = 1 / (1 + kSeriesOhms * conductance);
    gains[nibble] = static_cast<int64_t>(gain * (kSampleUnitsPerDacStep << kFractionBits) / kTicksPerSample);
  }
  return gains;
}();

int64_t mixerTicks(Cycles now) {
  constexpr int kCommonFactor = 2000;
  return now * (kSoundCpuHz * Mixer::kTicksPerSoundCycle / kCommonFactor) / (kCpuHz / kCommonFactor);
}

int16_t highPass(int64_t input, int64_t& capacitor) {
  const int64_t across = input - capacitor;
  capacitor += (across * kChargeRate) >> kFractionBits;
  return (across + (1 << (kFractionBits - 1))) >> kFractionBits;
}

}  // namespace

void Mixer::setDac(uint8_t level, int64_t soundCycle) {
  mixUntil(soundCycle * kTicksPerSoundCycle);
  state_.dac = level;
}

void Mixer::setVolume(uint8_t nibbles, Cycles now) {
  mixThrough(now);
  state_.volume = nibbles;
}

void Mixer::mixThrough(Cycles now) { mixUntil(mixerTicks(now)); }

// Each sample is the DAC's mean level over its interval.
void Mixer::mixUntil(int64_t time) {
  if (time <= state_.time) return;
  const int level = state_.dac - 128;
  const int64_t finished = time / kTicksPerSample - state_.time / kTicksPerSample;
  if (finished > 0) {
    emit(state_.area + level * (kTicksPerSample - state_.time % kTicksPerSample), 1);
    emit(level * kTicksPerSample, finished - 1);
    state_.area = level * (time % kTicksPerSample);
  } else {
    state_.area += level * (time - state_.time);
  }
  state_.time = time;
}

inline void Mixer::emit(int32_t area, int64_t count) {
  const int64_t left = area * kAreaGains[state_.volume >> 4];
  const int64_t right = area * kAreaGains[state_.volume & 0x0F];
  auto [leftCharge, rightCharge] = state_.capacitor;
  for (; count > 0; --count) samples.push_back({highPass(left, leftCharge), highPass(right, rightCharge)});
  state_.capacitor = {leftCharge, rightCharge};
}

}  // namespace qixlab
