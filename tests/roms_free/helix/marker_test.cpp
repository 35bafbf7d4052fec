// The marker, its line and the fuse.
#include "tests/roms_free/helix/scenes.h"

namespace qixlab::helix {
namespace {

TEST(HelixMarker, StartsAtTheBottomCentreAndMovesAPixelAFrameAlongWalls) {
  Cabinet game = newGame();
  EXPECT_EQ(game.marker(), kHome);
  game.hold(kLeft, 31);
  EXPECT_EQ(game.marker(), (FieldPoint{81, 200}));
  game.hold(kRight, 4);
  EXPECT_EQ(game.marker(), (FieldPoint{85, 200}));
  game.hold(kLeft | kSlow, 100);
  EXPECT_EQ(game.marker(), (FieldPoint{0, 200}));
  EXPECT_FALSE(game.drawing());
}

TEST(HelixMarker, LeavesTheWallOnlyInwardsAndWithAButton) {
  Cabinet game = newGame();
  game.hold(kUp, 5);
  game.hold(kDown | kFast, 5);
  EXPECT_EQ(game.marker(), kHome);
  game.hold(kUp | kFast, 10);
  game.hold(kUp, 5);
  EXPECT_EQ(game.marker(), (FieldPoint{112, 190}));
  EXPECT_EQ(game.field().count(FieldPixel::Line), 10);
}

TEST(HelixMarker, DrawsSlowlyAtHalfSpeed) {
  Cabinet game = newGame();
  game.hold(kUp | kSlow, 20);
  EXPECT_EQ(game.marker(), (FieldPoint{112, 190}));
}

TEST(HelixMarker, CannotWalkABuriedWall) {
  Cabinet game = gameWithSmallBox();
  game.hold(kLeft | kFast, 10);
  EXPECT_EQ(game.marker(), kSmallBox.back());
  EXPECT_TRUE(game.steer({{132, 180}, {112, 180}, kHome}));
  EXPECT_FALSE(game.drawing());
}

TEST(HelixMarker, CannotRetraceOrCrossItsLine) {
  Cabinet game = newGame();
  game.hold(kUp | kFast, 9);
  game.hold(kDown | kFast, 3);
  EXPECT_EQ(game.marker(), (FieldPoint{112, 191}));
  game.hold(kUp | kFast, 1);
  game.hold(kDown | kFast, 3);
  EXPECT_EQ(game.marker(), (FieldPoint{112, 190}));
  ASSERT_TRUE(game.steer({{118, 190}, {118, 194}}, kFast));
  game.hold(kLeft | kFast, 10);
  EXPECT_EQ(game.marker(), (FieldPoint{114, 194}));
  EXPECT_EQ(game.phase(), Phase::Play);
}

TEST(HelixMarker, ATurnBetweenGridPointsHappensAtTheNext) {
  Cabinet game = newGame();
  game.hold(kLeft, 3);
  game.hold(kUp | kFast, 4);
  EXPECT_EQ(game.marker(), (FieldPoint{108, 197}));
  game.hold(kRight | kFast, 3);
  EXPECT_EQ(game.marker(), (FieldPoint{110, 196}));
}

TEST(HelixMarker, OfTwoDirectionsHeldTheLaterWins) {
  Cabinet game = newGame();
  game.hold(kUp | kFast, 4);
  game.hold(kUp | kLeft | kFast, 4);
  EXPECT_EQ(game.marker(), (FieldPoint{108, 196}));
}

TEST(HelixLine, IsSlowOnlyIfAllOfItWas) {
  EXPECT_EQ((gameWithSmallBox({}, kSlow).field()[{120, 190}]), FieldPixel::Slow);
  const Cabinet hurried = luckyGame({}, [](Cabinet& game) {
    return game.steer({{112, 190}}, kSlow) && game.steer({{112, 189}}, kFast) && game.claim(kSmallBox, kSlow);
  });
  EXPECT_EQ((hurried.field()[{120, 190}]), FieldPixel::Fast);
}

TEST(HelixLine, FillsTheSideWithoutAQixWhateverItsSize) {
  Cabinet game = newGame({.threshold = 99});
  pinQix(game, {20, 150}, {30, 180});
  ASSERT_TRUE(game.steer({{60, 200}}) && game.claim({{60, 130}, {0, 130}}));
  EXPECT_EQ(game.field().count(FieldPixel::Open), 59 * 69);
  EXPECT_EQ((game.field()[{200, 100}]), FieldPixel::Fast);
}

int framesOfFill(Cabinet& game, const Path& line) {
  EXPECT_TRUE(game.steer(line, kFast));
  game.await(Phase::Fill);
  const auto scene = [&] { return std::tuple(game.marker(), game.sparx()[0].point, game.byte("time_cut")); };
  const auto frozen = scene();
  const std::vector<QixLine> qix = game.qixLines();
  int frames = 0;
  for (; game.phase() == Phase::Fill; ++frames) {
    EXPECT_EQ(scene(), frozen);
    EXPECT_EQ(game.qixLines(), qix);
    game.frame(kLeft);
  }
  return frames;
}

TEST(HelixLine, PlayStandsStillDuringAFillAndPacingMakesItSweep) {
  std::array<int, 2> frames{};
  for (const bool paced : {false, true}) {
    Cabinet game = newGame({.fillPaced = paced});
    parkQix(game);
    game.steer({{60, 200}});
    frames[paced ? 1 : 0] = framesOfFill(game, {{60, 130}, {0, 130}});
  }
  EXPECT_LE(frames[0], 4);
  EXPECT_GE(frames[1], frames[0] + 3);
}

TEST(HelixLine, IsErasedByADeathAndTheMarkerReturnsToItsStart) {
  Cabinet game = newGame();
  ASSERT_TRUE(game.steer({{100, 200}}) && game.steer({{100, 180}, {90, 180}}, kFast));
  game.await(Phase::Death);
  game.await(Phase::Play);
  EXPECT_EQ(game.lives(), 2);
  EXPECT_EQ(game.marker(), (FieldPoint{100, 200}));
  EXPECT_EQ(game.field(), Field());
}

TEST(HelixFuse, LightsAtTheStartWaitsASecondThenBurnsAPixelAFrame) {
  Cabinet game = newGame();
  parkQix(game);
  ASSERT_TRUE(game.steer({{112, 180}, {132, 180}}, kFast));
  EXPECT_EQ(game.fuse().shape, 0);
  game.hold(0, 56);
  EXPECT_NE(game.fuse().shape, 0);
  EXPECT_EQ(game.fuse().point, kHome);
  game.hold(0, 30);
  EXPECT_EQ(game.fuse().point, (FieldPoint{122, 180}));
  EXPECT_EQ(game.colour({112, 190}), 0x5B5B5BU);
  EXPECT_EQ(game.pen({128, 180}), helix_pen::kLine);
  EXPECT_EQ(game.await(Phase::Death), 11);
}

TEST(HelixFuse, StopsWhileTheMarkerMovesAndResumesFromThere) {
  Cabinet game = newGame();
  parkQix(game);
  ASSERT_TRUE(game.steer({{112, 170}}, kFast));
  game.hold(0, 56 + 11);
  ASSERT_TRUE(game.steer({{122, 170}}, kSlow));
  EXPECT_EQ(game.fuse().shape, 0);
  EXPECT_EQ(game.fuse().point, (FieldPoint{112, 189}));
  game.hold(0, 5);
  EXPECT_EQ(game.fuse().point, (FieldPoint{112, 184}));
  ASSERT_TRUE(game.claim({{122, 200}}));
  EXPECT_EQ(game.colour({112, 190}), 0xFFFFFFU) << "a burnt line becomes wall like any other";
}

TEST(HelixFuse, MakesASpiralATrap) {
  Cabinet game = newGame();
  parkQix(game);
  ASSERT_TRUE(game.steer({{112, 190}, {118, 190}, {118, 196}, {114, 196}, {114, 192}, {116, 192}, {116, 194}},
                         kFast));
  for (int frame = 0; frame < 100 && game.phase() == Phase::Play; ++frame)
    game.frame(kFast | 1U << frame % 4);
  EXPECT_EQ(game.phase(), Phase::Death);
  EXPECT_EQ(game.marker(), (FieldPoint{116, 194}));
  EXPECT_EQ(game.fuse().point, game.marker());
}

}  // namespace
}  // namespace qixlab::helix
