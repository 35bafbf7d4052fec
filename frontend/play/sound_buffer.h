// Carries sound from the board, paced by the host's clock, to a device with a clock of its own. It resamples
// slightly faster or slower to stay near its target level, and fades around any gap.
#pragma once

#include <array>
#include <deque>
#include <span>

#include "core/board/mixer.h"

namespace qixlab {

class SoundBuffer {
 public:
  static constexpr double kMostRateChange = 0.005;  // 9 cents of pitch
  // With half as many samples at a time, PulseAudio itself runs dry on a busy machine.
  static constexpr int kDeviceBlock = 1024;

  void configure(int targetMs, int volumePercent);

  void push(std::span<const StereoSample> samples);
  // The sound stops here on purpose, so running dry is no underrun.
  void endStream() { ending_ = true; }

  void pull(std::span<StereoSample> out);

  int64_t underruns() const { return underruns_; }
  int64_t overflows() const { return overflows_; }
  size_t level() const { return queue_.size(); }

 private:
  using Level = std::array<double, 2>;

  void restart();
  Level nextSample(double step);

  std::deque<StereoSample> queue_;
  size_t target_ = 0;
  double gain_ = 1;
  double averageLevel_ = 0;
  double phase_ = 0;
  bool playing_ = false;
  bool ending_ = false;
  Level last_{};
  Level fadingFrom_{};
  double fade_ = 0;  // how much of fadingFrom_ is still in the output
  int64_t underruns_ = 0;
  int64_t overflows_ = 0;
};

}  // namespace qixlab
