#include "frontend/footage/measure/fuse_spotter.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace qixlab {
namespace {

constexpr int kFuseReach = 2;
constexpr double kStopFrames = 8;  // that a marker must stay for it to have stopped

}  // namespace

FuseSpotter::FuseSpotter(const Levels& levels)
    : leastRise_(8 + levels.noise + static_cast<int>(16 * levels.sharpness())) {}

void FuseSpotter::follow(FieldPoint marker, double time) {
  constexpr size_t kLongestPath = 2000;
  constexpr double kLongestUnseen = 16;
  if (time - lastSeen_ > kLongestUnseen || path_.size() > kLongestPath) path_.clear();
  if (path_.empty()) path_.push_back({marker, time});
  if (!canTravel(path_.back().at, marker, time - lastSeen_)) return;
  lastSeen_ = time;
  if (stepsBetween(path_.back().at, marker) < kSureSteps) return;
  while (path_.back().at != marker) {
    const FieldPoint at = path_.back().at;
    const FieldPoint step = stepTowards(at, marker);
    // It keeps to the grid, and comes to the marker along the marker's own line.
    const bool across =
        step.y == 0 || (step.x != 0 && (at.x % 2 != 0 || (at.y % 2 == 0 && marker.x % 2 == 0)));
    path_.push_back({at + (across ? FieldPoint{step.x, 0} : FieldPoint{0, step.y}), time});
  }
}

// In pixels from `first`.
std::optional<double> FuseSpotter::twinkleAlong(size_t first, const std::vector<uint8_t>& luma) const {
  constexpr size_t kClearOfMarker = kGame.markerRadius + kFuseReach + 2;
  std::vector<int> rises;
  for (size_t i = first; i + kClearOfMarker < path_.size(); ++i) {
    const FieldPoint step = path_[i + 1].at - path_[i].at;
    int rise = 0;
    for (int aside = -kFuseReach; aside <= kFuseReach; ++aside) {
      const int pixel = pixelOf(path_[i].at + FieldPoint{step.y, step.x} * aside);
      rise += std::max(luma[pixel] - before_[pixel] - leastRise_, 0);
    }
    rises.push_back(rise);
  }
  std::optional<double> place;
  double most = 2.0 * leastRise_;
  for (int middle = 0; middle < std::ssize(rises); ++middle) {
    double sum = 0;
    double weight = 0;
    for (int i = std::max(middle - kFuseReach, 0); i <= middle + kFuseReach && i < std::ssize(rises); ++i) {
      sum += 1.0 * i * rises[i];
      weight += rises[i];
    }
    if (weight > most) std::tie(most, place) = std::pair(weight, sum / weight);
  }
  return place;
}

void FuseSpotter::add(const std::vector<uint8_t>& luma, const Field& field, Observation& seen) {
  constexpr double kClearOfWall = kGame.sparxRadius + 1;
  if (seen.marker) follow(*seen.marker, seen.time);
  if (seen.jumped || seen.time - lastMovement_ > kStopFrames) lastStandstill_ = seen.time;
  if (seen.qixMoved) lastMovement_ = seen.time;

  if (!path_.empty() && !before_.empty() && seen.time - path_.back().time > kStopFrames &&
      seen.time - lastSeen_ < kStopFrames) {
    size_t start = path_.size() - 1;
    while (start > 0 && field[path_[start].at] == FieldPixel::Open) --start;
    const std::optional<double> distance = twinkleAlong(start, luma);
    if (distance && *distance > kClearOfWall) {
      bool firstStop = field[path_[start].at] == FieldPixel::Wall && lastStandstill_ < path_.back().time;
      for (size_t i = start + 2; i + 2 < path_.size(); ++i)
        firstStop = firstStop && path_[i + 1].time - path_[i].time < kStopFrames;
      seen.fuse = {*distance, firstStop ? std::optional(path_.back().time) : std::nullopt};
    }
  }
  before_ = luma;
}

}  // namespace qixlab
