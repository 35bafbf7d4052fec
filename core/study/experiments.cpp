#include "core/study/experiments.h"

#include <algorithm>

namespace qixlab {
namespace {

// Legs go in turn away from the wall (negative: back to it) and along it. A last one runs on to a wall: back
// to the first, or across the field.
struct Shape {
  std::vector<int> legs;
  int hand = 1;  // of the wall's open side, when facing along the line's second leg
  bool slow = false;
  bool across = false;
};

Shape shapeOf(Experiment experiment, std::minstd_rand& random) {
  constexpr int kBox = 20;
  const int anyHand = random() % 2 == 0 ? 1 : -1;
  switch (experiment) {
    case Experiment::TinyBox:
    case Experiment::TinyBoxOnFullField: return {{2 * kGame.grid, 2 * kGame.grid}};
    case Experiment::FastBox: return {{kBox, kBox}};
    case Experiment::SlowBox: return {{kBox, kBox}, 1, true};
    case Experiment::MirroredBox: return {{kBox, kBox}, -1};
    case Experiment::Staircase: return {{28, 4, -4, 4, -4, 4, -4, 4, -4, 4, -4, 4, -4, 4}, anyHand};
    case Experiment::Notch: return {{36, 8, -28, 28, 28, 8}, anyHand};
    case Experiment::LargeBox: return {{50, 80}, anyHand};
    default: break;
  }
  // A cut gets to its place just clear of the wall, where the Sparx cannot reach.
  const int shift = kGame.grid * static_cast<int>(random() % (kGame.width() / 2 / kGame.grid));
  return {{2 * kGame.grid, shift}, anyHand, false, true};
}

// Empty if it does not fit.
FieldPath lineOf(const Shape& shape, const Area& open, FieldPoint start, FieldPoint along) {
  const FieldPoint away = turnedRight(along) * shape.hand;
  FieldPath line{start};
  for (size_t i = 0; i < shape.legs.size(); ++i) {
    const FieldPoint step = i % 2 != 0 ? along : shape.legs[i] > 0 ? away : away * -1;
    for (int pixel = 0; pixel < std::abs(shape.legs[i]); ++pixel) {
      line.push_back(line.back() + step);
      if (!open.encloses(line.back())) return {};
    }
  }
  const FieldPoint last = shape.across ? away : away * -1;
  do {
    line.push_back(line.back() + last);
  } while (open.encloses(line.back()));
  if (shape.across) return line;
  // A shape stands on one straight wall, so that its size is the one meant.
  for (FieldPoint foot = start; foot != line.back(); foot = foot + along) {
    if (!open.has(cellBeside(foot, foot + along, shape.hand)) ||
        open.has(cellBeside(foot, foot + along, -shape.hand)))
      return {};
  }
  return line;
}

bool clearOf(const FieldPath& line, std::span<const FieldPoint> qix) {
  constexpr int kRoom = 12;
  return std::ranges::none_of(qix, [&](FieldPoint pixel) {
    return std::ranges::any_of(line, [&](FieldPoint point) { return stepsBetween(pixel, point) < kRoom; });
  });
}

bool answers(Experiment experiment, const Area& open, const Area& smaller, std::span<const FieldPoint> qix) {
  constexpr double kClearlySmaller = 0.48;
  constexpr double kWorthwhile = 0.08;
  const bool holdsQix =
      qix.empty() ? experiment == Experiment::QixOnSmallerSide : shareIn(smaller, qix) > 0.5;
  if (experiment == Experiment::QixOnSmallerSide) {
    return holdsQix && smaller.cells() <= kClearlySmaller * open.cells() && filledShare(smaller) <= kFullest;
  }
  if (experiment == Experiment::FillUp && smaller.cells() < kWorthwhile * Area::kCells) return false;
  return !holdsQix && filledShare(open.without(smaller)) <= kFullest;
}

}  // namespace

std::string_view describe(Experiment experiment) {
  constexpr std::array<std::string_view, kExperiments> kNames{"a tiny box on an empty field",
                                                              "a box, drawn fast",
                                                              "the same box, drawn slowly",
                                                              "the same box, drawn the other way round",
                                                              "a staircase",
                                                              "a shape with a deep notch",
                                                              "a large box",
                                                              "the Qix on the smaller side",
                                                              "a cut across the field",
                                                              "the tiny box on a nearly full field"};
  return kNames[static_cast<size_t>(experiment)];
}

double shareIn(const Area& area, std::span<const FieldPoint> qix) {
  const auto inside = std::ranges::count_if(qix, [&](FieldPoint pixel) { return area.encloses(pixel); });
  return qix.empty() ? 0 : static_cast<double>(inside) / static_cast<double>(qix.size());
}

std::optional<Plan> planLine(Experiment experiment, const Area& open, FieldPoint marker,
                             std::span<const FieldPoint> qix, int reach, std::minstd_rand& random) {
  constexpr int kCandidates = 120;
  constexpr int kFurther = 3;  // pixels for each candidate, since the nearest wall may have no room
  const std::array<FieldPath, 2> walls{wallFrom(open, marker, -1), wallFrom(open, marker, 1)};
  if (walls[0].empty() || walls[1].empty()) return std::nullopt;
  for (int candidate = 0; candidate < kCandidates; ++candidate) {
    const Shape shape = shapeOf(experiment, random);
    const int walkHand = random() % 2 == 0 ? 1 : -1;
    const FieldPath& wall = walls[walkHand > 0 ? 1 : 0];
    size_t steps =
        random() % std::min<size_t>(reach + (shape.across ? 0 : kFurther * candidate), wall.size() / 2);
    if ((wall[steps].x + wall[steps].y) % kGame.grid != 0) ++steps;

    const FieldPoint along = (wall[steps + 1] - wall[steps]) * (walkHand * shape.hand);
    const FieldPath line = lineOf(shape, open, wall[steps], along);
    if (line.empty() || !clearOf(line, qix)) continue;
    const Area left = sideOf(open, line, -1);
    const Area smaller = 2 * left.cells() < open.cells() ? left : open.without(left);
    if (answers(experiment, open, smaller, qix))
      return Plan{{FieldPath(wall.begin(), wall.begin() + steps + 1), line, shape.slow}, smaller};
  }
  return std::nullopt;
}

}  // namespace qixlab
