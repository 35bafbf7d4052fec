#include "frontend/footage/read/border_fit.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "core/rules/game_facts.h"
#include "frontend/footage/read/line_fit.h"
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
class BorderSideLook {
 public:
  BorderSideLook(const Image& frame, const Quad& rough) : view_(rough) {
    for (int station = 0; station < kBorderStations; ++station) {
      const double along = (station + 0.5) / kBorderStations;
      const VideoPoint middle = view_(along, 0);
      const VideoPoint inwards = view_(along, kPixel / kProfileStepsAPixel) - middle;
      const VideoPoint beside = view_(along + 2 * kPixel, 0) - middle;
      BorderProfile profile{};
      for (int i = 0; i < std::ssize(profile); ++i) {
        const VideoPoint at = middle + inwards * (i - kProfileReach);
        profile[i] = (colourAt(frame, at - beside).luma + colourAt(frame, at + beside).luma) / 2;
      }
      if (const std::optional<LineEdges> edges = edgesOfLine(profile, along)) edges_.push_back(*edges);
    }
  }

  void addWidthsTo(std::vector<double>& widths) const {
    for (const LineEdges& edges : edges_) {
      if (edges.inner) widths.push_back(*edges.inner - edges.outer);
    }
  }

  std::optional<VideoLine> byBothEdges() const {
    std::vector<VideoPoint> middles;
    for (const LineEdges& edges : edges_) {
      if (edges.inner) middles.push_back({edges.along, (edges.outer + *edges.inner) / 2});
    }
    return lineThroughMost(middles);
  }

  std::optional<VideoLine> byOuterEdge(double width) const {
    std::vector<VideoPoint> middles;
    for (const LineEdges& edges : edges_) middles.push_back({edges.along, edges.outer + width / 2});
    return lineThroughMost(middles);
  }

 private:
  // Sprites and lettering spoil some stations.
  std::optional<VideoLine> lineThroughMost(const std::vector<VideoPoint>& middles) const {
    constexpr double kFurthestStray = 0.4;
    LineFit best;
    const size_t apart = middles.size() / 2;
    for (size_t first = 0; first < apart; ++first) {
      const VideoPoint through = middles[first + apart] - middles[first];
      LineFit fit;
      for (const VideoPoint point : middles) {
        if (std::abs(cross(through, point - middles[first]) / through.x) < kFurthestStray)
          fit.add(point.x, point.y);
      }
      if (fit.points() > best.points()) best = fit;
    }
    if (best.points() < kBorderStations / 2.0) return std::nullopt;
    return VideoLine{view_(0, best.at(0) * kPixel), view_(1, best.at(1) * kPixel)};
  }

  Perspective view_;
  std::vector<LineEdges> edges_;
};

}  // namespace

Ycc colourAt(const Image& frame, VideoPoint point) {
  if (!(point.x >= 0 && point.x <= frame.width && point.y >= 0 && point.y <= frame.height)) return {};
  const int x = static_cast<int>(std::max(point.x - 0.5, 0.0) * 256);
  const int y = static_cast<int>(std::max(point.y - 0.5, 0.0) * 256);
  const uint8_t* upper = &frame.rgb[size_t{3} * (y / 256 * frame.width + x / 256)];
  const uint8_t* lower = upper + (y / 256 + 1 < frame.height ? 3 * frame.width : 0);
  const int right = x / 256 + 1 < frame.width ? 3 : 0;
  const auto channel = [&](int i) {
    const auto blend = [&](const uint8_t* row) {
      return row[i] * (256 - x % 256) + row[i + right] * (x % 256);
    };
    return (blend(upper) * (256 - y % 256) + blend(lower) * (y % 256)) >> 16;
  };
  return toYcc(channel(0), channel(1), channel(2));
}

double borderStrength(const Image& frame, const Quad& outline) {
  double strength = 0;
  for (int side = 0; side < 4; ++side) {
    const Perspective view(turned(outline, side));
    std::vector<int> steps;
    for (int station = 0; station < kBorderStations; ++station) {
      const double along = (station + 0.5) / kBorderStations;
      steps.push_back(colourAt(frame, view(along, 0)).luma - colourAt(frame, view(along, -kPixel)).luma);
    }
    // Both quartiles, so that one end of a side cannot be off unnoticed.
    strength += std::max(quantile(steps, 0.25) + quantile(steps, 0.75), 0);
  }
  return strength;
}

std::optional<Quad> fitBorder(const Image& frame, const Quad& rough) {
  constexpr size_t kMostMergedSides = 2;
  std::array<VideoLine, 4> sides;
  std::vector<double> widths;
  std::vector<std::pair<int, BorderSideLook>> merged;
  for (int side = 0; side < 4; ++side) {
    const BorderSideLook look(frame, turned(rough, side));
    if (const std::optional<VideoLine> line = look.byBothEdges()) {
      sides[side] = *line;
      look.addWidthsTo(widths);
    } else {
      if (merged.size() == kMostMergedSides) return std::nullopt;
      merged.emplace_back(side, look);
    }
  }
  for (const auto& [side, look] : merged) {
    const std::optional<VideoLine> line = look.byOuterEdge(median(widths));
    if (!line) return std::nullopt;
    sides[side] = *line;
  }
  return Quad{sides[3].meet(sides[0]), sides[0].meet(sides[1]), sides[1].meet(sides[2]),
              sides[2].meet(sides[3])};
}

}  // namespace qixlab
