// What the beam shows, and that both CPUs finish before it comes round again.
#include "tests/roms_free/helix/scenes.h"
#include "tests/support/environment.h"

namespace qixlab::helix {
namespace {

constexpr uint32_t kShownWhite = 0xFFFFFF;
constexpr uint32_t kShownRed = 0xFF4949;

TEST(HelixPicture, HasTheOriginalsLayoutAndColours) {
  Cabinet game = newGame();
  const Picture& picture = game.board.picture();
  for (const auto& [x, y] : {std::pair(16, 39), {240, 39}, {16, 239}, {240, 239}})
    EXPECT_EQ(picture.at(x, y), kShownWhite);
  for (const auto& [x, y] : {std::pair(15, 100), {17, 100}, {241, 100}, {60, 38}, {60, 240}})
    EXPECT_EQ(picture.at(x, y), 0);
  EXPECT_EQ(picture.at(17, 37), kShownRed);

  parkQix(game);
  const auto paletteByte = [&](FieldPoint point) {
    const VideoState& video = game.board.state().video;
    return video.palette[video.paletteBank * 256 + game.pen(point)];
  };
  ASSERT_TRUE(game.steer({{112, 190}}, kSlow));
  EXPECT_EQ(paletteByte({112, 197}), 0xD1);
  ASSERT_TRUE(game.steer({{112, 180}}, kFast));
  EXPECT_EQ(paletteByte({112, 197}), 0x3C);
  game.frame();
  for (int x = -4; x <= 4; ++x) {
    for (int y = -4; y <= 0; ++y) {
      const int gap = std::abs(x) + std::abs(y);
      EXPECT_EQ(game.colour({112 + x, 180 + y}), gap == 0 ? kShownWhite : gap == 3 ? kShownRed : 0);
    }
  }
  ASSERT_TRUE(game.claim(kSmallBox) && game.steer({{132, 190}}) &&
              game.claim({{142, 190}, {142, 200}}, kSlow));
  EXPECT_EQ(paletteByte({120, 190}), 0x3C);
  EXPECT_EQ(paletteByte({135, 195}), 0xD1);
  EXPECT_EQ(paletteByte({132, 193}), 0xFF);
  EXPECT_THAT(std::span(game.board.state().video.palette).subspan(1, 3),
              testing::ElementsAre(0xC3, 0x33, 0x0F));
}

// The addresses of an actor's dots in video RAM, with their sprite bits.
std::vector<std::pair<int, int>> spriteDots(const Cabinet& game, FieldPoint centre) {
  std::vector<std::pair<int, int>> dots;
  for (int x = -4; x <= 4; ++x) {
    for (int y = -4; y <= 4; ++y) {
      const FieldPoint point = centre + FieldPoint{x, y};
      if (const int bits = game.pen(point) >> 4 & 3) dots.emplace_back(Field::videoAddress(point), bits);
    }
  }
  return dots;
}

// Each frame must show every dot of a sprite as it was before the frame, or every dot as it is after.
struct TearWatcher {
  void operator()(const Cabinet& game) {
    static constexpr std::array<uint32_t, 4> kColours{0, kShownRed, kShownWhite, 0x4992FF};
    const int flip = game.board.state().video.flipped ? 0xFFFF : 0;
    const auto shown = [&](const std::vector<std::pair<int, int>>& dots) {
      return std::ranges::all_of(dots, [&](auto dot) {
        return game.board.picture().raster[dot.first ^ flip] == kColours[dot.second];
      });
    };
    for (int index = 0; index < 6; ++index) {
      const Sprite sprite = game.actor(index);
      bool alone = game.phase() == Phase::Play && sprite.shape != 0;
      for (int other = 0; other < 6; ++other)
        alone = alone && (other == index || gapBetween(game.actor(other).point, sprite.point) > 20);
      auto dots = alone ? spriteDots(game, sprite.point) : std::vector<std::pair<int, int>>{};
      if (alone && !before[index].empty()) {
        ++*checked;
        EXPECT_GE(dots.size(), 6);
        EXPECT_TRUE(shown(dots) || shown(before[index]))
            << sprite.point << " in frame " << game.played.size();
      }
      before[index] = std::move(dots);
    }
  }

  int* checked;
  std::array<std::vector<std::pair<int, int>>, 6> before{};
};

TEST(HelixPicture, SpritesAreWholeInEveryFrameAllRoundTheBorder) {
  for (const bool flipped : {false, true}) {
    Cabinet game = newGame({.cocktail = true}, 2);
    if (flipped) loseLife(game);
    game.await(Phase::Play);
    ASSERT_EQ(game.board.state().video.flipped, flipped);
    int checked = 0;
    game.watcher = TearWatcher{&checked};
    const int side = flipped ? 224 : 0;
    game.steer({{side, 200}, {side, 160}, {side, 200}, {224 - side, 200}});
    EXPECT_GT(checked, 700);
  }
}

// The cycle of the frame at which a 6809 last went to sleep.
int busyCycles(const FrameLog& log, CpuId cpu) {
  const std::vector<Step>& steps = log.of(cpu).steps;
  const auto last = std::find_if(steps.rbegin(), steps.rend(),
                                 [](const Step& step) { return step.action == M6809Action::Execute; });
  return static_cast<int>(last->start - log.start);
}

TEST(HelixBudget, NoFrameOverrunsWithTwoQixAndFourSuperSparx) {
  for (const Timing timing : {Timing::Mame, Timing::Board}) {
    RefereedGame watched({.timeLine = 10, .difficulty = 3}, 256, 1, timing);
    Cabinet& game = watched.cabinet;
    advanceToScreen(game, 3);
    dodgeUntil(game, [](const Cabinet& now) { return now.byte("time_outs") == 2; });

    Cabinet ahead = game.fork();
    const size_t end = game.played.size() + (fullRun() ? 4000 : 600);
    dodgeUntil(ahead, [&](const Cabinet& now) { return now.played.size() > end; });
    std::array<int, 2> busiest{};
    int checked = 0;
    TearWatcher tears{&checked};
    FrameLog log;
    while (game.played.size() < ahead.played.size()) {
      game.frame(ahead.played[game.played.size()], &log);
      tears(game);
      if (game.phase() != Phase::Play) continue;
      ASSERT_EQ(game.sparx().size(), 4);
      ASSERT_EQ(game.qixCount(), 2);
      busiest = {std::max(busiest[0], busyCycles(log, CpuId::Data)),
                 std::max(busiest[1], busyCycles(log, CpuId::Video))};
    }
    EXPECT_THAT(busiest, testing::Each(testing::Lt(kFrameCycles - 100)));
    std::cout << timingName(timing) << ": the busiest frames end at cycles " << busiest[0] << " (data) and "
              << busiest[1] << " (video)\n";
  }
}

TEST(HelixBudget, TheLongestLinesAtTopSpeedFitWithEverySpriteOnScreen) {
  Cabinet game = newGame({.timeLine = 10});
  parkQix(game);
  game.poke(symbol("time_left"), {0, 1});
  game.poke(symbol("time_fraction"), {2, 0});
  game.hold(kUp | kFast, 4);
  ASSERT_EQ(game.sparx().size(), 4);
  for (int step = 0; step < 18; ++step) {
    // 108 pixels once its ends have moved: flat, or on the diagonal, where Bresenham's loop is slowest.
    placeQix(game, {50, 60}, step % 2 == 0 ? FieldPoint{140, 78} : FieldPoint{108, 154});
    game.poke(symbol("first_qix") + symbol("END_VELOCITY"), {0xF7, 9});
    game.poke(symbol("first_qix") + symbol("QIX_END_2") + symbol("END_VELOCITY"), {9, 0xF7});
    for (int frame = 0; frame < 3; ++frame) {
      game.frame();
      ASSERT_EQ(game.qixStep().has_value(), frame == 0);
      EXPECT_FALSE(game.videoBusy());
    }
  }
}

}  // namespace
}  // namespace qixlab::helix
