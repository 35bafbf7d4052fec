#include "frontend/footage/compare/comparison.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace qixlab {

void FootageComparison::add(FramePair latest, double step) {
  const FramePair& pair = last.emplace(std::move(latest));
  if (frames++ == 0) std::tie(firstFootageFrame, startFrame) = std::pair(pair.footageFrame, pair.runFrame);
  endFrame = pair.runFrame;
  course.push_back({pair.mismatch.peak, static_cast<float>(endFrame - startFrame -
                                                           (pair.footageFrame - firstFootageFrame) * step)});
  if (pair.mismatch.pixels != 0) {
    matchingSince = pair.footageFrame + 1;
    return;
  }
  ++matchingFrames;
  lastMatch = pair.footageFrame;
  if (!firstDifference && (!noisiestMatch || pair.mismatch.peak > noisiestMatch->mismatch.peak))
    noisiestMatch = pair;
}

bool FootageComparison::offSpeed() const {
  return speed && std::abs(*speed - 1) > std::max(kSpeedTolerance, speedError);
}

FootageVerdict FootageComparison::verdict() const {
  if (blindness != Blindness::None) return FootageVerdict::CannotTell;
  return firstDifference || !slips.empty() || offSpeed() ? FootageVerdict::Differs : FootageVerdict::Same;
}

}  // namespace qixlab
