// The sounds, as the loudspeaker gives them during real play.
#include <cmath>
#include <complex>
#include <map>

#include "roms_free/free_roms.h"
#include "tests/roms_free/helix/scenes.h"

namespace qixlab::helix {
namespace {

struct Heard {
  std::vector<double> samples;
  double seconds = 0;

  double loudness() const {
    double sum = 0;
    for (const double sample : samples) sum += sample * sample;
    return std::sqrt(sum / static_cast<double>(samples.size()));
  }

  double strengthAt(double hertz) const {
    const std::complex<double> turn =
        std::polar(1.0, 2 * M_PI * hertz * seconds / static_cast<double>(samples.size()));
    std::complex<double> sum;
    for (const double sample : samples) sum = sum * turn + sample;
    return std::abs(sum) / static_cast<double>(samples.size());
  }

  double strongestPitch() const {
    int best = 100;
    double strongest = 0;
    for (int hertz = 100; hertz < 1000; hertz += 10) {
      if (const double strength = strengthAt(hertz); strength > strongest)
        std::tie(best, strongest) = std::pair(hertz, strength);
    }
    return best;
  }

  double crossingsASecond() const {
    int crossings = 0;
    for (size_t i = 1; i < samples.size(); ++i) crossings += samples[i - 1] < 0 && samples[i] >= 0 ? 1 : 0;
    return crossings / seconds;
  }
};

Heard listenTo(Cabinet& cabinet, int frames, Controls controls = 0) {
  Heard heard{{}, frames / kFrameRate};
  for (int frame = 0; frame < frames; ++frame) {
    cabinet.frame(controls);
    for (const StereoSample sample : cabinet.board.sound()) heard.samples.push_back(sample.left / 32768.0);
  }
  return heard;
}

TEST(HelixSound, ThereIsALowBuzzInPlay) {
  Cabinet game = newGame();
  game.hold(0, 30);
  const Heard buzz = listenTo(game, 20);
  EXPECT_GT(buzz.loudness(), 0.02);
  EXPECT_GT(buzz.strengthAt(55.5), 5 * buzz.strengthAt(83));
}

TEST(HelixSound, ASlowFillWarblesLowerThanAFastOne) {
  const auto pitch = [](Controls button) {
    Cabinet game = gameWithSmallBox({}, button);
    return listenTo(game, 4).strongestPitch();
  };
  EXPECT_THAT(pitch(kFast), testing::AllOf(testing::Gt(380), testing::Lt(750)));
  EXPECT_THAT(pitch(kSlow), testing::AllOf(testing::Gt(140), testing::Lt(300)));
}

TEST(HelixSound, TheFuseCrackles) {
  Cabinet game = newGame();
  game.hold(0, 30);
  game.hold(kUp | kFast, 10);
  EXPECT_GT(listenTo(game, 30).crossingsASecond(), 1000);
}

TEST(HelixSound, AGameHasEveryEffectAndEachIsLoudAndUnclipped) {
  Cabinet game(HelixSettings{.timeLine = 10, .lives = 1});
  std::map<int, int> peaks;
  game.watcher = [&](const Cabinet& now) {
    static const int kEffectPlaying =
        assembleFree(kHelixSound.source, InstructionSet::M6800).symbol("effect_playing");
    int& peak = peaks[now.board.state().sound.ram[kEffectPlaying] * 8];
    for (const StereoSample sample : now.board.sound()) peak = std::max(peak, std::abs(sample.left));
  };
  game.start();
  advanceToScreen(game, 3);
  ASSERT_TRUE(splitTheQix(game));
  game.await(Phase::Play);
  freezeQix(game);
  ASSERT_TRUE(game.claim(kSmallBox, kSlow));
  dodgeUntil(game, [](const Cabinet& now) { return now.byte("time_outs") == 2; });
  game.await(Phase::Initials);
  game.press(kUp);
  for (const char* effect : {"COIN", "ARRIVAL", "DEATH", "ALARM", "WIN", "SPLIT", "FILL_FAST", "FILL_SLOW",
                             "SPARX", "GAME_OVER", "BLIP", "RECORD"}) {
    EXPECT_THAT(peaks[symbol(std::string("SOUND_") + effect)],
                testing::AllOf(testing::Gt(4000), testing::Lt(32000)))
        << effect;
  }
}

TEST(HelixSound, TheAttractLoopIsSilentIfTheOperatorSaysSoAndThe6802ThenSleeps) {
  for (const bool sound : {false, true}) {
    Cabinet cabinet(HelixSettings{.attractSound = sound});
    cabinet.await(Phase::Play);
    EXPECT_EQ(listenTo(cabinet, 20).loudness() > 0.001, sound);
    EXPECT_EQ(cabinet.board.state().sound.registers.waiting, !sound);
    EXPECT_GT(listenTo(cabinet, 5, kCoin1).loudness(), 0.05);
    cabinet.hold(0, 60);
    EXPECT_TRUE(cabinet.board.state().sound.registers.waiting);
  }
}

}  // namespace
}  // namespace qixlab::helix
