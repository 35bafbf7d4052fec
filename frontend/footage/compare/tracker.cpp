#include "frontend/footage/compare/tracker.h"

#include <cmath>
#include <numeric>

#include "frontend/footage/compare/best_path.h"
#include "frontend/footage/compare/pace.h"
#include "frontend/footage/read/picture_stream.h"
#include "frontend/mame/frames.h"

namespace qixlab {
namespace {

// Exact footage may show the board with no field, so there it takes a colour that the board has not got.
bool mayBeAnEdit(const FootagePicture& picture, bool exact) {
  return exact ? picture.strength < 1 && !hasBoardColours(picture.image) : picture.showing != Showing::Field;
}

// A page has no border to tell a fade by. Blur dims its brightest place, and other lettering changes its
// whole light, but a fade does both.
bool isFaded(const Plane& footage, const Plane& ours) {
  const auto light = [](const Plane& luma) { return std::accumulate(luma.begin(), luma.end(), 0); };
  return 8 * std::ranges::max(footage) < 7 * std::ranges::max(ours) && 8 * light(footage) < 7 * light(ours);
}

class FootageTracker {
 public:
  FootageTracker(const FootagePass& pass, const RunIndex& index, double step)
      : run_(pass.setup),
        index_(index),
        judge_(pass.tolerance, pass.view),
        exact_(pass.tolerance == 0),
        step_(step) {
    result_.view = pass.view;
  }

  // `rough` is its frame on the path. A codec spoils the pictures `byACut`. False if it is not compared.
  bool add(int64_t footageFrame, const FootagePicture& picture, int64_t rough, bool byACut) {
    const YccImage footage(picture.image);
    const int64_t frame = closestFrame(footage, rough);
    result_.drifted = picture.drifted;
    const bool tooEarly = !result_.last && frame <= kFirstComparedFrame;
    if (isLeftOut(picture, footage, frame, tooEarly)) {
      result_.skippedFrames += tooEarly ? 0 : 1;
      return false;
    }
    Judgement judgement = judge_.judge(footage, run_, frame);
    if (judgement.matches() || judgement.sameMovement.value_or(false)) noteTime(footageFrame, frame);
    if (judgement.sameMovement) movement_ += *judgement.sameMovement ? 1 : -kOtherMovementWeight;
    result_.add({footageFrame, frame, judgement.mismatch, picture.image, run_[frame].image,
                 std::move(judgement.marks)},
                step_);
    if (!result_.firstDifference && (exact_ || !byACut)) weigh(last());
    return true;
  }

  const FramePair& last() const { return result_.last.value(); }

  FootageComparison finish(int64_t firstFootageFrame, double jitter) {
    if (result_.matchingFrames == 0 && !result_.firstDifference) result_.firstDifference = suspect_;
    // Footage that ends frozen while our run goes on.
    if (held_ * step_ > Slip::kLongest && result_.last && !timed_.empty() &&
        timed_.back().last >= result_.last->runFrame)
      timed_.push_back({static_cast<int32_t>(result_.last->footageFrame), timed_.back().first,
                        timed_.back().last, held_ - 1});
    readPace(timed_, firstFootageFrame, step_, jitter, result_);
    std::erase_if(result_.edits, [&](const Slip& edit) {
      return result_.firstDifference && edit.footageFrame > result_.lastMatch;
    });
    result_.hiddenShare = judge_.mask().shareOfField();
    result_.blindness = exact_ ? Blindness::None : blindness();
    return std::move(result_);
  }

 private:
  static constexpr int kOtherMovementWeight = 4;

  // Thumbnails are too coarse to give the very frame.
  int64_t closestFrame(const YccImage& footage, int64_t rough) {
    constexpr int kUsualError = 6;  // frames; it may be twice that where the video starts to pause
    run_.cover(rough - 2 * kUsualError - PictureJudge::kLatelyFrames, rough + 2 * kUsualError + 1);
    const auto closestWithin = [&](int reach) {
      auto best = std::tuple(INT64_MAX, rough, rough);
      for (int64_t frame = std::max<int64_t>(rough - reach, 0); frame <= rough + reach; ++frame)
        best = std::min(best, std::tuple(footage.distanceTo(run_[frame], exact_, judge_.mask().hidden()),
                                         std::abs(frame - rough), frame));
      return std::get<2>(best);
    };
    const int64_t frame = closestWithin(kUsualError);
    return std::abs(frame - rough) < kUsualError ? frame : closestWithin(2 * kUsualError);
  }

  // A fade, a title card or a flash, whose colours a video bleaches, counts only if it matches.
  bool isLeftOut(const FootagePicture& picture, const YccImage& footage, int64_t frame, bool tooEarly) const {
    const BorderLook ours = lookAtBorder(run_[frame].image);
    const bool blankLeader = !result_.last && std::ranges::max(picture.luma) == 0;
    const bool flash = !exact_ && ours.contrast > 0 && ours.flashesBeside({});
    if (!tooEarly && !blankLeader && !flash && !mayBeAnEdit(picture, exact_)) return false;
    constexpr double kFaintestBorder = 0.1;
    if ((ours.contrast > 0 || picture.strength > kFaintestBorder) && picture.showing == Showing::Other)
      return true;
    // A page of ours that has no border can differ too, if the camera has not moved and the footage has
    // begun.
    const bool onAPage = ours.contrast <= 0 && !timed_.empty() && !picture.drifted &&
                         (exact_ || !isFaded(footage.soft[0], run_[frame].soft[0]));
    return !onAPage && !PictureJudge(judge_).judge(footage, run_, frame).matches();
  }

  void noteTime(int64_t footageFrame, int64_t frame) {
    TimedPicture one{static_cast<int32_t>(footageFrame), static_cast<int32_t>(frame),
                     static_cast<int32_t>(frame), held_};
    const bool again = !timed_.empty() && frame <= timed_.back().last && frame >= timed_.back().first - 2;
    held_ += again ? 1 : 0;
    if (again || !index_.tellsTime(frame)) return;
    const auto looksTheSame = [&](int64_t other) {
      return run_.has(other) && run_[other].image == run_[frame].image;
    };
    while (looksTheSame(one.first - 1)) --one.first;
    while (looksTheSame(one.last + 1)) ++one.last;
    timed_.push_back(one);
    held_ = 0;
  }

  // Compression spoils a picture or two, but a different game stays different. So the excess over the
  // tolerance has to add up. To be more than a doubt, it must clear it by more the noisier the footage is.
  void weigh(const FramePair& pair) {
    result_.tolerance = judge_.tolerance();
    result_.highestUsefulTolerance = judge_.highestUsefulTolerance();
    noisy_ = judge_.neededTolerance() > result_.highestUsefulTolerance;
    blind_ += result_.tolerance > result_.highestUsefulTolerance ? 1 : 0;
    if (pair.mismatch.pixels != 0 && faintExcess_ == 0) suspect_ = pair;
    const double peak = 1.0 * pair.mismatch.peak / std::max(result_.tolerance, 1);
    const auto lasts = [&](double& excess, double multiple) {
      constexpr double kConvincingPictures = 4;
      excess = std::max(excess + std::min(peak - multiple, 1.0), 0.0);
      return excess >= kConvincingPictures;
    };
    troubled_ = lasts(faintExcess_, 1) || troubled_;
    if (exact_ ? peak > 0
               : lasts(plainExcess_,
                       1 + std::min(1.0 * result_.tolerance / result_.highestUsefulTolerance, 1.0)))
      result_.firstDifference = suspect_;
  }

  // The footage has only a trace of a border, which was too little to find its picture by.
  bool borderIsWashedOut() const {
    constexpr int kFaintestTrace = 4;
    if (result_.view.hasBorder() || !result_.firstDifference) return false;
    const int theirs = lookAtBorder(result_.firstDifference->footage).contrast;
    return theirs >= kFaintestTrace && theirs < 255 / 3;
  }

  Blindness blindness() const {
    constexpr double kMostHidden = 0.15;
    if (result_.view.levels.tooBlurred() || borderIsWashedOut()) return Blindness::TooBlurred;
    // Another Qix is plain even in noise that hides the marker.
    if (result_.firstDifference) return noisy_ && movement_ > 0 ? Blindness::TooNoisy : Blindness::None;
    if (troubled_ || 4 * result_.matchingFrames < 3 * result_.frames) return Blindness::TooNoisy;
    if (10 * blind_ > result_.frames)
      return judge_.tolerance() == judge_.neededTolerance() || noisy_ ? Blindness::TooNoisy
                                                                      : Blindness::ToleranceTooHigh;
    return result_.hiddenShare > kMostHidden ? Blindness::TooCovered : Blindness::None;
  }

  RunWindow run_;
  const RunIndex& index_;
  PictureJudge judge_;
  bool exact_;
  double step_;
  FootageComparison result_;
  std::vector<TimedPicture> timed_;
  int held_ = 0;
  double faintExcess_ = 0;
  double plainExcess_ = 0;
  std::optional<FramePair> suspect_;  // the first picture of the faint excess
  bool troubled_ = false;             // by one that lasted
  bool noisy_ = false;
  int64_t blind_ = 0;     // pictures in which a marker out of place would have passed
  int64_t movement_ = 0;  // pictures with the same, against those with other
};

}  // namespace

FootageComparison trackFootage(const Footage& footage, const FootagePass& pass, RunIndex& index,
                               const PairObserver& observer) {
  constexpr int kPoorPictures = 8;                    // either side of a cut
  constexpr int64_t kFramesBeforeAviDrops = 100'000;  // MAME's has each of the board's, but a rounded rate
  const double step = kFrameRate / footage.rate();
  BestPath path(index, pass.first, pass.end, step);
  FootageTracker tracker(pass, index, step);
  PictureStream pictures(footage, pass.view);
  std::deque<FootagePicture> waiting;
  std::optional<int64_t> firstStart;
  int64_t footageFrame = footage.firstFrame();
  int64_t poorUntil = 0;
  const auto judgeOldest = [&] {
    firstStart = firstStart.value_or(path.start());
    const int ago = static_cast<int>(waiting.size()) - 1;
    const int64_t rough = path.frameAgo(ago);
    if (path.frameAgo(std::max(ago - kPoorPictures, 0)) - rough >
        std::llround(kPoorPictures * step) + Slip::kLongest)
      poorUntil = footageFrame + kPoorPictures;
    if (tracker.add(footageFrame, waiting.front(), rough, footageFrame < poorUntil) && observer)
      observer(tracker.last());
    ++footageFrame;
    waiting.pop_front();
  };
  while (pictures.next(waiting.emplace_back())) {
    const FootagePicture& picture = waiting.back();
    path.add(Thumbnail::ofUpright(picture.luma, pass.view.levels.lineLight()),
             picture.showing != Showing::Flash && mayBeAnEdit(picture, pass.tolerance == 0), picture.repeat);
    if (waiting.size() > BestPath::kMemory) judgeOldest();
  }
  for (waiting.pop_back(); !waiting.empty();) judgeOldest();

  const bool frameForFrame =
      pass.tolerance == 0 && std::abs(step - 1) < 1e-4 && footage.format().frames < kFramesBeforeAviDrops;
  // A video may have been through another frame rate before its own.
  FootageComparison result =
      tracker.finish(footage.firstFrame(), frameForFrame ? 0.5 : std::clamp(step + 0.6, 1.5, 2.5));
  result.damage = pictures.damage();
  if (firstStart && std::abs(path.start() - *firstStart) > Slip::kLongest) result.betterStart = path.start();
  return result;
}

}  // namespace qixlab
