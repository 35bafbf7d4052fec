#include "core/helix/random_captures.h"

#include <fmt/format.h>

#include <random>

#include "core/helix/reference_fill.h"

namespace qixlab {
namespace {

// The standard's distributions differ between libraries; its engines do not. Compilers take a call's
// arguments in different orders, so no call has two rolls among them.
class CaptureDice {
 public:
  explicit CaptureDice(uint32_t seed) : engine_(seed) {}
  int between(int low, int high) {
    return low + static_cast<int>(engine_() % static_cast<uint32_t>(high - low + 1));
  }
  bool oneIn(int chances) { return between(1, chances) == 1; }
  // From 1 to `most`, often small.
  int size(int most) { return between(1, oneIn(3) ? std::min(3, most) : most); }
  template <class T>
  const T& pick(const std::vector<T>& from) {
    return from[between(0, static_cast<int>(from.size()) - 1)];
  }

 private:
  std::mt19937 engine_;
};

// Moves in grid steps: x is away from the starting wall, y is along it.
using ShapeMoves = std::vector<FieldPoint>;

ShapeMoves boxMoves(CaptureDice& dice) {
  const int depth = dice.size(50);
  return {{depth, 0}, {0, dice.size(60)}, {-depth, 0}};
}

// From a wall's outer corner this comes back to its own start.
ShapeMoves loopMoves(CaptureDice& dice) {
  const FieldPoint size{dice.size(12), dice.size(12)};
  return {{size.x, 0}, {0, size.y}, {-size.x, 0}, {0, -size.y}};
}

ShapeMoves staircaseMoves(CaptureDice& dice) {
  ShapeMoves moves;
  const int largest = dice.size(5);
  for (int step = dice.between(3, 100); step > 0; --step) {
    moves.push_back({dice.between(1, largest), 0});
    moves.push_back({0, dice.between(1, largest)});
  }
  return moves;
}

// Serrated teeth give a flood a dead end every few pixels.
ShapeMoves combMoves(CaptureDice& dice, bool serrated) {
  const int length = serrated ? dice.between(8, 48) : dice.size(90);
  const int gap = serrated ? dice.between(2, 3) : dice.size(4);
  ShapeMoves moves{{1, 0}};
  for (int side = 0, sides = 2 * dice.between(2, 28); side < sides; ++side) {
    const int outwards = side % 2 == 0 ? 1 : -1;
    for (int notch = 0; serrated && notch < length; ++notch) {
      moves.insert(moves.end(), {{outwards, 0}, {0, 1}, {outwards, 0}, {0, -1}});
    }
    moves.push_back({serrated ? outwards : outwards * length, 0});
    moves.push_back({0, gap});
  }
  moves.back() = {-1, 0};
  return moves;
}

// Winds inwards, then comes back out beside itself.
ShapeMoves spiralMoves(CaptureDice& dice) {
  const int gap = dice.size(3);
  std::array<int, 2> lengths{dice.between(8, 90), dice.between(8, 90)};
  ShapeMoves inwards;
  for (size_t leg = 0; lengths[leg % 2] > 2 * gap; ++leg) {
    inwards.push_back(kFieldSteps[leg % 4] * lengths[leg % 2]);
    if (leg > 0) lengths[leg % 2] -= 2 * gap;
    if (leg == 0) lengths[0] -= 1;
  }
  ShapeMoves moves = inwards;
  moves.push_back(kFieldSteps[inwards.size() % 4] * gap);
  for (size_t leg = inwards.size(); leg-- > 0;) {
    const int shortening = leg == 0 || leg + 1 == inwards.size() ? gap : 2 * gap;
    moves.push_back(kFieldSteps[leg % 4] * shortening - inwards[leg]);
  }
  return moves;
}

// Draws a line a grid step at a time, backing out of traps.
class RandomLine {
 public:
  RandomLine(Field field, CaptureDice& dice, FieldPoint start, FieldPoint outwards)
      : field_(std::move(field)), dice_(dice), path_{start}, heading_(outwards) {
    advance(outwards);
  }

  // Stops early at a wall or at the line itself.
  void follow(const ShapeMoves& moves) {
    const FieldPoint outwards = heading_;
    const FieldPoint along = FieldPoint{outwards.y, outwards.x} * (dice_.oneIn(2) ? 1 : -1);
    FieldPoint target = path_.front();
    for (const FieldPoint move : moves) {
      target = target + (outwards * move.x + along * move.y) * 2;
      while (path_.back() != target) {
        if (closed() || !advance(stepTowards(path_.back(), target))) return;
      }
    }
  }

  // Keeps clear of walls for `steps`, or until it runs out of room, then takes the first that it meets.
  void wander(int steps, int straightness) {
    size_t longest = 0;
    while (path_.size() > 1 && !closed()) {
      const int first = dice_.between(0, 3);
      longest = std::max(longest, path_.size());
      const bool avoidWalls = steps-- > 0 && 2 * path_.size() > longest;
      const auto tryStep = [&](FieldPoint step) {
        return !(avoidWalls && field_[path_.back() + step * 2] == FieldPixel::Wall) && advance(step);
      };
      bool moved = !dice_.oneIn(straightness) && tryStep(heading_);
      for (int turn = 0; turn < 4 && !moved; ++turn) moved = tryStep(kFieldSteps[(first + turn) % 4]);
      if (!moved) path_.pop_back();
    }
  }

  // Empty if the line never reached a wall.
  [[nodiscard]] std::vector<FieldPoint> corners() const {
    if (!closed()) return {};
    std::vector<FieldPoint> points{path_.front()};
    for (size_t i = 1; i + 1 < path_.size(); ++i) {
      if (path_[i] - path_[i - 1] != path_[i + 1] - path_[i]) points.push_back(path_[i]);
    }
    points.push_back(path_.back());
    return points;
  }

 private:
  [[nodiscard]] bool closed() const { return path_.size() > 1 && field_[path_.back()] == FieldPixel::Wall; }

  bool advance(FieldPoint step) {
    const FieldPoint between = path_.back() + step;
    const FieldPoint next = between + step;
    if (field_[between] != FieldPixel::Open || field_[next] == FieldPixel::Line) return false;
    field_[between] = FieldPixel::Line;
    if (field_[next] == FieldPixel::Open) field_[next] = FieldPixel::Line;
    path_.push_back(next);
    heading_ = step;
    return true;
  }

  Field field_;
  CaptureDice& dice_;
  std::vector<FieldPoint> path_;
  FieldPoint heading_;
};

struct WallExit {
  FieldPoint start;
  FieldPoint outwards;
};

// The ways off the walls, from points with at least `fewest` of them.
std::vector<WallExit> findWallExits(const Field& field, size_t fewest) {
  std::vector<WallExit> exits;
  for (int y = 0; y < Field::kHeight; y += 2) {
    for (int x = 0; x < Field::kWidth; x += 2) {
      const FieldPoint start{x, y};
      if (field[start] != FieldPixel::Wall) continue;
      const size_t before = exits.size();
      for (const FieldPoint step : kFieldSteps) {
        if (Field::contains(start + step) && field[start + step] == FieldPixel::Open)
          exits.push_back({start, step});
      }
      if (exits.size() - before < fewest) exits.resize(before);
    }
  }
  return exits;
}

std::vector<FieldPoint> drawRandomLine(const Field& field, CaptureDice& dice) {
  enum Shape : uint8_t { Box, Box2, Plain, Plain2, Loop, Staircase, Comb, Serrated, Spiral, Wiggle, Maze };
  const int shape = dice.between(Box, Maze);
  const std::vector<WallExit> exits = findWallExits(field, shape == Loop ? 2 : 1);
  if (exits.empty()) return {};
  const WallExit exit = dice.pick(exits);
  RandomLine line(field, dice, exit.start, exit.outwards);
  switch (shape) {
    case Box:
    case Box2: line.follow(boxMoves(dice)); break;
    case Loop: line.follow(loopMoves(dice)); break;
    case Staircase: line.follow(staircaseMoves(dice)); break;
    case Comb:
    case Serrated: line.follow(combMoves(dice, shape == Serrated)); break;
    case Spiral: line.follow(spiralMoves(dice)); break;
    case Wiggle: line.wander(dice.between(5, 300), 2); break;
    case Maze: {
      const int straightness = dice.between(1, 6);
      line.wander(dice.between(300, dice.oneIn(4) ? 12000 : 1500), straightness);
      break;
    }
    default: break;
  }
  line.wander(0, 30);
  return line.corners();
}

// Any open pixel, often one that touches the line. `drawn` has the line on it.
FieldPoint placeRandomQix(const Field& drawn, const std::vector<FieldPoint>& line, CaptureDice& dice) {
  const bool nearLine = dice.oneIn(5);
  for (;;) {
    FieldPoint qix =
        nearLine ? FieldPoint{dice.between(-2, 2), dice.between(-2, 2)}
                 : FieldPoint{dice.between(1, Field::kWidth - 2), dice.between(1, Field::kHeight - 2)};
    if (nearLine) qix = qix + dice.pick(line);
    if (Field::contains(qix) && drawn[qix] == FieldPixel::Open) return qix;
  }
}

Field withLineDrawn(Field field, const std::vector<FieldPoint>& line) {
  FieldPoint at = line.front();
  for (const FieldPoint corner : line) {
    for (; at != corner; at = at + stepTowards(at, corner)) field[at] = FieldPixel::Wall;
  }
  return field;
}

}  // namespace

CaptureList randomCaptures(uint32_t seed, size_t count) {
  CaptureDice dice(seed);
  CaptureList list{fmt::format("random captures, seed {}", seed), {}};
  Field field;
  bool screenEnded = true;
  while (list.captures.size() < count) {
    Capture capture;
    capture.startsScreen = screenEnded;
    if (screenEnded) field = Field();
    capture.line = drawRandomLine(field, dice);
    if (capture.line.empty()) continue;
    capture.slow = dice.oneIn(3);
    const Field drawn = withLineDrawn(field, capture.line);
    for (int qix = dice.oneIn(4) ? 2 : 1; qix > 0; --qix) {
      capture.qix.push_back(placeRandomQix(drawn, capture.line, dice));
    }
    const ReferenceResult result = referenceFill(field, capture);
    screenEnded = result.split || result.openPixels == 1 || dice.oneIn(result.openPixels < 2000 ? 3 : 14);
    list.captures.push_back(std::move(capture));
  }
  return list;
}

}  // namespace qixlab
