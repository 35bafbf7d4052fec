#include "frontend/footage/measure/qix_spotter.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace qixlab {
namespace {

constexpr double kShortestQixLine = 10;
constexpr double kLongestLineLife = 100;
constexpr double kLineHalfWidth = 1.2;

VideoPoint asVideoPoint(FieldPoint point) { return {1.0 * point.x, 1.0 * point.y}; }
double dot(VideoPoint a, VideoPoint b) { return a.x * b.x + a.y * b.y; }

struct Axis {
  VideoPoint centre;
  VideoPoint step;  // one pixel long

  double across(VideoPoint point) const { return std::abs(cross(step, point - centre)); }
  double across(FieldPoint point) const { return across(asVideoPoint(point)); }
  double along(FieldPoint point) const { return dot(step, asVideoPoint(point) - centre); }
};

// The straight line through the most points, of those through some pairs of them.
std::optional<Axis> commonestAxis(const std::vector<FieldPoint>& points) {
  constexpr int kPairs = 64;
  std::minstd_rand dice(points.size());
  std::optional<Axis> best;
  std::ptrdiff_t most = 0;
  for (int pair = 0; pair < kPairs; ++pair) {
    const VideoPoint one = asVideoPoint(points[dice() % points.size()]);
    const VideoPoint apart = asVideoPoint(points[dice() % points.size()]) - one;
    if (apart.length() < kShortestQixLine / 2 || apart.length() > 8 * kShortestQixLine) continue;
    const Axis axis{one, apart * (1 / apart.length())};
    const auto count =
        std::ranges::count_if(points, [&](FieldPoint point) { return axis.across(point) < kLineHalfWidth; });
    if (count > most) std::tie(best, most) = std::pair(axis, count);
  }
  return best;
}

// Those on the axis that make the longest piece. Older lines may hide parts of it.
std::vector<FieldPoint> pieceOn(const Axis& axis, std::vector<FieldPoint> points) {
  constexpr double kLongestGap = 12;
  std::erase_if(points, [&](FieldPoint point) { return axis.across(point) >= kLineHalfWidth; });
  std::ranges::stable_sort(points, {}, [&](FieldPoint point) { return axis.along(point); });
  std::vector<FieldPoint> longest;
  for (auto first = points.begin(); first != points.end();) {
    auto end = first + 1;
    while (end != points.end() && axis.along(*end) - axis.along(end[-1]) <= kLongestGap) ++end;
    if (end - first > std::ssize(longest)) longest.assign(first, end);
    first = end;
  }
  return longest;
}

Axis axisOf(const std::vector<FieldPoint>& points) {
  VideoPoint centre;
  for (const FieldPoint point : points)
    centre = centre + asVideoPoint(point) * (1.0 / static_cast<double>(points.size()));
  double spread = 0;
  double slant = 0;
  for (const FieldPoint point : points) {
    const auto [x, y] = asVideoPoint(point) - centre;
    spread += x * x - y * y;
    slant += 2 * x * y;
  }
  const double angle = std::atan2(slant, spread) / 2;
  return {centre, {std::cos(angle), std::sin(angle)}};
}

double endsApart(const QixLine& a, const QixLine& b) {
  return std::min((a.from - b.from).length() + (a.to - b.to).length(),
                  (a.from - b.to).length() + (a.to - b.from).length());
}

}  // namespace

// Half of what is left of a blue line, the faintest.
QixSpotter::QixSpotter(const Levels& levels) : leastChange_(10 + levels.line() / 10 + levels.noise) {}

void QixSpotter::findMovement(const std::vector<uint8_t>& luma, const Field& field, Observation& seen) const {
  constexpr int kLeastLoss = 50;
  constexpr int kMarkerReach = 3 * kGame.markerRadius;  // wherever it has just been
  int loss = 0;
  int qixLoss = 0;
  for (int y = -kGame.sparxRadius; y <= kGame.height() + kGame.sparxRadius && qixLoss < kLeastLoss; ++y) {
    for (int x = -kGame.sparxRadius; x <= kGame.width() + kGame.sparxRadius; ++x) {
      const int pixel = pixelOf({x, y});
      const int was = before_[pixel];
      const int fall = was - luma[pixel] - leastChange_;
      if (fall <= 0 || 5 * luma[pixel] > 3 * was) continue;
      // The edge of a wall flickers as a camera moves.
      const int beside =
          std::max({luma[pixel - 1], luma[pixel + 1], luma[pixel - kScreenSize], luma[pixel + kScreenSize]});
      if (beside >= was + leastChange_) continue;
      loss += fall;
      if (pixelsApart({x, y}, marker_) > kMarkerReach && isClearOfSparx({x, y}, field)) qixLoss += fall;
    }
  }
  seen.moving = loss >= kLeastLoss;
  seen.qixMoved = qixLoss >= kLeastLoss;
}

std::vector<FieldPoint> QixSpotter::newlyLit(const std::vector<uint8_t>& luma,
                                             const Observation& seen) const {
  constexpr int kMarkerReach = kGame.markerRadius + 2;
  std::vector<FieldPoint> points;
  for (int y = 1; y < kGame.height(); ++y) {
    const uint8_t* now = &luma[pixelOf({0, y})];
    const uint8_t* was = &before_[pixelOf({0, y})];
    for (int x = 1; x < kGame.width(); ++x) {
      if (now[x] - was[x] <= leastChange_) continue;
      if (seen.marker && stepsBetween(*seen.marker, {x, y}) <= kMarkerReach) continue;
      points.push_back({x, y});
    }
  }
  return points;
}

// Where lines fan out from one end, that end was lit already.
VideoPoint QixSpotter::litAsFarAs(VideoPoint end, VideoPoint step, const std::vector<uint8_t>& luma,
                                  const Field& field) const {
  constexpr int kFurthest = 24;
  for (int i = 0; i < kFurthest; ++i) {
    const VideoPoint next = end + step;
    const FieldPoint pixel{static_cast<int>(std::lround(next.x)), static_cast<int>(std::lround(next.y))};
    if (!Field::contains(pixel) || field[pixel] != FieldPixel::Open ||
        luma[pixelOf(pixel)] < 2 * leastChange_)
      break;
    end = next;
  }
  return end;
}

void QixSpotter::findNewLines(const std::vector<uint8_t>& luma, const Field& field, Observation& seen) {
  constexpr size_t kMostLit = 2000;  // more is paint, or a message
  constexpr size_t kMostKept = 48;
  constexpr int kMostLines = 6;
  constexpr double kLongestBeat = 4;    // frames from one line to the next
  constexpr double kFurthestStep = 25;  // and pixels
  std::vector<FieldPoint> points = newlyLit(luma, seen);
  if (points.size() > kMostLit) return;
  for (size_t i = 0; i < points.size(); i += 1 + points.size() / kMostKept) seen.lit.push_back(points[i]);
  for (int tries = 0; tries < kMostLines && std::ssize(points) >= 8; ++tries) {
    const std::optional<Axis> rough = commonestAxis(points);
    if (!rough) break;
    const Axis axis = axisOf(pieceOn(*rough, points));
    const std::vector<FieldPoint> piece = pieceOn(axis, points);
    if (piece.empty()) break;
    const double first = axis.along(piece.front());
    const double last = axis.along(piece.back());
    const auto within = [&](double distance) {
      return [&, distance](FieldPoint point) {
        return axis.across(point) < distance && axis.along(point) > first - 2 && axis.along(point) < last + 2;
      };
    };
    std::erase_if(points, within(2));
    const bool thin = 2 * std::ranges::count_if(points, within(4)) < std::ssize(piece);
    if (last - first < kShortestQixLine || !thin || static_cast<double>(piece.size()) < (last - first) / 2)
      continue;

    LivingLine line{{litAsFarAs(axis.centre + axis.step * first, axis.step * -1, luma, field),
                     litAsFarAs(axis.centre + axis.step * last, axis.step, luma, field)},
                    seen.time,
                    false,
                    {}};
    for (const FieldPoint point : piece) {
      const int pixel = pixelOf(point);
      line.pixels.emplace_back(pixel, (luma[pixel] + before_[pixel]) / 2);
    }
    const auto isAside = [&](const LivingLine& other) {
      return seen.time - other.drawn <= kLongestBeat && axis.across(other.line.middle()) > kFurthestStep;
    };
    seen.linesAside += std::ranges::any_of(living_, isAside) ? 1 : 0;
    join(line);
    ++seen.newLines;
    living_.push_back(std::move(line));
  }
}

void QixSpotter::join(LivingLine& line) {
  double nearest = 60;  // that its two ends can move between them, if a line has been missed
  LivingLine* last = nullptr;
  for (LivingLine& other : living_) {
    const double apart = endsApart(other.line, line.line);
    if (!other.followed && apart < nearest) std::tie(nearest, last) = std::pair(apart, &other);
  }
  line.line.qix = last != nullptr ? last->line.qix : ++qixNumbers_;
  if (last != nullptr) last->followed = true;
}

// Returns how many.
int QixSpotter::findEndedLines(const std::vector<uint8_t>& luma, Observation& seen) {
  const auto gone = [&](const LivingLine& line) {
    const auto out = [&](const std::pair<int, int>& pixel) { return luma[pixel.first] < pixel.second; };
    return line.drawn < seen.time &&
           5 * std::ranges::count_if(line.pixels, out) > 2 * std::ssize(line.pixels);
  };
  for (const LivingLine& line : living_) {
    if (!gone(line)) continue;
    EndedQixLine ended{(line.line.to - line.line.from).length(), seen.time - line.drawn, std::nullopt};
    for (const LivingLine& later : living_) {
      const double time = later.drawn - line.drawn;
      if (later.line.qix == line.line.qix && time > 0.7 * ended.life) {
        ended.travel = (later.line.middle() - line.line.middle()).length() * ended.life / time;
      }
    }
    seen.endedLines.push_back(ended);
  }
  return static_cast<int>(std::erase_if(living_, gone));
}

void QixSpotter::add(const std::vector<uint8_t>& luma, const Field& field, Observation& seen) {
  constexpr int kLinesInAJump = 3;
  if (!before_.empty()) {
    std::erase_if(living_, [&](const LivingLine& line) { return seen.time - line.drawn > kLongestLineLife; });
    const auto living = std::ssize(living_);
    marker_ = seen.marker.value_or(marker_);
    findMovement(luma, field, seen);
    findNewLines(luma, field, seen);
    const int ended = findEndedLines(luma, seen);
    seen.jumped = ended >= kLinesInAJump && 4 * ended >= 3 * living;
  }
  before_ = luma;
}

}  // namespace qixlab
