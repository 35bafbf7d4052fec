#include "frontend/footage/measure/play_meter.h"

#include <cmath>
#include <utility>

#include "core/board/timing.h"

namespace qixlab {
namespace {

// Only along the border, and away from its corners, where one would seem to cut across.
void addSparx(VideoPoint spark, double time, std::vector<Sighting>& sightings) {
  const auto near = [](double place, int side) { return std::abs(place - side) < kGame.sparxRadius; };
  const bool upright = near(spark.x, 0) || near(spark.x, kGame.width());
  const bool level = near(spark.y, 0) || near(spark.y, kGame.height());
  if (upright && !level) sightings.push_back({near(spark.x, 0) ? 0 : 1, time, spark.y});
  if (level && !upright) sightings.push_back({near(spark.y, 0) ? 2 : 3, time, spark.x});
}

}  // namespace

void PlayMeter::add(Observations stretch, double step, double grain) {
  grain_ = grain;
  frames_ += step * static_cast<double>(stretch.size());
  std::vector<Sighting> onWalls, drawing, sparx;
  for (const Observation& one : stretch) {
    for (const VideoPoint spark : one.sparks) addSparx(spark, one.time, sparx);
    if (!one.marker || one.repeat) continue;
    const auto [x, y] = *one.marker;
    if (y % kGame.grid == 0) (one.drawing ? drawing : onWalls).push_back({y, one.time, 1.0 * x});
    if (x % kGame.grid == 0) (one.drawing ? drawing : onWalls).push_back({-1 - x, one.time, 1.0 * y});
  }
  onWalls_.add(onWalls, grain);
  drawing_.add(drawing, grain);
  sparx_.add(sparx, grain);
  qix_.add(stretch);
  addFuses(stretch);
  addTimeLine(stretch, step);
}

// Fits each pixel's distance from the end against the time at which it went out.
void PlayMeter::addTimeLine(Observations stretch, double step) {
  constexpr double kSparxFrames = 8;  // for which one may hide a pixel or pass for it
  constexpr size_t kRefillPixels = 20;
  const auto refill =
      std::ranges::adjacent_find(stretch, [](const Observation& one, const Observation& next) {
        return next.timeLine.count() > one.timeLine.count() + kRefillPixels;
      });
  if (refill != stretch.end()) addTimeLine({refill + 1, stretch.end()}, step);
  std::vector<VideoPoint> outs;
  for (int i = 0; i < kGame.timeLineLength; ++i) {
    // It went out at the moment up to which it was lit most steadily.
    int lead = 0;
    int most = 0;
    double time = 0;
    for (auto one = stretch.begin(); one != refill; ++one) {
      lead += one->timeLine[i] ? 1 : -1;
      if (lead > most) std::tie(most, time) = std::pair(lead, one->time);
    }
    if (std::min(most, most - lead) * step > kSparxFrames)
      outs.push_back({time, 1.0 * std::min(i, kGame.timeLineLength - 1 - i)});
  }
  std::ranges::stable_sort(outs, {}, &VideoPoint::x);
  // A watermark or a codec makes a few go out late. One that vanishes all at once has been wiped.
  const LineFit fit = fitMost(outs, 0.5);
  if (fit.points >= 6 && fit.slope() > 0 && fit.slope() < 1) timeLine_.runs.push_back(fit);
}

// While the marker stands on its line, the fuse is a spark on the way that it came.
void PlayMeter::addFuses(Observations stretch) {
  constexpr double kFuseReach = 3;
  std::vector<const Observation*> way;  // each a sure step from the last
  std::vector<Sighting> sparks;
  bool firstStop = false;
  for (const Observation& one : stretch) {
    const bool moved =
        one.marker && (way.empty() || stepsBetween(*one.marker, *way.back()->marker) >= kSureSteps);
    if (!way.empty() && (moved || &one == &stretch.back())) {
      addBurn(std::exchange(sparks, {}), firstStop ? std::optional(way.back()->time) : std::nullopt);
      firstStop = !way.back()->drawing || (firstStop && one.time - way.back()->time < kNoticeable);
    }
    if (moved && !one.drawing) way.clear();
    if (moved) way.push_back(&one);
    for (const VideoPoint spark : one.sparks) {
      double distance = 0;
      for (size_t i = 1; i < way.size(); ++i) {
        const VideoPoint from = exactly(*way[i - 1]->marker);
        const VideoPoint leg = exactly(*way[i]->marker) - from;
        const double along = dot(spark - from, leg) / leg.length();
        if (along < leg.length() && (spark - from).length() < kFuseReach + leg.length() &&
            std::abs(cross(spark - from, leg)) < kFuseReach * leg.length()) {
          if (distance + along > kGame.sparxRadius + 1) sparks.push_back({0, one.time, distance + along});
          break;
        }
        distance += std::abs(leg.x) + std::abs(leg.y);
      }
    }
  }
}

void PlayMeter::addBurn(const std::vector<Sighting>& sparks, std::optional<double> stopped) {
  SteadyRuns burns{fuse_.wobble};
  burns.add(sparks, grain_);
  for (const LineFit& run : burns.runs) {
    if (run.slope() <= 0) continue;
    fuse_.runs.push_back(run);
    const double burning = run.mean.y / run.slope();
    const double delay = run.mean.x - burning - std::exchange(stopped, std::nullopt).value_or(INFINITY);
    if (delay > 0)
      fuseDelays_.push_back(
          {delay, grain_ + 1 + (fuse_.wobble + 3 * burning * run.slopeError(0)) / run.slope()});
  }
}

PlayFigures PlayMeter::figures() const {
  PlayFigures figures;
  figures.framesInPlay = frames_;
  figures.wallSpeed = onWalls_.speed(grain_);
  // Two speeds of drawing tell each other apart. One alone is set against that on the walls.
  double divide = kGame.slowToFast * drawing_.speedAt(0.95);
  if (!drawing_.speed(grain_, 0, divide).estimate)
    divide = kGame.slowToFast * figures.wallSpeed.estimate.value_or(Estimate{kGame.fastSpeed}).value;
  figures.fastSpeed = drawing_.speed(grain_, divide);
  figures.slowSpeed = drawing_.speed(grain_, 0, divide);
  figures.sparxSpeed = sparx_.speed(grain_);
  figures.fuseSpeed = fuse_.speed(grain_);
  figures.timeLine = timeLine_.speed(grain_);
  if (const std::optional<Estimate> speed = figures.timeLine.estimate)
    figures.timeLine = {speed->times(kGame.timeLineLength / 2.0 / kFrameRate / speed->value / speed->value)};
  qix_.report(figures, grain_);

  if (fuseDelays_.empty()) return figures;
  std::vector<Estimate> delays = fuseDelays_;
  std::ranges::sort(delays, {}, &Estimate::value);
  const Estimate delay = delays[delays.size() / 2];
  const auto agreeing =
      std::ranges::count_if(delays, [&](const Estimate& other) { return other.agreesWith(delay); });
  figures.fuseDelay = 2 * agreeing > std::ssize(delays) ? Figure{delay} : Figure::withheld(Doubt::Unsteady);
  return figures;
}

}  // namespace qixlab
