// The clocks here are simulated, so these tests do not depend on the machine's speed.
#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "frontend/play/pacer.h"
#include "frontend/play/sound_buffer.h"

namespace qixlab::play_test {
namespace {

using std::chrono::microseconds;
using std::chrono::seconds;

TEST(PlayPacer, KeepsTheBoardsRateOnAnyDisplay) {
  for (const int refreshHz : {30, 50, 60, 144}) {
    const Pacer::Clock::time_point start;
    Pacer pacer(start);
    int frames = 0;
    for (int64_t refresh = 0; refresh <= 600 * refreshHz; ++refresh) {
      while (pacer.takeFrame(start + microseconds(refresh * 1'000'000 / refreshHz))) ++frames;
    }
    EXPECT_NEAR(frames, 600 * 55.8385, 1) << refreshHz << " Hz";
  }
}

TEST(PlayPacer, DoesNotRaceAfterASuspend) {
  const Pacer::Clock::time_point start;
  Pacer pacer(start);
  EXPECT_TRUE(pacer.takeFrame(start + seconds(100)));
  EXPECT_FALSE(pacer.takeFrame(start + seconds(100)));
}

// A 200 Hz tone arrives a frame at a time, up to 10 ms late, and a device takes it a block at a time.
class ToneThroughBuffer {
 public:
  static constexpr double kAmplitude = 10'000;
  static constexpr double kRadiansPerSample = 2 * M_PI * 200 / kSampleRate;
  static constexpr double kSteepest = kAmplitude * kRadiansPerSample;

  explicit ToneThroughBuffer(double deviceSpeed) : deviceSpeed_(deviceSpeed) { buffer.configure(60, 100); }

  void run(double duration, bool boardRuns = true) {
    for (const double end = now_ + duration; now_ < end;
         now_ += SoundBuffer::kDeviceBlock / (kSampleRate * deviceSpeed_)) {
      while (static_cast<double>(frames_) / kFrameRate + lateness_(random_) <= now_) makeFrame(boardRuns);
      buffer.pull(block_);
      for (const StereoSample& sample : block_) {
        steepest = std::max(steepest, std::abs(sample.left - last));
        loudest = std::max<int>(loudest, sample.left);
        last = sample.left;
      }
    }
  }

  SoundBuffer buffer;
  int steepest = 0;
  int loudest = 0;
  int last = 0;

 private:
  void makeFrame(bool audible) {
    std::vector<StereoSample> samples;
    for (++frames_; static_cast<double>(samples_) < static_cast<double>(frames_) * kSampleRate / kFrameRate;
         ++samples_) {
      const auto level =
          static_cast<int16_t>(kAmplitude * std::sin(kRadiansPerSample * static_cast<double>(samples_)));
      samples.push_back({level, level});
    }
    if (audible) buffer.push(samples);
  }

  double deviceSpeed_;
  double now_ = 0;
  int64_t frames_ = 0;
  int64_t samples_ = 0;
  std::vector<StereoSample> block_ = std::vector<StereoSample>(SoundBuffer::kDeviceBlock);
  std::mt19937 random_{1};
  std::uniform_real_distribution<double> lateness_{0, 0.01};
};

// Uncorrected, 0.3% would use up the 60 ms in 20 s.
TEST(PlaySound, FollowsADeviceWhoseClockIsOff) {
  for (const double speed : {0.997, 1.003}) {
    ToneThroughBuffer tone(speed);
    tone.run(40);
    EXPECT_EQ(tone.buffer.underruns(), 0) << speed;
    EXPECT_EQ(tone.buffer.overflows(), 0) << speed;
    EXPECT_NEAR(static_cast<double>(tone.buffer.level()) / kSampleRate, 0.06, 0.04) << speed;
    EXPECT_NEAR(tone.loudest, tone.kAmplitude, 10);
    EXPECT_LT(tone.steepest, 1.03 * tone.kSteepest) << "a click";
  }
}

TEST(PlaySound, FadesAroundGapsAndCountsOnlyUnplannedOnes) {
  ToneThroughBuffer tone(1);
  tone.run(0.5);
  tone.buffer.endStream();
  tone.run(0.3, false);
  EXPECT_EQ(tone.last, 0);
  EXPECT_EQ(tone.buffer.underruns(), 0);
  tone.run(0.5);
  tone.run(0.3, false);
  tone.run(0.5);
  EXPECT_EQ(tone.buffer.underruns(), 1);
  EXPECT_LT(tone.steepest, 1.3 * tone.kSteepest) << "a click";
}

TEST(PlaySound, DropsABacklogWithoutAClick) {
  ToneThroughBuffer tone(0.9);
  tone.run(3);
  EXPECT_GT(tone.buffer.overflows(), 0);
  EXPECT_LE(tone.buffer.level(), 0.18 * kSampleRate);
  EXPECT_LT(tone.steepest, 1.4 * tone.kSteepest) << "a click";
}

}  // namespace
}  // namespace qixlab::play_test
