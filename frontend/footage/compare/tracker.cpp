#include "frontend/footage/compare/tracker.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "frontend/footage/compare/aligner.h"
#include "frontend/footage/compare/dot_check.h"
#include "frontend/footage/compare/marker_check.h"
#include "frontend/footage/read/picture_stream.h"
#include "frontend/mame/frames.h"

namespace qixlab {
namespace {

class FootageTracker {
 public:
  FootageTracker(const RunSetup& setup, const FootageStart& start, int tolerance, double step, double jitter)
      : run_(setup),
        judge_(tolerance, start.view.hasBorder()),
        aligner_(run_, judge_, start, step, jitter),
        exact_(tolerance == 0) {
    result_.view = start.view;
  }

  // Nothing for a frame that is not compared.
  std::optional<FramePair> add(int64_t footageFrame, double time, const FootagePicture& picture) {
    const double due = aligner_.due(time);
    if (!result_.last && due < -FootageAligner::kReach) return skip();
    if (!skipping_ && result_.last && (exact_ ? picture.image == result_.last->footage : picture.repeat)) {
      FramePair pair = *result_.last;
      pair.footageFrame = footageFrame;
      pair.runFrame = aligner_.hold(footageFrame, time);
      return count(std::move(pair), time);
    }
    const RunWindow::Frame footage(picture.image);
    const bool tooEarly = !result_.last && due < kFirstComparedFrame + 1;
    if (tooEarly || mayBeAnEdit(picture)) {
      const FootageAligner::Match match = aligner_.glance(footage, time);
      const bool oursHasField = lookAtBorder(run_[match.frame].picture).contrast > 0;
      if (!match.judgement.matches() && tooEarly) return std::nullopt;
      if (oursHasField && picture.showing == Showing::Other) return skip();
      if (!match.judgement.matches() && (oursHasField || !result_.last)) return skip();
    }
    skipping_ = false;
    if (picture.drifted) judge_.mask().letWander();

    FootageAligner::Match match = aligner_.align(footage, footageFrame, time);
    // Glow can bleach a flash until only our picture shows that it is one.
    if (!exact_ && !match.judgement.matches() && lookAtBorder(run_[match.frame].picture).flashesBeside({}))
      return skip();
    FramePair pair{footageFrame,
                   match.frame,
                   match.judgement.mismatch,
                   picture.image,
                   run_[match.frame].picture,
                   std::move(match.judgement.marks)};
    if (match.rejoined) rejoinedAt_ = judged_;
    if (match.judgement.matches()) forgetDifferenceSinceCut();
    if (excess_ == 0 && !result_.firstDifference) suspectIsAtEdit_ = match.unsettled;
    noteDifference(pair, match.judgement);
    if (!exact_ && (match.judgement.matches() || match.judgement.sameMovement())) checkSmallThings(pair);
    return count(std::move(pair), time);
  }

  FootageComparison finish() {
    if (result_.matchingFrames == 0 && !result_.firstDifference) result_.firstDifference = suspect_;
    aligner_.report(result_);
    std::erase_if(result_.edits, [&](const Slip& edit) { return edit.footageFrame > lastMatch_; });
    if (!result_.firstDifference) noteLimits();
    result_.blindness = blindness();
    return std::move(result_);
  }

 private:
  // Exact footage may show the board with no field, so there it takes a colour that the board has not got.
  bool mayBeAnEdit(const FootagePicture& picture) const {
    if (!exact_) return picture.showing != Showing::Field;
    const bool blank = std::ranges::max(picture.luma) == 0;
    return picture.strength < 1 &&
           (offPaletteShare(picture.image) > 0.01 || (blank && (skipping_ || !result_.last)));
  }

  std::optional<FramePair> skip() {
    skipping_ = true;
    aligner_.skip();
    ++result_.skippedFrames;
    return std::nullopt;
  }

  FramePair count(FramePair pair, double time) {
    if (!origin_) origin_ = static_cast<double>(pair.runFrame) - time;
    result_.add(pair, static_cast<double>(pair.runFrame) - time - *origin_);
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
    if (judgement.matches()) lastMatch_ = pair.footageFrame;
    if (result_.firstDifference) return;
    if (excess_ == 0 && pair.mismatch.pixels != 0) suspect_ = pair;
    excess_ = std::max(excess_ + std::min(pair.mismatch.peak - judge_.tolerance(), kMostFromOneFrame), 0);
    // Scaling leaves some thin lines much brighter than others, and codecs do worst where they cross. Undoing
    // a gamma after scaling dims thin lines more than thick ones, which no fit follows.
    const double plain = (judgement.sameMovement() ? PictureJudge::kFaintToTolerance : 1.4) *
                         std::max(result_.view.levels.gamma, 1.0) * judge_.tolerance();
    plainPictures_ = excess_ == 0 ? 0 : plainPictures_ + (pair.mismatch.peak > plain ? 1 : 0);
    if (excess_ < (exact_ ? 1 : kConvincingExcess)) return;
    // One that never rises well clear of the tolerance may be a codec's, or may not.
    if (!exact_ && plainPictures_ < 3) {
      faintPictures_ += judgement.matches() ? 0 : 1;
      excess_ = kConvincingExcess;
      return;
    }
    result_.firstDifference = suspect_;
    differsAtEdit_ = suspectIsAtEdit_;
    noteLimits();
  }

  void checkSmallThings(FramePair& pair) {
    const auto weigh = [&](Suspicion& suspicion, const Sighting& sighting) {
      if (!suspicion.add(sighting, pair) || result_.firstDifference) return;
      result_.firstDifference = suspicion.since();
      differsAtEdit_ = false;
      noteLimits();
    };
    if (const auto marker = compareMarkers(pair.footage, result_.view.levels, run_, pair.runFrame))
      weigh(strayMarker_, *marker);
    weigh(strayDots_, dots_.compare(pair.footage, run_, pair.runFrame, judge_.mask().hidden()));
  }

  // Other play can resemble a later frame too, so a cut is believed only once a picture after it matches.
  void forgetDifferenceSinceCut() {
    constexpr int kMostPoorPictures = 20;
    const std::optional<int64_t> rejoinedAt = std::exchange(rejoinedAt_, std::nullopt);
    if (!rejoinedAt || judged_ - *rejoinedAt > kMostPoorPictures) return;
    if (result_.firstDifference && result_.firstDifference->footageFrame > lastMatch_)
      result_.firstDifference.reset();
    excess_ = 0;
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
    if (result_.firstDifference && differsAtEdit_) return Blindness::LostAtEdit;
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
  PictureJudge judge_;
  FootageAligner aligner_;
  bool exact_;
  FootageComparison result_;
  bool skipping_ = false;
  std::optional<double> origin_;
  std::optional<FramePair> suspect_;
  int excess_ = 0;
  DotCheck dots_;
  Suspicion strayMarker_{{.forgiven = 2, .troubling = 4, .convincing = 6}};
  Suspicion strayDots_{{.forgiven = 0.5, .troubling = 6, .convincing = 16}};
  int64_t lastMatch_ = -1;
  std::optional<int64_t> rejoinedAt_;  // after how many judged pictures
  bool suspectIsAtEdit_ = false;
  bool differsAtEdit_ = false;
  bool noisy_ = false;
  // Counts of pictures.
  int64_t judged_ = 0;
  int64_t blind_ = 0;
  int64_t plainPictures_ = 0;
  int64_t faintPictures_ = 0;
  int64_t sameMovement_ = 0;
  int64_t otherMovement_ = 0;
};

}  // namespace

FootageComparison trackFootage(const Footage& footage, const RunSetup& setup, const FootageStart& start,
                               int tolerance, const PairObserver& observer) {
  const double step = kFrameRate / footage.rate();
  // MAME's AVI has a frame for each of the board's, until its rounded rate drops one after half an hour.
  constexpr int64_t kFramesBeforeAviDrops = 100'000;
  const bool frameForFrame =
      tolerance == 0 && std::abs(step - 1) < 1e-4 && footage.format().frames < kFramesBeforeAviDrops;
  // A video may have been through another frame rate before its own.
  FootageTracker tracker(setup, start, tolerance, step,
                         frameForFrame ? 0.5 : std::clamp(step + 0.6, 1.5, 2.5));
  PictureStream pictures(footage, start.view);
  FootagePicture picture;
  for (int64_t index = 0; pictures.next(picture); ++index) {
    const auto pair = tracker.add(footage.firstFrame() + index, static_cast<double>(index) * step, picture);
    if (pair && observer) observer(*pair);
  }
  FootageComparison result = tracker.finish();
  result.drifted = pictures.drifted();
  result.damage = pictures.damage();
  return result;
}

}  // namespace qixlab
