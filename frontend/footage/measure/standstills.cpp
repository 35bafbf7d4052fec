#include "frontend/footage/measure/standstills.h"

#include <algorithm>
#include <cmath>

#include "frontend/footage/read/colour.h"

namespace qixlab {
namespace {

// How long the game holds the marker after the last sign of a fill.
struct Hold {
  double atMost = kGame.longestFill;
  bool often = false;  // the marker waits just that long, which is beyond a player's reaction
  bool always = false;
};

// Takes the delays from that sign until the marker moved.
Hold holdAmong(const std::vector<double>& delays, double doubt) {
  constexpr double kLongestReaction = 10;
  if (delays.empty()) return {};
  const double least = std::ranges::min(delays);
  const auto alike = std::ranges::count_if(delays, [&](double delay) { return delay < least + 1.5 * doubt; });
  const bool often = least > kLongestReaction && alike >= 2 && 3 * alike >= std::ssize(delays);
  return {least, often, often && alike > 2 && alike == std::ssize(delays)};
}

// Which of the clues' resumptions ends a standstill in this game: the first that nearly every fill stops.
std::optional<size_t> whatStops(const std::vector<CaptureClues>& clues) {
  for (size_t which = 0; which < 2; ++which) {
    int stopped = 0;
    int wentOn = 0;
    for (const CaptureClues& one : clues) {
      if (const std::optional<Resumption>& resumed = one.resumed[which]; resumed && resumed->hadStopped)
        ++(*resumed->hadStopped ? stopped : wentOn);
    }
    if (stopped > 3 * wentOn) return which;
  }
  return std::nullopt;
}

// A video that pauses at a capture looks just like a fill that is slow to choose its side. Only the other
// captures can tell that it is the game's habit.
void doubtLoneStandstills(std::vector<MeasuredCapture>& captures, const std::vector<CaptureClues>& clues) {
  constexpr double kShortestPause = 25;
  constexpr double kAlike = 3;
  std::vector<double> frozen;
  for (const MeasuredCapture& capture : captures) {
    const std::optional<Estimate>& still = capture.still.estimate;
    frozen.push_back(still ? still->value - capture.paint.estimate.value_or(Estimate{}).value : 0);
  }
  for (size_t i = 0; i < captures.size(); ++i) {
    const auto alike = [&](double frames) { return kAlike * frames >= frozen[i]; };
    std::optional<Estimate>& still = captures[i].still.estimate;
    if (!still || frozen[i] < kShortestPause || std::ranges::count_if(frozen, alike) > 1) continue;
    still->upperBound = true;
    captures[i].time = clues[i].painted;  // the pause may have come just before the line closed
  }
}

bool isLike(VideoPoint tint, VideoPoint other) {
  constexpr double kSameHue = 0.95;  // a cosine
  return tint.x * other.x + tint.y * other.y > kSameHue * tint.length() * other.length();
}

VideoPoint tintOf(uint32_t colour) { return {1.0 * toYcc(colour).blue, 1.0 * toYcc(colour).red}; }

}  // namespace

// The marker is free at some time between the last sign of the fill and its next move. That sign is the end
// of the paint, or the enemies' moving again in a game that stops them.
void settleStandstills(std::vector<MeasuredCapture>& captures, const std::vector<CaptureClues>& clues) {
  const std::optional<size_t> stops = whatStops(clues);
  const auto resumed = [&](const CaptureClues& one) { return stops ? one.resumed[*stops] : std::nullopt; };
  std::vector<double> sincePaint;
  std::vector<double> sinceResuming;
  double doubt = 0;
  for (const CaptureClues& one : clues) {
    doubt = std::max(doubt, one.doubt);
    if (!one.closed || !one.left) continue;
    if (!one.narrow) sincePaint.push_back(*one.left - one.painted);
    if (const auto sign = resumed(one)) sinceResuming.push_back(*one.left - sign->time);
  }
  const Hold afterPaint = holdAmong(sincePaint, doubt);
  const Hold afterResuming = holdAmong(sinceResuming, doubt);

  for (size_t i = 0; i < captures.size(); ++i) {
    const CaptureClues& one = clues[i];
    if (!one.closed || captures[i].split) continue;
    const Resumption sign = resumed(one).value_or(Resumption{one.painted, 0, {}});
    const Hold& hold = resumed(one) ? afterResuming : afterPaint;
    const auto until = [&](double end, double more) {
      return Estimate::ofSpan(std::max(end - *one.closed - 1, 0.0), one.doubt + more);
    };
    std::optional<Estimate>& still = captures[i].still.estimate;
    if (resumed(one) && !hold.always) {
      still = until(sign.time, sign.doubt);
      // The paint of a strip may be dated late, and play with it.
      still->upperBound = still->upperBound || !sign.hadStopped.value_or(!one.narrow);
    } else if (one.left && !hold.often && *one.left <= sign.time + one.doubt + 1) {
      const double slack = std::max(*one.left - sign.time - 1, 0.0) / 2;
      still = until(*one.left - slack, slack);
    } else if (one.left) {
      // The player may have waited, so there is only a limit.
      const double limit =
          one.narrow ? *one.left : std::min(sign.time + std::max(hold.atMost, 1.0), *one.left);
      const double likeliest = hold.often ? limit : sign.time + 1;
      still = until(likeliest, limit - likeliest);
      still->upperBound = true;
    }
    if (one.narrow && still) captures[i].paint = {Estimate{still->value, still->uncertainty, true}};
  }
  doubtLoneStandstills(captures, clues);
}

// A line is slow if the marker never went fast on it. Areas of one screen and one colour are of one kind, so
// they vote together, and the original's colours have a vote too.
void settleKinds(std::vector<MeasuredCapture>& captures, const std::vector<CaptureClues>& clues,
                 const PlayFigures& figures) {
  const double fast =
      figures.fastSpeed.estimate.value_or(figures.wallSpeed.estimate.value_or(Estimate{kGame.fastSpeed}))
          .value;
  const auto slowByPace = [&](const CaptureClues& one) {
    return !one.pace ? 0 : *one.pace < kGame.slowToFast * fast ? 1 : -1;
  };
  for (size_t i = 0; i < captures.size(); ++i) {
    const CaptureClues& one = clues[i];
    // Codecs smear the colour of old paint over a strip beside it.
    const double colourVotes = one.narrow ? 0.5 : 1.5;
    double votes = slowByPace(one) + (isLike(one.tint, tintOf(kGame.slowFill))   ? colourVotes
                                      : isLike(one.tint, tintOf(kGame.fastFill)) ? -colourVotes
                                                                                 : 0);
    for (size_t other = 0; other < captures.size() && (!one.narrow || !one.pace); ++other) {
      if (other != i && captures[other].screen == captures[i].screen && !clues[other].narrow)
        votes += (isLike(one.tint, clues[other].tint) ? 0.9 : one.pace ? 0 : -0.1) * slowByPace(clues[other]);
    }
    captures[i].capture.slow = votes > 0;
  }
}

}  // namespace qixlab
