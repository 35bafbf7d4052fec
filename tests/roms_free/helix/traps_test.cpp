// Situations that have hung or corrupted games of this kind. The referee checks each under every strategy.
#include "tests/roms_free/helix/scenes.h"

namespace qixlab::helix {
namespace {

class HelixTrap : public testing::TestWithParam<FillStrategy> {
 protected:
  static HelixSettings settings() { return {.fillPaced = false, .fill = GetParam()}; }

  // Shuts the Qix in with a line, on a screen that no share can end, and counts its next steps.
  static int stepsShutIn(const Path& line, FieldPoint from, FieldPoint to, int openPixels) {
    RefereedGame watched(settings(), 64);
    Cabinet& game = watched.cabinet;
    game.poke(symbol("threshold"), {101});
    pinQix(game, from, to);
    EXPECT_TRUE(game.claim(line));
    EXPECT_EQ(game.field().count(FieldPixel::Open), openPixels);
    freezeQix(game, false);
    int steps = 0;
    for (int frame = 0; frame < 120 && game.stand(1); ++frame) steps += game.qixStep() ? 1 : 0;
    return steps;
  }
};

TEST_P(HelixTrap, TheQixLivesOnInATwoPixelCorridor) {
  const Path bent{{112, 170}, {140, 170}, {140, 172}, {114, 172}, {114, 200}};
  EXPECT_GE(stepsShutIn(bent, {113, 175}, {113, 195}, 29 + 26), 20);
}

TEST_P(HelixTrap, TheQixLivesOnInTheSmallestBox) {
  EXPECT_EQ(stepsShutIn({{112, 198}, {114, 198}, {114, 200}}, {113, 199}, {113, 199}, 1), 40);
}

TEST_P(HelixTrap, TheNewestLineDecidesWhenALineRunsBetweenTheQixsOwn) {
  RefereedGame watched(settings(), 64);
  Cabinet& game = watched.cabinet;
  placeQix(game, {116, 184}, {128, 196});
  game.frame();
  placeQix(game, {136, 184}, {148, 196});
  game.frame();
  freezeQix(game);
  game.frame();
  ASSERT_EQ(game.qixLines().size(), 3);
  ASSERT_TRUE(game.claim(kSmallBox));
  const Field filled = game.field();
  EXPECT_EQ(filled.count(FieldPixel::Fast), 19 * 19);
  freezeQix(game, false);
  game.hold(0, 64);  // the buried line's turn to be erased comes and goes
  EXPECT_EQ(game.field(), filled);
}

TEST_P(HelixTrap, BoxesMayTouchAtACorner) {
  RefereedGame watched(settings(), 64);
  Cabinet& game = watched.cabinet;
  parkQix(game);
  ASSERT_TRUE(game.claim(kSmallBox) && game.steer({{132, 180}}));
  ASSERT_TRUE(game.claim({{132, 170}, {142, 170}, {142, 180}, {132, 180}}, kSlow));
  EXPECT_EQ(game.field().count(FieldPixel::Slow), 9 * 9);
  for (const FieldPoint way : kFieldSteps) EXPECT_TRUE(game.fork().steer({game.marker() + way * 4})) << way;
  ASSERT_TRUE(game.steer({{142, 180}}) && game.claim({{142, 200}}));
  EXPECT_EQ(game.field().count(FieldPixel::Fast), 19 * 19 + 9 * 19);
}

TEST_P(HelixTrap, ASparxOnAWallBeingBuriedFindsItsWayOutAndTheMarkerStaysOff) {
  RefereedGame watched(settings(), 64);
  Cabinet& game = watched.cabinet;
  ASSERT_TRUE(game.steer({{20, 200}}));
  parkQix(game);
  ASSERT_TRUE(game.claim({{20, 0}}));
  ASSERT_EQ(game.sparx()[0].point.x, 0);
  game.hold(kLeft, 4);
  EXPECT_EQ(game.marker(), (FieldPoint{20, 0}));
  EXPECT_LT(game.holdUntil(0, [&] { return game.sparx()[0].point.x == 20; }), 40);
}

TEST_P(HelixTrap, TheVeryFirstLineMaySplitTwoQix) {
  RefereedGame watched(settings(), 256);
  Cabinet& game = watched.cabinet;
  advanceToScreen(game, 3);
  ASSERT_TRUE(splitTheQix(game));
  EXPECT_EQ(game.phase(), Phase::Win);
  EXPECT_EQ(game.field().count(FieldPixel::Fast), 0);
  game.await(Phase::Play);
  EXPECT_EQ(shownStatus(game), "SCREEN 4  SCORE X2");
  EXPECT_TRUE(game.claim({{112, 196}, {116, 196}, {116, 200}}));
}

INSTANTIATE_TEST_SUITE_P(RightFills, HelixTrap,
                         testing::Values(FillStrategy::Flood, FillStrategy::Palette, FillStrategy::Probe,
                                         FillStrategy::Polygon, FillStrategy::Parity,
                                         FillStrategy::ParityBounded, FillStrategy::Quadtree));

void expectDeathAsTheLineCloses(Cabinet& game, FieldPoint start, FieldPoint end) {
  game.frame(kDown | kFast);
  ASSERT_EQ(game.marker(), end);
  game.frame();
  ASSERT_EQ(game.phase(), Phase::Death);
  game.await(Phase::Play);
  EXPECT_EQ(game.field(), Field());
  EXPECT_EQ(game.score(), 0);
  EXPECT_EQ(game.marker(), start);
}

TEST(HelixTrapOfTiming, TheQixStrikingInTheFrameThatALineClosesKills) {
  RefereedGame watched;
  Cabinet& game = watched.cabinet;
  parkQix(game);
  ASSERT_TRUE(game.steer({{112, 180}, {132, 180}, {132, 199}}, kFast));
  placeQix(game, {100, 190}, {120, 190});
  expectDeathAsTheLineCloses(game, kHome, {132, 200});
}

TEST(HelixTrapOfTiming, SoDoesASparx) {
  RefereedGame watched({}, 64);
  Cabinet& game = watched.cabinet;
  game.holdUntil(0, [&] { return game.sparx()[1].point == FieldPoint{132 + 62, 200}; });
  parkQix(game);
  ASSERT_TRUE(game.steer({{112, 180}, {132, 180}, {132, 199}}, kFast));
  expectDeathAsTheLineCloses(game, kHome, {132, 200});
}

}  // namespace
}  // namespace qixlab::helix
