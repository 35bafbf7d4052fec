#include "tests/frontend/footage/invented_game.h"

#include <fmt/format.h>

#include <cmath>
#include <deque>
#include <utility>

#include "core/rules/ground.h"
#include "tests/frontend/footage/recipe_dice.h"

namespace qixlab {
namespace {

enum class Enemies : uint8_t { GoOn, Twinkle, Freeze, Vanish };
enum class Painter : uint8_t { Columns, Rows, Outwards, AtOnce };
enum class DeathLook : uint8_t { Rays, Vanishes, RedWalls, BlueWalls, Blinks };

struct Habits {
  Habits(RecipeDice& dice, bool isAttract) : attract(isAttract) {
    speed = dice.among({4, 4, 6, 8}) / 4.0;
    const int colours = dice.whole(0, 4);
    fastPaint = paletteColour(std::array{0x3C, 0x0E, 0x32, 0x8E, 0x2D}[colours]);
    slowPaint = paletteColour(std::array{0xD1, 0xE2, 0xCD, 0xF1, 0xC1}[colours]);
    whiteLine = dice.oneIn(4);
    whitensFirst = dice.oneIn(2);
    deciding = dice.among({0, 2, 12, 40, 90});
    painter = static_cast<Painter>(dice.whole(0, 3));
    pixelsAFrame = dice.among({60, 200, 800});
    hold = dice.among({0, 0, 6, 20});
    inFill = static_cast<Enemies>(dice.whole(0, 3));
    hidesMarker = dice.oneIn(5);
    death = static_cast<DeathLook>(dice.whole(0, 4));
    inDeath = static_cast<Enemies>(dice.whole(0, 3));
    deathFrames = dice.whole(30, 130);
    takesLifeFirst = dice.oneIn(2);
    qixPeriod = dice.whole(2, 4);
    qixLength = dice.whole(20, 60);
    hasTimeLine = !attract || hold > 0;
  }

  bool attract, hasTimeLine, whiteLine, whitensFirst, hidesMarker, takesLifeFirst;
  double speed;
  uint32_t fastPaint, slowPaint;
  int deciding, pixelsAFrame, hold, deathFrames, qixPeriod, qixLength;
  Painter painter;
  Enemies inFill, inDeath;
  DeathLook death;
};

class InventedGame {
 public:
  InventedGame(unsigned seed, int64_t frames, const ShowPicture& show)
      : dice_(seed), habits_(dice_, seed % 4 == 0), frames_(frames), show_(show) {}

  InventedPlay play() {
    play_.habits = fmt::format(
        "attract {}, speed {}, deciding {}, painter {}, hold {}, enemies {} in a fill and {} in a death, "
        "death {} of {} frames, hides marker {}, white line {}",
        habits_.attract, habits_.speed, habits_.deciding, static_cast<int>(habits_.painter), habits_.hold,
        static_cast<int>(habits_.inFill), static_cast<int>(habits_.inDeath), static_cast<int>(habits_.death),
        habits_.deathFrames, habits_.hidesMarker, habits_.whiteLine);
    while (frame_ < frames_) {
      startScreen();
      while (frame_ < frames_ && lives_ > 0 && 4 * open_.cells() > Area::kCells) takeTurn();
      showMarker_ = false;
      wait(80, Enemies::Vanish);
    }
    return play_;
  }

 private:
  struct QixLine {
    FieldPoint from, to;
    uint32_t colour;
  };

  void startScreen() {
    open_ = Area::wholeField();
    ground_ = Image(kScreenSize, kScreenSize);
    for (const FieldPoint point : wallFrom(open_, {0, 0}, 1)) plot(ground_, point, kGame.white);
    marker_ = {kGame.width() / 2, kGame.height()};
    qix_ = {kGame.width() / 2.0, kGame.height() / 3.0};
    trail_.clear();
    played_ = 0;
    lives_ = lives_ > 0 ? lives_ : 4;
    showMarker_ = true;
    wait(50, Enemies::GoOn);
  }

  void takeTurn() {
    const int hand = dice_.among({-1, 1});
    const FieldPath wall = wallFrom(open_, marker_, hand);
    const size_t stroll = std::min<size_t>(size_t{2} * dice_.whole(3, 25), wall.size() - 2);
    for (size_t i = 1; i <= stroll; ++i) stepTo(wall[i], false);
    FieldPoint way = turnedRight(wall[stroll] - wall[stroll - 1]) * hand;
    if (dice_.oneIn(14)) return die();
    if (!open_.encloses(marker_ + way)) return;
    slow_ = dice_.oneIn(3);
    const size_t fatal = dice_.oneIn(5) ? dice_.whole(10, 50) : 0;
    const int turn = dice_.among({-1, 1});
    line_ = {marker_};
    for (int leg = 0; leg < 3; ++leg, way = turnedRight(way) * turn) {
      for (int left = leg == 2 ? kScreenSize : 2 * dice_.whole(4, 25); left > 0; --left) {
        line_.push_back(marker_ + way);
        stepTo(line_.back(), slow_);
        if (!open_.encloses(marker_)) return fill();
        if (line_.size() == fatal) return die();
      }
    }
  }

  void stepTo(FieldPoint point, bool slow) {
    for (; stride_ < 1; stride_ += slow ? habits_.speed / 2 : habits_.speed) wait(1, Enemies::GoOn);
    --stride_;
    marker_ = point;
  }

  void fill() {
    const FieldPoint qix{static_cast<int>(qix_.first) | 1, static_cast<int>(qix_.second) | 1};
    const Area side = sideOf(open_, line_, sideOf(open_, line_, 1).has(qix) ? -1 : 1);
    std::vector<FieldPoint> pixels;
    for (int x = 0; x < kGame.width(); ++x) {
      for (int y = 0; y < kGame.height(); ++y) {
        if (side.encloses({x, y})) pixels.push_back({x, y});
      }
    }
    std::ranges::stable_sort(pixels, {}, [&](FieldPoint point) {
      return habits_.painter == Painter::Rows       ? point.y
             : habits_.painter == Painter::Outwards ? stepsBetween(point, line_[0])
                                                    : point.x;
    });
    const int64_t closed = frame_;
    const Capture played{open_ == Area::wholeField(), "", slow_, {qix}, cornersOf(line_)};
    wait(1, Enemies::GoOn);
    showMarker_ = !habits_.hidesMarker;
    const auto whiten = [&] {
      for (const FieldPoint point : std::exchange(line_, {})) plot(ground_, point, kGame.white);
    };
    if (habits_.whitensFirst) whiten();
    wait(habits_.deciding * (side.cells() + 1000) / 2000, habits_.inFill);
    open_ = open_.without(side);
    const size_t batch = habits_.painter == Painter::AtOnce
                             ? pixels.size()
                             : std::max<size_t>(habits_.pixelsAFrame, pixels.size() / 100);
    for (size_t i = 0; i < pixels.size(); ++i) {
      plot(ground_, pixels[i], slow_ ? habits_.slowPaint : habits_.fastPaint);
      if (i + 1 == pixels.size()) whiten();
      if (i + 1 == pixels.size() || (i + 1) % batch == 0) wait(1, habits_.inFill);
    }
    wait(habits_.hold, habits_.inFill);
    play_.captures.push_back({closed, static_cast<int>(frame_ - closed - 1), side.pixels(), false, played});
    showMarker_ = true;
    stride_ = 1;
    if (dice_.oneIn(2)) wait(dice_.whole(4, 40), Enemies::GoOn);
  }

  void die() {
    play_.deaths.push_back(frame_);
    lives_ -= habits_.takesLifeFirst ? 1 : 0;
    for (dying_ = 1; dying_ <= habits_.deathFrames; ++dying_) {
      showMarker_ = habits_.death == DeathLook::Blinks
                        ? dying_ / 16 % 2 == 1
                        : habits_.death >= DeathLook::RedWalls && 2 * dying_ < habits_.deathFrames;
      wait(1, habits_.inDeath);
    }
    dying_ = 0;
    lives_ -= habits_.takesLifeFirst ? 0 : 1;
    marker_ = line_.empty() ? marker_ : line_[0];
    line_.clear();
    showMarker_ = true;
    if (lives_ > 0) wait(dice_.whole(40, 80), Enemies::GoOn);
  }

  void wait(int frames, Enemies enemies) {
    for (int i = 0; i < frames; ++i, ++frame_) {
      if (enemies == Enemies::GoOn && ++played_ % habits_.qixPeriod == 0) moveQix();
      if (enemies <= Enemies::Twinkle) ++twinkle_;
      if (enemies == Enemies::Vanish) trail_.clear();
      if (show_ && frame_ < frames_) show_(draw());
    }
  }

  void moveQix() {
    for (int tries = 0; tries < 50; ++tries) {
      heading_ += tries == 0 ? dice_.real(-0.3, 0.3) : dice_.real(1, 3);
      const std::pair next{qix_.first + 4 * std::cos(heading_), qix_.second + 4 * std::sin(heading_)};
      const FieldPoint ahead{static_cast<int>(next.first + 6 * std::cos(heading_)),
                             static_cast<int>(next.second + 6 * std::sin(heading_))};
      if (!open_.encloses(ahead) ||
          !open_.encloses({static_cast<int>(next.first), static_cast<int>(next.second)}))
        continue;
      qix_ = next;
      break;
    }
    angle_ += dice_.real(0, 0.25);
    const FieldPoint middle{static_cast<int>(qix_.first), static_cast<int>(qix_.second)};
    const FieldPoint half{static_cast<int>(habits_.qixLength * std::cos(angle_) / 2),
                          static_cast<int>(habits_.qixLength * std::sin(angle_) / 2)};
    trail_.push_back(
        {middle - half, middle + half, std::array{kGame.red, kGame.green, kGame.blue}[played_ / 40 % 3]});
    if (std::ssize(trail_) > kGame.qixLines) trail_.pop_front();
  }

  static void plot(Image& picture, FieldPoint point, uint32_t colour) {
    const FieldPoint at = point + FieldPoint{kGame.left, kGame.top};
    if (at.x >= 0 && at.x < kScreenSize && at.y >= 0 && at.y < kScreenSize) picture.set(at.x, at.y, colour);
  }

  void stroke(Image& picture, FieldPoint from, FieldPoint to, uint32_t colour) const {
    const int steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
    for (int i = 0; i <= steps; ++i) {
      const FieldPoint point = from + FieldPoint{(to.x - from.x) * i / steps, (to.y - from.y) * i / steps};
      if (open_.encloses(point)) plot(picture, point, colour);
    }
  }

  // Shapes like letters, five pixels by seven.
  static void write(Image& picture, FieldPoint start, int letters, uint32_t colour) {
    RecipeDice dice(start.y);
    for (int letter = 0; letter < letters; ++letter, start.x += 8) {
      const int strokes = dice.whole(1, 31) | 1 << letter % 2;
      for (int i = 0; i < 35; ++i) {
        const auto [x, y] = std::div(i, 7);
        const int on = (x == 0 ? 1 : 0) | (x == 4 ? 2 : 0) | (y % 3 == 0 ? 4 << y / 3 : 0);
        if ((strokes & on) != 0) plot(picture, start + FieldPoint{x, y}, colour);
      }
    }
  }

  void drawBand(Image& picture) const {
    write(picture, {0, -28}, 4, kGame.green);
    write(picture, {160, -28}, 6, kGame.white);
    if (habits_.attract) {
      write(picture, {60, 60}, 13, kGame.white);
      if (frame_ / 30 % 2 == 0) write(picture, {68, 150}, 11, paletteColour(0xF3));
      if (!habits_.hasTimeLine) return;
    }
    for (int i = 0; !habits_.attract && i < 4 * lives_; ++i)
      plot(picture, {218 + i % 2, -30 + i / 4 * 4 + i / 2 % 2}, kGame.white);
    const int burnt = played_ / 17 % (kGame.timeLineLength / 2);
    for (int i = burnt; i < kGame.timeLineLength - burnt; ++i)
      picture.set(kGame.timeLineLeft + i, kGame.timeLineRow, kGame.red);
  }

  Image draw() const {
    Image picture = ground_;
    const bool flashes = dying_ > 0 && dying_ / 8 % 2 == 0 &&
                         (habits_.death == DeathLook::RedWalls || habits_.death == DeathLook::BlueWalls);
    for (int i = 0; flashes && i < kScreenSize * kScreenSize; ++i) {
      if (picture.at(i % kScreenSize, i / kScreenSize) == kGame.white)
        picture.set(i % kScreenSize, i / kScreenSize,
                    habits_.death == DeathLook::RedWalls ? kGame.red : kGame.blue);
    }
    drawBand(picture);
    for (size_t i = 1; i < line_.size(); ++i)
      plot(picture, line_[i],
           habits_.whiteLine ? kGame.white
           : slow_           ? habits_.slowPaint
                             : habits_.fastPaint);
    for (const QixLine& line : trail_) stroke(picture, line.from, line.to, line.colour);
    for (const int hand : {-1, 1}) {
      const FieldPath border = wallFrom(Area::wholeField(), {kGame.width() / 2, 0}, hand);
      RecipeDice dice(twinkle_ / 4 % 4);
      for (int dot = 0; dot < 9; ++dot) {
        const int across = dice.whole(-4, 4);
        plot(picture, border[played_ % border.size()] + FieldPoint{across, dice.whole(-4, 4)},
             dot % 2 == 0 ? kGame.red : paletteColour(0xF3));
      }
    }
    for (int ray = 0; dying_ > 0 && habits_.death == DeathLook::Rays && ray < 4; ++ray) {
      const FieldPoint way = kFieldSteps[ray] + turnedRight(kFieldSteps[ray]);
      stroke(picture, marker_ + way * dying_, marker_ + way * (dying_ + 8), kGame.white);
    }
    for (int i = 0; showMarker_ && i < 4 * kGame.markerRadius; ++i) {
      const FieldPoint way = kFieldSteps[i % 4];
      plot(picture, marker_ + way * (kGame.markerRadius - i / 4) + turnedRight(way) * (i / 4), kGame.red);
      plot(picture, marker_, kGame.white);
    }
    return picture;
  }

  RecipeDice dice_;
  Habits habits_;
  int64_t frames_;
  const ShowPicture& show_;
  InventedPlay play_;
  int64_t frame_ = 0;

  Area open_;
  Image ground_;
  FieldPoint marker_;
  FieldPath line_;
  bool slow_ = false;
  bool showMarker_ = true;
  double stride_ = 0;
  int lives_ = 0;
  int dying_ = 0;   // the frame of a death, from 1
  int played_ = 0;  // frames of this screen in which the enemies went on
  int twinkle_ = 0;
  std::pair<double, double> qix_;
  double heading_ = 1;
  double angle_ = 0;
  std::deque<QixLine> trail_;
};

}  // namespace

InventedPlay playInventedGame(unsigned seed, int64_t frames, const ShowPicture& show) {
  return InventedGame(seed, frames, show).play();
}

}  // namespace qixlab
