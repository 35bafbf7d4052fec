// The DAC, the volume network and the coupling capacitors, in integers so that every host gives the same
// samples.
#pragma once

#include <cstdint>
#include <vector>

#include "core/board/state.h"

namespace qixlab {

inline constexpr int kSampleRate = 48'000;

struct StereoSample {
  int16_t left;
  int16_t right;
  bool operator==(const StereoSample&) const = default;
};

class Mixer {
 public:
  // The mixer's unit of time divides both a 6802 cycle and a sample.
  static constexpr int kTicksPerSoundCycle = 5;

  explicit Mixer(MixerState& state) : state_(state) {}

  void setDac(uint8_t level, int64_t soundCycle);
  void setVolume(uint8_t nibbles, Cycles now);
  void mixThrough(Cycles now);

  std::vector<StereoSample> samples;

 private:
  void mixUntil(int64_t time);
  void emit(int32_t area, int64_t count);

  MixerState& state_;
};

}  // namespace qixlab
