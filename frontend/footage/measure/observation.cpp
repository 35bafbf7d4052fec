#include "frontend/footage/measure/observation.h"

#include "frontend/footage/read/statistics.h"

namespace qixlab {

bool isOnLine(FieldPoint place, const std::vector<FieldPoint>& corners) {
  for (size_t i = 1; i < corners.size(); ++i) {
    const auto [left, right] = std::minmax(corners[i - 1].x, corners[i].x);
    const auto [top, bottom] = std::minmax(corners[i - 1].y, corners[i].y);
    if (pixelsApart(place, {std::clamp(place.x, left, right), std::clamp(place.y, top, bottom)}) < kSureSteps)
      return true;
  }
  return false;
}

bool isClearOfSparx(FieldPoint point, const Field& field) {
  constexpr int kReach = kGame.sparxRadius + 1;
  for (int along = -kReach; along <= kReach; ++along) {
    for (const FieldPoint step : {FieldPoint{along, 0}, {0, along}, {along, along}, {along, -along}}) {
      if (!Field::contains(point + step) || field[point + step] != FieldPixel::Open) return false;
    }
  }
  return true;
}

double usualGap(const Observations& seen, bool Observation::*signal, double step) {
  std::vector<double> gaps;
  double last = -kNoticeable;
  for (const Observation& one : seen) {
    if (!(one.*signal) || !one.marker) continue;
    if (one.time - last < kNoticeable) gaps.push_back(one.time - last);
    last = one.time;
  }
  return std::max(quantile(std::move(gaps), 0.9), step);
}

}  // namespace qixlab
