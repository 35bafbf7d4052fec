#include "frontend/footage/measure/qix_placer.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

#include "frontend/footage/read/statistics.h"

namespace qixlab {
namespace {

// The latest first.
using LitPixels = std::vector<FieldPoint>;

// In the open part of `field`, during the last few lines before `time`.
LitPixels litBefore(double time, const Field& field, const Observations& seen) {
  constexpr double kFewLines = 12;  // frames of play
  constexpr double kLongestAgo = 60;
  constexpr size_t kEnough = 40;
  LitPixels clear;
  LitPixels all;
  std::optional<double> newest;
  // A Qix may be wiped for the fill, or keep too close to the walls to be told from a Sparx.
  const auto recent = between(seen, time - kGame.longestFill, time);
  const auto moves =
      std::ranges::any_of(recent, &Observation::qixMoved) ? &Observation::qixMoved : &Observation::moving;
  for (auto one = std::make_reverse_iterator(recent.end()); one.base() != recent.begin(); ++one) {
    if (!newest && !((*one).*moves)) continue;
    newest = newest.value_or(one->time);
    if (*newest - one->time > (clear.size() < kEnough ? kLongestAgo : kFewLines)) break;
    for (const FieldPoint point : one->lit) {
      if (field[point] == FieldPixel::Open) all.push_back(point);
      if (isClearOfSparx(point, field)) clear.push_back(point);
    }
    if (one->jumped) break;
  }
  return clear.size() < kEnough / 4 ? all : clear;
}

// A median, which a few specks do not move.
FieldPoint middleOf(const LitPixels& pixels) {
  const auto along = [&](int FieldPoint::*axis) {
    std::vector<int> values(pixels.size());
    std::ranges::transform(pixels, values.begin(), [&](FieldPoint pixel) { return pixel.*axis; });
    return median(values);
  };
  return {along(&FieldPoint::x), along(&FieldPoint::y)};
}

double distanceBetween(FieldPoint a, FieldPoint b) { return std::hypot(a.x - b.x, a.y - b.y); }

// The two groups that they fall into best, by k-means. One may be empty.
std::array<LitPixels, 2> twoGroupsOf(const LitPixels& pixels) {
  constexpr int kRounds = 4;
  constexpr double kFarButNoSpeck = 0.9;
  std::array<LitPixels, 2> groups;
  if (pixels.empty()) return groups;
  LitPixels outwards = pixels;
  std::array<FieldPoint, 2> middles{middleOf(pixels)};
  std::ranges::stable_sort(outwards, {},
                           [&](FieldPoint pixel) { return distanceBetween(pixel, middles[0]); });
  middles[1] = outwards[static_cast<size_t>(kFarButNoSpeck * static_cast<double>(outwards.size()))];
  for (int round = 0; round < kRounds; ++round) {
    groups = {};
    for (const FieldPoint pixel : pixels)
      groups[distanceBetween(pixel, middles[1]) < distanceBetween(pixel, middles[0]) ? 1 : 0].push_back(
          pixel);
    middles = {middleOf(groups[0]), middleOf(groups[1])};
  }
  return groups;
}

// The nearest of `cells` to the middle of the later half of `pixels`, or with none, any cell.
FieldPoint cellAmong(LitPixels pixels, const std::vector<FieldPoint>& cells) {
  if (pixels.empty()) return cells[cells.size() / 2];
  pixels.resize((pixels.size() + 1) / 2);
  const FieldPoint middle = middleOf(pixels);
  return std::ranges::min(cells, {}, [&](FieldPoint cell) { return distanceBetween(cell, middle); });
}

// With only the squares of the grid that have `cells` for their middles left open.
Field sideOf(const Field& field, const std::vector<FieldPoint>& cells) {
  Field side = field;
  std::ranges::fill(side.pixels(), FieldPixel::Wall);
  for (const FieldPoint cell : cells) {
    for (const FieldPoint corner : {FieldPoint{0, 0}, {1, 0}, {0, 1}, {1, 1}})
      side[cell + corner] = field[cell + corner];
  }
  return side;
}

}  // namespace

void QixPlacer::count(const Observation& seen) {
  if (!seen.qixMoved || !seen.marker) return;
  newLines_ += seen.newLines;
  linesAside_ += seen.linesAside;
}

void QixPlacer::place(const TracedLine& line, double time, const Field& field, const Observations& seen,
                      MeasuredCapture& capture) {
  const LitPixels lit = litBefore(time, sideOf(field, line.open), seen);
  std::vector<FieldPoint>& qix = capture.capture.qix;
  qix = {cellAmong(lit, line.open)};
  capture.qixSeen = !lit.empty();
  if (capture.split) {
    const LitPixels beyond = litBefore(time, sideOf(field, line.claimed), seen);
    qix.push_back(cellAmong(beyond, line.claimed));
    capture.qixSeen = capture.qixSeen && !beyond.empty();
    pairs_.push_back(qix);
    return;
  }
  const auto [one, other] = twoGroupsOf(lit);
  pairs_.push_back({cellAmong(one, line.open), cellAmong(other.empty() ? one : other, line.open)});
}

void QixPlacer::endScreen(std::vector<MeasuredCapture>& captures) {
  constexpr double kLeastAside = 0.2;  // paint and lettering make a few
  const size_t first = captures.size() - pairs_.size();
  if (linesAside_ > kLeastAside * newLines_ || (!pairs_.empty() && captures.back().split)) {
    for (size_t i = 0; i < pairs_.size(); ++i) captures[first + i].capture.qix = pairs_[i];
  }
  *this = {};
}

}  // namespace qixlab
