#include "frontend/footage/compare/aligner.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <tuple>
#include <utility>

#include "core/board/timing.h"
#include "frontend/system/progress.h"

namespace qixlab {
namespace {

constexpr int kJudgedBack = 14;  // frames before its own that the judge looks at
constexpr auto kLongestCut = static_cast<int64_t>(120 * kFrameRate);

void amendLastEdit(std::vector<Slip>& edits, const Slip& slip) {
  edits.back().frames += slip.frames;
  edits.back().runFrame += slip.frames;
}

}  // namespace

FootageAligner::FootageAligner(RunWindow& run, PictureJudge& judge, const FootageStart& start, double step,
                               double jitter)
    : run_(run), judge_(judge), pace_(start, jitter), step_(step * start.speed) {}

int FootageAligner::detailsApartInSight(const Sketch& a, const Sketch& b) const {
  Sketch::Cells inSight;
  std::ranges::transform(judge_.mask().hidden(), inSight.begin(), std::logical_not{});
  return detailsApart(a, b, inSight);
}

int64_t FootageAligner::closestTo(const RunWindow::Frame& footage, double frame, double slack) {
  const int64_t first = std::max<int64_t>(std::llround(std::ceil(frame - slack)), 0);
  const int64_t last = std::max<int64_t>(first, std::llround(std::floor(frame + slack)));
  run_.cover(std::max(first, last - RunWindow::kFrames / 2), last + 3);
  const auto rank = [&](int64_t other) {
    // Sketches can be equal where the pictures are not.
    const bool equal = judge_.tolerance() == 0 && run_[other].picture == footage.picture;
    return std::tuple(!equal, sketchDistance(footage.sketch, run_[other].sketch),
                      std::abs(static_cast<double>(other) - frame));
  };
  int64_t best = run_.nearest(first);
  auto bestRank = rank(best);
  for (int64_t other = best + 1; other <= last; ++other) {
    if (const auto its = rank(other); its < bestRank) std::tie(best, bestRank) = std::pair(other, its);
  }
  return best;
}

bool FootageAligner::fits(const RunWindow::Frame& footage, int64_t frame) const {
  const Judgement judgement = judge_.judge(footage, run_, frame);
  return judgement.matches() || (judgement.sameMovement() &&
                                 detailsApartInSight(footage.sketch, run_[frame].sketch) <= apartWhenRight());
}

// Where the footage has fallen far behind or is far ahead, it probably goes on from where it was. But the
// last picture may only have been followed by a flash, or by a still moment.
std::optional<int64_t> FootageAligner::goOnFromLast(const RunWindow::Frame& footage, double due,
                                                    double slack) {
  if (!last_) return std::nullopt;
  const double behind = due - step_ - static_cast<double>(*last_);
  if (std::abs(behind) <= kReach / 2.0) return std::nullopt;
  const int64_t next = closestTo(footage, static_cast<double>(*last_) + step_, step_ + 2 * pace_.jitter());
  if (!fits(footage, next)) return std::nullopt;
  const bool inWindow = behind > 0 && behind + slack < RunWindow::kFrames / 2.0;
  if (inWindow && judge_.judge(footage, run_, closestTo(footage, due, slack)).matches()) return std::nullopt;
  return next;
}

// A frame or two from the right one, most of the Qix is in place already.
std::optional<int64_t> FootageAligner::searchAhead(const RunWindow::Frame& footage, int apartWhenWrong) {
  constexpr int kStride = 5;
  constexpr double kSurelyPresent = 0.6;
  constexpr int kAlikeFrames = 6;
  constexpr int kLingeringFrames = 240;
  const int near = std::max((usualDetailsApart_ + apartWhenWrong) / 2, apartWhenRight());
  Progress progress("looking past a cut, frame", kLongestCut);
  std::optional<int64_t> best;
  int fewestPixels = std::numeric_limits<int>::max();
  int64_t end = lastSure_ + kLongestCut;
  for (int64_t frame = lastSure_; frame < end; frame += kStride) {
    progress.update(frame - lastSure_);
    run_.cover(frame, frame);
    if (run_.unchanged(frame - kStride, frame) && frame - kStride > lastSure_) continue;
    if (detailsApartInSight(footage.sketch, run_[frame].sketch) > near) continue;
    const int64_t closest =
        closestTo(footage, std::floor(static_cast<double>(frame) + kAlikeFrames / 2.0), kAlikeFrames);
    const Judgement judgement = judge_.judge(footage, run_, closest);
    if (judgement.matches()) return closest;
    if (judgement.presence.value_or(0) <= kSurelyPresent || judgement.mismatch.pixels >= fewestPixels)
      continue;
    // A Qix that lingers in one place is much alike for a while, so a better frame may follow.
    std::tie(best, fewestPixels) = std::pair(closest, judgement.mismatch.pixels);
    end = std::min(lastSure_ + kLongestCut, frame + kLingeringFrames);
  }
  return best;
}

// Play parts a little at a time, but a cut changes all at once. Its first pictures may be too poor to place,
// so it is looked for twice.
std::optional<int64_t> FootageAligner::rejoinAfterCut(const RunWindow::Frame& footage, int64_t due,
                                                      const Judgement& judgement) {
  constexpr int kSecondTry = 12;
  constexpr int kSuddenPixels = 600;
  const int apart = detailsApartInSight(footage.sketch, run_[due].sketch);
  // Details miss a cut in shaky footage, and a Qix that is still nearby passes for the same one.
  const bool sudden = judgement.mismatch.pixels > kSuddenPixels && (astrayFor_ <= 2 || lostFor_ > 0);
  if (!sudden && (judgement.sameMovement() || apart <= apartWhenRight())) return std::nullopt;
  const bool jumped = sudden || !previous_ ||
                      2 * detailsApartInSight(footage.sketch, *previous_) > apart - usualDetailsApart_;
  if (lostFor_ == 0 && (!jumped || astrayFor_ > kSecondTry)) return std::nullopt;
  const int lostFor = lostFor_++;
  return lostFor == 0 || lostFor == kSecondTry ? searchAhead(footage, apart) : std::nullopt;
}

// An edit that lands on a still picture, or on one that comes again, may have landed on any showing of it.
// That comes out only when it moves on.
std::optional<int64_t> FootageAligner::searchBeyondEdit(const RunWindow::Frame& footage) {
  constexpr int kMostChanges = 256;
  uint32_t least = std::numeric_limits<uint32_t>::max();
  std::optional<int64_t> found;
  run_.cover(lastSure_, lastSure_);
  for (int64_t frame = lastSure_ + 1, changes = 0; changes < kMostChanges && frame < lastSure_ + kLongestCut;
       ++frame) {
    run_.cover(frame - 1, frame + 1);
    if (run_.unchanged(frame - 1, frame)) continue;
    ++changes;
    const uint32_t distance = sketchDistance(footage.sketch, run_[frame].sketch);
    if (distance >= least) continue;
    least = distance;
    found = isFaint(judge_.judge(footage, run_, frame)) ? std::optional(frame) : std::nullopt;
  }
  return found;
}

bool FootageAligner::isFaint(const Judgement& judgement) const {
  return judgement.mismatch.peak <= PictureJudge::kFaintToTolerance * judge_.tolerance();
}

// Where an edit has landed is certain only after some pictures that move.
void FootageAligner::settle(int64_t frame, double time) {
  constexpr int kMovingPictures = 6;
  constexpr int kSearches = 3;
  if (last_ && std::abs(static_cast<double>(frame) - due(time)) > kReach) {
    unsettledFor_ = kMovingPictures;
    searchesLeft_ = kSearches;
  } else if (unsettledFor_ > 0 && last_ && !run_.unchanged(*last_, frame) && --unsettledFor_ == 0) {
    lastEditIsUnsettled_ = false;
  }
}

FootageAligner::Match FootageAligner::glance(const RunWindow::Frame& footage, double time) {
  // A long title card must not carry the window past the frame at which the game may go on.
  const double frame = last_ ? std::min(due(time), static_cast<double>(*last_ + kReach)) : due(time);
  const int64_t closest = closestTo(footage, frame, pace_.slack(time));
  return {closest, judge_.judge(footage, run_, closest)};
}

FootageAligner::Match FootageAligner::align(const RunWindow::Frame& footage, int64_t footageFrame,
                                            double time) {
  const double due = this->due(time);
  const double slack = pace_.slack(time);
  std::optional<int64_t> found = goOnFromLast(footage, due, slack);
  bool rejoined = false;
  if (!found) {
    const int64_t onTime = closestTo(footage, due, slack);
    found = onTime;
    if (detailsApartInSight(footage.sketch, run_[onTime].sketch) > usualDetailsApart_ + 10 ||
        unmatchedFor_ > 0 || judge_.tolerance() == 0) {
      const Judgement judgement = judge_.judge(footage, run_, onTime);
      const int64_t near = judgement.matches() ? onTime : closestTo(footage, due, kReach);
      if (judgement.matches() || fits(footage, near)) {
        found = near;
        lostFor_ = 0;
      } else if (last_) {
        const std::optional<int64_t> ahead = rejoinAfterCut(footage, onTime, judgement);
        rejoined = ahead.has_value();
        found = ahead.value_or(onTime);
      }
    }
  }

  const auto coverForJudge = [&](int64_t frame) {
    run_.cover(run_.oldest() > frame - 2 ? frame - kJudgedBack : frame, frame + 3);
  };
  coverForJudge(*found);
  const bool unsettled = unsettledFor_ > 0;
  if (unsettled && searchesLeft_ > 0 && !isFaint(judge_.judge(footage, run_, *found))) {
    --searchesLeft_;
    const std::optional<int64_t> beyond = searchBeyondEdit(footage);
    rejoined = rejoined || beyond;
    found = beyond.value_or(*found);
    coverForJudge(*found);
  }

  const int64_t frame = *found;
  const Judgement judgement = judge_.learnAndJudge(footage, run_, frame);
  if (judgement.matches()) settle(frame, time);
  if (judgement.matches() || judgement.sameMovement()) {
    if (std::abs(static_cast<double>(frame) - pace_.due(time)) <= slack) {
      keepTime(frame, time);
    } else {
      noteSlip(footageFrame, frame, time);
    }
  }
  if (judgement.matches()) {
    const int apart = detailsApartInSight(footage.sketch, run_[frame].sketch);
    usualDetailsApart_ = std::max(apart, usualDetailsApart_ - 1);
    lostFor_ = 0;
    lastSure_ = frame;
  }
  unmatchedFor_ = judgement.matches() ? 0 : unmatchedFor_ + 1;
  astrayFor_ = judgement.matches() || (judgement.onLines && isFaint(judgement)) ? 0 : astrayFor_ + 1;
  previous_ = footage.sketch;
  last_ = frame;
  return {frame, judgement, rejoined, unsettled};
}

int64_t FootageAligner::hold(int64_t footageFrame, double time) {
  const int64_t shown = last_.value_or(0);
  const int64_t due = std::llround(this->due(time));
  if (due <= shown) return shown;
  if (due - shown < kReach) {
    run_.cover(shown, due);
    if (run_.unchanged(shown, due)) {
      last_ = due;
      return due;
    }
  }
  heldFrom_ = heldFrom_.value_or(footageFrame);
  ++heldPictures_;
  return shown;
}

// A picture that stands still says little of the time.
void FootageAligner::keepTime(int64_t frame, double time) {
  constexpr int kMostAlike = 3;
  const auto alike = [&](int64_t direction) {
    int count = 0;
    while (count < kMostAlike && run_.unchanged(frame, frame + direction * (count + 1))) ++count;
    return count;
  };
  const int before = alike(-1);
  const int after = alike(1);
  if (before + after < kMostAlike) pace_.add(time, static_cast<double>(frame) + (after - before) / 2.0);
  slipping_ = 0;
  heldFrom_.reset();
  heldPictures_ = 0;
}

// A screen recorder shows frames early or late now and then, so in lossy footage a slip has to last.
void FootageAligner::noteSlip(int64_t footageFrame, int64_t frame, double time) {
  constexpr int kLossySlipPictures = 10;
  constexpr int kShortestPause = 5;
  const auto frames = static_cast<int>(std::lround(static_cast<double>(frame) - pace_.due(time)));
  if (slipping_ == 0) {
    slip_ = {heldFrom_.value_or(footageFrame), frame, frames};
    slipAmendsEdit_ = lastEditIsUnsettled_;
  }
  // One that is still growing is a pause that noise has kept from looking like a repeat.
  if (std::abs(frames - slip_.frames) > 2 * pace_.jitter() || (frame == last_ && judge_.tolerance() != 0)) {
    slipping_ = 0;
    slip_.runFrame += std::max(frames - slip_.frames, 0);
    slip_.frames = frames;
  }
  ++slipping_;
  if (judge_.tolerance() != 0 && slipping_ < kLossySlipPictures) return;
  slip_.frames = (slip_.frames + frames) / 2;
  const bool paused = -frames >= kShortestPause && heldPictures_ * step_ >= -frames * 0.7;
  std::vector<Slip>& list = std::abs(frames) > kReach || paused ? edits_ : slips_;
  if (slipAmendsEdit_) {
    amendLastEdit(edits_, slip_);
  } else if (list.size() < FootageComparison::kListedSlips) {
    list.push_back(slip_);
    lastEditIsUnsettled_ = &list == &edits_ && unsettledFor_ > 0;
  }
  pace_.slip(time, static_cast<double>(frame));
  slipping_ = 0;
  heldFrom_.reset();
  heldPictures_ = 0;
}

void FootageAligner::report(FootageComparison& result) const {
  pace_.report(result);
  result.slips = slips_;
  result.edits = edits_;
  if (slipping_ == 0) return;
  if (slipAmendsEdit_) return amendLastEdit(result.edits, slip_);
  if (std::abs(slip_.frames) > kReach) result.edits.push_back(slip_);
}

}  // namespace qixlab
