// The first hour of someone whose game, like the original, starts with a language page.
#include <gmock/gmock.h>

#include "frontend/setup/source_folder.h"
#include "tests/frontend/play/support.h"
#include "tests/support/test_roms.h"

namespace qixlab::play_test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(FirstBoot, TheWindowsHintsLeadThroughItOnce) {
  const ScratchHome home;
  PlayOptions options;
  options.setup.source = sourcePath("tests/games/birch");
  options.setup.nvram = home.folder / "nvram";
  options.setup.timing = "board";
  DrivenPlayer player(home, options);
  const auto after = [&](SDL_Scancode key, int frames) {
    player.tap(key);
    player.tick(frames);
    return player->statusText();
  };
  const std::string hint = "First boot:  0 picks the language,  9 five times goes on";
  EXPECT_EQ(after(SDL_SCANCODE_1, 200), hint);
  EXPECT_EQ(player.state().controls, control::kDoor);
  EXPECT_EQ(after(SDL_SCANCODE_8, 170), "First boot:  8 opens the coin door,  F3 then resets");
  player.tap(SDL_SCANCODE_8);
  EXPECT_EQ(after(SDL_SCANCODE_F3, 200), hint);
  for (int page = 1; page < 5; ++page) EXPECT_EQ(after(SDL_SCANCODE_9, 20), hint);
  EXPECT_THAT(after(SDL_SCANCODE_9, 100), StartsWith("Press 5 for a coin"));
  EXPECT_THAT(after(SDL_SCANCODE_F3, 200), StartsWith("Press 5 for a coin"));
}

TEST(FirstBoot, TheDoorStartsOpenOnlyUnderBoardTimingWithEmptyNvram) {
  const ScratchHome home;
  const auto controlsAtPowerOn = [&](const char* timing) {
    PlayOptions options;
    options.setup.timing = timing;
    DrivenPlayer player(home, options);
    player.tick(10);
    if (options.setup.timing == "board") player->finish();
    return player.state().controls;
  };
  EXPECT_EQ(controlsAtPowerOn("mame"), 0U);
  EXPECT_EQ(controlsAtPowerOn("board"), control::kDoor);
  EXPECT_EQ(controlsAtPowerOn("board"), 0U);
}

TEST(FirstBoot, ARunWithoutAReplayHasTheDoorOpenToo) {
  for (const Timing timing : {Timing::Mame, Timing::Board}) {
    Runner runner({.program = {"settings", testRoms("", "again inc $8700\n")}, .timing = timing});
    runner.step();
    EXPECT_EQ(runner.board().state().nvram[0x300], 1);
    EXPECT_EQ(runner.played().at(0), timing == Timing::Board ? control::kDoor : 0);
  }
}

TEST(FirstBoot, RunAndProfileSaySoOnlyWhileThePageIsUp) {
  const TemporaryFolder folder;
  writeSourceFolder(folder / "starter", "");
  const auto saysSo = [](const char* command, const std::string& source, const std::string& replay = {}) {
    std::vector<std::string> words{command, "--source", source, "--frames", "400"};
    if (!replay.empty()) words.insert(words.end(), {"--replay", source + replay});
    const CommandResult result = runQixlab(words);
    EXPECT_EQ(result.status, 0) << result.err;
    return result.err.find("waiting on its first-boot page") != std::string::npos;
  };
  for (const std::string& game : {sourcePath("tests/games/birch"), sourcePath("tests/games/rowan")}) {
    EXPECT_TRUE(saysSo("run", game)) << game;
    EXPECT_TRUE(saysSo("profile", game)) << game;
    EXPECT_FALSE(saysSo("run", game, "/replays/attract.replay")) << game;
  }
  EXPECT_FALSE(saysSo("run", folder / "starter"));
}

TEST(FirstBoot, NoMomentOfAWholeGameIsTakenForIt) {
  for (const std::string& game : {sourcePath("tests/games/birch"), sourcePath("tests/games/rowan")}) {
    SetupOptions options;
    options.source = game;
    options.replay = game + "/replays/1.replay";
    const qixlab::Setup setup = loadSetup(options);
    Runner runner(setup);
    for (int64_t frame = 400; frame < setup.replay.length() + 600; frame += fullRun() ? 11 : 307) {
      runner.runTo(frame);
      EXPECT_FALSE(waitsOnFirstBootPage(runner)) << game << ", frame " << frame;
    }
  }
}

}  // namespace
}  // namespace qixlab::play_test
