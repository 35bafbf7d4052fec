// Coins, the attract loop, two players, and changing the fill during play.
#include "core/helix/random_captures.h"
#include "core/helix/reference_fill.h"
#include "tests/roms_free/helix/scenes.h"
#include "tests/support/environment.h"

namespace qixlab::helix {
namespace {

TEST(HelixCoins, EachSlotGivesACreditAndPulsesTheCounter) {
  Cabinet cabinet;
  EXPECT_FALSE(cabinet.board.state().coinSlotLocked);
  cabinet.press(kStart1);
  EXPECT_EQ(cabinet.mode(), Mode::Title);
  cabinet.press(kCoin1);
  cabinet.press(kCoin2 | kCoin3);
  cabinet.hold(0, 60);
  EXPECT_EQ(cabinet.readSmall(92, 19, 11), "CREDITS   3");
  EXPECT_EQ(cabinet.board.state().coinsCounted, 3);
  EXPECT_TRUE(cabinet.shows("PRESS START"));
  cabinet.press(kStart2);
  EXPECT_EQ(cabinet.mode(), Mode::Game);
  EXPECT_EQ(cabinet.byte("credits"), 1);
}

TEST(HelixCoins, TwoPlayersNeedTwoCreditsUnlessPlayIsFree) {
  Cabinet paying;
  paying.press(kCoin1);
  paying.press(kStart2);
  EXPECT_EQ(paying.mode(), Mode::Title);
  Cabinet free({.freePlay = true});
  free.press(kStart2);
  EXPECT_EQ(free.mode(), Mode::Game);
  EXPECT_EQ(free.byte("credits"), 0);
}

TEST(HelixAttract, SaysHowToStartTeachesTheRulesPlaysAGameAndListsTheScores) {
  Cabinet cabinet({.threshold = 50, .difficulty = 3});
  cabinet.hold(0, 100);
  EXPECT_TRUE(cabinet.shows("ONE CREDIT FOR EACH PLAYER"));
  cabinet.holdUntil(0, [&] { return cabinet.mode() == Mode::Attract; });
  cabinet.hold(0, 100);
  EXPECT_TRUE(cabinet.shows("HOW TO PLAY"));

  cabinet.await(Phase::Play);
  EXPECT_EQ(cabinet.mode(), Mode::Demo);
  cabinet.await(Phase::Death);
  EXPECT_EQ(shownStatus(cabinet), "THE FUSE IS COMING") << "the script should run to its end";
  EXPECT_EQ(cabinet.fuse().point, cabinet.marker());
  EXPECT_GT(cabinet.field().count(FieldPixel::Fast), 0);
  EXPECT_GT(cabinet.field().count(FieldPixel::Slow), 0);

  cabinet.hold(0, 200);
  EXPECT_TRUE(cabinet.shows("HIGH SCORES"));
  EXPECT_EQ(cabinet.byte("threshold"), 50) << "the demonstration's rules must not stay";
  cabinet.holdUntil(0, [&] { return cabinet.mode() == Mode::Title; });
}

TEST(HelixAttract, GivesWayToACleanGameAtAnyMoment) {
  Cabinet idle(Referee::guardedNvram({.lives = 5, .freePlay = true}), Timing::Mame);
  for (int moment = 0; moment < 16; ++moment, idle.hold(0, 181)) {
    Cabinet game = idle;
    game.press(kStart1);
    Referee referee(16);
    referee.watch(game);
    game.await(Phase::Play);
    game.hold(0, 30);
    EXPECT_EQ(game.mode(), Mode::Game);
    EXPECT_EQ(game.lives(), 5);
    EXPECT_EQ(game.score(), 0);
  }
}

TEST(HelixPlayers, SwapAtEachDeathKeepingTheirOwnScoreScreenAndMultiplier) {
  Cabinet game = newGame({.lives = 2}, 2);
  advanceToScreen(game, 2);
  game.poke(symbol("multiplier"), {3});
  const int score = game.score();
  std::vector<std::array<int, 5>> turns;
  for (int turn = 0; turn < 4; ++turn) {
    game.await(Phase::Play);
    turns.push_back({game.player(), game.lives(), game.screen(), game.byte("multiplier"), game.score()});
    EXPECT_EQ(shownScore(game, 0), std::to_string(score));
    EXPECT_EQ(shownScore(game, 1), "0");
    EXPECT_THAT(shownStatus(game), testing::StartsWith(turn % 2 == 0 ? "P1 SCREEN 2" : "P2 SCREEN 1"));
    EXPECT_FALSE(game.board.state().video.flipped);
    loseLife(game);
  }
  const std::vector<std::array<int, 5>> expected{
      {0, 2, 2, 3, score}, {1, 2, 1, 1, 0}, {0, 1, 2, 3, score}, {1, 1, 1, 1, 0}};
  EXPECT_EQ(turns, expected);
  game.holdUntil(0, [&] { return game.mode() == Mode::Title; });
}

TEST(HelixPlayers, ACocktailTableFlipsForPlayerTwoWhoHasOnlyTheSecondPanel) {
  for (const bool cocktail : {false, true}) {
    Cabinet game = newGame({.cocktail = cocktail}, 2);
    game.hold(player2(kLeft), 4);
    EXPECT_EQ(game.marker(), kHome);
    loseLife(game);
    game.await(Phase::Play);
    EXPECT_EQ(game.board.state().video.flipped, cocktail);
    game.hold(player2(kLeft), 4);
    game.hold(kLeft, 6);
    EXPECT_EQ(game.marker().x, cocktail ? 108 : 102);
    loseLife(game);
    game.await(Phase::Play);
    EXPECT_FALSE(game.board.state().video.flipped);
  }
}

TEST(HelixPlayers, AMarkerThatDiedBetweenGridPointsComesBackFacingAlongItsWall) {
  Cabinet game = newGame({}, 2);
  game.hold(kLeft, 51);
  game.await(Phase::Death);
  game.await(Phase::Play);
  loseLife(game);  // player 2, heading up
  game.await(Phase::Play);
  game.hold(kLeft, 3);
  EXPECT_EQ(game.marker(), (FieldPoint{58, 200}));
}

TEST(HelixPlayers, ANewGameMayStartAsSoonAsTheLastInitialsAreIn) {
  Cabinet game = newGame({.lives = 1, .freePlay = true, .cocktail = true}, 2);
  loseLife(game);
  game.await(Phase::Play);
  game.poke(symbol("score"), {0, 5, 0, 0});
  loseLife(game);
  game.await(Phase::Initials);
  for (int letter = 0; letter < 3; ++letter) game.press(player2(kFast));
  game.start();
  EXPECT_EQ(game.player(), 0);
  EXPECT_FALSE(game.board.state().video.flipped);
}

class HelixTwoFields : public testing::TestWithParam<int> {};

// The referee compares each field with its own record as the turn starts, and after each later capture.
TEST_P(HelixTwoFields, ComeBackPixelForPixel) {
  RefereedGame watched({.threshold = 99, .fillPaced = false, .fill = static_cast<FillStrategy>(GetParam())},
                       256, 2, GetParam() % 2 == 0 ? Timing::Mame : Timing::Board);
  Cabinet& game = watched.cabinet;
  Bot bot(GetParam(), {.ideas = 6, .trials = 6, .mostPercent = 4, .slowShare = 0.5});
  std::array<Field, 2> left;
  for (int turn = 0; turn < 4; ++turn) {
    game.await(Phase::Play);
    ASSERT_EQ(game.player(), turn % 2);
    EXPECT_EQ(game.field(), left[turn % 2]);
    int moves = 0;
    bot.playUntil(game, [&](const Cabinet& now) { return ++moves > 3 && now.field() != left[turn % 2]; });
    left[turn % 2] = game.field();
    loseLife(game);
  }
  EXPECT_EQ(watched.referee.fieldsRestored, 2);
}

INSTANTIATE_TEST_SUITE_P(EveryFill, HelixTwoFields, testing::Range<int>(0, kFillNames.size()));

// Puts `field` on screen and swaps it away, on a board whose data CPU sleeps, and gives the frames that it
// took.
int swapFields(Board& board, const Field& field) {
  constexpr std::array<uint8_t, 4> kPens{0, helix_pen::kWall, helix_pen::kFast, helix_pen::kSlow};
  BoardState state = board.state();
  for (int x = 0; x < Field::kWidth; ++x) {
    for (int y = 0; y < Field::kHeight; ++y)
      state.video.ram[Field::videoAddress({x, y})] = kPens.at(static_cast<size_t>(field[{x, y}]));
  }
  const auto shared = [](const std::string& name) { return symbol(name) - symbol("SHARED_RAM"); };
  state.sharedRam[shared("command_list")] = symbol("CMD_SWAP_FIELD");
  state.sharedRam[shared("command_list") + 1] = symbol("CMD_END");
  state.sharedRam[shared("video_busy")] = 1;
  state.videoCpu.firq = true;
  board.restore(state);
  int frames = 0;
  for (; board.state().sharedRam[shared("video_busy")] != 0 && frames < 200; ++frames) board.runFrame();
  return frames;
}

// Random captures leave mazes, spirals and combs. Only those with far more wall than play leaves may be slow.
TEST(HelixPlayers, AnyFieldComesBackAndAPlayedOneInUnderASecond) {
  constexpr int kFramesForTheBand = 3;  // the rest of a change of player
  Cabinet game = newGame({}, 2);
  loseLife(game);
  game.await(Phase::Play);
  BoardState idle = game.board.state();
  idle.dataCpu.registers.cc |= flag::kIrqMask;
  idle.videoCpu.firq = true;
  game.board.restore(idle);
  game.board.runFrame();

  Field field;
  for (const Capture& capture : randomCaptures(16, fullRun() ? 300 : 30).captures) {
    if (referenceFill(field, capture).split) continue;
    Board board = game.board;
    swapFields(board, field);
    ASSERT_TRUE(Field(board.state().video.ram) == Field());
    const int frames = swapFields(board, field);
    ASSERT_TRUE(Field(board.state().video.ram) == field);
    if (field.count(FieldPixel::Wall) <= 5000) {
      EXPECT_LT(frames + kFramesForTheBand, kFrameRate);
    }
  }
}

TEST(HelixPlayers, TheWholeChangeOfPlayerTakesUnderASecond) {
  Cabinet game = newGame({}, 2);
  parkQix(game);
  ASSERT_TRUE(game.claim(kSmallBox));
  loseLife(game);
  game.holdUntil(0, [&] { return game.player() == 1; });
  const int frames = game.holdUntil(0, [&] { return game.field() == Field() && !game.videoBusy(); });
  EXPECT_LT(frames, 56);
  RecordProperty("frames", frames);
}

TEST(HelixSlew, StepsThroughTheStrategiesDuringPlay) {
  RefereedGame watched({.fill = FillStrategy::Flood}, 256);
  Cabinet& game = watched.cabinet;
  parkQix(game);
  ASSERT_TRUE(game.claim(kSmallBox));
  const auto slew = [&](Controls way) {
    game.press(way);
    game.await(Phase::Play);
    game.hold(0, 6);
    std::string name(fillName(game.fill()));
    std::ranges::transform(name, name.begin(), [](char letter) { return std::toupper(letter); });
    EXPECT_EQ(shownStatus(game), "FILL: " + name);
    return static_cast<size_t>(game.fill());
  };
  for (size_t step = 1; step <= kFillNames.size(); ++step) EXPECT_EQ(slew(kTestUp), step % kFillNames.size());
  EXPECT_EQ(slew(kTestDown), kFillNames.size() - 1);
}

TEST(HelixSlew, WaitsUntilNoLineIsOpen) {
  Cabinet game = newGame({.fill = FillStrategy::Flood});
  parkQix(game);
  game.hold(kUp | kFast, 4);
  game.press(kTestUp, kUp | kFast);
  ASSERT_TRUE(game.steer(kSmallBox, kFast));
  game.await(Phase::Fill);
  EXPECT_EQ(game.fill(), FillStrategy::Flood);
  game.await(Phase::Play);
  EXPECT_EQ(game.fill(), FillStrategy::Palette);
}

}  // namespace
}  // namespace qixlab::helix
