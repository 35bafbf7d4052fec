#include "frontend/footage/measure/line_tracer.h"

#include <cmath>
#include <map>
#include <queue>
#include <unordered_map>

namespace qixlab {
namespace {

struct LineTracer {
  const CalmField& seen;
  const Area& open;
  Since since;

  bool isWhite(FieldPoint middle, double least = 0.5) const {
    return inField(middle) && !seen.dark(middle) && seen.whiteness(middle, since) > least &&
           open.encloses(middle);
  }

  double missed(FieldPoint middle) const {
    constexpr double kSurelyWhite = 0.6;
    constexpr double kSurelyNot = 0.2;
    constexpr double kUnknown = 0.2;
    const double miss =
        std::clamp((kSurelyWhite - seen.whiteness(middle, since)) / (kSurelyWhite - kSurelyNot), 0.0, 1.0);
    return since == Since::Darkest && seen.covered(middle) ? std::min(miss, kUnknown) : miss;
  }

  // The middle edge of each straight piece of white in the open, the longest piece first.
  std::vector<FieldPath> seeds() const {
    constexpr double kWhiteEnoughAlone = 0.85;  // to close a corridor
    std::multimap<int, FieldPath, std::greater<>> pieces;
    for (int index = 0; index < (Area::kColumns + 1) * (Area::kRows + 1); ++index) {
      const FieldPoint start =
          FieldPoint{index % (Area::kColumns + 1), index / (Area::kColumns + 1)} * kGame.grid;
      for (const FieldPoint step : {kFieldSteps[0], kFieldSteps[1]}) {
        if (!isWhite(start + step) || (open.encloses(start) && isWhite(start - step))) continue;
        int edges = 1;
        while (open.encloses(start + step * (2 * edges)) && isWhite(start + step * (2 * edges + 1))) ++edges;
        const FieldPoint from = start + step * (edges / 2 * 2);
        if (edges >= 2 || (!open.encloses(start) && !open.encloses(start + step * 2) &&
                           isWhite(start + step, kWhiteEnoughAlone)))
          pieces.emplace(edges, FieldPath{from, from + step, from + step * 2});
      }
    }
    std::vector<FieldPath> found;
    for (const auto& [edges, seed] : pieces) found.push_back(seed);
    return found;
  }

  // Dijkstra's search. A state is a point and the way that it was reached, so that a gap is bridged straight.
  bool carryOnToWall(FieldPath& line) const {
    constexpr double kMostMissed = 7;
    constexpr double kTurnCost = 0.06;
    constexpr double kEdgeCost = 0.001;
    const auto pointOf = [](int state) {
      return FieldPoint{state / 4 % kScreenSize - kGame.left, state / 4 / kScreenSize - kGame.top};
    };
    const auto heading =
        std::ranges::find(kFieldSteps, line.back() - line[line.size() - 2]) - kFieldSteps.begin();
    const int start = 4 * pixelOf(line.back()) + static_cast<int>(heading);
    std::unordered_map<int, int> cameFrom;
    for (size_t i = 0; i + 4 < 4 * line.size(); ++i) cameFrom.emplace(4 * pixelOf(line[i / 4]) + i % 4, 0);
    using Reached = std::tuple<double, int, int>;  // cost, state and the state before
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> queue;
    for (queue.emplace(0, start, start); !queue.empty();) {
      const auto [cost, state, before] = queue.top();
      queue.pop();
      if (!cameFrom.emplace(state, before).second) continue;
      const FieldPoint at = pointOf(state);
      if (!open.encloses(at)) {
        FieldPath rest;
        for (int back = state; back != start; back = cameFrom[back])
          rest.insert(rest.end(), {pointOf(back), pointOf(back) - kFieldSteps[back % 4]});
        line.insert(line.end(), rest.rbegin(), rest.rend());
        return true;
      }
      for (const int turn : {0, 1, 3}) {
        const int way = (state + turn) % 4;
        const double further = cost + kEdgeCost + (turn == 0 ? 0 : kTurnCost) + missed(at + kFieldSteps[way]);
        if (further < kMostMissed)
          queue.emplace(further, 4 * pixelOf(at + kFieldSteps[way] * 2) + way, state);
      }
    }
    return false;
  }

  // Nothing for a strip too narrow to tell.
  std::optional<double> paintedShare(const Area& side) const {
    std::vector<FieldPoint> cells = innerCells(side);
    if (since == Since::Darkest) std::erase_if(cells, [&](FieldPoint cell) { return seen.covered(cell); });
    if (cells.empty()) return std::nullopt;
    const auto painted =
        std::ranges::count_if(cells, [&](FieldPoint cell) { return seen.painted(cell, since); });
    return static_cast<double>(painted) / static_cast<double>(cells.size());
  }

  // False if it is neither painted nor bare.
  bool findSides(TracedLine& line) const {
    line.claimed = sideOf(open, line.path, 1);
    line.open = open.without(line.claimed);
    // No Qix fits in a narrow strip, so one is taken to be painted.
    std::optional<double> claimed = paintedShare(line.claimed);
    std::optional<double> rest = paintedShare(line.open);
    if (rest.value_or(1) > claimed.value_or(1)) {
      std::swap(line.open, line.claimed);
      std::swap(rest, claimed);
    }
    // But it must at least be lit, since a fill may be slow to start.
    int lit = 0;
    line.claimed.forEachCell([&](FieldPoint cell) { lit += seen.dark(cell) ? 0 : 1; });
    line.painted = claimed.value_or(1) > 0.85 && rest.value_or(1) < (since == Since::Ever ? 0.85 : 0.7) &&
                   2 * lit > line.claimed.cells();
    line.paintSeen = line.painted && claimed;
    return line.painted || claimed.value_or(1) < 0.3;
  }
};

}  // namespace

std::vector<FieldPoint> innerCells(const Area& area) {
  constexpr size_t kFewest = 6;
  std::vector<FieldPoint> cells;
  area.forEachCell([&](FieldPoint cell) {
    if (std::ranges::all_of(kFieldSteps, [&](FieldPoint step) { return area.has(cell + step * kGame.grid); }))
      cells.push_back(cell);
  });
  if (cells.size() < kFewest) cells.clear();
  return cells;
}

std::optional<TracedLine> traceLine(const CalmField& seen, const Area& open, Since since,
                                    const std::function<bool(const TracedLine&)>& plausible) {
  constexpr double kMostMissedShare = 0.15;
  const LineTracer tracer{seen, open, since};
  std::vector<FieldPath> seeds = tracer.seeds();
  seeds.resize(std::min<size_t>(seeds.size(), since == Since::Ever ? 24 : 12));
  std::vector<TracedLine> lines;
  for (FieldPath& path : seeds) {
    if (!tracer.carryOnToWall(path)) continue;
    std::ranges::reverse(path);
    if (!tracer.carryOnToWall(path)) continue;
    if (pixelOf(path.front()) > pixelOf(path.back())) std::ranges::reverse(path);
    TracedLine line{path};
    for (size_t i = 1; i < path.size(); i += 2) line.missed += tracer.missed(path[i]);
    if (2 * line.missed <= kMostMissedShare * static_cast<double>(path.size() + 1) &&
        std::ranges::count(lines, path, &TracedLine::path) == 0)
      lines.push_back(std::move(line));
  }
  // From one seed it may be cheaper to cut across a corridor than to follow the line along it. So a new line
  // is the one that explains the most white, but not by winding through lettering.
  std::ranges::stable_sort(lines, {}, [&](const TracedLine& line) {
    return std::lround(since == Since::Darkest ? 2 * (line.missed + std::ssize(cornersOf(line.path))) -
                                                     std::ssize(line.path) / 2.0
                                               : line.missed);
  });
  std::optional<TracedLine> best;
  for (TracedLine& line : lines) {
    if (!tracer.findSides(line)) continue;
    if (!plausible(line)) continue;
    // Two captures in quick succession have one outline, but the first has a whole line within that.
    const bool within = best && line.missed < 1 &&
                        (line.path.front() != best->path.front() || line.path.back() != best->path.back()) &&
                        line.claimed.without(best->claimed).cells() == 0;
    if (!best || (line.painted && (!best->painted || within))) best = std::move(line);
  }
  return best;
}

}  // namespace qixlab
