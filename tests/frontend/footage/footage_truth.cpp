#include "tests/frontend/footage/footage_truth.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <stdexcept>
#include <utility>

#include "core/helix/settings.h"
#include "core/rules/game_facts.h"

namespace qixlab {
namespace {

constexpr int kLargeCapture = kGame.interiorPixels() * 3 / 1000;

// The times of the game's frames in the footage.
class ShownTimes {
 public:
  explicit ShownTimes(const FootageRecipe& recipe) : recipe_(recipe) {
    for (size_t tick = 0; tick < recipe.shown.size(); ++tick) ticks_.emplace(recipe.shown[tick], tick);
    ticks_.erase(FootageRecipe::kTitleCard);
  }

  int64_t first() const { return ticks_.begin()->first; }
  int64_t last() const { return ticks_.rbegin()->first; }
  bool shows(int64_t frame) const { return ticks_.contains(frame); }
  // Of the first frame from that one on that it shows.
  double at(int64_t frame) const {
    return static_cast<double>(ticks_.lower_bound(std::min(frame, last()))->second) / recipe_.speed;
  }
  // All of them, at full strength.
  bool showsPlainly(int64_t from, int64_t to) const {
    for (int64_t frame = from - recipe_.fadeFrames; frame <= to + recipe_.fadeFrames; ++frame) {
      if (!shows(frame)) return false;
    }
    return true;
  }

 private:
  const FootageRecipe& recipe_;
  std::map<int64_t, size_t> ticks_;
};

struct TrueGame : TruePlay {
  std::map<int, int> sparxSpeeds;  // frames of play at each
  double qixLength = 0;
  double qixSpeed = 0;
};

// The lines of each Qix, from where the game keeps their ends.
class TrueQix {
 public:
  void add(int qix, int64_t frame, VideoPoint from, VideoPoint to) {
    std::vector<Line>& lines = lines_[qix];
    if (!lines.empty() && lines.back().from == from && lines.back().to == to) return;
    lines.push_back({frame, from, to});
    lengths_ += (to - from).length();
    ++count_;
    if (lines.size() <= kGame.qixLines) return;
    const Line& old = lines[lines.size() - 1 - kGame.qixLines];
    speeds_ += (from + to - old.from - old.to).length() / 2 / static_cast<double>(frame - old.frame);
    ++timed_;
  }
  void interrupt() { lines_.clear(); }
  double length() const { return lengths_ / count_; }
  double speed() const { return speeds_ / timed_; }

 private:
  struct Line {
    int64_t frame;
    VideoPoint from, to;
  };
  std::map<int, std::vector<Line>> lines_;
  double lengths_ = 0, count_ = 0, speeds_ = 0, timed_ = 0;
};

TrueCapture trueCaptureOf(const CaptureRecord& record) {
  TrueCapture capture{record.firstFrame, record.frames(), record.pixels, record.split,
                      record.capture.value_or(Capture{})};
  std::vector<uint16_t> frames = record.pictures->paintedIn;
  std::erase(frames, CapturePictures::kUnpainted);
  if (!frames.empty()) capture.painting = {std::ranges::min(frames), std::ranges::max(frames)};
  return capture;
}

TrueGame playTruly(std::optional<OtherGame> other, const Setup& setup, const ShownTimes& times) {
  constexpr int kBeyond = 200;
  if (other) return {watchOtherGame(*other, setup, times.last() + kBeyond), {}};
  const std::shared_ptr<const Assembly> symbols = setup.program.symbols(CpuId::Data);
  Runner runner(setup);
  const Profiler& profiler = runner.observe(setup.profiler(true));
  const auto peek = [&](const std::string& name, int offset = 0) {
    return runner.board().peek(CpuId::Data, symbols->symbol(name) + offset);
  };
  TrueGame game;
  TrueQix qix;
  runner.runTo(std::max<int64_t>(times.first() - kBeyond, 0));
  for (int phase = 0; runner.frames() < times.last() + kBeyond;) {
    const int64_t frame = runner.frames();
    runner.step();
    for (const CaptureRecord& record : profiler.justFinished())
      game.captures.push_back(trueCaptureOf(record));
    const int before = std::exchange(phase, peek("phase"));
    if (phase == symbols->symbol("PHASE_DEATH") && before != phase) game.deaths.push_back(frame);
    if (phase != symbols->symbol("PHASE_PLAY") || !times.shows(frame)) {
      qix.interrupt();
      continue;
    }
    ++game.sparxSpeeds[peek("sparx_speed")];
    for (int which = 0; which < peek("qix_total"); ++which) {
      const auto end = [&](const std::string& name) {
        const int at = which * symbols->symbol("QIX_SIZE") + symbols->symbol(name);
        return VideoPoint{1.0 * peek("first_qix", at), 1.0 * peek("first_qix", at + 1)};
      };
      qix.add(which, frame, end("QIX_END_1"), end("QIX_END_2"));
    }
  }
  game.qixLength = qix.length();
  game.qixSpeed = qix.speed();
  return game;
}

class Scorer {
 public:
  Scorer(const FootageRecipe& recipe, TrueGame game)
      : recipe_(recipe), times_(recipe), game_(std::move(game)) {}

  FootageScore score(const GameFigures& figures, const Setup* setup) {
    if (setup != nullptr) checkPlay(figures, *setup);
    checkCaptures(figures.captures);
    checkEvents(figures.events);
    return score_;
  }

 private:
  void fault(const std::string& what) { score_.faults += fmt::format("{}: {}\n", recipe_.name, what); }

  void check(const std::string& name, const Figure& figure, double truth) {
    score_.withheld += figure.doubt != Doubt::None ? 1 : 0;
    if (!figure.estimate) return;
    const auto [value, uncertainty, upperBound] = *figure.estimate;
    const double error = upperBound ? truth - value : std::abs(truth - value);
    ++score_.figures;
    if (error <= uncertainty) return;
    ++score_.outside;
    score_.farOutside += error >= 3 * uncertainty ? 1 : 0;
    fault(fmt::format("{} is {:.3f} ± {:.3f}, and truly {:.3f}{}", name, value, uncertainty, truth,
                      error >= 3 * uncertainty ? ": FAR" : ""));
  }

  // By tests/games/README.md and the games' sources. Neither has a fuse.
  void checkOtherPlay(const PlayFigures& figures, bool birch) {
    const double haste = recipe_.speed;
    const double fast = (birch ? 1 : 4.0 / 3) * haste;
    check("fast", figures.fastSpeed, fast);
    check("slow", figures.slowSpeed, fast / 2);
    check("wall", figures.wallSpeed, fast);
    check("Sparx", figures.sparxSpeed, haste);
    check("Qix", figures.qixPeriod, (birch ? 3 : 2) / haste);
    check("time line", figures.timeLine, 111 * (birch ? 16 : 18) / kFrameRate / haste);
    check("fuse's speed", figures.fuseSpeed, 0);
  }

  void checkPlay(const PlayFigures& figures, const Setup& setup) {
    if (const auto other = otherGameOf(recipe_.game))
      return checkOtherPlay(figures, other == OtherGame::Birch);
    const auto tuned = [&](const std::string& name) {
      return 1.0 * setup.program.symbols(CpuId::Data)->symbol(name);
    };
    const double haste = recipe_.speed;
    check("fast", figures.fastSpeed, tuned("FAST_SPEED") / 16 * haste);
    check("slow", figures.slowSpeed, tuned("SLOW_SPEED") / 16 * haste);
    check("wall", figures.wallSpeed, tuned("FAST_SPEED") / 16 * haste);
    const auto commonest =
        std::ranges::max_element(game_.sparxSpeeds, {}, &std::pair<const int, int>::second);
    if (commonest != game_.sparxSpeeds.end())
      check("Sparx", figures.sparxSpeed, commonest->first / 16.0 * haste);
    check("Qix", figures.qixPeriod, tuned("QIX_PERIOD") / haste);
    check("Qix's length", figures.qixLength, game_.qixLength);
    check("Qix's speed", figures.qixSpeed, game_.qixSpeed * haste);
    check("time line", figures.timeLine, readHelixSettings(setup.nvram).timeLine / haste);
    check("fuse's delay", figures.fuseDelay, tuned("FUSE_DELAY") / haste);
    check("fuse's speed", figures.fuseSpeed, tuned("FUSE_SPEED") / 16 * haste);
  }

  void checkQixPlaces(const std::string& name, const MeasuredCapture& seen, const Capture& played) {
    // The game goes by one end of a line and footage by its middle: half the longest line, and one step.
    constexpr double kNearPixels = 57;
    const auto wasSeen = [&](FieldPoint qix) {
      return std::ranges::any_of(seen.capture.qix, [&](FieldPoint at) {
        return std::hypot(at.x - qix.x, at.y - qix.y) < kNearPixels;
      });
    };
    if (seen.capture.qix.size() == played.qix.size() && std::ranges::all_of(played.qix, wasSeen)) {
      ++score_.placedQix;
    } else {
      fault(fmt::format("{}{} Qix misplaced, as {}{}", name, played.qix.size(), seen.capture.qix.size(),
                        seen.qixSeen ? "" : " guessed"));
    }
  }

  void checkCapture(const MeasuredCapture& seen, const TrueCapture& truth, bool playGoesOn) {
    const std::string name = fmt::format("the capture at frame {}: ", truth.frame);
    const Capture& played = truth.played;
    ++score_.captures;
    std::vector<FieldPoint> line = seen.capture.line;
    if (line != played.line) std::ranges::reverse(line);
    const bool exact =
        line == played.line && seen.split == truth.split && (seen.capture.slow == played.slow || truth.split);
    score_.exactCaptures += exact ? 1 : 0;
    if (!exact) fault(name + (line == played.line ? "its kind is wrong" : "its line is not the true one"));
    checkQixPlaces(name, seen, played);
    if (truth.split) return;
    check(name + "pixels", seen.pixels, truth.pixels);
    // A pause in the video lengthens them, since nothing tells it from a slow fill.
    const auto lasted = [&](int64_t first, int64_t last) { return times_.at(last + 1) - times_.at(first); };
    const double still = lasted(truth.frame, truth.frame + truth.frames - 1);
    check(name + "still", seen.still, still);
    if (const auto& paint = truth.painting)
      check(name + "paint", seen.paint, lasted(truth.frame + paint->first, truth.frame + paint->second));
    if (!playGoesOn) return;
    ++score_.standstills;
    const Estimate estimate = seen.still.estimate.value_or(Estimate{-100});
    const double given = estimate.upperBound ? estimate.atMost() : estimate.value;
    // A limit takes in the doubt of the frame rate, which is up to 4 more.
    if (std::abs(estimate.value - still) <= 4 && given - still <= 8) {
      ++score_.closeStandstills;
    } else {
      fault(fmt::format("{}a standstill of {:.0f} is loosely given as {:.0f}", name, still, given));
    }
  }

  void checkCaptures(std::vector<MeasuredCapture> seen) {
    constexpr int kNearFrames = 8;
    constexpr int kSettlingFrames = 24;
    std::erase_if(seen, [](const MeasuredCapture& capture) { return !capture.watched; });
    for (const TrueCapture& truth : game_.captures) {
      const int64_t end = truth.frame + truth.frames;
      const auto match = std::ranges::find_if(seen, [&](const MeasuredCapture& capture) {
        return end >= times_.first() && truth.frame <= times_.last() &&
               (times_.shows(truth.frame) || times_.shows(end)) &&
               capture.time >= times_.at(truth.frame) - kNearFrames &&
               capture.time <= times_.at(end) + kNearFrames;
      });
      if (match != seen.end()) {
        const bool winsScreen =
            &truth == &game_.captures.back() ? match->claimed >= 75 : (&truth)[1].played.startsScreen;
        const bool diesAtOnce = std::ranges::any_of(
            game_.deaths, [&](int64_t death) { return death >= truth.frame && death <= end + 2; });
        checkCapture(*match, truth,
                     !winsScreen && !diesAtOnce && times_.showsPlainly(truth.frame, end + kSettlingFrames));
        seen.erase(match);
      } else if (times_.showsPlainly(truth.frame - kSettlingFrames, end + kSettlingFrames)) {
        score_.lost += truth.pixels > kLargeCapture ? 1 : 0;
        fault(fmt::format("{} {} pixels at frame {}", truth.pixels > kLargeCapture ? "LOST" : "lost",
                          truth.pixels, truth.frame));
      }
    }
    for (const MeasuredCapture& extra : seen) {
      const double pixels = extra.pixels.estimate.value_or(Estimate{}).value;
      score_.invented += pixels > kLargeCapture ? 1 : 0;
      fault(fmt::format("{} {} pixels at {:.0f}", pixels > kLargeCapture ? "INVENTED" : "invented", pixels,
                        extra.time));
    }
  }

  void checkEvents(const std::vector<SeenEvent>& events) {
    constexpr int kNearFrames = 16;
    constexpr int kLongestDeath = 200;
    std::vector<int64_t> deaths = game_.deaths;
    const auto wrong = [&](const std::string& what) {
      ++score_.wrongEvents;
      fault(what);
    };
    for (const SeenEvent& event : events) {
      if (event.kind == SeenEvent::Kind::Death) {
        const auto near = [&](int64_t frame) {
          return frame > times_.first() - kLongestDeath &&
                 std::abs(times_.at(frame) - event.time) < kNearFrames;
        };
        if (std::erase_if(deaths, near) == 0) {
          wrong(fmt::format("invented a death at {:.0f}", event.time));
          ++score_.wrongDeaths;
        }
        ++score_.deaths;
      } else if (event.kind != SeenEvent::Kind::NoField) {
        const bool pause = event.kind == SeenEvent::Kind::Pause;
        const int frames = pause ? recipe_.pauseFrames : recipe_.cutFrames;
        if (frames == 0) wrong(fmt::format("invented a {} at {:.0f}", pause ? "pause" : "cut", event.time));
        if (frames != 0) check(pause ? "pause" : "cut", {event.frames}, frames / recipe_.speed);
      }
    }
    for (const int64_t frame : deaths) {
      if (times_.showsPlainly(frame - 30, frame + 90) && recipe_.pauseFrames == 0) {
        wrong(fmt::format("missed the death at frame {} ({:.0f})", frame, times_.at(frame)));
        ++score_.wrongDeaths;
      }
    }
  }

  const FootageRecipe& recipe_;
  ShownTimes times_;
  TrueGame game_;
  FootageScore score_;
};

// The first frame that the footage shows and the two games do not share, if they then stay apart for a while.
bool partVisibly(const Setup& one, const Setup& other, const ShownTimes& times, int64_t from) {
  constexpr int kLeastFrames = 30;
  Runner ours(one);
  Runner theirs(other);
  int apart = 0;
  for (int64_t frame = from; frame <= times.last() && apart < kLeastFrames; ++frame) {
    ours.runTo(frame + 1);
    theirs.runTo(frame + 1);
    apart += ours.board().picture() != theirs.board().picture() && times.showsPlainly(frame, frame) ? 1 : 0;
  }
  return apart == kLeastFrames;
}

}  // namespace

FootageScore& FootageScore::operator+=(const FootageScore& other) {
  for (int FootageScore::*count :
       {&FootageScore::figures, &FootageScore::outside, &FootageScore::farOutside, &FootageScore::withheld,
        &FootageScore::captures, &FootageScore::exactCaptures, &FootageScore::placedQix, &FootageScore::lost,
        &FootageScore::invented, &FootageScore::deaths, &FootageScore::wrongEvents,
        &FootageScore::wrongDeaths, &FootageScore::standstills, &FootageScore::closeStandstills}) {
    this->*count += other.*count;
  }
  faults += other.faults;
  return *this;
}

std::string FootageScore::summary() const {
  return fmt::format(
      "{} figures, {} outside, {} far outside, {} withheld; {} captures, {} exact, {} with the Qix placed, "
      "{} lost, {} invented; "
      "{} of {} standstills within 4 frames; {} deaths, {} wrong deaths, {} wrong events",
      figures, outside, farOutside, withheld, captures, exactCaptures, placedQix, lost, invented,
      closeStandstills, standstills, deaths, wrongDeaths, wrongEvents);
}

FootageScore scoreFigures(const FootageRecipe& recipe, const Setup& setup, const GameFigures& figures) {
  return Scorer(recipe, playTruly(otherGameOf(recipe.game), setup, ShownTimes(recipe)))
      .score(figures, &setup);
}

FootageScore scoreEvents(const FootageRecipe& recipe, const TruePlay& truth, const GameFigures& figures) {
  return Scorer(recipe, {truth, {}}).score(figures, nullptr);
}

Setup otherPlay(const FootageRecipe& recipe) {
  constexpr int kLateFrames = 6;
  const Setup setup = gameSetup(recipe.game);
  const ShownTimes times(recipe);
  const std::vector<Replay::Change>& changes = setup.replay.changes;
  // The latest that shows, so that as little as possible follows from it. It may be from before the footage.
  for (size_t i = changes.size() - 2; i > 0; --i) {
    if (changes[i].frame > times.last() - 60 || changes[i + 1].frame - changes[i].frame <= kLateFrames)
      continue;
    Setup other = setup;
    other.replay.changes[i].frame += kLateFrames;
    if (partVisibly(setup, other, times, changes[i].frame)) return other;
  }
  throw std::runtime_error("no move makes any difference to " + recipe.name);
}

std::string faultsOfComparison(const FootageRecipe& recipe, const FootageComparison& result) {
  constexpr int kEditFrames = 4;
  std::string faults;
  if (result.firstDifference || !result.slips.empty()) faults += " DIFFERS";
  if (result.speed && std::abs(*result.speed - recipe.speed) > std::max(result.speedError, 0.003))
    faults += " speed";
  if (result.offSpeed() != (recipe.speed != 1)) faults += " off speed";
  int edited = 0;
  for (const Slip& edit : result.edits) edited += edit.frames;
  // A pause while the game is still, or a cut from one still moment to another, is seen only by what follows.
  if (!result.edits.empty() && std::abs(edited - recipe.cutFrames + recipe.pauseFrames) > kEditFrames)
    faults += " edit";
  return faults;
}

}  // namespace qixlab
