#include <gmock/gmock.h>

#include "core/formats/png.h"
#include "frontend/overlay/style.h"
#include "tests/frontend/play/support.h"

namespace qixlab::play_test {
namespace {

using testing::Contains;

struct DrawnOverlay {
  explicit DrawnOverlay(const Playthrough& run, OverlayView view = OverlayView::Budget) {
    run.overlay().draw(canvas, run.board(), view);
  }
  int64_t pixelsOf(uint32_t colour) const {
    return std::ranges::count_if(canvas.pixels(),
                                 [&](uint32_t pixel) { return (pixel & 0xFFFFFF) == colour; });
  }

  Canvas canvas{400, 640, 1};
};

TEST(PlayOverlay, RunPutsItBesideThePictureAndLeavesRawVideoAlone) {
  const TemporaryFolder folder;
  const CommandResult result =
      runQixlab({"run", "--replay", firstCaptures().replay, "--frames", "400", "--overlay", "--screenshot",
                 folder / "shot.png", "--raw-video", folder / "raw"});
  ASSERT_EQ(result.status, 0) << result.err;
  EXPECT_EQ(std::filesystem::file_size(folder / "raw"), 400U * 256 * 256 * 3);

  Playthrough run(loadSetup(firstCaptures()));
  runTo(run, 400);
  Canvas panel(640, 1024, 1.6);
  run.overlay().draw(panel, run.board());
  EXPECT_THAT(panel.transcript(), testing::IsSupersetOf({"Last capture", "2,065", "frame 399"}));
  Image expected(768 + 640, 1024);
  for (int y = 0; y < expected.height; ++y) {
    for (int x = 0; x < expected.width; ++x) {
      expected.set(x, y,
                   x < 768 ? run.board().picture().at(x / 3, y / 4) : panel.pixels()[y * 640 + x - 768]);
    }
  }
  EXPECT_TRUE(decodePng(contentsOf(folder / "shot.png"), "shot.png") == expected);
}

TEST(PlayOverlay, LabelsEstimatesAsSuch) {
  auto unknown = loadSetup(firstCaptures());
  Playthrough measured(unknown);
  unknown.program = Program("unknown", helixRoms());
  Playthrough estimated(unknown);
  for (Playthrough* run : {&measured, &estimated}) runTo(*run, 420);
  EXPECT_THAT(DrawnOverlay(measured).canvas.transcript(),
              testing::Not(Contains(testing::HasSubstr("estimate"))));
  EXPECT_THAT(DrawnOverlay(estimated).canvas.transcript(),
              testing::AllOf(Contains("Cycle budget (estimate)"),
                             Contains(testing::MatchesRegex("estimate(: [0-9,]+ to [0-9,]+)?"))));
}

TEST(PlayOverlay, ShowsAProgramsOwnClassesAndNoFills) {
  const TemporaryFolder folder;
  ASSERT_EQ(runQixlab({"new", folder / "mine"}).status, 0);
  SetupOptions options;
  options.source = folder / "mine";
  Playthrough run(loadSetup(options));
  runTo(run, 30);
  const Cycles input = run.overlay().profiler().budget().cpus.data.named[0];
  ASSERT_GT(input, 0);
  EXPECT_THAT(DrawnOverlay(run).canvas.transcript(),
              testing::IsSupersetOf({std::string("input"), std::to_string(input)}));
  const auto ofFills = Contains(testing::ContainsRegex("[Ff]ill|[Cc]apture|Qix"));
  for (const OverlayView view :
       {OverlayView::Budget, OverlayView::Beam, OverlayView::Planes, OverlayView::Grid}) {
    EXPECT_THAT(DrawnOverlay(run, view).canvas.transcript(), testing::Not(ofFills));
    for (const auto& [width, height] : {std::pair(150, 500), {480, 60}, {320, 240}}) {
      Canvas compact(width, height, 1);
      run.overlay().draw(compact, run.board(), view);
      EXPECT_THAT(compact.transcript(), testing::Not(ofFills)) << width;
    }
  }
}

TEST(PlayOverlay, TheViewsFollowAFlood) {
  Playthrough run(loadSetup(firstCaptures("flood")));
  runTo(run, kPlayBegun);
  const int64_t keyOnly = DrawnOverlay(run, OverlayView::Planes).pixelsOf(look::kVermilion);
  const int64_t unmarked = DrawnOverlay(run, OverlayView::Planes).pixelsOf(look::kSky);
  while (run.overlay().profiler().captureInProgress() == nullptr && run.frames() < kBothFilled)
    run.advance(0);
  runTo(run, run.frames() + 4);
  ASSERT_FALSE(run.overlay().fillWrites().empty());
  const DrawnOverlay planes(run, OverlayView::Planes);
  constexpr int kMeterPixels = 360 * 10;
  EXPECT_GT(planes.pixelsOf(look::kVermilion), keyOnly + kMeterPixels) << "the front";
  EXPECT_GT(planes.pixelsOf(look::kSky), unmarked + 1000) << "the marks behind it";
  constexpr int kStripPixels = 320 * 16;
  EXPECT_GT(DrawnOverlay(run, OverlayView::Beam).pixelsOf(look::kVermilion),
            0.8 * (kMeterPixels + kStripPixels));
}

TEST(PlayOverlay, CountsQuadtreeLeavesBesideGridCells) {
  Playthrough run(loadSetup(firstCaptures("quadtree")));
  runTo(run, 400);
  // 112 by 100 cells, less a box of 30 by 18.
  for (const OverlayView view : {OverlayView::Quadtree, OverlayView::Grid}) {
    const DrawnOverlay drawn(run, view);
    EXPECT_THAT(drawn.canvas.transcript(), Contains("10,660 grid cells"));
    EXPECT_THAT(drawn.canvas.transcript(), Contains(testing::MatchesRegex("[0-9]{2,3} quadtree leaves")));
  }
}

}  // namespace
}  // namespace qixlab::play_test
