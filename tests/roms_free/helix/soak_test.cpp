// Long play. With QIXLAB_FULL it is a refereed hour, shared between every strategy and both timings, and ten
// hours at random on factory settings.
#include "tests/roms_free/helix/scenes.h"
#include "tests/roms_free/helix/timekeeper.h"
#include "tests/support/environment.h"

namespace qixlab::helix {
namespace {

constexpr int kHourOfFrames = 201'019;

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

// Winds to and fro, away from the wall, until the line closes or the player dies. Half the time the Qix is
// held still, since it seldom lets a line grow long.
void drawLongLine(Cabinet& cabinet, std::mt19937& random) {
  const auto draw = [&](unsigned way, unsigned steps) {
    const Controls controls = 1U << way % 4 | kFast;
    for (unsigned frame = 0; frame < 2 * steps && cabinet.phase() == Phase::Play; ++frame)
      cabinet.frame(controls | player2(controls));
  };
  const unsigned outwards = random() % 4;
  const unsigned width = 1 + random() % 12;
  cabinet.qixPinned = random() % 2 == 0;
  draw(outwards, 1);
  for (unsigned leg = 0; leg < 200 && cabinet.drawing() && cabinet.phase() == Phase::Play; ++leg) {
    draw(outwards + 1 + 2 * leg, width);
    draw(outwards, 1);
  }
  if (std::exchange(cabinet.qixPinned, false)) cabinet.delayQix(0);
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
  Timekeeper timekeeper(cabinet);
  timekeeper.capturesMayOverrun = !settings.fillPaced || fill != defaultFill();
  Bot bot(seed, {.ideas = 8, .trials = 3, .mostPercent = 25, .splits = seed % 4 == 1});
  while (referee.playFrames < frames || referee.captures < 3) {
    if (cabinet.mode() != Mode::Game) {
      cabinet.press(random() % 2 == 0 ? control::kStart1 : control::kStart2);
    } else if (cabinet.phase() == Phase::Initials) {
      playAtRandom(cabinet, random, 20);
    } else if (cabinet.phase() != Phase::Play) {
      cabinet.frame();
    } else if (!cabinet.drawing() && random() % 8 == 0) {
      drawLongLine(cabinet, random);
    } else if (cabinet.drawing() || random() % 4 == 0 || !bot.move(cabinet)) {
      playAtRandom(cabinet, random, 40);
    }
  }
  EXPECT_EQ(cabinet.fill(), fill);
  EXPECT_THAT(timekeeper.overruns, testing::IsEmpty());
  if (fullRun()) {
    std::cout << fillName(fill) << ' ' << timingName(timing) << ": " << cabinet.played.size() << " frames, "
              << referee.playFrames << " of play, " << referee.captures << " captures, " << referee.deaths
              << " deaths\n";
  }
}

class HelixSoak : public testing::TestWithParam<int> {};

TEST_P(HelixSoak, NothingGoesWrong) {
  constexpr int kRuns = 4;  // of each strategy, two under each timing
  const auto fill = static_cast<FillStrategy>(GetParam());
  for (int run = 0; run < (fullRun() ? kRuns : 1); ++run) {
    const Timing timing = (GetParam() + run) % 2 == 0 ? Timing::Mame : Timing::Board;
    const int frames = fullRun() ? kHourOfFrames / kRuns / static_cast<int>(kFillNames.size()) + 1 : 900;
    soak(fill, timing, GetParam() + 9 * run, frames);
  }
}

INSTANTIATE_TEST_SUITE_P(EveryFill, HelixSoak, testing::Range<int>(0, kFillNames.size()));

TEST(HelixFactorySoak, RandomPlayNeverOverruns) {
  const size_t frames = fullRun() ? kHourOfFrames / 4 : 5000;
  for (unsigned seed = 0; seed < (fullRun() ? 40 : 2); ++seed) {
    std::mt19937 random(seed);
    Cabinet cabinet(HelixSettings{}, seed % 2 == 0 ? Timing::Mame : Timing::Board);
    const Timekeeper timekeeper(cabinet);
    while (cabinet.played.size() < frames) {
      if (cabinet.mode() != Mode::Game) {
        cabinet.hold(0, static_cast<int>(random() % (random() % 8 == 0 ? 3000 : 30)));
        cabinet.press(kCoin1);
        cabinet.press(random() % 2 == 0 ? kStart1 : kStart2);
      } else if (cabinet.phase() == Phase::Play && !cabinet.drawing() && random() % 3 == 0) {
        drawLongLine(cabinet, random);
      } else {
        playAtRandom(cabinet, random, 40);
      }
    }
    EXPECT_THAT(timekeeper.overruns, testing::IsEmpty()) << "seed " << seed;
    EXPECT_EQ(timekeeper.wrongFills, 0) << "seed " << seed;
  }
}

}  // namespace
}  // namespace qixlab::helix
