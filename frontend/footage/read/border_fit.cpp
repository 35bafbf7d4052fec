// Lays a rough outline exactly on the field's white border.
#include <algorithm>
#include <cmath>
#include <vector>

#include "core/rules/game_facts.h"
#include "frontend/footage/read/field_finder.h"
#include "frontend/footage/read/statistics.h"

namespace qixlab {
namespace {

constexpr int kBorderStations = 24;                                // along each side
constexpr double kPixel = 2.0 / (kGame.width() + kGame.height());  // as a share of a side
constexpr int kProfileStepsAPixel = 4;
constexpr int kProfileReach = 6 * kProfileStepsAPixel;

// Brightness across the border, from outside in.
using BorderProfile = std::array<int, 2 * kProfileReach + 1>;

// In board pixels inwards, where a line falls half way to what lies on that side, so that paint on one side
// does not pull its middle. An old line close by, once blurred, hides the inner edge.
struct LineEdges {
  double along = 0;  // the share of the side
  double outer = 0;
  std::optional<double> inner;
};

std::optional<LineEdges> edgesOfLine(const BorderProfile& profile, double along) {
  constexpr int kLeastContrast = 24;
  constexpr int kFlank = 7;
  const auto [darkest, brightest] = std::ranges::minmax(profile);
  // Old lines inside are as bright, and the time line outside is not.
  int top = kFlank;
  const int last = std::ssize(profile) - 1 - kFlank;
  while (top <= last &&
         (profile[top] < darkest + (brightest - darkest) * 3 / 4 || profile[top] < profile[top + 1]))
    ++top;
  if (top > last) return std::nullopt;

  const auto edge = [&](int direction, int leastFall) -> std::optional<double> {
    int floor = profile[top];
    for (int i = 1; i <= kFlank; ++i) floor = std::min(floor, profile[top + direction * i]);
    if (profile[top] - floor < leastFall) return std::nullopt;
    const double half = (profile[top] + floor) / 2.0;
    int lit = top;
    while (profile[lit + direction] >= half) lit += direction;
    const double beyond = (profile[lit] - half) / (profile[lit] - profile[lit + direction]);
    return (lit + direction * beyond - kProfileReach) / kProfileStepsAPixel;
  };
  const std::optional<double> outer = edge(-1, kLeastContrast);
  if (!outer) return std::nullopt;
  return LineEdges{along, *outer, edge(1, kLeastContrast / 2)};
}

// What the stations along the top side of a rough border show.
std::vector<LineEdges> edgesAlongTop(const Image& frame, const Perspective& view) {
  std::vector<LineEdges> found;
  for (int station = 0; station < kBorderStations; ++station) {
    const double along = (station + 0.5) / kBorderStations;
    const VideoPoint middle = view(along, 0);
    const VideoPoint inwards = view(along, kPixel / kProfileStepsAPixel) - middle;
    const VideoPoint beside = view(along + 2 * kPixel, 0) - middle;
    BorderProfile profile{};
    for (int i = 0; i < std::ssize(profile); ++i) {
      const VideoPoint at = middle + inwards * (i - kProfileReach);
      profile[i] = (toYcc(rgbAt(frame, at - beside)).luma + toYcc(rgbAt(frame, at + beside)).luma) / 2;
    }
    if (const std::optional<LineEdges> edges = edgesOfLine(profile, along)) found.push_back(*edges);
  }
  return found;
}

}  // namespace

double borderStrength(const Image& frame, const Quad& outline) {
  double strength = 0;
  for (int side = 0; side < 4; ++side) {
    const Perspective view(turned(outline, side));
    std::vector<int> steps;
    for (int station = 0; station < kBorderStations; ++station) {
      const double along = (station + 0.5) / kBorderStations;
      steps.push_back(toYcc(rgbAt(frame, view(along, 0))).luma -
                      toYcc(rgbAt(frame, view(along, -kPixel))).luma);
    }
    // Both quartiles, so that one end of a side cannot be off unnoticed.
    strength += std::max(quantile(steps, 0.25) + quantile(steps, 0.75), 0);
  }
  return strength;
}

std::optional<Quad> fitBorder(const Image& frame, const Quad& rough) {
  constexpr double kFurthestStray = 0.4;  // pixels; sprites and lettering spoil some stations
  std::array<std::vector<LineEdges>, 4> edges;
  std::vector<double> widths;
  for (int side = 0; side < 4; ++side) {
    for (const LineEdges& one : edges[side] = edgesAlongTop(frame, Perspective(turned(rough, side)))) {
      if (one.inner) widths.push_back(*one.inner - one.outer);
    }
  }
  if (widths.size() < kBorderStations) return std::nullopt;
  const double width = median(widths);
  std::array<VideoLine, 4> sides;
  for (int side = 0; side < 4; ++side) {
    std::vector<VideoPoint> middles;
    for (const auto& [along, outer, inner] : edges[side])
      middles.push_back({along, (outer + inner.value_or(outer + width)) / 2});
    const LineFit fit = fitMost(middles, kFurthestStray);
    if (2 * fit.points < kBorderStations) return std::nullopt;
    const Perspective view(turned(rough, side));
    sides[side] = {view(0, fit.at(0) * kPixel), view(1, fit.at(1) * kPixel)};
  }
  return Quad{sides[3].meet(sides[0]), sides[0].meet(sides[1]), sides[1].meet(sides[2]),
              sides[2].meet(sides[3])};
}

}  // namespace qixlab
