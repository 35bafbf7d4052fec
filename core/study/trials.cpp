#include "core/study/trials.h"

#include <algorithm>

namespace qixlab {
namespace {

std::vector<FieldPoint> qixIn(const Picture& picture, const Area& open, const FieldPath& line,
                              uint32_t fillColour) {
  const std::optional<FieldView> view = FieldView::of(picture);
  if (!view) return {};
  std::vector<FieldPoint> pixels = view->qixPixels(open, line);
  std::erase_if(pixels, [&](FieldPoint pixel) { return view->colour(pixel) == fillColour; });
  return pixels;
}

class Experimenter {
 public:
  explicit Experimenter(Player& player) : player_(player), lag_(framesToMove().value_or(1) - 1) {}

  // When an experiment keeps failing, the Sparx or the Qix have the marker cornered. A new life starts
  // afresh.
  std::vector<Trial> run(const TrialHook& onTrial) {
    std::vector<Trial> trials;
    for (size_t next = 0; next < kExperiments; ++next) {
      const auto wanted = static_cast<Experiment>(next);
      if (wanted == Experiment::FillUp) continue;
      // A line across the field, with the Qix left in one place, is far harder than the rest.
      const bool hard = wanted == Experiment::QixOnSmallerSide;
      const auto persists = [&](int lives) {
        return hard ? player_.framesRun() < kMostFramesRun - kFramesKeptBack
                    : lives < kLivesPerExperiment && player_.framesRun() < kMostFramesRun;
      };
      for (int lives = 0; persists(lives);) {
        const bool needsFilling =
            wanted == Experiment::TinyBoxOnFullField && filledShare(player_.watcher().open()) < nearlyFull_;
        if (std::optional<Trial> trial = keepTrying(needsFilling ? Experiment::FillUp : wanted)) {
          if (onTrial) onTrial(*trial, player_.board());
          trials.push_back(std::move(*trial));
          if (!needsFilling) break;
        } else if (persists(++lives) && !startNextLife(player_)) {
          return trials;
        }
      }
    }
    return trials;
  }

 private:
  static constexpr int kTriesPerLife = 40;
  static constexpr int kLivesPerExperiment = 4;
  // A study is bounded in frames and not in seconds, so that it is the same on every host.
  static constexpr int64_t kMostFramesRun = 260'000;
  static constexpr int64_t kFramesKeptBack = 30'000;  // for the experiments after the hard one

  // Each try waits and walks a little further, which gives the Qix and the Sparx time to be elsewhere.
  std::optional<Trial> keepTrying(Experiment experiment) {
    const Player::Moment before = player_.moment();
    for (int tries = 0; tries < kTriesPerLife; ++tries) {
      player_.hold(0, kGame.pictureLag + static_cast<int>(random_() % (1 + 8 * tries)));
      if (std::optional<Trial> trial = tryOnce(experiment, 16 + tries)) return trial;
      player_.goBackTo(before);
    }
    return std::nullopt;
  }

  std::optional<Trial> tryOnce(Experiment experiment, int reach) {
    const GameWatcher& watcher = player_.watcher();
    const Area open = watcher.open();
    const std::optional<FieldPoint> marker = watcher.place();
    if (!marker) return std::nullopt;
    const std::vector<FieldPoint> qix = qixIn(player_.board().picture(), open, {}, 0);
    std::optional<Plan> plan = planLine(experiment, open, *marker, qix, reach, random_);
    // It may have moved by the time that the line gets there.
    if (!plan) plan = planLine(experiment, open, *marker, {}, reach, random_);
    const int captures = player_.captures();
    const int linesLost = player_.linesLost();
    if (!plan || !steer(player_, plan->route, *closing_)) return std::nullopt;

    const Player::Moment closed = player_.moment();
    while (player_.captures() == captures) {
      if (player_.linesLost() != linesLost || player_.frame() > closed.board.frame + kGame.longestStandstill)
        return std::nullopt;
      player_.hold(0);
    }
    const WatchedCapture capture = watcher.capture();
    if (capture.line != plan->route.line || capture.filled.cells() == 0) return std::nullopt;
    std::optional<Trial> trial = judge(experiment, *plan, capture);
    return trial && regainControl(*trial, closed) ? trial : std::nullopt;
  }

  [[nodiscard]] std::optional<Trial> judge(Experiment experiment, const Plan& plan,
                                           const WatchedCapture& capture) const {
    constexpr double kNearlyAll = 0.9;
    constexpr size_t kWholeQix = 16;  // pixels; fewer might be a letter or a spark
    std::vector<FieldPoint> qix = qixIn(*closing_, capture.openBefore, capture.line, capture.colour);
    const bool wantsQixInside = experiment == Experiment::QixOnSmallerSide;
    const bool smallerFilled = 2 * capture.filled.cells() < capture.openBefore.cells();
    // A Qix that is slipping through the gap, on both sides at once, proves nothing.
    const double inside = shareIn(plan.smallerSide, qix);
    if ((wantsQixInside ? inside : 1 - inside) < kNearlyAll) return std::nullopt;
    std::erase_if(qix, [&](FieldPoint pixel) { return plan.smallerSide.encloses(pixel) != wantsQixInside; });
    if (wantsQixInside ? qix.size() < kWholeQix : !smallerFilled) return std::nullopt;
    if (qix.empty())
      capture.openBefore.without(capture.filled).forEachCell([&](FieldPoint cell) { qix.push_back(cell); });
    return Trial{experiment, capture.line, plan.route.slow, qix[qix.size() / 2],
                 wantsQixInside && smallerFilled};
  }

  // False if the marker dies first, or if the screen ends when it should not have.
  bool regainControl(Trial& trial, const Player::Moment& closed) {
    const Player::Moment filled = player_.moment();
    const Controls stick = player_.alongWall(1);
    const double share = filledShare(player_.watcher().open());
    player_.goBackTo(closed);
    const int64_t free = closed.board.frame + framesToMove(stick, trial.line.back()).value_or(0) - 1 - lag_;
    player_.goBackTo(filled);
    player_.hold(0, static_cast<int>(free - player_.frame()));

    const auto newScreen = [&] { return filledShare(player_.watcher().open()) < share / 2; };
    if (player_.hasControl() && !newScreen()) {
      trial.freeIn = free;
      return true;
    }
    if (share < kFullest && trial.experiment == Experiment::FillUp) noteThreshold(share);
    // Whatever a game does about the smaller side is worth knowing, even if it ends the screen or a life.
    if (trial.experiment != Experiment::QixOnSmallerSide) return false;
    player_.waitUntilControlIs(true, kGame.longestStandstill);
    return true;
  }

  // A game may be set to end its screens sooner than most.
  void noteThreshold(double share) {
    constexpr int kLongestWin = 400;  // frames
    player_.waitUntilControlIs(true, kLongestWin);
    if (filledShare(player_.watcher().open()) < share / 2)
      nearlyFull_ = std::min(nearlyFull_, share * kNearlyFull / kFullest);
  }

  // Until the picture shows the marker away from `place` and the line's end. It goes back afterwards.
  std::optional<int> framesToMove(Controls stick, FieldPoint place) {
    const Player::Moment now = player_.moment();
    std::optional<int> frames;
    for (int frame = 1; frame <= kGame.longestStandstill && !frames; ++frame) {
      player_.hold(stick);
      const std::optional<FieldPoint> marker = player_.watcher().marker();
      if (marker && marker != place && marker != now.watcher.place() &&
          stickFor(stepTowards(place, *marker)) == stick)
        frames = frame;
    }
    player_.goBackTo(now);
    return frames;
  }
  std::optional<int> framesToMove() {
    return framesToMove(player_.alongWall(1), player_.watcher().place().value_or(FieldPoint{}));
  }

  Player& player_;
  int lag_;  // frames from the stick to the picture
  double nearlyFull_ = kNearlyFull;
  std::minstd_rand random_;
  std::unique_ptr<Picture> closing_ = std::make_unique<Picture>();
};

}  // namespace

std::vector<Trial> playExperiments(Player& player, const TrialHook& onTrial) {
  return Experimenter(player).run(onTrial);
}

}  // namespace qixlab
