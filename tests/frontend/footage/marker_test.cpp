// Telling the marker from what looks like it, and seeing that it or another small thing is out of place.
#include <gtest/gtest.h>

#include "core/rules/game_facts.h"
#include "frontend/footage/compare/dot_check.h"
#include "frontend/footage/compare/marker_check.h"
#include "frontend/footage/measure/marker_path.h"
#include "tests/frontend/footage/spoiled_footage.h"

namespace qixlab {
namespace {

class MarkerSpotting : public testing::Test {
 protected:
  void show(const std::vector<MarkerCandidate>& candidates) {
    Observation& one = seen_.emplace_back();
    one.time = 2.0 * static_cast<double>(seen_.size());
    one.timeLine = timeLine_;
    path_.add(candidates, one);
    path_.settle(seen_);
  }

  MarkerPath path_{2};
  Observations seen_;
  TimeLinePixels timeLine_;
};

TEST_F(MarkerSpotting, WithNoTimeLineItMustTravel) {
  for (int picture = 0; picture < 30; ++picture) show({{{40, 40}, 3}});
  for (int x = 100; x <= 140; x += 2) show({{{x, 200}, 3}});
  EXPECT_FALSE(seen_[29].marker);
  EXPECT_EQ(seen_[30].marker, (FieldPoint{100, 200}));
  EXPECT_EQ(seen_.back().marker, (FieldPoint{140, 200}));
}

TEST_F(MarkerSpotting, WhatStayedWhileItTravelledDoesNotTakeItsPlace) {
  const MarkerCandidate nook{{52, 44}, kLeastLikeness + 0.001};
  timeLine_.set();
  for (int x = 100; x < 160; x += 2) show({nook, {{x, 200}, 3}});
  for (int picture = 0; picture < 100; ++picture) show({nook});
  EXPECT_EQ(seen_[0].marker, (FieldPoint{100, 200}));
  EXPECT_FALSE(seen_.back().marker);
}

TEST(MarkerCheck, SeesAMarkerThatIsThreePixelsBehind) {
  constexpr int kDrawingUpwards = 240;
  const qixlab::Setup setup = gameSetup(0);
  RunWindow run(setup);
  run.cover(kDrawingUpwards - 3, kDrawingUpwards + 1);
  const auto framesBehind = [&](int frames) {
    return compareMarkers(run[kDrawingUpwards - frames].picture, {}, run, kDrawingUpwards).value();
  };
  EXPECT_TRUE(framesBehind(0).astray.empty());
  EXPECT_TRUE(framesBehind(1).astray.empty());
  const std::vector<ScreenPixel> late = framesBehind(3).astray;
  ASSERT_FALSE(late.empty());
  EXPECT_EQ(run[kDrawingUpwards - 3].picture.at(late[0].x, late[0].y - kGame.markerRadius), kGame.red);
  EXPECT_EQ(run[kDrawingUpwards].picture.at(late[0].x, late[0].y - 3 - kGame.markerRadius), kGame.red);
}

TEST(DotCheck, SeesLinesThatHaveMovedAPixelButNotOnesThatAreDimOrAFrameLate) {
  constexpr int kPlaying = 240;
  const qixlab::Setup setup = gameSetup(0);
  RunWindow run(setup);
  run.cover(kPlaying - PictureJudge::kLatelyFrames, kPlaying + 1);
  const Image& ours = run[kPlaying].picture;
  DotCheck check;
  const auto isAstray = [&](const Image& footage) {
    return !check.compare(footage, run, kPlaying, {}).astray.empty();
  };
  Image dim = ours;
  for (uint8_t& level : dim.rgb) level /= 2;
  Image moved = ours;
  std::rotate(moved.rgb.begin(), moved.rgb.begin() + 3, moved.rgb.end());

  EXPECT_FALSE(isAstray(ours));
  EXPECT_FALSE(isAstray(dim));
  EXPECT_FALSE(isAstray(run[kPlaying - 1].picture));
  EXPECT_TRUE(isAstray(moved));
}

}  // namespace
}  // namespace qixlab
