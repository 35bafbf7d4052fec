#include "frontend/footage/measure/qix_meter.h"

#include <cmath>

namespace qixlab {
namespace {

constexpr int kFewestLines = 8;

// It wanders, so that its values are alike for a while. `bias` is the share by which every one may be off.
Figure wanderingMean(const LineFit& values, double bias) {
  constexpr int kLinesAlike = 12;
  if (values.points < kFewestLines) return {};
  return {
      Estimate{values.mean.y, bias * values.mean.y + 2 * std::sqrt(values.yy * kLinesAlike) / values.points}};
}

}  // namespace

void QixMeter::add(Observations stretch) {
  constexpr double kLongestLife = 100;
  constexpr size_t kMostLives = 50'000;
  for (const Observation& one : stretch) {
    for (const QixLine& line : one.qixLines) {
      // Sprites and bursts make streaks too, but not for so long.
      if (line.life < kGame.qixLines || line.life > kLongestLife) continue;
      lengths_.add(0, line.length);
      if (one.time - line.life < stretch.front().time + 0.5) continue;
      if (lives_.size() < kMostLives) lives_.push_back(static_cast<float>(line.life));
      // The line that went as this one was drawn is the nearest, if there are two Qix.
      double speed = INFINITY;
      const double beat = line.life / kGame.qixLines;
      for (const Observation& then :
           between(stretch, one.time - line.life - 0.75 * beat, one.time - line.life + 0.75 * beat)) {
        for (const QixLine& old : then.qixLines)
          speed = std::min(speed, (line.middle - old.middle).length() / (one.time - then.time));
      }
      if (speed < kGame.topSpeed + 1) speeds_.add(0, speed);
    }
  }
}

// A line stays for seven beats, which pictures round up or down. It seems to stay longer where others overlap
// it, so the shortest lives that are common give the beat.
void QixMeter::report(PlayFigures& figures, double grain) const {
  figures.qixLength = wanderingMean(lengths_, 0.15);
  figures.qixSpeed = wanderingMean(speeds_, 0.1);
  if (lives_.size() < kFewestLines) return;
  std::vector<float> plausible = lives_;
  std::erase_if(plausible, [least = 0.7 * median(lives_)](float life) { return life < least; });
  const double shortest = quantile(plausible, 0.12);
  LineFit common;
  for (const float life : lives_) {
    if (life > shortest - 0.5 && life < shortest + grain + 0.5) common.add(0, life);
  }
  const Figure life{Estimate{common.mean.y, 0.65 + grain / 8 + grain / std::sqrt(common.points)}};
  figures.qixPeriod = 4 * common.points < static_cast<double>(lives_.size())
                          ? Figure::withheld(Doubt::Unsteady)
                          : life.times(1.0 / kGame.qixLines);
}

}  // namespace qixlab
