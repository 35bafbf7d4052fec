#include <nlohmann/json.hpp>

#include "core/helix/settings.h"
#include "tests/core/helix/support.h"
#include "tests/support/estimate_trial.h"
#include "tests/support/test_games.h"

namespace qixlab {
namespace {

using GameAndMethod = std::pair<std::string, int>;

class OtherGame : public testing::TestWithParam<GameAndMethod> {
 protected:
  static EstimateTrial trial(const std::string& replay, int64_t frames, Timing timing = Timing::Mame) {
    const auto& [name, method] = GetParam();
    return {{.program = testGame(name, method), .timing = timing, .replay = testGameReplay(name, replay)},
            frames};
  }
  static nlohmann::json storedTruth() {
    const std::string path = sourcePath("tests/games/" + GetParam().first + "/truth.json");
    return nlohmann::json::parse(readFile(path, 1 << 20))[std::to_string(GetParam().second)];
  }
};

TEST_P(OtherGame, HasEveryCapturePricedWithAndWithoutSymbols) {
  const nlohmann::json stored = storedTruth();
  const EstimateTrial run = trial(std::to_string(GetParam().second), stored["frames"]);
  ASSERT_EQ(run.truth.size(), stored["captures"].size());
  for (size_t i = 0; i < run.truth.size(); ++i) {
    EXPECT_EQ(run.truth[i].pixels, stored["captures"][i]["pixels"]);
    EXPECT_EQ(run.truth[i].cycles(), stored["captures"][i]["cycles"]);
  }
  expectSameCaptures(run.guesses, run.truth);

  Cycles total = 0;
  for (const CaptureRecord& guess : run.guesses) total += guess.cycles();
  EXPECT_LE(std::abs(run.fillInBudgets - total), total / 10);
}

TEST_P(OtherGame, HasTheCapturesOfItsAttractModeAndNoTitle) {
  const EstimateTrial run = trial("attract", 2500);
  EXPECT_FALSE(run.truth.empty());
  expectSameCaptures(run.guesses, run.truth);
}

INSTANTIATE_TEST_SUITE_P(Estimates, OtherGame,
                         testing::Values(GameAndMethod{"birch", 1}, GameAndMethod{"birch", 2},
                                         GameAndMethod{"rowan", 1}, GameAndMethod{"rowan", 2}),
                         [](const auto& test) {
                           return test.param.first + std::to_string(test.param.second);
                         });

TEST(Estimates, PriceAWholeGameOfHelixAndFindItsWaiting) {
  const Replay replay = demoReplay("bot");
  const EstimateTrial run(
      {.program = helixProgram(), .nvram = replay.nvram.value_or(Nvram{}), .replay = replay},
      replay.length());
  EXPECT_GE(run.truth.size(), 20);
  EXPECT_TRUE(std::ranges::any_of(run.truth, &CaptureRecord::split));
  expectSameCaptures(run.guesses, run.truth);
  EXPECT_LE(run.worstWaiting, kFrameCycles / 50);
}

TEST(MarkedCaptures, MayBeginOnTheDataCpuAndCountWhatTurnedFromBlack) {
  const std::string once = " tst $8400\n bne done\n inc $8400\n";
  const std::string begin = once + ";@event capture_begin\n lda $8C00\n";
  const std::string end = "\n;@event capture_end\n nop\n";
  const std::string paint =
      once + " dec $9001\n;@class paint\n ldd #$0101\n std $4000\n std $4100\n;@class other\n";
  const std::string bothOnData = begin + busyFor(100) + end;
  for (const auto& [data, video] : {std::pair{bothOnData, paint}, {begin, paint + end}}) {
    ProfiledBoard rig = ProfiledBoard::annotated(eachVsync(data + "done"), eachWaking(video + "done"));
    rig.run(6);
    ASSERT_EQ(rig.captures.size(), 1);
    EXPECT_EQ(rig.captures[0].cycles(), 3 + 6 + 6);
    EXPECT_EQ(rig.captures[0].pixels, 4);
  }
}

}  // namespace
}  // namespace qixlab
