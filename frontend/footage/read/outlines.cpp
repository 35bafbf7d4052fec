// Finds the four-sided shapes that thin bright lines make in a frame, at a tilt or in perspective.
#include <algorithm>
#include <cmath>
#include <functional>

#include "frontend/footage/read/field_finder.h"
#include "frontend/footage/read/statistics.h"

namespace qixlab {
namespace {

constexpr int kShortestOutlineSide = 90;
constexpr int kRidgeReach = 5;  // pixels either side of a line's brightest

// For each step along one axis, where lines cross it.
using Ridges = std::vector<std::vector<float>>;

// In every `shrink`th pixel each way, so that a board pixel can be no thicker than a ridge.
Ridges findRidges(const Image& frame, int shrink, bool across) {
  constexpr int kLeastRidge = 28;
  const int breadth = (across ? frame.height : frame.width) / shrink;
  Ridges ridges((across ? frame.width : frame.height) / shrink);
  std::vector<uint8_t> padded(breadth + 2 * kRidgeReach);
  uint8_t* const levels = &padded[kRidgeReach];
  for (int step = 0; step < std::ssize(ridges); ++step) {
    for (int i = 0; i < breadth; ++i) {
      int sum = 0;
      for (int at = i * shrink; at < (i + 1) * shrink; ++at)
        sum += toYcc(across ? frame.at(step * shrink, at) : frame.at(at, step * shrink)).luma;
      levels[i] = shrink == 1 ? sum : sum / shrink;
    }
    for (int i = 0; i < breadth; ++i) {
      const uint8_t* peak = levels + i;
      if (*peak < kLeastRidge || *peak <= peak[-1] || *peak < peak[1]) continue;
      const int floor = std::max(*std::min_element(peak - kRidgeReach, peak),
                                 *std::min_element(peak + 1, peak + kRidgeReach + 1));
      if (*peak - floor < kLeastRidge) continue;
      int first = 0;
      int last = 0;
      while (2 * peak[first - 1] > *peak + floor) --first;
      while (2 * peak[last + 1] > *peak + floor) ++last;
      const float middle = static_cast<float>(2 * i + first + last + 1) / 2;
      if (ridges[step].empty() || middle > ridges[step].back()) ridges[step].push_back(middle);
    }
  }
  return ridges;
}

// Unbroken pieces of ridge, the longest first.
std::vector<LineFit> chainRidges(const Ridges& ridges) {
  constexpr int kShortestChain = 24;
  struct Chain {
    LineFit fit;
    float last = 0;
  };
  std::vector<LineFit> pieces;
  std::vector<Chain> open;
  const auto close = [&](const Chain& chain) {
    if (chain.fit.points >= kShortestChain) pieces.push_back(chain.fit);
  };
  for (int step = 0; step < std::ssize(ridges); ++step) {
    std::vector<Chain> next;
    auto chain = open.begin();
    for (const float place : ridges[step]) {
      for (; chain != open.end() && chain->last < place - 1; ++chain) close(*chain);
      next.push_back(chain != open.end() && chain->last <= place + 1 ? *chain++ : Chain{});
      next.back().fit.add(step + 0.5, place);
      next.back().last = place;
    }
    std::for_each(chain, open.end(), close);
    open = std::move(next);
  }
  std::ranges::for_each(open, close);
  std::ranges::stable_sort(pieces, std::greater{}, &LineFit::points);
  return pieces;
}

// A straight line, and where it is lit.
struct LitLine {
  LineFit fit;
  std::vector<int> litBefore;  // each step

  LitLine(const Ridges& ridges, const LineFit& guess) : litBefore(ridges.size() + 1) {
    constexpr double kStray = 1.3;
    for (int step = 0; step < std::ssize(ridges); ++step) {
      const double due = guess.at(step + 0.5);
      const auto place = std::ranges::lower_bound(ridges[step], due - kStray);
      if (place != ridges[step].end() && *place <= due + kStray) fit.add(step + 0.5, *place);
      litBefore[step + 1] = static_cast<int>(fit.points);
    }
  }

  bool isSide(double from, double to) const {
    constexpr double kLeastLitShare = 0.65;  // sprites, lettering and old lines close by may hide the rest
    const auto before = [&](double step) {
      return litBefore[static_cast<size_t>(std::clamp(step, 0.0, static_cast<double>(litBefore.size() - 1)))];
    };
    return to - from >= kShortestOutlineSide && before(to) - before(from) >= kLeastLitShare * (to - from);
  }
};

// Those that run within about 20 degrees of the axis, in order of place.
std::vector<LitLine> findLitLines(const Ridges& ridges) {
  constexpr size_t kMostPieces = 150;
  constexpr size_t kMostLines = 24;
  constexpr double kSteepest = 0.36;
  std::vector<LineFit> pieces = chainRidges(ridges);
  pieces.resize(std::min(pieces.size(), kMostPieces));
  std::vector<LitLine> lines;
  for (const LineFit& piece : pieces) {
    const auto holdsPiece = [&](const LitLine& line) {
      return std::abs(line.fit.at(piece.mean.x) - piece.mean.y) < 1 &&
             std::abs(line.fit.slope() - piece.slope()) < 0.05;
    };
    if (std::abs(piece.slope()) > kSteepest || std::ranges::any_of(lines, holdsPiece)) continue;
    LitLine line(ridges, piece);
    for (int pass = 0; pass < 3; ++pass) line = LitLine(ridges, line.fit);
    if (line.fit.points >= kShortestOutlineSide / 2.0) lines.push_back(std::move(line));
  }
  std::ranges::stable_sort(lines, std::greater{}, [](const LitLine& line) { return line.fit.points; });
  if (lines.size() > kMostLines) lines.erase(lines.begin() + kMostLines, lines.end());
  const double middle = static_cast<double>(ridges.size()) / 2;
  std::ranges::stable_sort(lines, {}, [&](const LitLine& line) { return line.fit.at(middle); });
  return lines;
}

VideoPoint cornerOf(const LitLine& row, const LitLine& column) {
  return VideoLine{{0, row.fit.at(0)}, {1, row.fit.at(1)}}.meet(
      {{column.fit.at(0), 0}, {column.fit.at(1), 1}});
}

// Adds those that have these two rows for their top and bottom.
void addOutlines(const LitLine& top, const LitLine& bottom, const std::vector<LitLine>& columns,
                 std::vector<Quad>& outlines) {
  std::vector<VideoLine> sides;
  for (const LitLine& column : columns) {
    const VideoLine side{cornerOf(top, column), cornerOf(bottom, column)};
    if (!column.isSide(side.from.y, side.to.y)) continue;
    for (const VideoLine& left : sides) {
      const double shape = (side.from.x - left.from.x) / (side.to.y - side.from.y);
      if (shape > 1.0 / 3 && shape < 3 && top.isSide(left.from.x, side.from.x) &&
          bottom.isSide(left.to.x, side.to.x)) {
        outlines.push_back({left.from, side.from, side.to, left.to});
      }
    }
    sides.push_back(side);
  }
}

}  // namespace

std::vector<Quad> findOutlines(const Image& frame) {
  const int shrink = 1 + std::min(frame.width, frame.height) / 1100;
  const std::vector<LitLine> rows = findLitLines(findRidges(frame, shrink, true));
  if (rows.size() < 2) return {};
  const std::vector<LitLine> columns = findLitLines(findRidges(frame, shrink, false));
  std::vector<Quad> outlines;
  for (size_t top = 0; top < rows.size(); ++top) {
    for (size_t bottom = top + 1; bottom < rows.size(); ++bottom)
      addOutlines(rows[top], rows[bottom], columns, outlines);
  }
  for (Quad& outline : outlines) {
    for (VideoPoint& corner : outline) corner = corner * shrink;
  }
  std::ranges::stable_sort(outlines, std::greater{}, areaOf);
  return outlines;
}

}  // namespace qixlab
