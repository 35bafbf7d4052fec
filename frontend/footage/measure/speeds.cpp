#include "frontend/footage/measure/speeds.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace qixlab {
namespace {

constexpr double kLongestUnseen = 8;  // frames
constexpr double kRestingFrames = 3;  // that a run may take in at each end before it notices
constexpr double kSlowestSpeed = 0.15;
constexpr double kSpeedBandRatio = 1.03;
constexpr int kPooledSpeedBands = 3;     // either side of the middle one
constexpr double kPixelRounding = 0.35;  // the scatter that whole pixels and whole frames cause

}  // namespace

bool RunFinder::accepts(const OpenRun& run, double time, double position, double grain) const {
  const Sighting& last = run.sightings.back();
  const double elapsed = time - last.time;
  if (elapsed <= 0 || std::abs(position - last.position) > wobble_ + kGame.topSpeed * elapsed) return false;
  // Its speed is known once it has had time to outrun the wobble.
  if (run.whole.points() < 4 || last.time - run.sightings.front().time < 4 * wobble_) return true;
  const double speed = std::abs(run.whole.slope());
  return speed >= kSlowestSpeed && std::abs(position - run.whole.at(time)) <= wobble_ + speed * grain * 0.4;
}

void RunFinder::add(int lane, double time, double position, int label, double grain) {
  const auto found = std::ranges::find_if(
      runs_, [&](const OpenRun& run) { return run.lane == lane && accepts(run, time, position, grain); });
  OpenRun& run = found != runs_.end() ? *found : runs_.emplace_back();
  run.lane = lane;
  run.sightings.push_back({time, position, label});
  run.whole.add(time, position);
}

// Without its ends, where it may have been at rest.
std::optional<SteadyRun> RunFinder::finish(const OpenRun& run) const {
  constexpr int kLeastPoints = 6;
  constexpr double kShortestRun = 8;  // pixels, and more for what wobbles
  SteadyRun steady{
      {}, run.sightings.front().time + kRestingFrames, run.sightings.back().time - kRestingFrames};
  std::map<int, int> labels;
  int labelled = 0;
  for (const auto& [time, position, label] : run.sightings) {
    if (time < steady.start || time > steady.end) continue;
    steady.fit.add(time, position);
    if (label < 0) continue;
    ++labels[label];
    ++labelled;
  }
  const double travelled = std::abs(steady.fit.slope()) * (steady.end - steady.start);
  if (steady.fit.points() < kLeastPoints || travelled < kShortestRun + 3 * wobble_) return std::nullopt;
  steady.label = -1;
  for (const auto& [label, count] : labels) {
    if (4 * count >= 3 * labelled && 3 * count >= steady.fit.points()) steady.label = label;
  }
  return steady;
}

std::vector<SteadyRun> RunFinder::takeEnded(double time) {
  const auto over = [&](const OpenRun& run) { return time - run.sightings.back().time > kLongestUnseen; };
  std::vector<SteadyRun> ended;
  for (const OpenRun& run : runs_) {
    if (const std::optional<SteadyRun> steady = over(run) ? finish(run) : std::nullopt)
      ended.push_back(*steady);
  }
  std::erase_if(runs_, over);
  return ended;
}

void SpeedTally::add(const SteadyRun& run) {
  const double speed = std::abs(run.fit.slope());
  Band& band = bySpeed_[static_cast<int>(std::lround(std::log(speed) / std::log(kSpeedBandRatio)))];
  band.fit.pool(run.fit, run.fit.slope() < 0 ? -1 : 1);
  ++band.runs;
  band.squaredSpeeds += run.fit.leverage() * speed * speed;
  band.squaredDurations += (run.end - run.start) * (run.end - run.start);
}

double SpeedTally::topSpeed() const {
  double points = 0;
  for (const auto& [number, band] : bySpeed_) points -= band.fit.points() / 20;
  for (auto band = bySpeed_.rbegin(); band != bySpeed_.rend(); ++band) {
    points += band->second.fit.points();
    if (points > 0) return band->second.fit.slope();
  }
  return 0;
}

Figure SpeedTally::figure(double grain, double least, double most) const {
  std::map<int, Band> bands = bySpeed_;
  std::erase_if(bands, [&](const auto& band) {
    return band.second.fit.slope() < least || band.second.fit.slope() >= most;
  });
  constexpr double kLeastAgreeing = 0.6;
  constexpr double kLeastShare = 0.005;  // a frame dropped here and there goes unnoticed
  constexpr double kVaguest = 0.2;
  double points = 0;
  for (const auto& [number, band] : bands) points += band.fit.points();
  if (points == 0) return {};
  auto middle = bands.begin();
  for (double below = middle->second.fit.points(); below < points / 2; below += middle->second.fit.points())
    ++middle;

  Band pooled;
  for (const auto& [number, band] : bands) {
    if (std::abs(number - middle->first) > kPooledSpeedBands) continue;
    pooled.fit.pool(band.fit);
    pooled.runs += band.runs;
    pooled.squaredSpeeds += band.squaredSpeeds;
    pooled.squaredDurations += band.squaredDurations;
  }
  if (pooled.fit.points() < kLeastAgreeing * points) return Figure::withheld(Doubt::Unsteady);
  // Errors run in patterns, so the scatter about each run's line is only one of three things that limit it.
  const double speed = pooled.fit.slope();
  const double variance = std::max(pooled.squaredSpeeds / pooled.fit.leverage() - speed * speed, 0.0);
  const double betweenRuns = 2.5 * std::sqrt(variance / std::max(pooled.runs - 1, 1));
  const double atTheEnds = (bias_ + speed * grain / 3) / std::sqrt(pooled.squaredDurations);
  const double uncertainty =
      std::max({3 * pooled.fit.slopeError(kPixelRounding), betweenRuns, atTheEnds, kLeastShare * speed});
  return uncertainty > kVaguest * speed ? Figure::withheld(Doubt::Faint)
                                        : Figure{Estimate{speed, uncertainty}};
}

void SpriteMeter::add(const Observation& seen, double grain) {
  grain_ = grain;
  if (seen.marker) {
    const int label = seen.drawing ? 1 : 0;
    const auto [x, y] = *seen.marker;
    if (y % 2 == 0) markerRuns_.add(y, seen.time, x, label, grain);
    if (x % 2 == 0) markerRuns_.add(-1 - x, seen.time, y, label, grain);
  }
  for (const SparxSighting& sparx : seen.sparx)
    sparxRuns_.add(sparx.side, seen.time, sparx.position, 0, grain);
  if (seen.fuse) {
    fuseRuns_.add(0, seen.time, seen.fuse->distance, 0, grain);
    markerStopped_ = seen.fuse->stopped;
  }
  tallyEnded(seen.time);
}

void SpriteMeter::tallyEnded(double time) {
  constexpr size_t kMostDelays = 100;
  for (const SteadyRun& run : markerRuns_.takeEnded(time)) {
    if (run.label >= 0) (run.label == 1 ? drawing_ : onWalls_).add(run);
  }
  for (const SteadyRun& run : sparxRuns_.takeEnded(time)) sparx_.add(run);
  for (const SteadyRun& run : fuseRuns_.takeEnded(time)) {
    const double speed = run.fit.slope();
    if (speed <= 0) continue;
    fuse_.add(run);
    const double burning = run.fit.meanY() / speed;
    const double delay = run.fit.meanX() - burning - markerStopped_.value_or(time);
    if (delay > 0 && fuseDelays_.size() < kMostDelays) {
      fuseDelays_.push_back(
          {delay, grain_ + 1 + (2 + burning * 3 * run.fit.slopeError(kPixelRounding)) / speed});
    }
    markerStopped_.reset();
  }
}

void SpriteMeter::interrupt() { tallyEnded(std::numeric_limits<double>::max()); }

void SpriteMeter::report(PlayFigures& figures) const {
  figures.wallSpeed = onWalls_.figure(grain_);
  // Two speeds of drawing tell each other apart. One alone is set against that on the walls.
  double divide = kGame.slowToFast * drawing_.topSpeed();
  if (!drawing_.figure(grain_, 0, divide).estimate)
    divide = kGame.slowToFast * figures.wallSpeed.estimate.value_or(Estimate{kGame.fastSpeed}).value;
  figures.fastSpeed = drawing_.figure(grain_, divide);
  figures.slowSpeed = drawing_.figure(grain_, 0, divide);
  figures.sparxSpeed = sparx_.figure(grain_);
  figures.fuseSpeed = fuse_.figure(grain_);

  if (fuseDelays_.empty()) return;
  std::vector<Estimate> delays = fuseDelays_;
  std::ranges::sort(delays, {}, &Estimate::value);
  const Estimate delay = delays[delays.size() / 2];
  const auto agreeing =
      std::ranges::count_if(delays, [&](const Estimate& other) { return other.agreesWith(delay); });
  figures.fuseDelay = 2 * agreeing > std::ssize(delays) ? Figure{delay} : Figure::withheld(Doubt::Unsteady);
}

}  // namespace qixlab
