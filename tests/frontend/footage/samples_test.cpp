// One sample of each way in which footage gets spoiled, and what the commands say of footage that is too
// poor.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>

#include "frontend/footage/compare/report.h"
#include "frontend/footage/measure/measure.h"
#include "tests/frontend/footage/footage_truth.h"
#include "tests/frontend/footage/support.h"

namespace qixlab {
namespace {

using testing::AllOf;
using testing::HasSubstr;

struct FootageSample {
  std::string name;
  std::string filters;
};

std::ostream& operator<<(std::ostream& out, const FootageSample& sample) { return out << sample.name; }

// Twelve seconds of the bot's game with four captures, or in a quick run four seconds with two.
FootageRecipe sampleRecipe(const FootageSample& sample, bool full = fullRun()) {
  FootageRecipe recipe = plainRecipe(sample.name + (full ? "" : "_short"), 0, full ? 224 : 300,
                                     full ? 894 : 530, sample.filters);
  if (full) recipe.encoder = "-crf 23";
  if (sample.name == "small") recipe.encoder = "-preset veryfast -crf 28";
  if (sample.name == "at_60_hz") recipe.speed = 60 / kFrameRate;
  if (sample.name == "fades") {
    recipe.fadeFrames = 56;
    recipe.filters += fmt::format(",fade=in:0:30,fade=out:{}:30", full ? 330 : 93);
  }
  if (sample.name == "pause") {
    const auto at = recipe.shown.begin() + (full ? 335 : 180);
    recipe.pauseFrames = 112;
    recipe.shown.insert(at, recipe.pauseFrames, int64_t{*at});
  }
  return recipe;
}

class SpoiledSample : public testing::TestWithParam<FootageSample> {};

TEST_P(SpoiledSample, IsReadRightly) {
  REQUIRE_PROGRAM("ffmpeg");
  const FootageRecipe recipe = sampleRecipe(GetParam());
  const qixlab::Setup setup = gameSetup(0);
  const SpoiledVideo video(recipe);
  const Footage footage({video.path()});
  const bool mayBeUnsure = GetParam().name == "small";

  const FootageComparison comparison = compareFootage(footage, setup, recipe.shown.back());
  const std::string text = formatFootageText(footage, comparison);
  if (!mayBeUnsure || comparison.verdict() != FootageVerdict::CannotTell) {
    EXPECT_EQ(comparison.same(), recipe.speed == 1) << text;
    EXPECT_EQ(faultsOfComparison(recipe, comparison), "") << text;
    EXPECT_EQ(comparison.edits.size(), recipe.pauseFrames > 0 ? 1U : 0U) << text;
  }

  const Measurement measurement = measureFootage(footage);
  const FootageScore score = scoreFigures(recipe, setup, measurement.figures);
  EXPECT_EQ(score.outside + score.invented + score.wrongEvents, 0) << score.faults;
  if (mayBeUnsure && !measurement.tooPoor.empty()) return;
  EXPECT_EQ(measurement.tooPoor, "");
  EXPECT_EQ(score.captures, fullRun() ? 4 : 2) << score.faults;
  EXPECT_EQ(score.exactCaptures, score.captures) << score.faults;
  EXPECT_TRUE(measurement.figures.qixPeriod.estimate);
}

// A quick run takes those that differ most in how they are read.
std::vector<FootageSample> footageSamples() {
  std::vector<FootageSample> samples{
      {"repeats", "fps=25,fps=30,scale=256:342"},
      {"bloom",
       "fps=30,scale=540:720,format=gbrp,split[a][b];[b]gblur=sigma=5[c];[a][c]blend=all_mode=screen"},
      {"levels", "fps=30,scale=540:720,eq=brightness=0.1:gamma=1.2"},
      {"dim", "fps=30,scale=540:720,format=gbrp,lutrgb=r=val*.7:g=val*.7:b=val*.7"},
      {"scan_lines",
       "fps=30,scale=768:1024:flags=neighbor,drawgrid=w=3:h=2000:t=1:c=black@0.6,scale=540:720"},
      {"watermark",
       "fps=30,scale=540:720,drawtext=text=example.org:fontcolor=white@0.6:fontsize=36:x=90:y=250"},
      {"fades", "fps=30,scale=360:480"},
      {"pause", "fps=30,scale=540:720"},
      {"small", "fps=30,scale=270:360,pad=640:360:184:0"},
      {"another_box", "fps=30,scale=300:400,pad=1280:720:960:300:0x202040,drawbox=20:300:700:400:white:2"},
      {"tilt", "fps=30,scale=480:640,pad=600:800:60:80,rotate=0.5*PI/180"},
      {"phone",
       "fps=30,scale=480:640,pad=600:800:60:80,perspective=12:8:596:0:0:800:585:790,gblur=sigma=1,"
       "noise=alls=6:allf=t"},
      {"at_60_hz", "settb=1/60,setpts=N,fps=60,scale=360:480"}};
  const std::set<std::string> quick{"repeats", "watermark", "fades", "pause", "phone"};
  if (!fullRun())
    std::erase_if(samples, [&](const FootageSample& sample) { return !quick.contains(sample.name); });
  return samples;
}

INSTANTIATE_TEST_SUITE_P(Kinds, SpoiledSample, testing::ValuesIn(footageSamples()),
                         testing::PrintToStringParamName());

class FootageCommands : public testing::Test {
 protected:
  void SetUp() override { REQUIRE_PROGRAM("ffmpeg"); }

  static CommandResult compare(const SpoiledVideo& video, std::vector<std::string> more = {}) {
    more.insert(more.begin(), {"compare", "footage", video.path(), "--roms", "helix-1.0", "--search", "560"});
    return runQixlab(more);
  }

  std::string replay_ = sourcePath("tests/fixtures/1.0/bot.replay");
};

TEST_F(FootageCommands, ARaisedToleranceNeverMakesItTheSame) {
  const FootageRecipe recipe = sampleRecipe({"plain", "fps=30,scale=360:480"}, false);
  const SpoiledVideo video(recipe);
  const std::string late = video.folder() / "late.replay";
  writeFile(late, formatReplay(otherPlay(recipe).replay));
  EXPECT_EQ(compare(video, {"--replay", late}).status, 1);
  const CommandResult raised = compare(video, {"--replay", replay_, "--tolerance", "60"});
  EXPECT_EQ(raised.status, 3);
  EXPECT_THAT(raised.out, HasSubstr("leave out --tolerance"));

  const CommandResult unplayed = compare(video);
  EXPECT_EQ(unplayed.status, 1);
  EXPECT_THAT(unplayed.out, HasSubstr("qixlab measure"));
}

TEST_F(FootageCommands, APictureTooPoorToTellIsNotBlamedOnTheReplay) {
  const SpoiledVideo washedOut(sampleRecipe({"washed_out", "fps=30,scale=360:480,gblur=sigma=5"}, false));
  const SpoiledVideo blurred(sampleRecipe({"soft", "fps=30,scale=360:480,gblur=sigma=3"}, false));
  for (const CommandResult& result :
       {compare(washedOut, {"--replay", replay_}), runQixlab({"measure", blurred.path()})}) {
    EXPECT_EQ(result.status, 3) << result.out << result.err;
    EXPECT_THAT(result.out,
                AllOf(HasSubstr("CANNOT TELL"), HasSubstr("try "), testing::Not(HasSubstr("--replay"))));
  }
}

TEST_F(FootageCommands, AGameRunAt60HzIsNamedAsThat) {
  const SpoiledVideo video(sampleRecipe({"at_60_hz", "settb=1/60,setpts=N,fps=60,scale=360:480"}, false));
  EXPECT_THAT(compare(video, {"--replay", replay_}).out, HasSubstr("run at 60 Hz does; give --rate 55.838"));
  EXPECT_THAT(runQixlab({"measure", video.path()}).out, HasSubstr("run at 60 Hz does; give --rate 55.838"));
}

TEST_F(FootageCommands, TheCapturesSeenCostWhatTheProfilerSays) {
  const SpoiledVideo video(sampleRecipe({"plain", "fps=30,scale=360:480"}, false));
  const TemporaryFolder& folder = video.folder();
  const CommandResult result = runQixlab({"measure", video.path(), "--save-captures", folder / "seen.txt",
                                          "--html", folder / "seen.html", "--json", folder / "seen.json"});
  ASSERT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(result.out, testing::ContainsRegex("Could have been that fast:[^\n]* polygon"));
  EXPECT_THAT(result.out, testing::Not(testing::ContainsRegex("Could have been that fast:[^\n]* flood")));
  EXPECT_THAT(readFile(folder / "seen.txt", 1 << 20),
              AllOf(HasSubstr("line 118,200 118,130 194,130 194,200"), HasSubstr("line 194,198 224,198")));
  EXPECT_THAT(readFile(folder / "seen.html", 1 << 24),
              AllOf(HasSubstr("<svg"), HasSubstr("data:image/png;base64,")));
  for (const char* shared : {"seen.html", "seen.json"})
    EXPECT_THAT(readFile(folder / shared, 1 << 24),
                testing::Not(HasSubstr(std::filesystem::path(video.path()).parent_path().string())));

  const auto capture =
      nlohmann::json::parse(readFile(folder / "seen.json", 1 << 20))["footage"]["captures"][0];
  EXPECT_EQ(capture["sweep"], "rightwards");
  const CommandResult profiled =
      runQixlab({"profile", "--captures", folder / "seen.txt", "--fill", "flood", "--csv", "-"});
  EXPECT_EQ(profiled.status, 0) << profiled.err;
  EXPECT_THAT(profiled.out, HasSubstr(fmt::format(",flood,{},", capture["cycles"]["flood"].get<int64_t>())));
}

}  // namespace
}  // namespace qixlab
