// The plainest footage: ordinary games with their deaths, recorded without loss or copied as people copy
// them.
#include <gmock/gmock.h>

#include "frontend/footage/compare/report.h"
#include "frontend/footage/measure/measure.h"
#include "tests/frontend/footage/spoiled_footage.h"
#include "tests/frontend/footage/support.h"

namespace qixlab {
namespace {

void expectSameWithNoDrift(const std::string& path, const Setup& setup, bool exact) {
  const Footage footage({path});
  const FootageComparison result = compareFootage(footage, setup);
  SCOPED_TRACE(formatFootageText(footage, result));
  EXPECT_TRUE(result.same());
  EXPECT_FALSE(result.drifted);
  EXPECT_THAT(result.edits, testing::IsEmpty());
  EXPECT_EQ(result.tolerance == 0, exact);
  if (!exact) return;
  EXPECT_EQ(result.skippedFrames, 0);
  EXPECT_EQ(result.matchingFrames, result.frames);
  EXPECT_GE(result.frames, footage.format().frames - 3);
}

TEST(PlainFootage, ADeathByTheBorderDoesNotMoveThePicture) {
  REQUIRE_PROGRAM("ffmpeg");
  const qixlab::Setup setup =
      loadSetup({"helix-1.1", sourcePath("tests/frontend/footage/death_by_the_border.replay"), "", "", ""});
  expectSameWithNoDrift(SpoiledVideo(losslessRecipe("border", 800), setup).path(), setup, true);
  const FootageRecipe small = plainRecipe("border_small", 0, 0, 800, "fps=30,scale=384:512");
  expectSameWithNoDrift(SpoiledVideo(small, setup).path(), setup, false);
}

TEST(PlainFootage, MamesAviOfAWholeGameAndA720pCopyAreTheSame) {
  REQUIRE_MAME_AND_FFMPEG();
  // Its three deaths flash the border as red as the time line.
  qixlab::Setup setup = loadSetup({"helix-1.1", "", "", "", ""});
  setup.replay = randomPlay(1, 20'000);
  const uint16_t lives = setup.program.symbols(CpuId::Data)->symbol("lives");
  Runner runner(setup);
  for (runner.runTo(300); runner.board().peek(CpuId::Data, lives) != 0; runner.step())
    ASSERT_LT(runner.frames(), 4000) << "the game does not end";
  constexpr int kGameOverFrames = 250;
  const MameRecording avi(setup, runner.frames() + kGameOverFrames);
  expectSameWithNoDrift(avi.path(), setup, true);
  expectSameWithNoDrift(LossyCopy{"h264", 720, 30}.make(avi, 0), setup, false);
}

TEST(PlainFootage, RandomGamesAreTheSame) {
  if (!fullRun()) GTEST_SKIP() << "only in a full run";
  REQUIRE_PROGRAM("ffmpeg");
  constexpr int kHalfAMinute = 1675;
  for (const unsigned seed : sweptSeeds(20)) {
    qixlab::Setup setup = loadSetup({});
    setup.replay = randomPlay(seed, kHalfAMinute);
    const std::string name = fmt::format("random{}", seed);
    expectSameWithNoDrift(SpoiledVideo(losslessRecipe(name, kHalfAMinute), setup).path(), setup, true);
    FootageRecipe copy = plainRecipe(name, 0, 0, kHalfAMinute, "fps=30,scale=540:720");
    copy.encoder = "-preset ultrafast";
    expectSameWithNoDrift(SpoiledVideo(copy, setup).path(), setup, false);
  }
}

TEST(PlainFootage, PartsAreOneRecording) {
  REQUIRE_PROGRAM("ffmpeg");
  const qixlab::Setup setup = gameSetup(0);
  const SpoiledVideo whole(losslessRecipe("whole", 360), setup);
  const TemporaryFolder& folder = whole.folder();
  runFfmpeg({"-i", whole.path(), "-c", "copy", "-f", "segment", "-segment_frames", "250,300",
             "-reset_timestamps", "1", folder / "%d.avi"});
  FootageOptions options{.path = folder / "0.avi", .laterParts = {folder / "1.avi", folder / "2.avi"}};
  for (const int skipped : {0, 270}) {
    options.from = skipped / kFrameRate;
    const FootageComparison result = compareFootage(Footage(options), setup, 400);
    EXPECT_TRUE(result.same());
    EXPECT_EQ(result.startFrame, skipped);
    EXPECT_EQ(result.endFrame, 359);
  }
  std::swap(options.laterParts[0], options.laterParts[1]);
  options.from = 0;
  EXPECT_FALSE(compareFootage(Footage(options), setup, 400).same());

  const std::string small = folder / "small.avi";
  runFfmpeg({"-i", folder / "2.avi", "-s", "128x128", small});
  EXPECT_TRUE(refusedWith(runQixlab({"measure", folder / "0.avi", small}), "small.avi: 128x128"));
}

// Three seconds with a capture whose paint sweeps rightwards.
class Repackaged : public testing::Test {
 protected:
  void SetUp() override {
    REQUIRE_PROGRAM("ffmpeg");
    video_.emplace(plainRecipe("one_capture", 0, 300, 470, "fps=30,scale=360:480"));
  }

  std::string copy(std::vector<std::string> arguments) const {
    std::string path = video_->folder() / "copy.mp4";
    arguments.insert(arguments.begin(), {"-i", video_->path()});
    arguments.insert(arguments.end(), {"-preset", "ultrafast", "-crf", "15", path});
    runFfmpeg(arguments);
    return path;
  }

  // Gives the comparison's text.
  static std::string expectReadRightly(const std::string& path) {
    const Footage footage({path});
    const FootageComparison result = compareFootage(footage, gameSetup(0), 500);
    EXPECT_TRUE(result.same()) << formatFootageText(footage, result);
    EXPECT_THAT(measureFootage(footage).figures.captures,
                testing::Contains(testing::Field(&MeasuredCapture::sweep, Sweep::Rightwards)));
    return formatFootageText(footage, result);
  }

  std::optional<SpoiledVideo> video_;
};

TEST_F(Repackaged, AsHdr) {
  expectReadRightly(copy(
      {"-vf", "zscale=min=470bg:tin=709:pin=709:t=smpte2084:p=2020:m=2020_ncl:npl=100,format=yuv420p10le",
       "-color_trc", "smpte2084", "-color_primaries", "bt2020", "-colorspace", "bt2020nc"}));
}

TEST_F(Repackaged, Mirrored) {
  EXPECT_THAT(expectReadRightly(copy({"-vf", "hflip"})), testing::HasSubstr("upright, mirrored"));
}

TEST_F(Repackaged, MirroredAndPutRightByItsDisplayMatrix) {
  const std::string path = copy({"-vf", "hflip"});
  std::string bytes = readFile(path, 1 << 24);
  constexpr size_t kMatrixInTrackHeader = 44;
  bytes.replace(bytes.rfind("tkhd") + kMatrixInTrackHeader, 2, "\xFF\xFF");
  writeFile(path, bytes);
  EXPECT_THAT(expectReadRightly(path), testing::HasSubstr("as stored, upright\n"));
}

TEST_F(Repackaged, AsTheSecondStreamButTheDefault) {
  expectReadRightly(copy({"-f", "lavfi", "-i", "testsrc2=d=1:s=160x120", "-map", "1", "-map", "0",
                          "-disposition:0", "0", "-disposition:1", "default"}));
}

}  // namespace
}  // namespace qixlab
