// Telling the marker from what looks like it, and seeing that it or another small thing is out of place.
#include <gtest/gtest.h>

#include "frontend/footage/compare/dot_check.h"
#include "frontend/footage/compare/marker_check.h"
#include "frontend/footage/measure/marker_spotter.h"
#include "frontend/footage/read/screen_facts.h"
#include "tests/frontend/footage/spoiled_footage.h"

namespace qixlab {
namespace {

class MarkerSpotting : public testing::Test {
 protected:
  std::optional<FieldPoint> show(const std::vector<MarkerCandidate>& candidates) {
    seen_.time += 2;
    return spotter_.add(candidates, seen_);
  }

  MarkerSpotter spotter_;
  Observation seen_;
};

TEST_F(MarkerSpotting, WithNoTimeLineItMustHaveTravelled) {
  for (int picture = 0; picture < 30; ++picture) ASSERT_FALSE(show({{{40, 40}, 3}}));
  for (int x = 100; x < 120; x += 2) show({{{x, 200}, 3}});
  for (int picture = 0; picture < 30; ++picture) ASSERT_EQ(show({{{120, 200}, 3}}), (FieldPoint{120, 200}));
}

TEST_F(MarkerSpotting, WhatStayedWhileItTravelledDoesNotTakeItsPlace) {
  const MarkerCandidate nook{{52, 44}, 1.5};
  seen_.timeLine.set();
  EXPECT_EQ(show({nook}), nook.at);
  for (int x = 100; x < 160; x += 2) ASSERT_EQ(show({nook, {{x, 200}, 3}}), (FieldPoint{x, 200}));
  EXPECT_FALSE(show({nook}));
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
  EXPECT_EQ(run[kDrawingUpwards - 3].picture.at(late[0].x, late[0].y - screen::kMarkerRadius), screen::kRed);
  EXPECT_EQ(run[kDrawingUpwards].picture.at(late[0].x, late[0].y - 3 - screen::kMarkerRadius), screen::kRed);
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
