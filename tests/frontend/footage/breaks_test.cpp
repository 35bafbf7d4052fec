// Deaths and cuts, read from evidence that is written out by the frame.
#include <gmock/gmock.h>

#include "frontend/footage/measure/play_breaks.h"

namespace qixlab {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct PlayLook {
  bool marker = true;
  bool walking = false;
  bool qix = false;
  bool clock = false;
  bool burst = false;
  Showing showing = Showing::Field;
};

class Breaks : public testing::Test {
 protected:
  static constexpr PlayLook kPlay{.walking = true, .qix = true, .clock = true};
  static constexpr PlayLook kStop{};
  static constexpr PlayLook kFlash{.marker = false, .showing = Showing::Flash};
  static constexpr PlayLook kBurst{.marker = false, .qix = true, .burst = true};
  static constexpr PlayLook kPlayWithNoMarker{.marker = false, .qix = true, .clock = true};

  void show(int frames, const PlayLook& look) {
    constexpr int kTick = 10;
    for (int i = 0; i < frames; ++i) {
      Observation& one = seen_.emplace_back();
      one.time = static_cast<double>(seen_.size() - 1);
      one.showing = look.showing;
      if (look.marker) one.marker = FieldPoint{0, 100};
      one.walking = look.walking;
      one.moving = one.qixMoved = look.qix;
      one.qixJumped = look.burst;
      if (look.clock && i % kTick == 0) putOut(1);
      one.timeLine = timeLine_;
      for (const auto& [time, pixels] : goneOut_) one.ticks += time + kNoticeable == one.time ? pixels : 0;
    }
  }

  void putOut(int pixels) {
    timeLine_ >>= pixels;
    goneOut_.emplace_back(static_cast<double>(seen_.size()), pixels);
  }

  void loseALife() { seen_.back().livesChanged = true; }

  std::vector<double> deaths() const {
    std::vector<double> times;
    for (const TimeSpan death : findDeaths(seen_, INFINITY, 1)) times.push_back(death.from);
    return times;
  }

  static auto near(double time) { return testing::DoubleNear(time, 4); }

  std::vector<Observation> seen_;
  decltype(Observation::timeLine) timeLine_ = ~decltype(Observation::timeLine){};
  std::vector<std::pair<double, int>> goneOut_;
};

TEST_F(Breaks, AStopOfPlayAloneIsNoDeath) {
  show(200, kPlay);
  show(90, kStop);
  show(200, kPlay);
  EXPECT_THAT(deaths(), IsEmpty());
}

TEST_F(Breaks, ADeathNeedsNeitherAFlashNorLives) {
  show(200, kPlay);
  show(90, kBurst);
  show(200, kPlay);
  EXPECT_THAT(deaths(), ElementsAre(near(200)));
}

TEST_F(Breaks, ALifeThatGoesOncePlayIsBackBelongsToTheBreakBeforeIt) {
  show(200, kPlay);
  show(60, kFlash);
  show(20, kPlay);
  loseALife();
  show(200, kPlay);
  EXPECT_THAT(deaths(), ElementsAre(near(200)));
}

TEST_F(Breaks, AStopThatPlayFollowsDoesNotDateTheNextDeath) {
  show(200, kPlay);
  show(90, kStop);
  show(30, kPlay);
  show(60, kFlash);
  loseALife();
  show(200, kPlay);
  EXPECT_THAT(deaths(), ElementsAre(near(320)));
}

TEST_F(Breaks, AStopBeforeAFlashIsPartOfTheDeathOnlyIfNoDeathStartsWithOne) {
  for (const int stop : {50, 0}) {
    show(200, kPlay);
    show(stop, kStop);
    show(60, kFlash);
    loseALife();
    show(100, kPlay);
    EXPECT_THAT(deaths().at(0), near(stop > 0 ? 200 : 250));
  }
}

TEST_F(Breaks, FootageMayStartJustBeforeADeathButNotInOne) {
  for (const bool walking : {true, false}) {
    seen_.clear();
    show(20, {.walking = walking, .qix = true});
    for (Observation& one : seen_) one.drawing = true;
    show(60, kFlash);
    loseALife();
    show(200, kPlay);
    EXPECT_EQ(deaths().size(), walking ? 1 : 0);
  }
}

TEST_F(Breaks, ALeapOfTheTimeLineIsACutEvenWhileTheMarkerIsHidden) {
  show(200, kPlay);
  show(35, kPlayWithNoMarker);
  putOut(30);
  show(200, kPlay);
  const std::vector<SeenEvent> cuts = findCuts(seen_);
  ASSERT_EQ(cuts.size(), 1);
  EXPECT_EQ(cuts[0].time, 235);
  EXPECT_NEAR(cuts[0].frames.value().value, 30, cuts[0].frames.value().uncertainty);
}

}  // namespace
}  // namespace qixlab
