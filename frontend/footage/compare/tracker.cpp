#include "frontend/footage/compare/tracker.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "frontend/footage/compare/best_path.h"
#include "frontend/footage/compare/dot_check.h"
#include "frontend/footage/compare/marker_check.h"
#include "frontend/footage/compare/pace.h"
#include "frontend/footage/read/picture_stream.h"
#include "frontend/mame/frames.h"

namespace qixlab {
namespace {

// Exact footage may show the board with no field, so there it takes a colour that the board has not got.
bool mayBeAnEdit(const FootagePicture& picture, bool exact) {
  constexpr double kMostOffPalette = 0.01;
  return exact ? picture.strength < 1 && offPaletteShare(picture.image) > kMostOffPalette
               : picture.showing != Showing::Field;
}

class FootageTracker {
 public:
  FootageTracker(const RunSetup& setup, const RunIndex& index, const FootageView& view, int tolerance,
                 double step)
      : run_(setup), index_(index), judge_(tolerance, view.hasBorder()), exact_(tolerance == 0), step_(step) {
    result_.view = view;
  }

  // `rough` is its frame on the path. Nothing for a picture that is not compared.
  std::optional<FramePair> add(int64_t footageFrame, const FootagePicture& picture, int64_t rough) {
    const bool wasSkipping = std::exchange(skipping_, false);
    if (!wasSkipping && result_.last && (exact_ ? picture.image == result_.last->footage : picture.repeat)) {
      FramePair pair = *result_.last;
      pair.footageFrame = footageFrame;
      if (index_[rough].distanceTo(index_[pair.runFrame]) == 0)
        pair.runFrame = std::max(rough, pair.runFrame);
      ++held_;
      return count(std::move(pair));
    }
    const RunWindow::Frame footage(picture.image);
    int64_t frame = frameFor(footage, footageFrame, rough);
    // Glow can bleach a flash until only our picture shows that it is one.
    const BorderLook ours = lookAtBorder(run_[frame].picture);
    const bool tooEarly = !result_.last && frame <= kFirstComparedFrame;
    const bool blankLeader = !result_.last && std::ranges::max(picture.luma) == 0;
    if (tooEarly || blankLeader || mayBeAnEdit(picture, exact_) || (!exact_ && ours.flashesBeside({}))) {
      const bool matches = judge_.judge(footage, run_, frame).matches();
      if (!matches && tooEarly) return std::nullopt;
      // A moving camera cannot be followed through a page that has no border.
      skipping_ = ours.contrast > 0 ? !matches || picture.showing == Showing::Other
                                    : !matches && (timed_.empty() || picture.drifted);
      result_.skippedFrames += skipping_ ? 1 : 0;
      if (skipping_) return std::nullopt;
    }

    Judgement judgement = judge_.learnAndJudge(footage, run_, frame);
    if (const std::optional<int64_t> better = farBetterFrame(footage, frame, judgement))
      judgement = judge_.learnAndJudge(footage, run_, frame = *better);
    FramePair pair{footageFrame,        frame,
                   judgement.mismatch,  picture.image,
                   run_[frame].picture, std::move(judgement.marks)};
    const bool sameMoment = judgement.matches() || judgement.sameMovement();
    // A codec takes some pictures to recover from a cut.
    constexpr int kPoorPictures = 8;
    const bool afterAMatch = result_.last && result_.last->footageFrame - lastMatch_ <= 2;
    if (!exact_ && afterAMatch && frame - result_.last->runFrame > Slip::kLongest + step_)
      poorUntil_ = footageFrame + kPoorPictures;
    if (footageFrame >= poorUntil_ || judgement.matches()) noteDifference(pair, judgement);
    if (sameMoment) noteTime(footageFrame, frame);
    if (sameMoment && !exact_) checkSmallThings(pair);
    return count(std::move(pair));
  }

  FootageComparison finish(int64_t firstFootageFrame, double jitter) {
    if (result_.matchingFrames == 0 && !result_.firstDifference) result_.firstDifference = suspect_;
    if (!result_.firstDifference) noteLimits();
    // Footage that ends frozen while our run goes on.
    if (held_ * step_ > Slip::kLongest && result_.last && !timed_.empty() &&
        timed_.back().last >= result_.last->runFrame) {
      timed_.push_back({static_cast<int32_t>(result_.last->footageFrame), timed_.back().first,
                        timed_.back().last, held_ - 1});
    }
    readPace(timed_, firstFootageFrame, step_, jitter, result_);
    std::erase_if(result_.edits, [&](const Slip& edit) {
      return result_.firstDifference && edit.footageFrame > lastMatch_;
    });
    result_.blindness = blindness();
    return std::move(result_);
  }

 private:
  static constexpr int kNear = 4;  // frames

  void coverAround(int64_t frame) { run_.cover(frame - PictureJudge::kLatelyFrames - 1, frame + 2 * kNear); }

  // Of two as close, the one nearer to `likely`.
  int64_t closestAmong(int64_t first, int64_t last, const RunWindow::Frame& footage, int64_t likely) {
    first = std::max<int64_t>(first, 0);
    const auto rank = [&](int64_t frame) {
      coverAround(frame);
      // Sketches can be equal where the pictures are not.
      const bool equal = exact_ && run_[frame].picture == footage.picture;
      return std::tuple(!equal, sketchDistance(footage.sketch, run_[frame].sketch), std::abs(frame - likely),
                        frame);
    };
    auto best = rank(first);
    for (int64_t frame = first + 1; frame <= last; ++frame) best = std::min(best, rank(frame));
    coverAround(std::get<3>(best));
    return std::get<3>(best);
  }

  // Thumbnails are too coarse to give the very frame. It is looked for beside the path's, and beside the one
  // that would follow on from the last that matched. If that one matches too, there has been no cut.
  int64_t frameFor(const RunWindow::Frame& footage, int64_t footageFrame, int64_t rough) {
    constexpr int kFar = 24;
    int64_t next = rough;
    if (lastMatch_ >= 0)
      next = lastMatchedFrame_ + std::llround(step_ * static_cast<double>(footageFrame - lastMatch_));
    if (std::abs(next - rough) <= kFar)
      return closestAmong(std::min(rough, next) - kNear, std::max(rough, next) + kNear, footage, rough);
    if (result_.firstDifference) return closestAmong(rough - kNear, rough + kNear, footage, rough);
    const int64_t onward = closestAmong(next - kNear, next + kNear, footage, next);
    if (judge_.judge(footage, run_, onward).matches()) return onward;
    const auto distance = sketchDistance(footage.sketch, run_[onward].sketch);
    const int64_t cut = closestAmong(rough - kNear, rough + kNear, footage, rough);
    if (sketchDistance(footage.sketch, run_[cut].sketch) < distance) return cut;
    coverAround(onward);
    return onward;
  }

  // Thumbnails miss a faint Qix and flat paint, so the path is doubted before a picture is called different.
  std::optional<int64_t> farBetterFrame(const RunWindow::Frame& footage, int64_t frame,
                                        const Judgement& judgement) {
    constexpr int kReach = 100;
    const int peak = judgement.mismatch.peak;
    if (exact_ || result_.firstDifference || peak <= PictureJudge::kFaintToTolerance * judge_.tolerance())
      return std::nullopt;
    const int64_t closest = closestAmong(frame - kReach, frame + kReach, footage, frame);
    const Judgement there = judge_.judge(footage, run_, closest);
    if (there.matches() || (there.sameMovement() && 2 * there.mismatch.peak < peak)) return closest;
    coverAround(frame);
    return std::nullopt;
  }

  void noteTime(int64_t footageFrame, int64_t frame) {
    TimedPicture one{static_cast<int32_t>(footageFrame), static_cast<int32_t>(frame),
                     static_cast<int32_t>(frame), held_};
    // Noise can keep a pause from looking like repeats.
    const bool again = !timed_.empty() && frame <= timed_.back().last && frame >= timed_.back().first - 2;
    held_ += again ? 1 : 0;
    if (again || !index_.tellsTime(frame)) return;
    while (one.first > run_.oldest() && run_.unchanged(one.first - 1, frame)) --one.first;
    while (one.last < run_.newest() && run_.unchanged(one.last + 1, frame)) ++one.last;
    timed_.push_back(one);
    held_ = 0;
  }

  FramePair count(FramePair pair) {
    if (!result_.last) result_.startFrame = pair.runFrame;
    const int64_t pictures = result_.last ? pair.footageFrame - result_.firstFootageFrame : 0;
    result_.add(pair, static_cast<double>(pair.runFrame - result_.startFrame) -
                          static_cast<double>(pictures) * step_);
    return pair;
  }

  void noteLimits() {
    result_.tolerance = judge_.tolerance();
    result_.highestUsefulTolerance = judge_.highestUsefulTolerance();
    result_.hiddenShare = judge_.mask().shareOfField();
    noisy_ = judge_.neededTolerance() > judge_.highestUsefulTolerance();
  }

  // Compression spoils a frame or two, but a different game stays different. So in lossy footage the excess
  // over the tolerance has to add up: four plainly different frames do it, or many that differ slightly.
  void noteDifference(const FramePair& pair, const Judgement& judgement) {
    constexpr int kMostFromOneFrame = 10;
    constexpr int kConvincingExcess = 4 * kMostFromOneFrame;
    ++judged_;
    blind_ += judge_.tolerance() > judge_.highestUsefulTolerance() ? 1 : 0;
    if (judgement.presence) ++(judgement.sameMovement() ? sameMovement_ : otherMovement_);
    if (judgement.matches())
      std::tie(lastMatch_, lastMatchedFrame_) = std::pair(pair.footageFrame, pair.runFrame);
    if (result_.firstDifference) return;
    if (excess_ == 0 && pair.mismatch.pixels != 0) suspect_ = pair;
    excess_ = std::max(excess_ + std::min(pair.mismatch.peak - judge_.tolerance(), kMostFromOneFrame), 0);
    // Scaling leaves some thin lines much brighter than others, and codecs do worst where they cross. Undoing
    // a gamma after scaling dims thin lines more than thick ones, which no fit follows.
    const double plain = (judgement.sameMovement() ? PictureJudge::kFaintToTolerance : 1.4) *
                         std::max(result_.view.levels.gamma, 1.0) * judge_.tolerance();
    constexpr double kForgiven = 0.125;  // of a plain picture, by one that is not
    plainPictures_ =
        excess_ == 0 ? 0 : std::max(plainPictures_ + (pair.mismatch.peak > plain ? 1 : -kForgiven), 0.0);
    if (excess_ < (exact_ ? 1 : kConvincingExcess)) return;
    // One that never rises well clear of the tolerance may be a codec's, or may not.
    if (!exact_ && plainPictures_ < 3) {
      faintPictures_ += judgement.matches() ? 0 : 1;
      excess_ = kConvincingExcess;
      return;
    }
    result_.firstDifference = suspect_;
    noteLimits();
  }

  void checkSmallThings(FramePair& pair) {
    const auto weigh = [&](Suspicion& suspicion, const Sighting& sighting) {
      if (!suspicion.add(sighting, pair) || result_.firstDifference) return;
      result_.firstDifference = suspicion.since();
      noteLimits();
    };
    if (const auto marker = compareMarkers(pair.footage, result_.view.levels, run_, pair.runFrame))
      weigh(strayMarker_, *marker);
    weigh(strayDots_, dots_.compare(pair.footage, run_, pair.runFrame, judge_.mask().hidden()));
  }

  // The footage has only a trace of the border that ours has, which was too little to find its picture by.
  bool borderIsWashedOut() const {
    constexpr int kFaintestTrace = 4;
    if (result_.view.hasBorder() || !result_.firstDifference) return false;
    const int theirs = lookAtBorder(result_.firstDifference->footage).contrast;
    return theirs >= kFaintestTrace && 3 * theirs < lookAtBorder(result_.firstDifference->ours).contrast;
  }

  Blindness blindness() const {
    constexpr double kLeastSharpness = 0.15;
    constexpr double kMostHidden = 0.15;
    constexpr int kMostFaintPictures = 10;
    if (exact_) return Blindness::None;
    if (result_.view.levels.sharpness() < kLeastSharpness || borderIsWashedOut())
      return Blindness::TooBlurred;
    // Another Qix is plain even in noise that hides the marker.
    if (result_.firstDifference)
      return noisy_ && 4 * otherMovement_ < sameMovement_ ? Blindness::TooNoisy : Blindness::None;
    if (strayMarker_.hasBeenTroubling() || strayDots_.hasBeenTroubling() ||
        faintPictures_ > kMostFaintPictures || 4 * result_.matchingFrames < 3 * result_.frames)
      return Blindness::TooNoisy;
    if (10 * blind_ > judged_)
      return noisy_ || judge_.tolerance() == judge_.neededTolerance() ? Blindness::TooNoisy
                                                                      : Blindness::ToleranceTooHigh;
    return result_.hiddenShare > kMostHidden ? Blindness::TooCovered : Blindness::None;
  }

  RunWindow run_;
  const RunIndex& index_;
  PictureJudge judge_;
  bool exact_;
  double step_;
  FootageComparison result_;
  bool skipping_ = false;
  std::vector<TimedPicture> timed_;
  int held_ = 0;
  std::optional<FramePair> suspect_;
  int excess_ = 0;
  DotCheck dots_;
  Suspicion strayMarker_{{.forgiven = 2, .troubling = 4, .convincing = 6}};
  Suspicion strayDots_{{.forgiven = 0.5, .troubling = 6, .convincing = 16}};
  int64_t lastMatch_ = -1;
  int64_t lastMatchedFrame_ = 0;  // of ours
  int64_t poorUntil_ = 0;
  bool noisy_ = false;
  // Counts of pictures.
  int64_t judged_ = 0;
  int64_t blind_ = 0;
  double plainPictures_ = 0;
  int64_t faintPictures_ = 0;
  int64_t sameMovement_ = 0;
  int64_t otherMovement_ = 0;
};

}  // namespace

TrackedFootage trackFootage(const Footage& footage, const RunSetup& setup, RunIndex& index,
                            const FootageStart& start, int tolerance, const PairObserver& observer) {
  const double step = kFrameRate / footage.rate();
  // MAME's AVI has a frame for each of the board's, until its rounded rate drops one after half an hour.
  constexpr int64_t kFramesBeforeAviDrops = 100'000;
  const bool frameForFrame =
      tolerance == 0 && std::abs(step - 1) < 1e-4 && footage.format().frames < kFramesBeforeAviDrops;
  // A video may have been through another frame rate before its own.
  const double jitter = frameForFrame ? 0.5 : std::clamp(step + 0.6, 1.5, 2.5);
  BestPath path(index, start.first, start.end, step);
  FootageTracker tracker(setup, index, start.view, tolerance, step);
  PictureStream pictures(footage, start.view);
  std::deque<FootagePicture> waiting;
  std::optional<int64_t> firstStart;
  int64_t footageFrame = footage.firstFrame();
  const auto judgeOldest = [&] {
    firstStart = firstStart.value_or(path.start());
    const auto pair =
        tracker.add(footageFrame++, waiting.front(), path.frameAgo(static_cast<int>(waiting.size()) - 1));
    if (pair && observer) observer(*pair);
    waiting.pop_front();
  };
  for (FootagePicture picture; pictures.next(picture);) {
    path.add(mayBeAnEdit(picture, tolerance == 0) ? std::nullopt : std::optional(Thumbnail(picture.image)),
             picture.repeat);
    waiting.push_back(picture);
    if (waiting.size() > BestPath::kMemory) judgeOldest();
  }
  while (!waiting.empty()) judgeOldest();
  TrackedFootage tracked{tracker.finish(footage.firstFrame(), jitter), std::nullopt};
  tracked.result.drifted = pictures.drifted();
  tracked.result.damage = pictures.damage();
  if (firstStart && std::abs(path.start() - *firstStart) > Slip::kLongest) tracked.betterStart = path.start();
  return tracked;
}

}  // namespace qixlab
