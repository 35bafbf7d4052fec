// What a player has earned, typed or recorded outlives every ordinary action.
#include <gmock/gmock.h>

#include "core/formats/nvram.h"
#include "core/formats/rom_export.h"
#include "core/helix/settings.h"
#include "tests/frontend/play/support.h"
#include "tests/support/test_roms.h"

namespace qixlab::play_test {
namespace {

using testing::HasSubstr;

void tapEach(DrivenPlayer& player, std::initializer_list<SDL_Scancode> keys) {
  for (const SDL_Scancode key : keys) {
    player.tap(key);
    player.tick(60);
  }
}

void raiseThreshold(DrivenPlayer& player) {
  tapEach(player, {SDL_SCANCODE_9, SDL_SCANCODE_F, SDL_SCANCODE_9});
}

int storedThreshold(const ScratchHome& home) {
  return readHelixSettings(loadNvram(home.folder / "data/qixlab/nvram/helix")).threshold;
}

TEST(PlayLosses, AnOlderSlotLeavesLaterSettingsOnDisk) {
  const ScratchHome home;
  DrivenPlayer player(home);
  player.tick(60);
  player.tap(SDL_SCANCODE_F5);
  raiseThreshold(player);
  tapEach(player, {SDL_SCANCODE_F7, SDL_SCANCODE_5});
  ASSERT_EQ(readHelixSettings(player.state().nvram).threshold, 75);
  player->finish();
  EXPECT_EQ(storedThreshold(home), 76);
}

TEST(PlayLosses, WhatIsSavedAfterAReplayIsKept) {
  const ScratchHome home;
  writeFile(home.folder / "idle.replay", "50 -\n");
  DrivenPlayer player(home);
  player.drop(home.folder / "idle.replay");
  player.tick(60);
  raiseThreshold(player);
  player->finish();
  EXPECT_EQ(storedThreshold(home), 76);
}

TEST(PlayLosses, AnOlderSlotOfOtherRomsSetsTheLaterNvramAside) {
  const ScratchHome home;
  PlayOptions options;
  options.setup.roms =
      exportRoms(testRoms("", "again inc $8400\n bne again\n inc $8401\n bra again\n"), home.folder.path());
  DrivenPlayer player(home, options);
  const std::string path = home.files.nvram(player->playthrough().setup()).string();
  player.tap(SDL_SCANCODE_F5);
  player.tick(20);
  const Nvram later = player.state().nvram;
  player.tap(SDL_SCANCODE_F7);
  player.tick(3);
  player->finish();
  EXPECT_EQ(loadNvram(path), later) << "nothing has been played from the slot";

  player.tap(SDL_SCANCODE_5);
  player.tick(3);
  player->finish();
  EXPECT_EQ(loadNvram(path), player.state().nvram);
  EXPECT_EQ(loadNvram(path + ".before-load"), later);
}

TEST(PlayLosses, RecordingAgainKeepsEachEarlierFile) {
  const ScratchHome home;
  const std::string path = home.folder / "game.replay";
  writeFile(path, "7 up\n");
  const CommandResult result = runQixlab({"--record", path, "--frames", "2"}, home.options());
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.err, HasSubstr("kept as game-1.replay"));
  ASSERT_EQ(runQixlab({"--record", path, "--frames", "3"}, home.options()).status, 0);
  EXPECT_EQ(contentsOf(home.folder / "game-1.replay"), "7 up\n");
  EXPECT_EQ(playedBack(home.folder / "game-2.replay").state().frame, 2);
  EXPECT_EQ(playedBack(path).state().frame, 3);
}

TEST(PlayLosses, TwoWindowsRecordingToOneNameBothKeepTheirTakes) {
  const TemporaryFolder folder;
  const std::string path = folder / "game.replay";
  Notices notices;
  Replay first, second;
  ReplayRecorder older(path, first, notices);
  first.hold(0, control::kUp);
  older.update(first, 1);
  ReplayRecorder newer(path, second, notices);
  second.hold(0, control::kCoin1);
  newer.update(second, 1);
  first.hold(1, control::kLeft);
  older.update(first, 2);
  EXPECT_THAT(notices.current(), HasSubstr("goes on in game-2.replay"));
  newer.complete(second, 1);
  older.complete(first, 2);
  EXPECT_EQ(contentsOf(path), "qixlab-replay 1\n0 coin1\n");
  EXPECT_EQ(contentsOf(folder / "game-2.replay"), "qixlab-replay 1\n0 up\n1 left\n");
}

TEST(PlayLosses, ALoadKeepsTheTakeInProgressAndAPausedFileMatchesTheScreen) {
  const ScratchHome home;
  const std::string path = home.folder / "game.replay";
  DrivenPlayer player(home, {.setup = {}, .record = path});
  player.tick(50);
  player.tap(SDL_SCANCODE_F5);
  tapEach(player, {SDL_SCANCODE_5});
  const auto taken = std::make_unique<BoardState>(player.state());
  player.tap(SDL_SCANCODE_P);
  player.tap(SDL_SCANCODE_F7);
  EXPECT_THAT(player->statusText(), HasSubstr("kept as game-1.replay"));
  EXPECT_TRUE(playedBack(home.folder / "game-1.replay").state() == *taken);
  EXPECT_TRUE(playedBack(path).state() == player.state());
  for (const SDL_Scancode step : {SDL_SCANCODE_PERIOD, SDL_SCANCODE_COMMA}) {
    player.tap(step);
    player.tick();
    EXPECT_TRUE(playedBack(path).state() == player.state());
  }
}

TEST(PlayLosses, AResetKeepsTheSettingsAndBothTakesReproduceTheirRuns) {
  const ScratchHome home;
  const std::string path = home.folder / "game.replay";
  DrivenPlayer player(home, {.setup = {}, .record = path});
  player.tick(60);
  raiseThreshold(player);
  const auto before = std::make_unique<BoardState>(player.state());
  player.tap(SDL_SCANCODE_F3);
  EXPECT_EQ(player.frames(), 0);
  player.tick(60);
  tapEach(player, {SDL_SCANCODE_5});
  player->finish();
  EXPECT_EQ(readHelixSettings(player.state().nvram).threshold, 76);
  EXPECT_TRUE(playedBack(home.folder / "game-1.replay").state() == *before);
  EXPECT_TRUE(playedBack(path).state() == player.state());
}

TEST(PlayLosses, AFileThatIsNotNvramIsRefusedAndLeftAlone) {
  const ScratchHome home;
  const std::string path = home.folder / "my.replay";
  writeFile(path, "7 up\n");
  EXPECT_TRUE(
      refusedWith(runQixlab({"--nvram", path, "--frames", "1"}, home.options()), "NVRAM is 1024 bytes"));
  EXPECT_EQ(contentsOf(path), "7 up\n");
}

TEST(PlayLosses, DroppingABlankFileLeavesTheGameGoing) {
  const ScratchHome home;
  writeFile(home.folder / "notes.txt", "\r\n# nothing\n");
  DrivenPlayer player(home);
  player.tick(5);
  player.drop(home.folder / "notes.txt");
  EXPECT_THAT(player->statusText(), HasSubstr("notes.txt: there is nothing in it to play"));
  EXPECT_EQ(player.frames(), 5);
}

TEST(PlayLosses, ATypoCostsOneLineOfTheSettingsAndAChangeKeepsTheComments) {
  const ScratchHome home;
  writeUserFile(home.files.settings(), "# mine\r\ncolume 3\r\nOverlay  on  # why\r\nvolume 30");
  DrivenPlayer player(home);
  EXPECT_THAT(player->statusText(), HasSubstr("settings.txt:2: 'colume' is not a setting"));
  EXPECT_EQ(player->settings().volume, 30);
  player.tap(SDL_SCANCODE_O);
  player.tap(SDL_SCANCODE_C);
  EXPECT_EQ(contentsOf(home.files.settings()),
            "# mine\r\ncolume 3\r\noverlay off  # why\r\nvolume 30\r\npause-on-capture on\r\n");
}

TEST(PlayLosses, SettingsOfALaterFormatAreLeftAlone) {
  const ScratchHome home;
  writeUserFile(home.files.settings(), "qixlab-settings 2\n");
  DrivenPlayer player(home);
  player.tap(SDL_SCANCODE_O);
  EXPECT_THAT(player->statusText(), HasSubstr("reads settings format 1, not '2'"));
  EXPECT_EQ(contentsOf(home.files.settings()), "qixlab-settings 2\n");
}

TEST(PlayLosses, ARebindingHoldsWhateverLinesTheFileHas) {
  for (const char* text :
       {"", "bind up w\nbind down w\n", "bind tilt w\nbind left a\nbind tilt q", "bind left\r"}) {
    const PlaySettings before = parseSettings(text, "s");
    PlaySettings after = before;
    after.bindings.rebind(*findPlayCommand("left"), "w");
    EXPECT_TRUE(parseSettings(editSettings(text, "s", before, after), "s") == after) << text;
  }
}

}  // namespace
}  // namespace qixlab::play_test
