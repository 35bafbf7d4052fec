// Telling the marker from what looks like it, and seeing that it or another small thing is out of place.
#include <gtest/gtest.h>

#include "core/rules/field_view.h"
#include "frontend/footage/compare/judge.h"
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
  std::vector<Observation> seen_;
  std::bitset<kGame.timeLineLength> timeLine_;
};

TEST_F(MarkerSpotting, WithNoTimeLineItMustTravel) {
  for (int picture = 0; picture < 30; ++picture) show({{{40, 40}, 3}});
  for (int x = 100; x <= 140; x += 2) show({{{x, 200}, 3}});
  EXPECT_FALSE(seen_[29].marker);
  EXPECT_EQ(seen_[30].marker, (FieldPoint{100, 200}));
  EXPECT_EQ(seen_.back().marker, (FieldPoint{140, 200}));
}

TEST_F(MarkerSpotting, WhatStayedWhileItTravelledDoesNotTakeItsPlace) {
  const MarkerCandidate nook{{52, 44}, kFullLikeness, false};
  timeLine_.set();
  for (int x = 100; x < 160; x += 2) show({nook, {{x, 200}, 3}});
  for (int picture = 0; picture < 100; ++picture) show({nook});
  EXPECT_EQ(seen_[0].marker, (FieldPoint{100, 200}));
  EXPECT_FALSE(seen_.back().marker);
}

// The bot is drawing upwards, a pixel a frame.
class Judging : public testing::Test {
 protected:
  static constexpr int kFrame = 240;

  Judging() { run_.cover(kFrame - PictureJudge::kLatelyFrames, kFrame + 1); }

  Mismatch judge(const Image& footage) const {
    return PictureJudge(PictureJudge::kChosenByFootage, {}).judge(YccImage(footage), run_, kFrame).mismatch;
  }

  // Our picture, with the pixels that pass a test taken from `frames` before and `down` pixels below.
  template <class Test>
  Image oursWith(int frames, int down, Test test) const {
    Image picture = run_[kFrame].image;
    for (int y = kGame.top + 1; y < kGame.bottom; ++y) {
      for (int x = kGame.left + 8; x < kGame.right - 8; ++x) {
        if (test(x, y)) picture.set(x, y, run_[kFrame - frames].image.at(x, y + down));
      }
    }
    return picture;
  }

  FieldPoint marker() const {
    Runner runner(gameSetup(0));
    runner.runTo(kFrame + 1);
    return FieldView::of(runner.board().picture()).value().marker().value() +
           FieldPoint{kGame.left, kGame.top};
  }

  RunWindow run_{gameSetup(0)};
};

TEST_F(Judging, SeesAMarkerThatIsThreePixelsBehindButNotOneThatIsAFrameLate) {
  const FieldPoint at = marker();
  const auto near = [&](int x, int y) { return stepsBetween({x, y}, at) < 12; };
  EXPECT_EQ(judge(oursWith(1, 0, near)).pixels, 0);
  const Mismatch late = judge(oursWith(3, 0, near));
  EXPECT_GT(late.pixels, 0);
  EXPECT_TRUE(near(late.x, late.y));
}

TEST_F(Judging, SeesAQixThatHasMovedAPixelButNotOneThatIsDimOrAFrameLate) {
  const FieldPoint at = marker();
  const auto aboveTheMarker = [&](int /*x*/, int y) { return y > kGame.top + 8 && y < at.y - 8; };
  Image dim = run_[kFrame].image;
  for (uint8_t& level : dim.rgb) level = level * 2 / 3;
  EXPECT_EQ(judge(run_[kFrame].image).peak, 0);
  EXPECT_EQ(judge(dim).pixels, 0);
  EXPECT_EQ(judge(run_[kFrame - 1].image).pixels, 0);
  EXPECT_GT(judge(oursWith(0, 1, aboveTheMarker)).pixels, 0);
}

}  // namespace
}  // namespace qixlab
