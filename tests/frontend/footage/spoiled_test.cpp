// Footage as people find it must be read rightly, or be plainly unsure.
#include <gmock/gmock.h>

#include "frontend/footage/compare/report.h"
#include "frontend/footage/measure/game_meter.h"
#include "frontend/footage/measure/measure.h"
#include "tests/frontend/footage/footage_truth.h"
#include "tests/frontend/footage/support.h"

namespace qixlab {
namespace {

std::vector<FootageRecipe> sweptRecipes() {
  std::vector<FootageRecipe> recipes;
  for (const unsigned seed : sweptSeeds(fullRun() ? 36 : 1)) recipes.push_back(sweptRecipe(seed));
  return recipes;
}

// Searches no further than need be, which saves time when nothing matches.
FootageComparison compareNear(const Footage& footage, const FootageRecipe& recipe, const Setup& setup,
                              int tolerance = PictureJudge::kChosenByFootage) {
  return compareFootage(footage, setup, recipe.shown.back() + 100, tolerance);
}

void expectSurelyAndRightlyJudged(const FootageRecipe& recipe) {
  const SpoiledVideo video(recipe);
  const FootageComparison result = compareNear(Footage({video.path()}), recipe, gameSetup(recipe.game));
  EXPECT_NE(result.verdict(), FootageVerdict::CannotTell) << recipe.name;
  EXPECT_EQ(faultsOfComparison(recipe, result), "") << recipe.name;
}

TEST(SpoiledFootage, IsNeverJudgedWronglyAndSeldomUnsurely) {
  REQUIRE_PROGRAM("ffmpeg");
  int runs = 0;
  int unsure = 0;
  for (const FootageRecipe& recipe : sweptRecipes()) {
    const SpoiledVideo video(recipe);
    const Footage footage({video.path()});
    const FootageComparison same = compareNear(footage, recipe, gameSetup(recipe.game));
    const FootageComparison other = compareNear(footage, recipe, otherPlay(recipe));
    if (same.verdict() != FootageVerdict::CannotTell) {
      EXPECT_EQ(faultsOfComparison(recipe, same), "") << formatFootageText(footage, same);
    }
    if (other.verdict() != FootageVerdict::CannotTell) {
      EXPECT_TRUE(other.firstDifference) << formatFootageText(footage, other);
    }
    runs += 2;
    for (const FootageComparison* result : {&same, &other}) {
      if (result->verdict() != FootageVerdict::CannotTell) continue;
      ++unsure;
      EXPECT_FALSE(recipe.plain) << formatFootageText(footage, *result);
    }
    fmt::print("{}: tolerance {} of {}, {} of {} match, noise reaches {}{}\n", recipe.name, same.tolerance,
               same.highestUsefulTolerance, same.matchingFrames, same.frames,
               same.noisiestMatch ? same.noisiestMatch->mismatch.peak : 0,
               same.verdict() == FootageVerdict::CannotTell ? "; cannot tell" : "");
  }
  fmt::print("{} runs, {} unsure\n", runs, unsure);
  EXPECT_LE(unsure, std::max(runs / 10, 2));
}

TEST(SpoiledFootage, IsMeasuredWithinTheUncertaintiesGiven) {
  REQUIRE_PROGRAM("ffmpeg");
  FootageScore all;
  int runs = 0;
  int unsure = 0;
  for (const FootageRecipe& recipe : sweptRecipes()) {
    const SpoiledVideo video(recipe);
    const Measurement measurement = measureFootage(Footage({video.path()}));
    const FootageScore score = scoreFigures(recipe, gameSetup(recipe.game), measurement.figures);
    fmt::print("{}: {}. {}\n{}", recipe.name, score.summary(), measurement.tooPoor, score.faults);
    if (recipe.lines >= 480) {
      EXPECT_EQ(score.lost + score.invented + score.wrongDeaths, 0) << recipe.name;
    }
    EXPECT_TRUE(measurement.tooPoor.empty() || !recipe.plain) << recipe.name;
    all += score;
    ++runs;
    unsure += measurement.tooPoor.empty() ? 0 : 1;
  }
  fmt::print("{} runs, {} unsure: {}\n", runs, unsure, all.summary());
  EXPECT_GE(all.figures, 6 * runs);
  EXPECT_LE(all.outside, all.figures / 20);
  EXPECT_EQ(all.farOutside, 0);
  EXPECT_GE(all.closeStandstills, all.standstills * 4 / 5);
  EXPECT_GE(all.placedQix, all.captures * 9 / 10);
  EXPECT_LE(all.wrongEvents, runs / 10);
  EXPECT_LE(unsure, std::max(runs / 10, 1));
}

TEST(SpoiledFootage, AGlowingGapAQuietCutAPauseAndRedSceneryMisleadNoCapture) {
  REQUIRE_PROGRAM("ffmpeg");
  if (!fullRun()) GTEST_SKIP() << "only in a full run";
  for (const FootageRecipe& recipe :
       {randomRecipe(301), randomRecipe(30), randomRecipe(531), randomRecipe(558)}) {
    const SpoiledVideo video(recipe);
    const FootageScore score =
        scoreFigures(recipe, gameSetup(recipe.game), measureFootage(Footage({video.path()})).figures);
    EXPECT_GE(score.captures, 1);
    EXPECT_EQ(score.farOutside + score.invented + score.lost, 0) << score.faults;
  }
}

TEST(SpoiledFootage, ABezelAndAMessageAreNotTakenForTheField) {
  REQUIRE_PROGRAM("ffmpeg");
  // In the first, old lines blur into the border. The second starts with a message over a full field.
  for (const FootageRecipe& recipe : {randomRecipe(856), randomRecipe(620)}) {
    const SpoiledVideo video(recipe);
    const Measurement measurement = measureFootage(Footage({video.path()}));
    const FootageScore score = scoreFigures(recipe, gameSetup(recipe.game), measurement.figures);
    EXPECT_EQ(measurement.tooPoor, "");
    EXPECT_EQ(score.exactCaptures, 2);
    EXPECT_EQ(score.invented + score.lost, 0) << score.faults;
  }
}

TEST(SpoiledFootage, ABorderWithAGapIsDoubtedUnlessItsPlaceIsGiven) {
  REQUIRE_PROGRAM("ffmpeg");
  const SpoiledVideo video(
      plainRecipe("gap", 0, 300, 420, "fps=30,scale=384:512,drawbox=0:200:40:50:black:fill"));
  FootageOptions options{video.path()};
  EXPECT_THAT(measureFootage(Footage(options)).tooPoor, testing::HasSubstr("has gaps"));
  EXPECT_EQ(compareFootage(Footage(options), gameSetup(1), 400).blindness, Blindness::FieldInDoubt);
  options.picture = {0, 0, 384, 512};
  EXPECT_EQ(measureFootage(Footage(options)).tooPoor, "");
}

TEST(SpoiledFootage, ACutToALikeQixAGlowingFlashAndAFaintWatermarkAreNoDifference) {
  REQUIRE_PROGRAM("ffmpeg");
  if (!fullRun()) GTEST_SKIP() << "only in a full run";
  for (const FootageRecipe& recipe : {randomRecipe(3), randomRecipe(10), randomRecipe(657)}) {
    const SpoiledVideo video(recipe);
    EXPECT_TRUE(compareNear(Footage({video.path()}), recipe, gameSetup(recipe.game)).same()) << recipe.name;
  }
}

TEST(SpoiledFootage, ALineThatScalingHasChangedIsNotBlamedOnTheReplay) {
  REQUIRE_PROGRAM("ffmpeg");
  if (!fullRun()) GTEST_SKIP() << "only in a full run";
  // In the second a cut follows.
  for (const FootageRecipe& recipe : {randomRecipe(844), randomRecipe(908), randomRecipe(1016)})
    expectSurelyAndRightlyJudged(recipe);
}

TEST(SpoiledFootage, OtherPlayWithACutOrAGlimpsedMarkerIsNotTheSame) {
  REQUIRE_PROGRAM("ffmpeg");
  if (!fullRun()) GTEST_SKIP() << "only in a full run";
  // In the first, the search for a start must not go back and forth for ever between the sides of the cut.
  for (const FootageRecipe& recipe : {randomRecipe(105), randomRecipe(944)}) {
    const SpoiledVideo video(recipe);
    EXPECT_FALSE(compareNear(Footage({video.path()}), recipe, otherPlay(recipe)).same()) << recipe.name;
  }
}

TEST(SpoiledFootage, AMarkerThatLagsBetweenBrightWallsAndSparksAPixelAsideDiffer) {
  REQUIRE_PROGRAM("ffmpeg");
  if (!fullRun()) GTEST_SKIP() << "only in a full run";
  for (const FootageRecipe& recipe : {randomRecipe(112), randomRecipe(1015)}) {
    const SpoiledVideo video(recipe);
    EXPECT_EQ(compareNear(Footage({video.path()}), recipe, otherPlay(recipe)).verdict(),
              FootageVerdict::Differs)
        << recipe.name;
  }
}

TEST(SpoiledFootage, AnEditIntoAPictureThatComesTwiceIsMeasured) {
  REQUIRE_PROGRAM("ffmpeg");
  if (!fullRun()) GTEST_SKIP() << "only in a full run";
  for (const FootageRecipe& recipe : {randomRecipe(1123), randomRecipe(1127)}) {
    const SpoiledVideo video(recipe);
    const FootageComparison result = compareNear(Footage({video.path()}), recipe, gameSetup(recipe.game));
    EXPECT_TRUE(result.same()) << recipe.name;
    EXPECT_EQ(faultsOfComparison(recipe, result), "") << recipe.name;
  }
}

TEST(SpoiledFootage, ACutIntoAMessageAndTwoTangledQixAreNoDifference) {
  REQUIRE_PROGRAM("ffmpeg");
  if (!fullRun()) GTEST_SKIP() << "only in a full run";
  for (const FootageRecipe& recipe : {randomRecipe(208), randomRecipe(214)}) {
    const SpoiledVideo video(recipe);
    EXPECT_TRUE(compareNear(Footage({video.path()}), recipe, gameSetup(recipe.game)).same()) << recipe.name;
  }
}

TEST(SpoiledFootage, ARedFlashStaleBlocksAWipeAndATitleUnderAMovingCameraAreNoDifference) {
  REQUIRE_PROGRAM("ffmpeg");
  if (!fullRun()) GTEST_SKIP() << "only in a full run";
  for (const FootageRecipe& recipe : {sweptRecipe(38), sweptRecipe(31), sweptRecipe(39), sweptRecipe(47),
                                      sweptRecipe(104), sweptRecipe(131), sweptRecipe(2001)}) {
    const SpoiledVideo video(recipe);
    EXPECT_TRUE(compareNear(Footage({video.path()}), recipe, gameSetup(recipe.game)).same()) << recipe.name;
  }
}

TEST(SpoiledFootage, AHiddenMarkerMisdatesNoDeathAndRedNooksDoNotTakeItsPlace) {
  REQUIRE_PROGRAM("ffmpeg");
  if (!fullRun()) GTEST_SKIP() << "only in a full run";
  for (const FootageRecipe& recipe : {sweptRecipe(5), sweptRecipe(20), sweptRecipe(72), sweptRecipe(73)}) {
    const SpoiledVideo video(recipe);
    const FootageScore score =
        scoreFigures(recipe, gameSetup(recipe.game), measureFootage(Footage({video.path()})).figures);
    EXPECT_EQ(score.wrongDeaths, 0) << score.faults;
    EXPECT_GE(2 * score.closeStandstills, score.standstills) << score.faults;
  }
}

TEST(SpoiledFootage, FadesAWatermarkAcrossAWallPausesAndDimLinesAreNoDifference) {
  REQUIRE_PROGRAM("ffmpeg");
  if (!fullRun()) GTEST_SKIP() << "only in a full run";
  for (const FootageRecipe& recipe : {sweptRecipe(839), sweptRecipe(855), sweptRecipe(703), sweptRecipe(731),
                                      sweptRecipe(3037), sweptRecipe(4013)})
    expectSurelyAndRightlyJudged(recipe);
}

TEST(SpoiledFootage, ANookThatPassesForTheMarkerDoesNotPutACaptureOutOfSight) {
  REQUIRE_PROGRAM("ffmpeg");
  if (!fullRun()) GTEST_SKIP() << "only in a full run";
  const FootageRecipe recipe = sweptRecipe(635);
  const FootageScore score = scoreFigures(recipe, gameSetup(recipe.game),
                                          measureFootage(Footage({SpoiledVideo(recipe).path()})).figures);
  EXPECT_GE(score.captures, 2);
  EXPECT_EQ(score.lost + score.invented, 0) << score.faults;
}

TEST(SpoiledFootage, ALineThatNobodyDrewNeitherSplitsNorHidesACapture) {
  REQUIRE_PROGRAM("ffmpeg");
  if (!fullRun()) GTEST_SKIP() << "only in a full run";
  for (const FootageRecipe& recipe : {sweptRecipe(667), sweptRecipe(673), sweptRecipe(740)}) {
    const SpoiledVideo video(recipe);
    const FootageScore score =
        scoreFigures(recipe, gameSetup(recipe.game), measureFootage(Footage({video.path()})).figures);
    EXPECT_GE(score.captures, 1);
    EXPECT_EQ(score.lost + score.invented + score.wrongDeaths, 0) << score.faults;
  }
}

// Deaths, splits, two Qix, the ends of screens and their messages must neither hide captures nor pass for
// any.
void expectWholeGameRebuilt(const FootageRecipe& recipe, const Setup& setup, const GameFigures& figures) {
  const FootageScore score = scoreFigures(recipe, setup, figures);
  fmt::print("{}\n{}", score.summary(), score.faults);
  EXPECT_GE(score.captures, 5);
  EXPECT_EQ(score.exactCaptures, score.captures);
  EXPECT_GE(score.placedQix, score.captures * 19 / 20);
  EXPECT_THAT(score.faults, testing::Not(testing::ContainsRegex("lost|LOST|invented|INVENTED|missed|FAR")));
  EXPECT_LE(score.outside, score.figures / 20);
  EXPECT_GE(score.closeStandstills, score.standstills * 4 / 5);
}

TEST(WholeGame, IsRebuiltExactlyFromACleanCopy) {
  if (!fullRun()) GTEST_SKIP() << "only in a full run";
  REQUIRE_PROGRAM("ffmpeg");
  const qixlab::Setup setup = gameSetup(kGamesOfARelease);
  const FootageRecipe recipe =
      plainRecipe("clean", kGamesOfARelease, 0, setup.replay.length(), "fps=30,scale=540:720");
  expectWholeGameRebuilt(recipe, setup, measureFootage(Footage({SpoiledVideo(recipe).path()})).figures);
}

TEST(WholeGame, OfTodaysHelixIsRebuiltExactlyFromTheBoard) {
  const qixlab::Setup setup = gameSetup(kGamesOfARelease);
  const int64_t end = fullRun() ? setup.replay.length() : 2000;
  expectWholeGameRebuilt(plainRecipe("today", 0, 0, end, ""), setup, measureRun(setup, end));
}

class OtherWholeGame : public testing::TestWithParam<unsigned> {};

TEST_P(OtherWholeGame, IsRebuiltExactlyFromTheBoard) {
  const unsigned game = kFirstOtherGame + GetParam();
  const int method = 1 + static_cast<int>(game % 2);
  const qixlab::Setup setup = otherGameSetup(otherGameOf(game).value(), method, std::to_string(method));
  constexpr int kLastDeathAndTitle = 490;
  const int64_t end =
      setup.replay.length() + (otherGameOf(game) == OtherGame::Rowan ? kLastDeathAndTitle : 0);
  expectWholeGameRebuilt(plainRecipe("stored", game, 0, end, ""), setup, measureRun(setup, end));
}

INSTANTIATE_TEST_SUITE_P(BirchAndRowan, OtherWholeGame, testing::Range(0U, 4U));

TEST(AttractMode, ItsTitlesAndLetteringMisleadNothing) {
  constexpr int kFrames = 2000;
  for (const unsigned game : {kFirstOtherGame, kFirstOtherGame + 2}) {
    const qixlab::Setup setup = otherGameSetup(otherGameOf(game).value(), 1, "attract");
    const FootageScore score =
        scoreFigures(plainRecipe("attract", game, 0, kFrames, ""), setup, measureRun(setup, kFrames));
    EXPECT_GE(score.captures, 2);
    EXPECT_EQ(score.exactCaptures, score.captures) << score.faults;
    EXPECT_EQ(score.lost + score.invented + score.wrongEvents + score.outside, 0) << score.faults;
  }
}

// Eight sets of habits from exact pictures, or in a full run 48 from lossy copies.
TEST(InventedGames, AreReadByTheRulesAlone) {
  REQUIRE_PROGRAM("ffmpeg");
  FootageScore all;
  for (const unsigned seed : sweptSeeds(fullRun() ? 48 : 8)) {
    const FootageRecipe recipe = inventedRecipe(seed);
    const auto play = [&](const ShowPicture& show) {
      return playInventedGame(seed, std::ssize(recipe.shown), show);
    };
    GameMeter meter(kFrameRate, {});
    PictureReader reader({{}, {}, {255}});
    FootagePicture picture;
    const InventedPlay truth = play(fullRun() ? ShowPicture() : [&](const Image& image) {
      reader.take(image, picture);
      meter.add(picture);
    });
    const FootageScore score = scoreEvents(
        recipe, truth,
        fullRun() ? measureFootage(Footage({SpoiledVideo(recipe, play).path()})).figures : meter.finish());
    fmt::print("{} ({}): {}\n{}", recipe.name, truth.habits, score.summary(), score.faults);
    all += score;
  }
  fmt::print("{}\n", all.summary());
  EXPECT_GE(all.captures, 40);
  EXPECT_EQ(all.lost + all.invented, 0);
  EXPECT_LE(all.wrongDeaths, all.deaths / 10);
  EXPECT_LE(all.outside, all.figures / 20);
  EXPECT_GE(all.closeStandstills, all.standstills * 4 / 5);
}

}  // namespace
}  // namespace qixlab
