#include "frontend/cabinet/live_game.h"

#include <gmock/gmock.h>

#include "core/helix/nvram_merge.h"
#include "core/helix/roms.h"
#include "core/helix/settings.h"
#include "frontend/cabinet/game_stage.h"
#include "tests/support/test_roms.h"

namespace qixlab {
namespace {

using namespace control;

void hold(LiveGame& game, Controls controls, int frames) {
  for (int i = 0; i < frames; ++i) game.advance(controls);
}

void tap(LiveGame& game, Controls controls, int wait = 60) {
  hold(game, controls, 6);
  hold(game, 0, wait);
}

// Adds to the threshold in the operator's menu.
void raiseThreshold(LiveGame& game) {
  for (const Controls control : {kTestAdvance, kTestUp, kTestAdvance}) tap(game, control);
}

// A one-life game with a table that any score gets into.
Nvram easyTable() {
  Nvram nvram{};
  writeHelixSettings(nvram, {.lives = 1});
  writeHelixScores(nvram, std::vector<HelixScore>(10, {0, 0, 0, 0, 'O', 'L', 'D'}));
  return nvram;
}

// Fills one box, then stands on a line until the fuse comes, and takes the initials that are offered.
void playAGame(LiveGame& game, int width) {
  tap(game, kCoin1);
  tap(game, kStart1);
  hold(game, kUp | kFast, 12);
  hold(game, kRight | kFast, width);
  hold(game, kDown | kFast, 20);
  hold(game, 0, 60);
  hold(game, kRight, 4);
  hold(game, kUp | kFast, 10);
  hold(game, 0, 240);
  for (int taps = 0; taps < 100 && isInGame(helixStage(game.runner())); ++taps) tap(game, kFast, 20);
  ASSERT_FALSE(isInGame(helixStage(game.runner())));
}

int64_t newScoresIn(const Nvram& nvram) {
  return std::ranges::count_if(readHelixScores(nvram),
                               [](const HelixScore& score) { return score[4] != 'O'; });
}

qixlab::Setup helixFrom(const Nvram& nvram) {
  qixlab::Setup setup;
  setup.program = helixProgram();
  powerOnWith(setup, nvram);
  return setup;
}

TEST(LiveGame, AScoreOutlivesARewindAndALoadAndJoinsTheNext) {
  LiveGame game(helixFrom(easyTable()));
  game.runner().keepHistory(3000);
  hold(game, 0, 60);
  const SaveSlot early = game.runner().save();
  playAGame(game, 20);
  const std::vector<HelixScore> first = readHelixScores(game.board().state().nvram);
  ASSERT_EQ(newScoresIn(game.board().state().nvram), 1);

  ASSERT_TRUE(game.runner().rewind(game.frames() - 100));
  hold(game, 0, 5);
  ASSERT_EQ(newScoresIn(game.board().state().nvram), 0);
  EXPECT_EQ(readHelixScores(game.earned()), first);

  game.load(early, "slot");
  playAGame(game, 20);
  EXPECT_EQ(readHelixScores(game.earned()), first) << "the same game is listed once";

  game.load(early, "slot");
  playAGame(game, 30);
  EXPECT_EQ(newScoresIn(game.earned()), 2);
  EXPECT_EQ(readHelixScores(game.earned())[0], readHelixScores(game.board().state().nvram)[0]);
  EXPECT_EQ(readHelixScores(game.earned())[1], first[0]);
}

TEST(LiveGame, AReplaysScoreIsNotEarnedButTheNextGamesIs) {
  LiveGame recorded(helixFrom(easyTable()));
  hold(recorded, 0, 60);
  playAGame(recorded, 30);
  qixlab::Setup setup = recorded.setup();
  setup.replay = endedAfter(recorded.runner().played(), recorded.frames());

  Nvram stored = easyTable();
  writeHelixSettings(stored, {.lives = 4});
  LiveGame game(setup, stored);
  hold(game, 0, static_cast<int>(recorded.frames()) + 10);
  ASSERT_EQ(newScoresIn(game.board().state().nvram), 1);
  EXPECT_EQ(game.earned(), stored);
  playAGame(game, 20);
  EXPECT_EQ(newScoresIn(game.board().state().nvram), 2);
  EXPECT_EQ(newScoresIn(game.earned()), 1);
  EXPECT_EQ(readHelixSettings(game.earned()).lives, 4);
}

TEST(LiveGame, AReplaysTableIsNotTakenByAHostThatHasNone) {
  qixlab::Setup setup = helixFrom(easyTable());
  setup.replay.changes = {{50, 0}};
  LiveGame game(setup, Nvram{});
  hold(game, 0, 60);
  raiseThreshold(game);
  EXPECT_THAT(readHelixScores(game.earned()), testing::IsEmpty());
  EXPECT_EQ(readHelixSettings(game.earned()).threshold, 76);
  EXPECT_EQ(readHelixSettings(game.earned()).lives, 3);
}

TEST(LiveGame, AFillForOneRunIsNotStoredWithOtherSettings) {
  Nvram stored{};
  writeHelixSettings(stored, {.fill = FillStrategy::Parity});
  qixlab::Setup setup = helixFrom({});
  setup.fill = FillChoice{.strategy = FillStrategy::Flood};
  powerOnWith(setup, stored);
  LiveGame game(setup, stored);
  hold(game, 0, 60);
  raiseThreshold(game);
  EXPECT_EQ(readHelixSettings(game.board().state().nvram).fill, FillStrategy::Flood);
  EXPECT_EQ(readHelixSettings(game.earned()), (HelixSettings{.threshold = 76, .fill = FillStrategy::Parity}));
}

TEST(LiveGame, AReplayGoesOnAfterARewindFromPastItsEnd) {
  qixlab::Setup setup = helixFrom({});
  setup.replay.changes = {{20, kCoin1}, {25, kUp}};
  LiveGame game(setup);
  game.runner().keepHistory(100);
  hold(game, 0, 40);
  EXPECT_EQ(game.board().state().controls, 0U);
  ASSERT_TRUE(game.runner().rewind(30));
  EXPECT_TRUE(game.followingReplay());
  hold(game, 0, 11);
  EXPECT_EQ(game.board().state().controls, kCoin1);
}

TEST(LiveGame, AnotherGamesNvramIsNotTakenBackByARewind) {
  qixlab::Setup setup;
  setup.program = Program("counter", testRoms("", "again inc $8400\n bne again\n inc $8401\n bra again\n"));
  LiveGame game(setup);
  game.runner().keepHistory(100);
  hold(game, 0, 20);
  const Nvram furthest = game.board().state().nvram;
  ASSERT_TRUE(game.runner().rewind(10));
  hold(game, 0, 5);
  ASSERT_NE(game.board().state().nvram, furthest);
  EXPECT_EQ(game.earned(), furthest);
  hold(game, 0, 6);
  EXPECT_EQ(game.earned(), game.board().state().nvram);
}

}  // namespace
}  // namespace qixlab
