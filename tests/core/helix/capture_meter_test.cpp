#include <gmock/gmock.h>

#include "core/helix/bench_run.h"
#include "core/helix/played_captures.h"
#include "core/helix/random_captures.h"
#include "core/helix/reference_fill.h"
#include "core/helix/roms.h"
#include "core/helix/settings.h"
#include "tests/core/helix/support.h"

namespace qixlab {
namespace {

std::vector<CaptureRecord> benchRecords(const CaptureList& list, FillStrategy strategy,
                                        const BenchRunOptions& options = {}) {
  std::vector<CaptureRecord> records;
  runBench(list, {strategy}, options, [&](CaptureRecord record) { records.push_back(std::move(record)); });
  return records;
}

TEST(CaptureMeter, CountsFillWorkOnBothCpusFrameByFrame) {
  ProfiledBoard rig = ProfiledBoard::annotated(
      eachVsync(";@class decide count" + busyFor(2)),
      eachWaking(";@class decide upkeep" + busyFor(5) + ";@class decide\n;@event capture_begin" +
                 busyFor(100) + ";@class sprites" + busyFor(50) + ";@class decide bury" + busyFor(9) +
                 ";@class paint" + busyFor(6000) + ";@class other\n;@event capture_end\n lda $8C01\n"));
  while (rig.captures.size() < 2) rig.run(1);
  const CaptureRecord& record = rig.captures.back();
  EXPECT_EQ(record.parts[Activity::Decide], busyCycles(100));
  EXPECT_EQ(record.parts[Activity::Bury], busyCycles(9));
  EXPECT_EQ(record.parts[Activity::Paint], busyCycles(6000));
  EXPECT_EQ(record.parts[Activity::Upkeep], busyCycles(5));
  EXPECT_EQ(record.parts[Activity::Count], 2 * busyCycles(2));  // the two VSYNCs that it spans
  EXPECT_EQ(record.parts[Activity::Sprites], 0);
  ASSERT_EQ(record.frames(), 3);
  EXPECT_EQ(record.perFrame[1], kFrameCycles + busyCycles(2));
  EXPECT_EQ(record.perFrame[0] + record.perFrame[1] + record.perFrame[2], record.cycles());
  EXPECT_EQ(record.framesOverBudget(), 2);

  rig.run(2);
  ASSERT_NE(rig.profiler.captureInProgress(), nullptr);
  EXPECT_EQ(rig.profiler.captureInProgress()->perFrame,
            std::vector(record.perFrame.begin(), record.perFrame.end() - 1));
}

TEST(CaptureMeter, ReadsEachLineBackFromThePictureAndFlagsSmallerExactlyWhenItIsWrong) {
  const CaptureList list = randomCaptures(11, fullRun() ? 1000 : 60);
  const std::vector<CaptureRecord> records = benchRecords(list, FillStrategy::Smaller);
  ASSERT_EQ(records.size(), list.captures.size());
  Field listed;
  Field read;
  int wrong = 0;
  for (size_t i = 0; i < records.size(); ++i) {
    const ReferenceResult expected = referenceFill(listed, list.captures[i]);
    ASSERT_TRUE(records[i].capture) << i;
    referenceFill(read, records[i].capture.value_or(Capture{}));
    ASSERT_TRUE(read == listed) << i;
    const bool buried = !expected.split && expected.qixInSmallerSide();
    EXPECT_EQ(records[i].correct, !buried) << i;
    EXPECT_EQ(records[i].pixels, buried ? expected.openPixels : expected.pixels) << i;
    EXPECT_EQ(records[i].split, expected.split) << i;
    wrong += buried ? 1 : 0;
  }
  EXPECT_GT(wrong, 0);
}

TEST(CaptureMeter, PicturesSayWhenEachPixelWasPaintedAndHowOftenItWasTouched) {
  const CaptureList list = parseCaptureList("fast qix 51,101 line 112,200 112,0", "half");
  const CaptureRecord flood = benchRecords(list, FillStrategy::Flood, {.pictures = 1}).front();
  const CaptureRecord polygon = benchRecords(list, FillStrategy::Polygon, {.pictures = 1}).front();
  const uint16_t qixSide = Field::videoAddress({21, 21});
  EXPECT_GE(flood.pictures->touches[qixSide], 4);  // marked and unmarked, each after a read
  EXPECT_EQ(polygon.pictures->touches[qixSide], 0);
  EXPECT_EQ(std::ranges::count(flood.pictures->paintedIn, CapturePictures::kUnpainted), 0x10000 - 111 * 199);
  EXPECT_EQ(polygon.pictures->paintedIn[Field::videoAddress({113, 1})], 0);
  EXPECT_EQ(polygon.pictures->paintedIn[Field::videoAddress({223, 199})], 1);
  EXPECT_GE(flood.markedPixels, 56 * 100);
}

TEST(CaptureMeter, APlayedCaptureCostsWhatItsListEntryDoes) {
  ProfiledBoard rig(helixRoms(), helixSymbols());
  rig.run(540, demoReplay("first_capture"));
  ASSERT_EQ(rig.captures.size(), 2);
  const CaptureList list =
      parseCaptureList(formatCaptureList(listOfPlayed(rig.captures, "played")), "played");
  const std::vector<CaptureRecord> benched = benchRecords(list, defaultFill());
  ASSERT_EQ(benched.size(), 2);
  for (size_t i = 0; i < 2; ++i) {
    EXPECT_EQ(rig.captures[i].correct, true);
    EXPECT_EQ(list.captures[i].slow, i == 1);
    EXPECT_EQ(benched[i].pixels, rig.captures[i].pixels);
    // Play is paced, and paints in batches; its pauses must not count.
    EXPECT_EQ(benched[i].parts[Activity::Decide], rig.captures[i].parts[Activity::Decide]);
    EXPECT_NEAR(benched[i].cycles(), rig.captures[i].cycles(), 0.25 * benched[i].cycles());
  }
}

TEST(CaptureMeter, WithoutPacingTheTwoCostsAreWithinATenth) {
  Nvram nvram{};
  writeHelixSettings(nvram, {.fillPaced = false});
  ProfiledBoard rig(helixRoms(), helixSymbols(), Timing::Mame, nvram);
  rig.run(540, demoReplay("first_capture"));
  ASSERT_EQ(rig.captures.size(), 2);
  const std::vector<CaptureRecord> benched =
      benchRecords(listOfPlayed(rig.captures, "played"), defaultFill());
  for (size_t i = 0; i < 2; ++i)
    EXPECT_NEAR(benched[i].cycles(), rig.captures[i].cycles(), 0.1 * benched[i].cycles());
}

TEST(CaptureMeter, TwoPlayersTurnsAreListedScreenByScreen) {
  const CaptureList list = parseCaptureList(
      "fast qix 51,101 line 200,200 200,0\nfast qix 51,101 line 180,200 180,0\nscreen\n"
      "slow qix 51,101 line 0,20 224,20\nslow qix 51,101 line 0,40 224,40\n",
      "turns");
  const std::vector<CaptureRecord> inOrder = benchRecords(list, defaultFill());
  const CaptureList sorted =
      listOfPlayed(std::vector{inOrder[0], inOrder[2], inOrder[1], inOrder[3]}, "turns");
  ASSERT_EQ(sorted.captures.size(), 4);
  for (size_t i = 0; i < 4; ++i) EXPECT_EQ(sorted.captures[i].line, list.captures[i].line);
  EXPECT_EQ(listOfPlayed(std::vector{inOrder[0], inOrder[3]}, "gap").captures.size(), 1);
}

TEST(CaptureMeter, ARewindGivesTheSameAccountAgain) {
  const Replay replay = demoReplay("first_capture");
  ProfiledBoard rig(helixRoms(), helixSymbols());
  rig.run(430, replay);
  const BoardState saved = rig.board.state();
  ProfiledBoard copy = rig;
  const FrameBudget last = rig.run(110, replay);
  const CaptureRecord second = rig.captures.at(1);

  rig.board.restore(saved);
  rig.profiler.resume(rig.board);
  EXPECT_EQ(rig.profiler.recentCaptures().size(), 1);
  for (ProfiledBoard* again : {&rig, &copy}) {
    EXPECT_TRUE(again->run(110, replay) == last);
    ASSERT_EQ(again->profiler.recentCaptures().size(), 2);
    EXPECT_EQ(again->profiler.recentCaptures().back().perFrame, second.perFrame);
    EXPECT_EQ(again->profiler.recentCaptures().back().correct, true);
  }
}

}  // namespace
}  // namespace qixlab
