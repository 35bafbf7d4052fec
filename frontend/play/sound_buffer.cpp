#include "frontend/play/sound_buffer.h"

#include <algorithm>
#include <cmath>

namespace qixlab {
namespace {

constexpr size_t kInterpolationTaps = 4;
constexpr double kFadeSamples = kSampleRate * 0.005;

// The Catmull-Rom curve between b and c.
double cubicBetween(double a, double b, double c, double d, double t) {
  return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

}  // namespace

void SoundBuffer::configure(int targetMs, int volumePercent) {
  target_ = targetMs * kSampleRate / 1000;
  gain_ = std::pow(volumePercent / 100.0, 2);
}

void SoundBuffer::push(std::span<const StereoSample> samples) {
  ending_ = false;
  queue_.insert(queue_.end(), samples.begin(), samples.end());
  // Only a stalled device, or frames made good after a hold-up, get this far ahead.
  if (queue_.size() <= 3 * target_) return;
  queue_.erase(queue_.begin(), queue_.end() - static_cast<ptrdiff_t>(target_));
  ++overflows_;
  restart();
}

void SoundBuffer::pull(std::span<StereoSample> out) {
  if (!playing_ && queue_.size() >= target_ + out.size()) {
    playing_ = true;
    restart();
  }
  // The level saws up and down with every frame, so the rate follows its average over about a second.
  averageLevel_ += (static_cast<double>(queue_.size()) - averageLevel_) * out.size() / kSampleRate;
  const double excess = averageLevel_ / static_cast<double>(target_) - 1;
  const double step = 1 + std::clamp(3 * excess, -1.0, 1.0) * kMostRateChange;
  for (StereoSample& sample : out) {
    if (playing_ && queue_.size() <= kInterpolationTaps) {
      playing_ = false;
      if (!ending_) ++underruns_;
      restart();
    }
    last_ = playing_ ? nextSample(step) : Level{};
    for (size_t side = 0; side < last_.size(); ++side)
      last_[side] = std::lerp(last_[side], fadingFrom_[side], fade_);
    fade_ = std::max(fade_ - 1 / kFadeSamples, 0.0);
    const auto scaled = [&](double level) {
      return static_cast<int16_t>(std::clamp(level * gain_, -32768.0, 32767.0));
    };
    sample = {scaled(last_[0]), scaled(last_[1])};
  }
}

void SoundBuffer::restart() {
  fadingFrom_ = last_;
  fade_ = 1;
  averageLevel_ = static_cast<double>(target_);
}

SoundBuffer::Level SoundBuffer::nextSample(double step) {
  const auto side = [&](int16_t StereoSample::*of) {
    return cubicBetween(queue_[0].*of, queue_[1].*of, queue_[2].*of, queue_[3].*of, phase_);
  };
  const Level level{side(&StereoSample::left), side(&StereoSample::right)};
  for (phase_ += step; phase_ >= 1; phase_ -= 1) queue_.pop_front();
  return level;
}

}  // namespace qixlab
