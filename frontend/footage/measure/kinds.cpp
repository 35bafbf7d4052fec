#include "frontend/footage/measure/found_capture.h"

namespace qixlab {

// A line is slow if the marker never went fast on it. Areas of one screen and one colour are of one kind, so
// they vote together, and the original's colours have a vote too.
void settleKinds(std::vector<FoundCapture>& captures, const PlayFigures& figures) {
  constexpr double kSameHue = 0.95;  // a cosine
  const double fast =
      figures.fastSpeed.estimate.value_or(figures.wallSpeed.estimate.value_or(Estimate{kGame.fastSpeed}))
          .value;
  const auto slowByPace = [&](const FoundCapture& one) {
    return !one.pace ? 0 : *one.pace < kGame.slowToFast * fast ? 1 : -1;
  };
  const auto tintOf = [](uint32_t colour) { return exactly({toYcc(colour).blue, toYcc(colour).red}); };
  for (FoundCapture& one : captures) {
    const auto isLike = [&](VideoPoint tint) {
      return dot(one.painting.tint, tint) > kSameHue * one.painting.tint.length() * tint.length();
    };
    // Codecs smear the colour of old paint over a strip beside it.
    const double colourVotes = one.painting.narrow ? 0.5 : 1.5;
    double votes = slowByPace(one) + (isLike(tintOf(kGame.slowFill))   ? colourVotes
                                      : isLike(tintOf(kGame.fastFill)) ? -colourVotes
                                                                       : 0);
    for (const FoundCapture& other : captures) {
      if (&other != &one && other.screen == one.screen && !other.painting.narrow &&
          (!one.painting.narrow || !one.pace))
        votes += (isLike(other.painting.tint) ? 0.9 : one.pace ? 0 : -0.1) * slowByPace(other);
    }
    one.capture.slow = votes > 0;
  }
}

}  // namespace qixlab
