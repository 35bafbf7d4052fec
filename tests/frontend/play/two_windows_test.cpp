// What is kept from one `play` to the next, when windows overlap, files are damaged or HELIX has changed.
#include <gmock/gmock.h>

#include "core/formats/nvram.h"
#include "core/formats/rom_export.h"
#include "core/helix/nvram_merge.h"
#include "core/helix/settings.h"
#include "frontend/setup/source_folder.h"
#include "tests/frontend/play/support.h"
#include "tests/support/test_roms.h"

namespace qixlab::play_test {
namespace {

// A window's kept NVRAM, without the window.
struct KeptNvram {
  explicit KeptNvram(const ScratchHome& home, const SetupOptions& options = {})
      : setup(loadSetup(options)), keeper(home.files, options, setup, notices) {}

  void score(uint8_t tensOfThousands, uint8_t initial) {
    std::vector<HelixScore> scores = readHelixScores(setup.nvram);
    scores.insert(scores.begin(), {0, tensOfThousands, 0, 0, initial, initial, initial});
    writeHelixScores(setup.nvram, scores);
  }
  void quit() { keeper.save(setup.nvram); }

  Notices notices;
  qixlab::Setup setup;
  NvramKeeper keeper;
};

TEST(TwoWindows, KeepEachOthersScoresAndOperatorSettings) {
  const ScratchHome home;
  KeptNvram first(home), second(home), idle(home);
  first.score(5, 'A');
  writeHelixSettings(first.setup.nvram, {.lives = 5});
  second.score(7, 'B');
  writeHelixSettings(second.setup.nvram, {.threshold = 50});
  for (KeptNvram* window : {&first, &second, &first, &idle}) window->quit();

  Runner runner(KeptNvram(home).setup);
  runner.runTo(60);  // HELIX would mend or drop whatever it could not read
  const Nvram& kept = runner.board().state().nvram;
  EXPECT_TRUE(readHelixSettings(kept) == (HelixSettings{.threshold = 50, .lives = 5}));
  const std::vector<HelixScore> scores = readHelixScores(kept);
  ASSERT_EQ(scores.size(), 10);
  EXPECT_EQ(std::string({char(scores[0][4]), char(scores[1][4]), char(scores[2][4])}),
            std::string("BA\0", 3));
}

TEST(TwoWindows, TheScoresThatHelixStoresAreRead) {
  const std::vector<HelixScore> scores =
      readHelixScores(loadNvram(sourcePath("tests/fixtures/helix_nvram_v1.bin")));
  ASSERT_EQ(scores.size(), 10);
  EXPECT_TRUE(scores.front() > scores.back());
}

TEST(TwoWindows, OfOtherRomsLoseNothing) {
  const ScratchHome home;
  SetupOptions options;
  options.roms = exportRoms(testRoms(""), home.folder.path());
  KeptNvram first(home, options), second(home, options), idle(home, options);
  const std::filesystem::path path = home.files.nvram(first.setup);
  for (KeptNvram* window : {&first, &second}) {
    window->keeper.noteControls(control::kUp);
    window->setup.nvram[0] = window == &first ? 1 : 2;
    window->quit();
  }
  idle.setup.nvram[9] = 9;
  idle.quit();
  EXPECT_EQ(loadNvram(path), Nvram{2});
  EXPECT_EQ(loadNvram(path.string() + ".other-window"), Nvram{1});
}

TEST(TwoWindows, KeepEachOthersPreferences) {
  const ScratchHome home;
  Notices notices;
  SettingsKeeper first(home.files.settings(), notices), second(home.files.settings(), notices);
  PlaySettings quiet, rebound;
  quiet.volume = 10;
  rebound.bindings.assign(*findPlayCommand("up"), {"w"});
  first.change(quiet);
  second.change(rebound);
  rebound.volume = 10;
  EXPECT_TRUE(SettingsKeeper(home.files.settings(), notices).settings() == rebound);
}

TEST(DamagedFiles, AreKeptAndPlayGoesOn) {
  const ScratchHome home;
  const std::string nvram = home.folder / "data/qixlab/nvram/helix";
  writeUserFile(home.files.settings(), "volume loud\n");
  writeUserFile(nvram, "short");
  const CommandResult result = runQixlab({"--frames", "3"}, home.options());
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.err, testing::AllOf(testing::HasSubstr("settings.txt:1: 'loud'"),
                                         testing::HasSubstr("set aside as helix.damaged")));
  EXPECT_EQ(contentsOf(home.files.settings()), "volume loud\n");
  EXPECT_EQ(contentsOf(nvram + ".damaged"), "short");
  EXPECT_NO_THROW(loadNvram(nvram));
}

TEST(ReleasedSlots, AreLoadedFromWhere10LeftThem) {
  const ScratchHome home;
  const std::string bytes = contentsOf(sourcePath("tests/fixtures/1.0/mid_fill.slot"));
  writeUserFile(home.folder / "data/qixlab/states/helix-70b66a9f/1.slot", bytes);
  DrivenPlayer player(home);
  player.tap(SDL_SCANCODE_F7);
  EXPECT_EQ(player->playthrough().board().roms().checksum(), 0x70b66a9f);
  EXPECT_TRUE(player.state() == decodeSlot(bytes, "slot").state.board);
}

TEST(PlayFromSource, ReloadsWhatIsSavedAndShowsAnErrorWithoutQuitting) {
  const ScratchHome home;
  PlayOptions options;
  options.setup.source = home.folder / "mine";
  writeSourceFolder(options.setup.source, "");
  DrivenPlayer player(home, options);
  const std::string path = home.folder / "mine/board.inc";
  const std::string text = contentsOf(path);
  const uint32_t first = player->playthrough().board().roms().checksum();

  writeFile(path, " nonsense\n" + text);
  player.tick(600);
  EXPECT_THAT(player->statusText(), testing::HasSubstr("board.inc:1:"));
  EXPECT_EQ(player.frames(), 600);

  writeFile(path, std::string(text).replace(text.find("SHARED_RAM+2"), 12, "SHARED_RAM+09"));
  player.tick(30);
  EXPECT_EQ(player->statusText(), "Reloaded");
  EXPECT_LT(player.frames(), 30);
  EXPECT_NE(player->playthrough().board().roms().checksum(), first);
}

}  // namespace
}  // namespace qixlab::play_test
