#include "frontend/footage/compare/pace.h"

#include <algorithm>
#include <cmath>

#include "frontend/footage/read/statistics.h"

namespace qixlab {

// The pictures lie along straight lines of one slope, and each step from one line to the next is a slip or an
// edit.
void readPace(const std::vector<TimedPicture>& pictures, int64_t firstFootageFrame, double step,
              double jitter, FootageComparison& result) {
  constexpr double kRoughLeverage = 500;  // what the rough speed is worth, against the fit's
  constexpr int kShortestPause = 5;
  // A screen recorder shows frames early or late now and then, so in lossy footage a step has to last.
  const size_t lasting = result.tolerance == 0 ? 1 : 10;
  const auto timeOf = [&](const TimedPicture& one) {
    return static_cast<double>(one.footageFrame - firstFootageFrame) * step;
  };
  const auto frameOf = [](const TimedPicture& one) { return (one.first + one.last) / 2.0; };
  std::vector<double> slopes;
  const size_t apart = std::clamp<size_t>(pictures.size() / 6, 1, 30);
  for (size_t i = apart; i < pictures.size(); ++i) {
    slopes.push_back((frameOf(pictures[i]) - frameOf(pictures[i - apart])) /
                     (timeOf(pictures[i]) - timeOf(pictures[i - apart])));
  }
  const double roughSpeed = slopes.size() < lasting ? 1 : median(slopes);

  LineFit fit;
  const auto due = [&](double time) {
    const double speed = (fit.slope() * fit.xx + roughSpeed * kRoughLeverage) / (fit.xx + kRoughLeverage);
    return fit.mean.y + speed * (time - fit.mean.x);
  };
  const auto lead = [&](const TimedPicture& one) {
    return std::clamp<double>(due(timeOf(one)), one.first, one.last) - due(timeOf(one));
  };
  std::vector<std::pair<Slip, int>> steps;  // each with the pictures held before it
  for (size_t i = 0; i < pictures.size(); ++i) {
    const TimedPicture& one = pictures[i];
    const double time = timeOf(one);
    const double slack = jitter + 1.5 * std::sqrt(1 / std::max(fit.stretchPoints, 1.0) +
                                                  std::pow(time - fit.mean.x, 2) / (fit.xx + kRoughLeverage));
    if (i > 0 && std::abs(lead(one)) > slack) {
      std::vector<double> leads;
      for (size_t next = i; next < std::min(i + lasting, pictures.size()); ++next)
        leads.push_back(lead(pictures[next]));
      const double usual = median(leads);
      const bool lasts = leads.size() == lasting &&
                         std::min(std::abs(quantile(leads, 0.1)), std::abs(quantile(leads, 0.8))) > slack;
      if (std::abs(lead(one) - usual) > 2 * jitter || !(lasts || std::abs(usual) > Slip::kLongest)) continue;
      const auto frames = static_cast<int>(std::lround(usual));
      // A line of a few pictures was only on the way to this one.
      if (fit.stretchPoints >= static_cast<double>(lasting)) {
        steps.emplace_back(Slip{one.footageFrame - (frames < 0 ? one.held : 0), one.first, frames}, one.held);
      } else if (!steps.empty()) {
        steps.back().first.frames += frames;
        steps.back().second += one.held;
      }
      fit.stretchPoints = 0;
    }
    fit.add(time, frameOf(one));
    if (steps.empty()) result.startFrame = std::llround(due(0));
  }

  for (const auto& [slip, held] : steps) {
    const bool paused = -slip.frames >= kShortestPause && held * step >= -0.7 * slip.frames;
    std::vector<Slip>& list = paused || std::abs(slip.frames) > Slip::kLongest ? result.edits : result.slips;
    if (std::abs(slip.frames) > jitter && list.size() < FootageComparison::kListedSlips) list.push_back(slip);
  }
  constexpr int kLeastPoints = 10;
  constexpr double kRoundingScatter = 0.29;
  if (fit.points < kLeastPoints) return;
  result.speed = fit.slope();
  // Rounding to whole frames runs in long patterns, so its errors do not average out as chance ones would.
  result.speedError = 4 * fit.slopeError(kRoundingScatter);
}

}  // namespace qixlab
