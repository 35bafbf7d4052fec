#include "frontend/footage/measure/speeds.h"

#include <cmath>

namespace qixlab {

void SteadyRuns::add(const std::vector<Sighting>& sightings, double grain) {
  constexpr double kLongestUnseen = 8;  // frames
  constexpr double kRestingFrames = 3;  // that a run may take in at each end before it notices
  constexpr double kSlowestSpeed = 0.15;
  constexpr double kShortestRun = 8;  // pixels, and more for what wobbles
  constexpr int kFewestPoints = 6;
  struct Open {
    std::vector<Sighting> sightings;
    LineFit fit;
  };
  std::vector<Open> open;
  const auto closeBefore = [&](double time) {
    std::erase_if(open, [&](const Open& run) {
      const TimeSpan span{run.sightings.front().time, run.sightings.back().time};
      if (span.to >= time) return false;
      LineFit fit;
      for (const Sighting& one : run.sightings) {
        if (span.holds(one.time, -kRestingFrames)) fit.add(one.time, one.position);
      }
      if (fit.points >= kFewestPoints &&
          std::abs(fit.slope()) * (span.frames() - 2 * kRestingFrames) >= kShortestRun + 3 * wobble)
        runs.push_back(fit);
      return true;
    });
  };
  for (const Sighting& one : sightings) {
    closeBefore(one.time - kLongestUnseen);
    const auto found = std::ranges::find_if(open, [&](const Open& run) {
      const Sighting& last = run.sightings.back();
      const double elapsed = one.time - last.time;
      if (last.lane != one.lane || elapsed <= 0 ||
          std::abs(one.position - last.position) > wobble + kGame.topSpeed * elapsed)
        return false;
      // Its speed is known once it has had time to outrun the wobble.
      if (run.fit.points < 4 || last.time - run.sightings.front().time < 4 * wobble) return true;
      const double speed = std::abs(run.fit.slope());
      return speed >= kSlowestSpeed &&
             std::abs(one.position - run.fit.at(one.time)) <= wobble + speed * grain * 0.4;
    });
    Open& run = found != open.end() ? *found : open.emplace_back();
    run.sightings.push_back(one);
    run.fit.add(one.time, one.position);
  }
  closeBefore(INFINITY);
}

double SteadyRuns::speedAt(double share) const {
  std::vector<double> speeds;
  for (const LineFit& run : runs)
    speeds.insert(speeds.end(), static_cast<size_t>(run.points), std::abs(run.slope()));
  return quantile(std::move(speeds), share);
}

Figure SteadyRuns::speed(double grain, double least, double most) const {
  constexpr double kSameSpeed = 0.1;
  constexpr double kLeastAgreeing = 0.6;
  constexpr double kLeastShare = 0.005;  // a frame dropped here and there goes unnoticed
  constexpr double kVaguest = 0.2;
  SteadyRuns chosen = *this;
  std::erase_if(chosen.runs, [&](const LineFit& run) {
    return std::abs(run.slope()) < least || std::abs(run.slope()) >= most;
  });
  if (chosen.runs.empty()) return {};
  const double usual = chosen.speedAt(0.5);
  LineFit pooled;
  double points = 0, count = 0, squaredSpeeds = 0, squaredDurations = 0;
  for (const LineFit& run : chosen.runs) {
    points += run.points;
    if (std::abs(std::abs(run.slope()) / usual - 1) > kSameSpeed) continue;
    pooled = {pooled.points + run.points, 0, {}, pooled.xx + run.xx, pooled.xy + std::abs(run.xy),
              pooled.yy + run.yy};
    ++count;
    squaredSpeeds += run.xy * run.slope();
    squaredDurations += 12 * run.xx / run.points;  // as for points evenly spread
  }
  if (pooled.points < kLeastAgreeing * points) return Figure::withheld(Doubt::Unsteady);
  // Errors run in patterns, so the scatter about each run's line is only one of three things that limit it.
  const double speed = pooled.slope();
  const double betweenRuns =
      2.5 * std::sqrt(std::max(squaredSpeeds / pooled.xx - speed * speed, 0.0) / std::max(count - 1, 1.0));
  const double atTheEnds = (0.4 * wobble + speed * grain / 3) / std::sqrt(squaredDurations);
  const double uncertainty =
      std::max({3 * pooled.slopeError(0.3 * wobble), betweenRuns, atTheEnds, kLeastShare * speed});
  return uncertainty > kVaguest * speed ? Figure::withheld(Doubt::Faint)
                                        : Figure{Estimate{speed, uncertainty}};
}

}  // namespace qixlab
