#include "tests/frontend/footage/spoiled_footage.h"

#include <fmt/format.h>

#include <numeric>
#include <sstream>

#include "core/board/timing.h"
#include "core/helix/settings.h"
#include "frontend/setup/setup.h"
#include "frontend/system/process.h"
#include "tests/frontend/footage/recipe_dice.h"
#include "tests/support/environment.h"

namespace qixlab {
namespace {

constexpr int kOtherGameFrames = 11'000;
constexpr int kRandomGameFrames = 3000;

class RecipeWriter {
 public:
  explicit RecipeWriter(unsigned seed) : dice_(seed) {
    constexpr int kFrames = 480;
    const unsigned kind = seed % 2 == 0 ? 0 : 1 + seed / 2 % 4;
    const unsigned game = kind + seed / 8 % 2 * kGamesOfARelease;
    const int first = kind == 0 ? dice_.whole(200, 12'500) : dice_.whole(110, 420);
    recipe_ = plainRecipe(fmt::format("seed{}", seed), game, first, first + kFrames, "null");
    spoil();
  }

  RecipeWriter(unsigned seed, FootageRecipe plain) : dice_(seed), recipe_(std::move(plain)) { spoil(); }

  const FootageRecipe& recipe() const { return recipe_; }

 private:
  void spoil() {
    recipe_.lines = height_ = dice_.among({360, 480, 480, 480, 540, 600, 720, 720});
    width_ = height_ * 3 / 8 * 2;
    edit();
    pace();
    screen();
    camera();
    layout();
    overlays();
    recipe_.encoder = fmt::format("-preset veryfast -crf {}", dice_.whole(19, 25));
  }

  void apply(const std::string& kind, const std::string& filters) {
    if (!kind.empty()) recipe_.name += "_" + kind;
    if (!filters.empty()) recipe_.filters += "," + filters;
  }

  void edit() {
    std::vector<int64_t>& shown = recipe_.shown;
    const auto at = shown.begin() + dice_.whole(120, 360);
    if (dice_.oneIn(5)) {
      recipe_.pauseFrames = dice_.whole(30, 130);
      shown.insert(at, recipe_.pauseFrames, int64_t{*at});
      apply("pause", "");
    } else if (dice_.oneIn(4)) {
      recipe_.cutFrames = dice_.whole(40, 200);
      for (auto later = at; later != shown.end(); ++later) *later += recipe_.cutFrames;
      apply("cut", "");
    }
    if (dice_.oneIn(6)) {
      shown.insert(shown.begin(), dice_.whole(30, 90), FootageRecipe::kTitleCard);
      apply("title", "");
    } else if (dice_.oneIn(5)) {
      recipe_.fadeFrames = dice_.whole(20, 50);
    }
  }

  void pace() {
    if (dice_.oneIn(8)) {
      recipe_.speed = 60 / kFrameRate;
      apply("60hz", "settb=1/60,setpts=N");
    }
    if (dice_.oneIn(5)) {
      apply("repeats", fmt::format("fps={},fps=30", dice_.among({24, 25})));
    } else {
      apply("", fmt::format("fps={}", dice_.among({25, 30, 30, 30, 30, 50})));
    }
  }

  void screen() {
    if (dice_.oneIn(6)) {
      apply("scanlines",
            fmt::format("scale=768:256:flags=neighbor,format=gbrp,drawgrid=w=3:h=2000:t=1:c=black@{:.2f}",
                        dice_.real(0.3, 0.6)));
    }
    apply(std::to_string(height_), fmt::format("scale={}:{}:flags={},format=gbrp", width_, height_,
                                               dice_.oneIn(3) ? "bilinear" : "bicubic"));
    if (dice_.oneIn(5)) {
      const double sigma = dice_.real(3, 9) * height_ / 720;
      apply("bloom", fmt::format("split[a][b];[b]gblur=sigma={:.1f}[c];[a][c]blend=all_mode=screen:"
                                 "all_opacity={:.2f}",
                                 sigma, dice_.real(0.5, 1)));
    }
    if (dice_.oneIn(5)) {
      apply("dim", fmt::format("lutrgb=r=val*{0:.2f}:g=val*{0:.2f}:b=val*{0:.2f}", dice_.real(0.55, 0.85)));
    } else if (dice_.oneIn(4)) {
      const double brightness = dice_.real(-0.03, 0.12);
      apply("levels", fmt::format("eq=brightness={:.2f}:gamma={:.2f}", brightness, dice_.real(0.85, 1.3)));
    }
  }

  void camera() {
    const int kind = dice_.whole(0, 7);
    if (kind > 2) return;
    const int margin = height_ / 24 * 2;
    width_ += 2 * margin;
    height_ += 2 * margin;
    apply("", fmt::format("pad={0}:{1}:{2}:{2}", width_, height_, margin));
    if (kind == 0) {
      apply("tilt", fmt::format("rotate={:.2f}*PI/180", dice_.real(-4, 4)));
      return;
    }
    // Its corners wander by a few pixels, as a hand does.
    const double sway = kind == 2 ? dice_.real(2, 6) : 0;
    std::string corners;
    for (const int start : {0, 0, width_, 0, 0, height_, width_, height_}) {
      const int place = start + dice_.whole(-margin / 2, margin / 2);
      corners += fmt::format("{}+{:.1f}*sin(in/{}):", place, sway, dice_.whole(25, 45));
    }
    const double blur = dice_.real(0.4, 1) * recipe_.lines / 640;
    apply(kind == 2 ? "handheld" : "phone",
          fmt::format("perspective={}eval={},gblur=sigma={:.2f},noise=alls={}:allf=t", corners,
                      kind == 2 ? "frame" : "init", blur, dice_.whole(3, 7)));
  }

  void layout() {
    const int kind = dice_.whole(0, 5);
    if (kind == 0) {
      apply("stream", fmt::format("pad={}:{}:{}:20:0x202040,drawbox=10:30:{}:{}:white:2", 2 * width_ + 80,
                                  height_ + 40, width_ + 60, width_ + 30, height_ - 40));
    } else if (kind == 1) {
      apply("bezel", fmt::format("pad={}:{}:40:30:0x806030,drawbox=36:26:{}:{}:white:3", width_ + 80,
                                 height_ + 60, width_ + 8, height_ + 8));
    } else if (kind == 2) {
      apply("", fmt::format("pad={}:ih:(ow-iw)/2:0", height_ * 2 / 3 * 2));
    }
  }

  void overlays() {
    if (dice_.oneIn(4)) {
      const double opacity = dice_.real(0.3, 0.9);
      const double across = dice_.real(0.3, 0.8);
      apply("watermark",
            fmt::format(
                "drawtext=text=example.org:fontcolor=white@{:.2f}:fontsize={}:x=(w-tw)*{:.2f}:y=h*{:.2f}",
                opacity, recipe_.lines / 22, across, dice_.real(0.2, 0.85)));
    }
    if (recipe_.fadeFrames > 0) {
      const double rate = kFrameRate * recipe_.speed;
      const double length = recipe_.fadeFrames / rate;
      apply("fades", fmt::format("fade=in:d={0:.2f},fade=out:st={1:.2f}:d={0:.2f}", length,
                                 recipe_.shown.size() / rate - length));
    }
  }

  RecipeDice dice_;
  FootageRecipe recipe_;
  int width_ = 0;
  int height_ = 0;
};

// A player who draws boxes without looking, and so is sometimes caught, and sometimes stands until the fuse
// burns.
Replay scriptedGame(unsigned seed) {
  using namespace control;
  RecipeDice dice(seed);
  Replay replay;
  int64_t frame = 0;
  const auto hold = [&](Controls controls, int frames) {
    replay.changes.push_back({frame, controls});
    frame += frames;
  };
  hold(0, 30);
  hold(kCoin1, 6);
  hold(0, dice.whole(10, 30));
  hold(kStart1, 6);
  hold(0, 60);
  const Controls along = seed % 2 == 0 ? kLeft : kRight;
  const auto lastsLongEnough = [&] { return frame >= 1300; };
  for (int box = 0; !lastsLongEnough(); ++box) {
    const bool slow = dice.oneIn(3);
    const Controls draw = slow ? kSlow : kFast;
    const int height = dice.whole(24, 64);
    hold(kUp | draw, height);
    hold(along | draw, dice.whole(16, 36));
    if (box % 3 == 1) hold(0, dice.whole(85, 100));
    hold(kDown | draw, height + 2);
    hold(0, dice.whole(10, 30));
    hold(along, dice.whole(0, 1) * 24 + 4);
  }
  hold(0, 0);
  return replay;
}

Image titleCard() {
  Image card(kScreenSize, kScreenSize);
  for (int y = 0; y < kScreenSize; ++y) {
    for (int x = 0; x < kScreenSize; ++x)
      card.set(x, y, y / 16 % 4 == 1 && x / 12 % 3 != 0 ? 0xFFFFFF : 0x203080);
  }
  return card;
}

}  // namespace

FootageRecipe plainRecipe(const std::string& name, unsigned game, int64_t first, int64_t end,
                          const std::string& filters) {
  FootageRecipe recipe{name, game, std::vector<int64_t>(end - first), filters};
  std::iota(recipe.shown.begin(), recipe.shown.end(), first);
  return recipe;
}

FootageRecipe losslessRecipe(const std::string& name, int64_t frames) {
  FootageRecipe recipe = plainRecipe(name, 0, 0, frames, "null");
  recipe.encoder = "-c:v utvideo -pix_fmt gbrp";
  recipe.lossless = true;
  return recipe;
}

std::vector<unsigned> sweptSeeds(unsigned count) {
  unsigned first = 1;
  unsigned last = count;
  if (const char* seeds = std::getenv("QIXLAB_FOOTAGE_SEEDS")) {
    char* rest = nullptr;
    first = last = std::strtoul(seeds, &rest, 10);
    if (*rest == '-') last = std::strtoul(rest + 1, nullptr, 10);
  }
  std::vector<unsigned> seeds(last + 1 - first);
  std::iota(seeds.begin(), seeds.end(), first);
  return seeds;
}

Replay randomPlay(unsigned seed, int64_t frames) {
  using namespace control;
  RecipeDice dice(seed);
  Replay replay;
  replay.changes = {{30, kCoin1}, {36, 0}, {50, kStart1}, {56, 0}};
  for (int64_t frame = 100; frame < frames; frame += dice.whole(8, 60)) {
    const int held = dice.among({kUp, kDown, kLeft, kRight}) | dice.among({kFast, kFast, kSlow, 0});
    replay.changes.push_back({frame, static_cast<Controls>(held)});
  }
  replay.changes.push_back({frames, 0});
  return replay;
}

FootageRecipe randomRecipe(unsigned seed) { return RecipeWriter(seed).recipe(); }

FootageRecipe sweptRecipe(unsigned seed) {
  RecipeDice dice(~seed);
  const int frames = dice.oneIn(12) ? dice.whole(4000, 10'000) : dice.whole(560, 1400);
  const unsigned method = seed / 6 % 2;
  const unsigned game =
      seed % 3 == 0 ? method * kGamesOfARelease : kFirstOtherGame + 4 * seed + 2 * (seed % 3 - 1) + method;
  const int first =
      dice.whole(400, seed % 3 == 0 ? 12'800 - frames : kOtherGameFrames - 400 - std::max(frames, 8000));
  FootageRecipe recipe = plainRecipe(fmt::format("swept{}", seed), game, first, first + frames, "null");
  // The bot hardly ever dies.
  if (seed % 3 == 0 && seed / 12 % 3 == 1 && frames < kRandomGameFrames / 2)
    recipe = plainRecipe(recipe.name + "_random", kFirstRandomGame + seed, 100 + first % 400,
                         100 + first % 400 + frames, "null");
  if (seed % 2 != 0) return RecipeWriter(seed, recipe).recipe();
  recipe.plain = true;
  recipe.lines = dice.among({480, 480, 540, 720});
  recipe.filters = fmt::format("fps={},scale={}:{}", dice.among({25, 30, 30, 30, 60}),
                               recipe.lines * 3 / 8 * 2, recipe.lines);
  recipe.name += fmt::format("_plain_{}", recipe.lines);
  return recipe;
}

FootageRecipe inventedRecipe(unsigned seed) {
  constexpr int kFrames = 2000;
  const std::array filters{"fps=30,scale=360:480", "fps=60,scale=540:720", "fps=25,scale=540:720"};
  return plainRecipe(fmt::format("invented{}", seed), 0, 0, kFrames, filters[seed % filters.size()]);
}

std::optional<OtherGame> otherGameOf(unsigned game) {
  if (game < kFirstOtherGame || game >= kFirstRandomGame) return std::nullopt;
  return (game - kFirstOtherGame) / 2 % 2 == 0 ? OtherGame::Birch : OtherGame::Rowan;
}

Setup gameSetup(unsigned game) {
  if (const std::optional<OtherGame> other = otherGameOf(game)) {
    Setup setup = otherGameSetup(*other, 1 + static_cast<int>(game % 2));
    setup.replay = playOtherGame(*other, setup, game, kOtherGameFrames);
    return setup;
  }
  if (game >= kFirstRandomGame) {
    Setup setup = loadSetup({});
    setup.replay = randomPlay(game, kRandomGameFrames);
    return setup;
  }
  SetupOptions options;
  const bool released = game < kGamesOfARelease;
  const unsigned kind = game % kGamesOfARelease;
  if (released) options.roms = "helix-1.0";
  if (kind == 0)
    options.replay =
        sourcePath(released ? "tests/fixtures/1.0/bot.replay" : "roms_free/helix/demos/bot.replay");
  Setup setup = loadSetup(options);
  if (kind != 0) setup.replay = scriptedGame(game);
  if (kind == 3) writeHelixSettings(setup.nvram, {.fillPaced = false, .fill = FillStrategy::Smaller});
  if (kind == 4) writeHelixSettings(setup.nvram, {.timeLine = 20});
  return setup;
}

SpoiledVideo::SpoiledVideo(const FootageRecipe& recipe, const Setup& setup)
    : SpoiledVideo(recipe, [&](const ShowPicture& show) {
        Runner runner(setup);
        for (const int64_t frame : recipe.shown) {
          runner.runTo(std::max(frame + 1, runner.frames()));
          show(frame == FootageRecipe::kTitleCard ? titleCard() : upright(runner.board().picture()));
        }
      }) {}

SpoiledVideo::SpoiledVideo(const FootageRecipe& recipe, const std::function<void(const ShowPicture&)>& play) {
  const std::string extension = recipe.lossless ? ".avi" : ".mp4";
  const char* cache = std::getenv("QIXLAB_FOOTAGE_CACHE");
  path_ = (cache != nullptr ? std::filesystem::path(cache) : folder_.path()) / (recipe.name + extension);
  if (std::filesystem::exists(path_)) return;
  const std::string unfinished = path_ + extension;
  std::vector<std::string> command;
  std::istringstream words(
      fmt::format("ffmpeg -v error -y -f rawvideo -pix_fmt rgb24 -s 256x256 -r {}/{} -i - -vf {},setsar=1 "
                  "-pix_fmt yuv420p -threads 1 {}",
                  kCpuHz, kFrameCycles, recipe.filters, recipe.encoder));
  for (std::string word; words >> word;) command.push_back(word);
  command.push_back(unfinished);
  Process ffmpeg(command, {.feed = true});
  play([&](const Image& picture) { ffmpeg.write(picture.rgb); });
  if (ffmpeg.wait() != 0) throw std::runtime_error("ffmpeg: " + ffmpeg.messages());
  std::filesystem::rename(unfinished, path_);
}

}  // namespace qixlab
