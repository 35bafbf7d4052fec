// The operator's menu, the high scores, and keeping both through power cuts.
#include "core/formats/nvram.h"
#include "tests/roms_free/helix/scenes.h"
#include "tests/support/environment.h"

namespace qixlab::helix {
namespace {

std::vector<int> bytesInPlay(const Cabinet& cabinet, const std::string& first, const std::string& end) {
  std::vector<int> bytes;
  for (int address = symbol(first); address < symbol(end); ++address) bytes.push_back(cabinet.peek(address));
  return bytes;
}

std::vector<int> settingsInPlay(const Cabinet& cabinet) {
  return bytesInPlay(cabinet, "threshold", "settings_check");
}

std::vector<int> recordsInPlay(const Cabinet& cabinet) {
  return bytesInPlay(cabinet, "record_table", "records_check");
}

std::string shownRecord(const Cabinet& cabinet, int rank) {
  return cabinet.readLarge(61, 69 + 15 * rank, 17);
}

Cabinet restarted(const Cabinet& cabinet) {
  return {cabinet.board.state().nvram, cabinet.board.state().timing};
}

void openOperatorMenu(Cabinet& cabinet, Controls door = 0) {
  cabinet.press(kTestAdvance, door);
  cabinet.hold(door, 70);
}

// A game of one life that scores 1,867, up to the first of its initials.
Cabinet gameAtInitials(const Nvram& nvram, Timing timing = Timing::Mame) {
  Cabinet game(nvram, timing);
  game.start();
  parkQix(game);
  EXPECT_TRUE(game.claim({{112, 126}, {0, 126}}));
  loseLife(game);
  game.await(Phase::Initials);
  return game;
}

// Runs `frames` with the first holding `controls`, and gives the NVRAM as each write to it left it.
std::vector<Nvram> nvramAtEveryWrite(Cabinet& cabinet, Controls controls, int frames) {
  std::vector<Nvram> cuts{cabinet.board.state().nvram};
  FrameLog log;
  for (int frame = 0; frame < frames; ++frame) {
    cabinet.frame(frame == 0 ? controls : 0, &log);
    for (const Access& access : log.of(CpuId::Video).accesses) {
      const int address = access.address;
      const bool kept = (address >= symbol("GAME_RAM") && address < symbol("GAME_RAM_END")) ||
                        (address >= symbol("SETTINGS") && address < symbol("SETTINGS_END"));
      if (!kept || cuts.back()[address & 0x3FF] == access.value) continue;
      cuts.push_back(cuts.back());
      cuts.back()[address & 0x3FF] = access.value;
    }
  }
  return cuts;
}

TEST(HelixSettingsInNvram, BlankOrCorruptGivesTheDefaults) {
  const std::vector<int> factory{75, 37, 3, 1, 0, 0, 1, 0, 1, static_cast<int>(defaultFill())};
  EXPECT_EQ(settingsInPlay(Cabinet()), factory);
  Nvram nvram{};
  writeHelixSettings(nvram, {});
  EXPECT_EQ(settingsInPlay(Cabinet(nvram, Timing::Mame)), factory);
  writeHelixSettings(nvram, {.threshold = 200, .timeLine = 0, .lives = 6, .difficulty = 4});
  EXPECT_EQ(settingsInPlay(Cabinet(nvram, Timing::Mame)), factory);

  std::mt19937 random(1);
  std::ranges::generate(nvram, random);
  Cabinet corrupt(nvram, Timing::Mame);
  EXPECT_EQ(settingsInPlay(corrupt), factory);
  EXPECT_EQ(recordsInPlay(corrupt), recordsInPlay(Cabinet()));
  EXPECT_EQ(readHelixSettings(nvram), HelixSettings{});
  corrupt.start();
  parkQix(corrupt);
  EXPECT_TRUE(corrupt.claim(kSmallBox));
  EXPECT_EQ(corrupt.score(), 94);
}

TEST(HelixSettingsInNvram, TheHostsChoiceOfFillKeepsEverythingElse) {
  Nvram nvram = loadNvram(sourcePath("tests/fixtures/helix_nvram_v1.bin"));
  chooseHelixFill(nvram, FillStrategy::Quadtree);
  Cabinet game(nvram, Timing::Mame);
  EXPECT_THAT(settingsInPlay(game), testing::ElementsAre(80, 30, 1, 2, 0, 0, 0, 0, 1, 7));
  const std::vector<int> records = recordsInPlay(game);
  EXPECT_THAT(std::span(records).last(7), testing::ElementsAre(0, 0, 0x18, 0x67, 'B', 'A', '.'));
  game.start();
  EXPECT_EQ(game.fill(), FillStrategy::Quadtree);
}

TEST(HelixMenu, ChangesEverySettingAndTheySurviveARestart) {
  for (const Timing timing : {Timing::Mame, Timing::Board}) {
    Cabinet cabinet(HelixSettings{.fill = FillStrategy::Flood}, timing);
    openOperatorMenu(cabinet, kDoor);
    for (int item = 0; item < 10; ++item) {
      cabinet.press(item == 1 || item == 9 ? kTestDown : kTestUp, kDoor);
      cabinet.press(kTestNext, kDoor);
    }
    EXPECT_TRUE(cabinet.shows("> TARGET PERCENT   76"));
    EXPECT_TRUE(cabinet.shows("FILL STRATEGY    ALTERNATE"));
    cabinet.press(kTestAdvance, kDoor);
    EXPECT_EQ(cabinet.mode(), Mode::Title);
    EXPECT_EQ(readHelixSettings(cabinet.board.state().nvram),
              (HelixSettings{76, 36, 4, 2, true, true, false, true, false, FillStrategy::Alternate}));
    Cabinet again = restarted(cabinet);
    EXPECT_THAT(settingsInPlay(again), testing::ElementsAre(76, 36, 4, 2, 1, 1, 0, 1, 0, 9));
    again.start();
    EXPECT_EQ(again.lives(), 4);
    EXPECT_EQ(again.readSmall(92, 26, 11), "TARGET  76%");
  }
}

TEST(HelixMenu, OpensDuringPlayTakesTheStickAndSaysWhenTheDoorKeptItFromSaving) {
  Cabinet cabinet(HelixSettings{}, Timing::Board);
  cabinet.start();
  cabinet.hold(kUp | kFast, 10);
  cabinet.press(kTestAdvance);
  openOperatorMenu(cabinet);
  EXPECT_TRUE(cabinet.shows("TEST ADVANCE AGAIN"));
  EXPECT_EQ(shownStatus(cabinet), "");
  for (const Controls way : {kDown, kDown, kDown, kUp, kLeft}) cabinet.press(way);
  cabinet.press(kTestAdvance);
  cabinet.hold(0, 20);
  EXPECT_TRUE(cabinet.shows("NOT SAVED"));
  EXPECT_EQ(cabinet.byte("starting_lives"), 2);
  EXPECT_EQ(restarted(cabinet).byte("starting_lives"), 3);
}

TEST(HelixMenu, OnePressDuringAGameOnlyAsksAndChangesNothingInIt) {
  RefereedGame watched;
  Cabinet& game = watched.cabinet;
  game.poke(symbol("sparx_speed"), {0});
  Cabinet unasked = game.fork();
  for (int time = 0; time < 2; ++time) {
    game.press(kTestAdvance);
    EXPECT_EQ(shownStatus(game), "PRESS AGAIN TO END GAME");
    game.hold(0, symbol("MENU_QUESTION_FRAMES"));
    EXPECT_EQ(shownStatus(game), "SCREEN 1");
  }
  unasked.hold(0, static_cast<int>(game.played.size() - unasked.played.size()));
  EXPECT_EQ(game.phase(), Phase::Play);
  EXPECT_TRUE(game.board.state().video.ram == unasked.board.state().video.ram);
}

TEST(HelixMenu, APowerCutWhileSavingLeavesTheOldSettingsOrTheNew) {
  Cabinet cabinet(HelixSettings{.lives = 5});
  const std::vector<int> before = settingsInPlay(cabinet);
  openOperatorMenu(cabinet);
  cabinet.press(kTestUp);
  const std::vector<Nvram> cuts = nvramAtEveryWrite(cabinet, kTestAdvance, 10);
  ASSERT_GT(cuts.size(), 4);
  for (const Nvram& cut : cuts)
    EXPECT_THAT(settingsInPlay(Cabinet(cut, Timing::Mame)), testing::AnyOf(before, settingsInPlay(cabinet)));
}

TEST(HelixRecords, TakeInitialsInOrderOfScoreAndSurviveARestart) {
  for (const Timing timing : {Timing::Mame, Timing::Board}) {
    Cabinet game = gameAtInitials(nvramWith({.lives = 1}), timing);
    for (const Controls key : {kUp, kUp, kFast, kDown, kDown, kSlow, kDown, kFast}) game.press(key);
    game.hold(0, 60);
    EXPECT_EQ(shownRecord(game, 10), "10  CZ.      1867");
    EXPECT_EQ(recordsInPlay(restarted(game)), recordsInPlay(game));
  }
}

TEST(HelixRecords, ABetterScorePushesTheOthersDownAndAnIdlePlayerTimesOut) {
  Cabinet game = newGame({.lives = 1});
  game.poke(symbol("score"), {0, 0x01, 0x23, 0x45});
  loseLife(game);
  game.await(Phase::Initials);
  game.await(Phase::Pause);
  game.hold(0, 60);
  EXPECT_EQ(shownRecord(game, 4), "4  DAA     15000");
  EXPECT_EQ(shownRecord(game, 5), "5  A..     12345");
  EXPECT_EQ(shownRecord(game, 6), "6  ROL     10000");
  EXPECT_EQ(shownRecord(game, 10), "10  RTI      2000");
}

TEST(HelixRecords, APowerCutWhileSavingLosesAtMostTheNewestEntry) {
  Nvram nvram = loadNvram(sourcePath("tests/fixtures/helix_nvram_v1.bin"));
  for (const uint8_t tenThousands : {5, 7}) {
    Cabinet game(nvram, Timing::Mame);
    const std::vector<int> before = recordsInPlay(game);
    ASSERT_NE(before, recordsInPlay(Cabinet()));
    game.start();
    game.poke(symbol("score"), {0, tenThousands, 0, 0});
    loseLife(game);
    game.await(Phase::Initials);
    game.press(kFast);
    game.press(kFast);
    const std::vector<Nvram> cuts = nvramAtEveryWrite(game, kFast, 10);
    ASSERT_GT(cuts.size(), 30);
    const std::vector<int> after = recordsInPlay(game);
    for (const Nvram& cut : cuts)
      EXPECT_THAT(recordsInPlay(Cabinet(cut, Timing::Mame)), testing::AnyOf(before, after));
    EXPECT_EQ(recordsInPlay(Cabinet(cuts.back(), Timing::Mame)), after);
    nvram = cuts[cuts.size() * 3 / 4];  // the next save starts with its second copy torn
  }
}

}  // namespace
}  // namespace qixlab::helix
