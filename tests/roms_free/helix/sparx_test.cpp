// Sparx, the time line and Super Sparx.
#include "tests/roms_free/helix/scenes.h"

namespace qixlab::helix {
namespace {

bool isSuperSparx(const Sprite& sparx) { return sparx.shape >= symbol("SHAPE_SUPER"); }

// The first and last lit columns of the time line, and how many are lit.
std::array<int, 3> timeLineSpan(const Cabinet& game) {
  std::array<int, 3> span{0, 0, 0};
  for (int x = 0; x < kScreenSize; ++x) {
    if ((game.board.state().video.ram[pixelAddress(x, 37)] & ~helix_pen::kSpriteBits) != symbol("PEN_RED"))
      continue;
    if (span[2]++ == 0) span[0] = x;
    span[1] = x;
  }
  return span;
}

TEST(HelixSparx, TwoLeaveTheTopCentreInOppositeDirectionsAtAPixelAFrame) {
  Cabinet game = newGame();
  game.hold(0, 49);
  ASSERT_EQ(game.sparx().size(), 2);
  EXPECT_EQ(game.sparx()[0].point, (FieldPoint{62, 0}));
  EXPECT_EQ(game.sparx()[1].point, (FieldPoint{162, 0}));
  game.hold(0, 100);
  EXPECT_EQ(game.sparx()[0].point, (FieldPoint{0, 38}));
  EXPECT_EQ(game.sparx()[1].point, (FieldPoint{224, 38}));
}

TEST(HelixSparx, TouchingOneKills) {
  Cabinet game = newGame();
  game.hold(kLeft, 51);
  game.await(Phase::Death);
  EXPECT_EQ(gapBetween(game.sparx()[0].point, game.marker()), 2);
  game.await(Phase::Play);
  EXPECT_EQ(game.marker(), (FieldPoint{61, 200}));
  EXPECT_EQ(game.lives(), 2);
}

TEST(HelixSparx, PassAnUnfinishedLineBy) {
  Cabinet game = newGame();
  parkQix(game);
  game.holdUntil(0, [&] { return game.sparx()[0].point == FieldPoint{80, 200}; });
  game.hold(kUp | kSlow, 70);
  EXPECT_EQ(game.phase(), Phase::Play);
  EXPECT_EQ(game.sparx()[0].point, (FieldPoint{150, 200}));
  EXPECT_EQ(game.sparx()[1].point, (FieldPoint{74, 200}));
}

TEST(HelixSparx, FollowNewWallsRatherThanBuriedOnes) {
  Cabinet game = gameWithSmallBox();
  ASSERT_TRUE(game.steer({{132, 180}, {122, 180}}));
  game.await(Phase::Death);
  EXPECT_EQ(game.sparx()[1].point, (FieldPoint{124, 180}));
}

TEST(HelixSparx, StartAtTheBottomIfTheMarkerArrivesAtTheTopCentre) {
  Cabinet game = newGame();
  parkQix(game);
  ASSERT_TRUE(game.claim({{112, 0}}));
  game.await(Phase::Death);
  game.await(Phase::Play);
  EXPECT_EQ(game.marker(), (FieldPoint{112, 0}));
  EXPECT_LE(gapBetween(game.sparx()[0].point, kHome), 1);
  EXPECT_TRUE(game.stand(50));
}

TEST(HelixSparx, AreFasterOnLateScreens) {
  Cabinet game = newGame();
  game.poke(symbol("screen_number"), {8});
  loseLife(game);
  game.await(Phase::Play);
  game.hold(0, 79);
  EXPECT_NEAR(game.sparx()[1].point.x, 112 + 100, 1);
}

TEST(HelixTimeLine, ShrinksFromBothEndsAndBringsTwoMoreSparxAfter37Seconds) {
  Cabinet game = newGame();
  EXPECT_THAT(timeLineSpan(game), testing::ElementsAre(17, 238, 222));
  freezeQix(game);
  int frames = 1;
  int framesToFour = 0;
  game.watcher = [&](const Cabinet& now) {
    if (now.phase() != Phase::Play) return;
    if (++frames == 1033) {
      EXPECT_THAT(timeLineSpan(now), testing::ElementsAre(72, 183, 112));
    }
    if (now.sparx().size() == 4 && framesToFour == 0) framesToFour = frames;
  };
  dodgeUntil(game, [](const Cabinet& now) { return now.sparx().size() == 4; });
  EXPECT_NEAR(framesToFour, 37 * kFrameRate, 1);
  game.hold(0, 8);
  EXPECT_GT(timeLineSpan(game)[2], 200) << "it starts again";
  EXPECT_FALSE(std::ranges::any_of(game.sparx(), isSuperSparx));
}

TEST(HelixTimeLine, TheSecondTimeAnAlarmSoundsAndAllTurnBlue) {
  Cabinet game = newGame({.timeLine = 10});
  freezeQix(game);
  int frames = 1;
  int framesToAlarm = 0;
  game.watcher = [&](const Cabinet& now) {
    frames += now.phase() == Phase::Play ? 1 : 0;
    if (now.board.state().sound.dataSidePia.a.output >> 4 == symbol("SOUND_ALARM") >> 4 && framesToAlarm == 0)
      framesToAlarm = frames;
  };
  dodgeUntil(game, [](const Cabinet& now) { return isSuperSparx(now.sparx()[0]); });
  EXPECT_NEAR(framesToAlarm, 20 * kFrameRate, 1);
  EXPECT_EQ(std::ranges::count_if(game.sparx(), isSuperSparx), 4);
  EXPECT_GT(std::ranges::count(game.board.picture().raster, 0x4992FFU), 16);
  EXPECT_EQ(timeLineSpan(game)[2], 0);
}

TEST(HelixSuperSparx, ClimbTheLine) {
  Cabinet game = newGame();
  parkQix(game);
  game.holdUntil(0, [&] { return game.sparx()[0].point == FieldPoint{80, 200}; });
  game.poke(symbol("time_outs"), {2});
  game.holdUntil(
      kUp | kSlow, [&] { return game.phase() == Phase::Death; }, 100);
  EXPECT_EQ(game.marker(), (FieldPoint{112, 170}));
  EXPECT_EQ(game.sparx()[0].point, (FieldPoint{112, 172}));
}

TEST(HelixSuperSparx, TurnRoundToChaseTheMarker) {
  Cabinet game = newGame();
  parkQix(game);
  game.holdUntil(0, [&] { return game.sparx()[0].point == FieldPoint{80, 200}; });
  ASSERT_TRUE(game.claim({{112, 170}, {114, 170}, {114, 200}}));  // both pass beneath, and run on away
  Cabinet chased = game;
  chased.poke(symbol("time_outs"), {2});
  EXPECT_TRUE(game.stand(300));
  EXPECT_FALSE(chased.stand(300));
}

}  // namespace
}  // namespace qixlab::helix
