#include "frontend/footage/measure/line_tracer.h"

#include <algorithm>
#include <functional>
#include <queue>
#include <stdexcept>

#include "core/helix/reference_fill.h"

namespace qixlab {
namespace {

constexpr int kGridColumns = Field::kWidth / 2 + 1;
constexpr int kGridPoints = kGridColumns * (Field::kHeight / 2 + 1);
constexpr double kSurelyWhite = 0.6;

int gridIndex(FieldPoint point) { return point.y / 2 * kGridColumns + point.x / 2; }
FieldPoint gridPoint(int index) { return {index % kGridColumns * 2, index / kGridColumns * 2}; }

std::vector<FieldPoint> cornersOf(const std::vector<FieldPoint>& points) {
  std::vector<FieldPoint> corners{points.front()};
  for (size_t i = 1; i + 1 < points.size(); ++i) {
    if (points[i] - points[i - 1] != points[i + 1] - points[i]) corners.push_back(points[i]);
  }
  corners.push_back(points.back());
  return corners;
}

class LineTracer {
 public:
  LineTracer(const CalmField& seen, const Field& field, Since since)
      : seen_(seen), field_(field), since_(since) {}

  // A straight piece of white in the open, by the two ends of its middle edge.
  struct Seed {
    FieldPoint from, to;
    int edges = 0;
  };

  // The longest first.
  std::vector<Seed> seeds() const {
    std::vector<Seed> seeds;
    for (int index = 0; index < kGridPoints; ++index) {
      for (const FieldPoint step : {kFieldSteps[0], kFieldSteps[1]}) {
        const FieldPoint start = gridPoint(index);
        if (!white(start + step) || (open(start) && white(start - step))) continue;
        int edges = 1;
        while (open(start + step * (2 * edges)) && white(start + step * (2 * edges + 1))) ++edges;
        const FieldPoint from = start + step * (edges / 2 * 2);
        const bool closesACorridor =
            !open(start) && !open(start + step * 2) && seen_.whiteness(start + step, since_) > 0.85;
        if (edges >= 2 || closesACorridor) seeds.push_back({from, from + step * 2, edges});
      }
    }
    std::ranges::stable_sort(seeds, std::greater{}, &Seed::edges);
    return seeds;
  }

  // Every point of the grid on it.
  std::optional<std::vector<FieldPoint>> lineThrough(const Seed& seed) const {
    std::vector<FieldPoint> line{seed.to, seed.from};
    if (!carryOnToWall(line)) return std::nullopt;
    std::ranges::reverse(line);
    return carryOnToWall(line) ? std::optional(line) : std::nullopt;
  }

  double missed(FieldPoint middle) const {
    constexpr double kSurelyNot = 0.2;
    constexpr double kUnknown = 0.2;
    const double miss =
        std::clamp((kSurelyWhite - seen_.whiteness(middle, since_)) / (kSurelyWhite - kSurelyNot), 0.0, 1.0);
    return since_ == Since::Darkest && seen_.covered(middle) ? std::min(miss, kUnknown) : miss;
  }

 private:
  bool open(FieldPoint point) const { return Field::contains(point) && field_[point] == FieldPixel::Open; }
  bool white(FieldPoint middle) const {
    constexpr double kDimmedByGlow = 0.5;
    return open(middle) && seen_.whiteness(middle, since_) > kDimmedByGlow;
  }

  // Dijkstra's search. A state is a point and the way that it was reached, so that a gap is bridged straight.
  bool carryOnToWall(std::vector<FieldPoint>& line) const {
    constexpr double kMostMissed = 7;
    constexpr double kTurnCost = 0.06;
    constexpr double kEdgeCost = 0.001;
    std::vector<int> cameFrom(size_t{4} * kGridPoints, -1);
    for (size_t i = 0; i + 1 < line.size(); ++i) {
      if (open(line[i])) std::fill_n(&cameFrom[size_t{4} * gridIndex(line[i])], 4, 0);
    }
    const FieldPoint heading = stepTowards(line[line.size() - 2], line.back());
    const int start = 4 * gridIndex(line.back()) +
                      static_cast<int>(std::ranges::find(kFieldSteps, heading) - kFieldSteps.begin());
    using Reached = std::tuple<double, int, int>;  // cost, state and the state before
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> queue;
    queue.emplace(0, start, start);
    while (!queue.empty()) {
      const auto [cost, state, before] = queue.top();
      queue.pop();
      if (cameFrom[state] >= 0) continue;
      cameFrom[state] = before;
      const FieldPoint at = gridPoint(state / 4);
      if (!open(at)) {
        const auto known = std::ssize(line);
        for (int back = state; back != start; back = cameFrom[back]) line.push_back(gridPoint(back / 4));
        std::reverse(line.begin() + known, line.end());
        return true;
      }
      for (const int turn : {0, 1, 3}) {
        const int way = (state + turn) % 4;
        const double further = cost + kEdgeCost + (turn == 0 ? 0 : kTurnCost) + missed(at + kFieldSteps[way]);
        if (further < kMostMissed)
          queue.emplace(further, 4 * gridIndex(at + kFieldSteps[way] * 2) + way, state);
      }
    }
    return false;
  }

  const CalmField& seen_;
  const Field& field_;
  Since since_;
};

// Nothing for a strip too narrow to tell.
std::optional<double> paintedShare(const std::vector<FieldPoint>& cells, const Field& field,
                                   const CalmField& seen, Since since) {
  std::vector<FieldPoint> clear = clearOfWalls(cells, field);
  if (since == Since::Darkest) std::erase_if(clear, [&](FieldPoint cell) { return seen.covered(cell); });
  if (clear.size() < kFewestClearCells) return std::nullopt;
  const auto painted =
      std::ranges::count_if(clear, [&](FieldPoint cell) { return seen.painted(cell, since); });
  return static_cast<double>(painted) / static_cast<double>(clear.size());
}

// False if no player could have drawn it.
bool findSides(TracedLine& line, const CalmField& seen, const Field& field, Since since) {
  const FieldPoint step = stepTowards(line.corners[0], line.corners[1]);
  Field after = field;
  try {
    referenceFill(after,
                  {false, "", false, {line.corners[0] + step + FieldPoint{step.y, step.x}}, line.corners});
  } catch (const std::invalid_argument&) {
    return false;
  }
  line.open = cellsOf(after, FieldPixel::Open);
  line.claimed = cellsOf(field, FieldPixel::Open);
  std::erase_if(line.claimed, [&](FieldPoint cell) { return after[cell] == FieldPixel::Open; });

  // No Qix fits in a narrow strip, so one is taken to be painted.
  std::optional<double> claimedShare = paintedShare(line.claimed, after, seen, since);
  std::optional<double> openShare = paintedShare(line.open, after, seen, since);
  if (openShare.value_or(1) > claimedShare.value_or(1)) {
    std::swap(line.open, line.claimed);
    std::swap(openShare, claimedShare);
  }
  const double claimed = claimedShare.value_or(1);
  const double open = openShare.value_or(1);
  // But it must at least be lit, since a fill may be slow to start.
  const auto lit = std::ranges::count_if(line.claimed, [&](FieldPoint cell) { return !seen.dark(cell); });
  if (!claimedShare && 2 * lit < std::ssize(line.claimed)) return false;
  line.painted = claimed > 0.85 && open < (since == Since::Ever ? 0.85 : 0.7);
  line.paintSeen = line.painted && claimedShare;
  return line.painted || claimed < 0.3;
}

}  // namespace

std::vector<FieldPoint> cellsOf(const Field& field, FieldPixel kind) {
  std::vector<FieldPoint> cells;
  for (int y = 1; y < Field::kHeight; y += 2) {
    for (int x = 1; x < Field::kWidth; x += 2) {
      if (field[{x, y}] == kind) cells.push_back({x, y});
    }
  }
  return cells;
}

std::vector<FieldPoint> clearOfWalls(std::vector<FieldPoint> cells, const Field& field) {
  std::erase_if(cells, [&](FieldPoint cell) {
    return std::ranges::any_of(kFieldSteps,
                               [&](FieldPoint step) { return field[cell + step] == FieldPixel::Wall; });
  });
  return cells;
}

int wallsAmong(const std::vector<FieldPoint>& cells, const Field& field, const CalmField& seen) {
  constexpr double kFaintWall = 0.4;
  int walls = 0;
  for (const FieldPoint cell : cells) {
    for (const FieldPoint step : {kFieldSteps[0], kFieldSteps[1]}) {
      const FieldPoint edge = cell + step;
      walls += field[edge] != FieldPixel::Wall && seen.whiteness(edge, Since::Darkest) > kFaintWall ? 1 : 0;
    }
  }
  return walls;
}

std::optional<TracedLine> traceLine(const CalmField& seen, const Field& field, Since since) {
  const size_t mostSeeds = since == Since::Ever ? 24 : 4;
  const LineTracer tracer(seen, field, since);
  std::vector<LineTracer::Seed> seeds = tracer.seeds();
  seeds.resize(std::min(seeds.size(), mostSeeds));
  std::vector<TracedLine> lines;
  for (const LineTracer::Seed& seed : seeds) {
    const auto points = tracer.lineThrough(seed);
    if (!points) continue;
    TracedLine line{cornersOf(*points)};
    for (size_t i = 1; i < points->size(); ++i) {
      line.missed += tracer.missed((*points)[i] + stepTowards((*points)[i], (*points)[i - 1]));
    }
    line.seenWhite = static_cast<double>(points->size()) - 2 * line.missed;
    if (line.missed <= 0.15 * static_cast<double>(points->size())) lines.push_back(std::move(line));
  }
  // From one seed it may be cheaper to cut across a corridor than to follow the line along it.
  // So a new line is the one that explains the most white.
  std::ranges::stable_sort(lines, {}, [&](const TracedLine& line) {
    return std::lround(since == Since::Darkest ? -line.seenWhite : line.missed);
  });
  std::optional<TracedLine> unpainted;
  for (TracedLine& line : lines) {
    if (!findSides(line, seen, field, since)) continue;
    if (line.painted) return line;
    if (!unpainted) unpainted = std::move(line);
  }
  return unpainted;
}

}  // namespace qixlab
