#include "frontend/footage/measure/paint_history.h"

#include <cmath>
#include <tuple>

namespace qixlab {
namespace {

// Along the way that a fill sweeps, what is painted later lies beyond what came before.
Sweep sweepOf(const std::vector<FieldPoint>& cells, const std::vector<double>& times) {
  constexpr double kLeastOrder = 0.85;
  constexpr size_t kSampledCells = 300;
  const size_t stride = cells.size() / kSampledCells * 2 + 1;
  double pairs = 0;
  double across = 0;
  double down = 0;
  for (size_t early = 0; early < cells.size(); early += stride) {
    for (size_t late = 0; late < cells.size(); late += stride) {
      if (times[late] <= times[early]) continue;
      const FieldPoint way = stepTowards(cells[early], cells[late]);
      across += way.x;
      down += way.y;
      ++pairs;
    }
  }
  if (pairs == 0) return Sweep::NotSeen;
  if (std::max(std::abs(across), std::abs(down)) < kLeastOrder * pairs) return Sweep::NoOneWay;
  if (std::abs(across) > std::abs(down)) return across > 0 ? Sweep::Rightwards : Sweep::Leftwards;
  return down > 0 ? Sweep::Downwards : Sweep::Upwards;
}

}  // namespace

double Painting::time(double share) const {
  double below = 0;
  for (const auto& [when, cells] : cellsByTime) below += share * cells;
  for (const auto& [when, cells] : cellsByTime) {
    below -= cells;
    if (below < 0) return when;
  }
  return 0;
}

void PaintHistory::add(double time, const FootagePicture& picture) {
  constexpr size_t kMostPictures = 600;
  if (pictures_.size() == kMostPictures) pictures_.pop_front();
  Cells& cells = pictures_.emplace_back(Cells{time, {}});
  for (int i = 0; i < Area::kCells; ++i)
    cells.brightness[i] = brightnessAt(picture, pixelOf(Area::cellAt(i)));
}

// The moment from which it has been lit most steadily. Paint stays, so a picture without it counts for more.
double PaintHistory::litSince(FieldPoint cell, float threshold) const {
  constexpr int kDarkWeight = 4;
  double time = pictures_.back().time;
  int lead = 0;
  int most = 0;
  for (auto one = pictures_.rbegin(); one != pictures_.rend() && lead >= most - 2 * kDarkWeight; ++one) {
    const bool lit = static_cast<float>(one->brightness[cell.x / 2 * Area::kRows + cell.y / 2]) > threshold;
    lead += lit ? 1 : -kDarkWeight;
    if (lead > most) std::tie(most, time) = std::pair(lead, one->time);
  }
  return time;
}

Painting PaintHistory::paintingOf(const TracedLine& line, const CalmField& calm) const {
  // The marker stands at one of the line's ends.
  const auto mayBeCovered = [&](FieldPoint cell) {
    return std::min(stepsBetween(cell, line.path.front()), stepsBetween(cell, line.path.back())) <=
               2 * kGame.markerRadius ||
           calm.covered(cell);
  };
  std::vector<FieldPoint> timed = innerCells(line.claimed);
  std::erase_if(timed,
                [&](FieldPoint cell) { return mayBeCovered(cell) || !calm.painted(cell, Since::Darkest); });
  Painting painting;
  painting.narrow = timed.empty();
  if (painting.narrow) line.claimed.forEachCell([&](FieldPoint cell) { timed.push_back(cell); });
  if (2 * std::ranges::count_if(timed, mayBeCovered) < std::ssize(timed)) std::erase_if(timed, mayBeCovered);
  painting.untimedShare = line.claimed.cells() / static_cast<double>(timed.size()) - 1;
  std::vector<double> times;
  size_t brightened = 0;
  for (const FieldPoint cell : timed) {
    // Beside a wall, a part of the rise is the wall's own light.
    const float threshold =
        std::lerp(calm.darkest(cell), calm.brightness(cell), painting.narrow ? 0.72F : 0.5F);
    ++painting.cellsByTime[times.emplace_back(litSince(cell, threshold))];
    brightened += calm.darkest(cell) < 0.8F * calm.brightness(cell) ? 1 : 0;
    painting.tint = painting.tint + calm.tint(cell) * (1.0 / static_cast<double>(timed.size()));
  }
  painting.seenComing = 4 * brightened >= timed.size() && painting.time(0.5) > pictures_.front().time;
  if (!painting.narrow && painting.time(0.1) < painting.time(0.9)) painting.sweep = sweepOf(timed, times);
  return painting;
}

}  // namespace qixlab
