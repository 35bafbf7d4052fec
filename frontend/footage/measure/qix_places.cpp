#include "frontend/footage/measure/found_capture.h"

namespace qixlab {
namespace {

bool areOfTwoQix(VideoPoint one, VideoPoint other) {
  constexpr double kFurthestStep = 30;  // from one line's middle to the next, or to the one after
  return (one - other).length() > kFurthestStep;
}

// Two Qix can lie on one another at a capture, so it goes by how often lines lie far apart over the screen.
bool hasTwoQix(Observations seen) {
  constexpr int kOneIn = 5;
  int lead = 0;
  std::optional<VideoPoint> last;
  for (const Observation& one : seen) {
    for (const QixLine& line : one.qixLines) {
      if (line.life < kNoticeable) continue;  // a ray of a burst
      if (last && one.marker) lead += areOfTwoQix(*last, line.middle) ? kOneIn - 1 : -1;
      last = line.middle;
    }
  }
  return lead > 0;
}

// The middles of some lines on one side. Those that are rubbed out next were on the screen as the line
// closed, so the last of them comes first. Then come those that went before.
std::vector<VideoPoint> linesAt(const FoundCapture& capture, const Area& side, Observations seen) {
  std::vector<VideoPoint> middles;
  size_t later = 0;
  for (const Observation& one : between(seen, capture.time - kGame.longestFill,
                                        capture.playWentOn ? capture.over + 2 * kNoticeable : capture.time)) {
    for (const QixLine& line : one.qixLines) {
      const FieldPoint cell{static_cast<int>(line.middle.x) | 1, static_cast<int>(line.middle.y) | 1};
      if (side.has(cell) && (one.time <= capture.time || ++later < kGame.qixLines))
        middles.push_back(line.middle);
    }
  }
  return {middles.rbegin(), middles.rbegin() + std::min<int>(std::ssize(middles), 2 * kGame.qixLines)};
}

FieldPoint nearestCell(VideoPoint place, const Area& side) {
  std::vector<FieldPoint> cells;
  side.forEachCell([&](FieldPoint cell) { cells.push_back(cell); });
  return std::ranges::min(cells, {},
                          [&](FieldPoint cell) { return dot(exactly(cell) - place, exactly(cell) - place); });
}

}  // namespace

void placeQix(std::span<FoundCapture> captures, Observations seen) {
  constexpr VideoPoint kMiddleOfField{kGame.width() / 2.0, kGame.height() / 2.0};
  const bool two = hasTwoQix(seen) || (!captures.empty() && captures.back().split);
  for (FoundCapture& one : captures) {
    const std::vector<VideoPoint> lines = linesAt(one, one.line.open, seen);
    const VideoPoint first = lines.empty() ? kMiddleOfField : lines[0];
    one.capture.qix = {nearestCell(first, one.line.open)};
    one.qixSeen = !lines.empty();
    if (!two) continue;
    const Area& side = one.split ? one.line.claimed : one.line.open;
    const std::vector<VideoPoint> others = linesAt(one, side, seen);
    const auto second = std::ranges::find_if(
        others, [&](VideoPoint other) { return one.split || areOfTwoQix(first, other); });
    one.capture.qix.push_back(nearestCell(second != others.end() ? *second : first, side));
    one.qixSeen = one.qixSeen && !others.empty();
  }
}

}  // namespace qixlab
