#include "core/helix/roms.h"
#include "core/helix/settings.h"
#include "core/study/method.h"
#include "tests/support/estimate_trial.h"
#include "tests/support/test_games.h"

namespace qixlab {
namespace {

struct KnownGame {
  std::string game;
  std::string method;
  std::string nearest;
  CpuId decider = CpuId::Video;
  Timing timing = Timing::Mame;

  [[nodiscard]] RunSetup setup() const {
    if (game != "helix") return {.program = testGame(game, std::stoi(method)), .timing = timing};
    RunSetup helix{.program = helixProgram(), .timing = timing};
    chooseHelixFill(helix.nvram, findFill(method).value_or(defaultFill()));
    return helix;
  }
};

void PrintTo(const KnownGame& known, std::ostream* out) { *out << known.game << " " << known.method; }

std::vector<KnownGame> knownGames() {
  std::vector<KnownGame> games{{"birch", "1", "polygon", CpuId::Data},
                               {"birch", "2", "trace"},
                               {"birch", "2", "trace", CpuId::Video, Timing::Board},
                               {"rowan", "1", "parity-bounded"},
                               {"rowan", "2", "flood"}};
  // `alternate` is a `probe` that tries both sides by turns.
  for (const std::string_view name : kFillNames)
    games.push_back({"helix", std::string(name), std::string(name == "alternate" ? "probe" : name)});
  return games;
}

// The annotations' account of the study's replay.
std::vector<CaptureRecord> truthOf(RunSetup setup, const Replay& replay) {
  setup.replay = replay;
  Runner runner(setup);
  const Profiler& profiler =
      runner.observe([&](const Board& board) { return Profiler(board, annotatedCodeOf(setup.program)); });
  std::vector<CaptureRecord> truth;
  while (runner.followingReplay()) {
    runner.step();
    truth.insert(truth.end(), profiler.justFinished().begin(), profiler.justFinished().end());
  }
  return truth;
}

class StudyOf : public testing::TestWithParam<KnownGame> {};

TEST_P(StudyOf, PricesEveryExperimentAndNamesTheMethod) {
  const KnownGame& known = GetParam();
  const RunSetup setup = known.setup();
  RunSetup bare = setup;
  bare.program = Program("unknown", setup.program.roms());
  const Study study = studyGame(bare);

  std::vector<CaptureRecord> guesses(study.captures.size());
  std::ranges::transform(study.captures, guesses.begin(), &StudiedCapture::record);
  expectSameCaptures(guesses, truthOf(setup, study.replay));
  using enum Experiment;
  for (const Experiment experiment :
       {TinyBox, FastBox, SlowBox, MirroredBox, Staircase, Notch, LargeBox, TinyBoxOnFullField})
    ASSERT_NE(study.find(experiment), nullptr) << describe(experiment);
  EXPECT_EQ(study.find(TinyBox)->record().pixels, 9);
  EXPECT_EQ(study.find(TinyBoxOnFullField)->record().pixels, 9);

  const Method method = methodOf(study).value_or(Method{});
  EXPECT_EQ(method.nearest, findFill(known.nearest));
  EXPECT_TRUE(method.actsAlike);
  EXPECT_EQ(method.decider, known.decider);
  EXPECT_EQ(method.fillsSmallerSide, known.nearest == "smaller");

  // Reading a list checks that a player could draw each line, with the Qix where it says.
  const CaptureList list = listOfStudied(study, "list");
  EXPECT_GE(parseCaptureList(formatCaptureList(list), "list").captures.size(), 8);
}

INSTANTIATE_TEST_SUITE_P(Games, StudyOf, testing::ValuesIn(knownGames()), [](const auto& test) {
  std::string name =
      test.param.game + "_" + test.param.method + (test.param.timing == Timing::Board ? "_board" : "");
  std::ranges::replace(name, '-', '_');
  return name;
});

TEST(Study, SavesNvramThatIsPastTheFirstBootPage) {
  RunSetup setup{.program = testGame("birch", 1)};
  Player first(setup, {});
  ASSERT_TRUE(startGame(first));
  const auto turnsPages = [](const Player& player) {
    return std::ranges::count(player.played().changes, control::kTestAdvance, &Replay::Change::controls);
  };
  EXPECT_EQ(turnsPages(first), 5);

  setup.nvram = first.board().state().nvram;
  Player second(setup, {});
  ASSERT_TRUE(startGame(second));
  EXPECT_EQ(turnsPages(second), 0);
}

}  // namespace
}  // namespace qixlab
