// The jobs that are too long for one frame take several, and overrun none.
#include "tests/roms_free/helix/scenes.h"
#include "tests/roms_free/helix/timekeeper.h"

namespace qixlab::helix {
namespace {

using testing::IsEmpty;

// From kHome, teeth with a notch every 4 pixels on both sides. It ends 2 pixels above the bottom wall.
Path serratedTeeth(int teeth, int notches) {
  Path path{kHome + FieldPoint{0, -2}};
  const auto move = [&](FieldPoint by) { path.push_back(path.back() + by); };
  for (int side = 0; side < 2 * teeth; ++side) {
    const int rise = side % 2 == 0 ? -2 : 2;
    for (int notch = 0; notch < notches; ++notch) {
      for (const FieldPoint by : {FieldPoint{0, rise}, {-2, 0}, {0, rise}, {2, 0}}) move(by);
    }
    move({0, rise});
    move({-4, 0});
  }
  return path;
}

Path closed(Path path) {
  path.push_back({path.back().x, kHome.y});
  return path;
}

class HelixPace : public testing::TestWithParam<Timing> {
 protected:
  void TearDown() override {
    EXPECT_THAT(timekeeper_.overruns, IsEmpty());
    EXPECT_EQ(timekeeper_.wrongFills, 0);
  }

  Cabinet cabinet_{HelixSettings{}, GetParam()};
  Timekeeper timekeeper_{cabinet_};
};

TEST_P(HelixPace, TwoPlayersStartAndChangeTurns) {
  cabinet_.start(2);
  loseLife(cabinet_);
  cabinet_.await(Phase::Play);
  EXPECT_EQ(cabinet_.player(), 1);
  EXPECT_TRUE(cabinet_.field() == Field());
}

TEST_P(HelixPace, ALongLineIsRubbedOutAfterADeath) {
  cabinet_.start();
  parkQix(cabinet_);
  ASSERT_TRUE(cabinet_.steer(serratedTeeth(1, 40), kFast));
  freezeQix(cabinet_, false);
  cabinet_.await(Phase::Death);
  cabinet_.await(Phase::Play);
  EXPECT_TRUE(cabinet_.field() == Field());
}

// The first has too many edges to sweep, and the second too many corners to list.
TEST_P(HelixPace, MazesAreFilled) {
  for (const int teeth : {1, 2}) {
    Cabinet cabinet(HelixSettings{}, GetParam());
    const Timekeeper timekeeper(cabinet);
    cabinet.start();
    parkQix(cabinet);
    ASSERT_TRUE(cabinet.claim(closed(serratedTeeth(teeth, 36))));
    const FieldPoint end = cabinet.marker();
    ASSERT_TRUE(cabinet.steer({{end.x - 4, end.y}}));
    ASSERT_TRUE(cabinet.claim({{end.x - 4, 0}}));
    EXPECT_GT(timekeeper.mostCorners, 288 * teeth);
    EXPECT_THAT(timekeeper.overruns, IsEmpty());
    EXPECT_EQ(timekeeper.wrongFills, 0);
  }
}

TEST_P(HelixPace, ALineEndsOnItsOwnStart) {
  cabinet_.start();
  parkQix(cabinet_);
  ASSERT_TRUE(cabinet_.claim(kSmallBox));
  ASSERT_TRUE(cabinet_.steer({{132, 180}}));
  EXPECT_TRUE(cabinet_.claim({{136, 180}, {136, 178}, {132, 178}, {132, 180}}));
}

INSTANTIATE_TEST_SUITE_P(BothTimings, HelixPace, testing::Values(Timing::Mame, Timing::Board));

}  // namespace
}  // namespace qixlab::helix
