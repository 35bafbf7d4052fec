#include "core/board/mixer.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace qixlab {
namespace {

constexpr int kTicksPerSample = kSoundCpuHz * Mixer::kTicksPerSoundCycle / kSampleRate;
constexpr int kSilence = 128;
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

// One channel's filter. It follows the voltage across the resistor, since each sample must wait for the one
// before, and that is the shortest way from one to the next.
class HighPass {
 public:
  HighPass(int volume, int64_t capacitor) : gain_(kAreaGains[volume]), across_(-capacitor) {}

  int16_t next(int32_t areaStep) {
    across_ = (across_ + areaStep * gain_) - leak_;
    leak_ = (across_ * kChargeRate) >> kFractionBits;
    return (across_ + (1 << (kFractionBits - 1))) >> kFractionBits;
  }

  int64_t capacitor(int32_t area) const { return area * gain_ - across_ + leak_; }
  bool operator==(const HighPass&) const = default;

 private:
  int64_t gain_;
  int64_t across_;
  int64_t leak_ = 0;
};

}  // namespace

[[gnu::noinline]] void Mixer::setVolume(uint8_t nibbles, Cycles now) {
  mixThrough(now);
  state_.volume = nibbles;
}

void Mixer::mixThrough(Cycles now) { mixUntil(mixerTicks(now)); }

// Each sample is the DAC's mean level over its interval.
void Mixer::mixUntil(int64_t time) {
  const int64_t end = std::max({time, state_.time, changes_.empty() ? 0 : changes_.back().time});
  const int64_t start = state_.time - state_.time % kTicksPerSample;
  const size_t finished = (end - start) / kTicksPerSample;
  areaSteps_.assign(finished + 2, 0);
  areaSteps_[0] = state_.area;
  areaSteps_[1] = -state_.area;

  int level = kSilence;
  const auto moveTo = [&](int newLevel, int64_t at) {
    const auto ticks = static_cast<uint32_t>(std::max(at, state_.time) - start);
    const int rise = newLevel - std::exchange(level, newLevel);
    const int before = ticks % kTicksPerSample;
    areaSteps_[ticks / kTicksPerSample] += rise * (kTicksPerSample - before);
    areaSteps_[ticks / kTicksPerSample + 1] += rise * before;
  };
  moveTo(state_.dac, state_.time);
  for (const DacChange& change : changes_) moveTo(change.level, change.time);
  changes_.clear();
  state_.dac = level;
  moveTo(kSilence, end);  // the unfinished sample's area stops there
  state_.area = emit(finished) + areaSteps_[finished];
  state_.time = end;
}

// Returns the area of the last sample.
int32_t Mixer::emit(size_t count) {
  HighPass left(state_.volume >> 4, state_.capacitor[0]);
  HighPass right(state_.volume & 0x0F, state_.capacitor[1]);
  const bool mono = left == right;
  int32_t area = 0;
  for (const int32_t step : std::span(areaSteps_).first(count)) {
    area += step;
    const int16_t sample = left.next(step);
    samples.push_back({sample, mono ? sample : right.next(step)});
  }
  state_.capacitor = {left.capacitor(area), (mono ? left : right).capacitor(area)};
  return area;
}

}  // namespace qixlab
