// Long refereed play: an hour of game time with QIXLAB_FULL, shared between every strategy and both timings.
#include <gtest/gtest.h>

#include "tests/roms_free/helix/bot.h"
#include "tests/roms_free/helix/referee.h"
#include "tests/support/environment.h"

namespace qixlab::helix {
namespace {

// Flails at the stick and the buttons of both panels.
void playAtRandom(Cabinet& cabinet, std::mt19937& random, int frames) {
  const size_t end = cabinet.played.size() + frames;
  while (cabinet.played.size() < end) {
    Controls controls = 1U << random() % 4;
    if (random() % 6 == 0) controls ^= 1U << random() % 4;
    if (random() % 5 != 0) controls |= random() % 4 == 0 ? control::kSlow : control::kFast;
    cabinet.hold(controls | control::player2(controls), 1 + static_cast<int>(random() % 24));
  }
}

void soak(FillStrategy fill, Timing timing, unsigned seed, int frames) {
  std::mt19937 random(seed);
  const HelixSettings settings{.threshold = 50 + static_cast<int>(random() % 46),
                               .timeLine = seed % 2 == 0 ? 10 : 37,
                               .lives = 5,
                               .difficulty = static_cast<int>(random() % 4),
                               .mixRules = seed % 5 == 4,
                               .freePlay = true,
                               .cocktail = seed % 3 == 0,
                               .fillPaced = random() % 2 == 0,
                               .fill = fill};
  Cabinet cabinet(Referee::guardedNvram(settings), timing);
  Referee referee(fullRun() ? 8 : 128);
  referee.watch(cabinet);
  Bot bot(seed, {.ideas = 8, .trials = 3, .mostPercent = 25, .splits = seed % 4 == 1});
  while (referee.playFrames < frames || referee.captures < 3) {
    if (cabinet.mode() != Mode::Game) {
      cabinet.press(random() % 2 == 0 ? control::kStart1 : control::kStart2);
    } else if (cabinet.phase() == Phase::Initials) {
      playAtRandom(cabinet, random, 20);
    } else if (cabinet.phase() != Phase::Play) {
      cabinet.frame();
    } else if (cabinet.drawing() || random() % 4 == 0 || !bot.move(cabinet)) {
      playAtRandom(cabinet, random, 40);
    }
  }
  EXPECT_EQ(cabinet.fill(), fill);
  if (fullRun()) {
    std::cout << fillName(fill) << ' ' << timingName(timing) << ": " << cabinet.played.size() << " frames, "
              << referee.playFrames << " of play, " << referee.captures << " captures, " << referee.deaths
              << " deaths\n";
  }
}

class HelixSoak : public testing::TestWithParam<int> {};

TEST_P(HelixSoak, NothingGoesWrong) {
  constexpr int kHourOfFrames = 201'019;
  constexpr int kRuns = 4;  // of each strategy, two under each timing
  const auto fill = static_cast<FillStrategy>(GetParam());
  for (int run = 0; run < (fullRun() ? kRuns : 1); ++run) {
    const Timing timing = (GetParam() + run) % 2 == 0 ? Timing::Mame : Timing::Board;
    const int frames = fullRun() ? kHourOfFrames / kRuns / static_cast<int>(kFillNames.size()) + 1 : 900;
    soak(fill, timing, GetParam() + 9 * run, frames);
  }
}

INSTANTIATE_TEST_SUITE_P(EveryFill, HelixSoak, testing::Range<int>(0, kFillNames.size()));

}  // namespace
}  // namespace qixlab::helix
