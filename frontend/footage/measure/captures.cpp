#include "frontend/footage/measure/captures.h"

#include "core/formats/png.h"

namespace qixlab {
namespace {

constexpr double kFramesBetweenLooks = 5;
constexpr double kSettlingFrames = 9;  // for the calm field to show what has come

Observations lastFrames(Observations seen, double frames) {
  return between(seen, seen.back().time - frames, seen.back().time);
}

bool playShows(Observations seen) {
  const auto inPlay = [](const Observation& one) { return one.moving && one.marker; };
  return std::ranges::count_if(lastFrames(seen, 2 * kSettlingFrames), inPlay) >= 3;
}

// So that no fill can be under way.
bool markerTravels(Observations seen) {
  const std::optional<FieldPoint> now = seen.back().marker;
  return now && std::ranges::any_of(lastFrames(seen, kSettlingFrames), [&](const Observation& one) {
           return one.marker && stepsBetween(*one.marker, *now) > kSureSteps;
         });
}

template <class Test>
int countCells(const Area& area, Test test) {
  int count = 0;
  area.forEachCell([&](FieldPoint cell) { count += test(cell) ? 1 : 0; });
  return count;
}

}  // namespace

void CaptureSpotter::add(const FootagePicture& picture, Observations seen) {
  const Observation& now = seen.back();
  if (now.showing != Showing::Field) {
    if (seen.size() > 1 && seen[seen.size() - 2].showing == Showing::Field) look(seen, true);
    return;
  }
  marker_ = now.marker.value_or(marker_);
  calm_.add(picture);
  history_.add(now.time, picture);
  if (captures.size() < pictures_) latest_ = picture.image;
  if (now.time - lastLook_ >= kFramesBetweenLooks) look(seen, false);
}

void CaptureSpotter::finish(Observations seen) {
  if (!seen.empty()) look(seen, true);
  // With no end of the screen to show for it, a line without paint may be one whose fill has yet to start.
  if (!clearedSince_) parting_.reset();
  if (onScreen_) endScreen(clearedSince_.value_or(lastLook_));
}

// The frame and the lettering of a message make white lines too. So a line with no paint to show for it
// counts only if the marker has been on it, or if it is a strip that is longer than a letter and play goes
// on.
bool CaptureSpotter::wasDrawn(const TracedLine& line, Observations seen) const {
  constexpr size_t kLongestInALetter = 24;
  if (line.paintSeen) return true;
  // A video bleaches the marker. And the tracer bridges gaps, so it can close a bright line that is still
  // being drawn.
  const auto underMarker = [&](FieldPoint at) { return pixelsApart(at, marker_) <= kGame.markerRadius; };
  if (countCells(line.claimed, underMarker) == line.claimed.cells() ||
      (seen.back().marker && open_.encloses(marker_) && line.missed >= 1))
    return false;
  FieldPath drawn;
  for (const Observation& one : lastFrames(seen, kGame.longestFill)) {
    if (one.marker && open_.encloses(*one.marker) && isOnLine(*one.marker, line.path))
      drawn.push_back(*one.marker);
  }
  if (line.painted) return !drawn.empty() || (line.path.size() > kLongestInALetter && playShows(seen));
  // One that parts two Qix was drawn to its end.
  return drawn.size() >= 2 &&
         (canTravel(drawn.back(), line.path.front(), 1) || canTravel(drawn.back(), line.path.back(), 1));
}

void CaptureSpotter::look(Observations seen, bool lastChance) {
  constexpr double kLongestBlink = 30;  // of the paint, at a death
  const double now = lastLook_ = seen.back().time;
  if (!calm_.ready()) return;
  if (!onScreen_) return playShows(seen) ? startScreen(seen) : void();
  followPaint();
  clearedSince_ = wasCleared() ? std::optional(clearedSince_.value_or(now)) : std::nullopt;
  if (clearedSince_) {
    if (now - *clearedSince_ >= kLongestBlink || markerTravels(seen)) endScreen(*clearedSince_);
    return;
  }
  const auto newLine = [&] {
    return traceLine(calm_, open_, Since::Darkest,
                     [&](const TracedLine& one) { return wasDrawn(one, seen); });
  };
  std::optional<TracedLine> line = newLine();
  if (line && line->painted) {
    lineSince_ = lineSince_.value_or(now);
    if (!lastChance && now - *lineSince_ < kSettlingFrames) return;
    for (; line && line->painted; line = newLine()) accept(*line);
  } else if (line) {
    if (!parting_) partingSince_ = now;
    parting_ = line;
  } else if (markerTravels(seen)) {
    parting_.reset();
    accountForPaint();
  }
  lineSince_.reset();
}

void CaptureSpotter::startScreen(Observations seen) {
  double start = seen.back().time;
  const double earliest = screens.empty() ? 0 : screens.back().end;
  for (auto one = seen.rbegin();
       one != seen.rend() && one->time >= std::max(earliest, start - 2 * kSettlingFrames); ++one) {
    if (one->marker) start = one->time;
  }
  screens.push_back({start, start, 0, true, {}});
  onScreen_ = true;
  strayPaintFor_ = 0;
  doubtfulPixels_ = 2;
  size_t known = captures.size();
  for (adoptOldLines(); known < captures.size(); ++known) {
    captures[known].time = start;
    captures[known].painting.seenComing = false;
  }
  unpaintedCells_ = 0;
}

void CaptureSpotter::endScreen(double time) {
  if (parting_) accept(*parting_);
  screens.back().end = time;
  onScreen_ = false;
  clearedSince_ = lineSince_ = std::nullopt;
  open_ = Area::wholeField();
}

// Or covered by a message, or changed for the other player's.
bool CaptureSpotter::wasCleared() const {
  const Area claimed = Area::wholeField().without(open_);
  if (claimed.cells() == 0 && parting_) return calm_.dark(parting_->path[parting_->path.size() / 2]);
  return 4 * countCells(claimed, [&](FieldPoint cell) { return calm_.dark(cell); }) > claimed.cells();
}

void CaptureSpotter::adoptOldLines() {
  while (const auto line = traceLine(calm_, open_, Since::Ever, &TracedLine::painted)) accept(*line);
}

// A line that was there before it could be seen to come is only found by looking at all that is there.
void CaptureSpotter::accountForPaint() {
  constexpr int kLeastCells = 16;
  constexpr double kPatience = 30;  // frames of the marker's travel, for which a Qix never lies still
  const auto solid = [&](FieldPoint cell) {
    const float level = calm_.brightness(cell);
    return !calm_.dark(cell) && calm_.tint(cell).length() > level / 4 &&
           std::ranges::all_of(kFieldSteps, [&](FieldPoint step) {
             return std::abs(calm_.brightness(cell + step) - level) < level / 8;
           });
  };
  strayPaintFor_ = countCells(open_, solid) >= kLeastCells ? strayPaintFor_ + kFramesBetweenLooks : 0;
  if (strayPaintFor_ == kPatience) adoptOldLines();
  if (strayPaintFor_ > 3 * kPatience) screens.back().traced = false;
}

void CaptureSpotter::accept(const TracedLine& line) {
  constexpr double kPixelsAMiss = 12;
  constexpr double kPixelsAStrayWall = 8;
  constexpr double kPixelsAnOldLine = 4;
  constexpr double kFaintWall = 0.4;
  FoundCapture one;
  one.screen = static_cast<int>(screens.size()) - 1;
  one.split = !line.painted;
  one.capture.startsScreen = captures.empty() || captures.back().screen != one.screen;
  one.line = line;
  one.painting = one.split ? Painting{{{partingSince_, 1}}, 0, true, true, Sweep::NotSeen, {}}
                           : history_.paintingOf(line, calm_);
  one.time = one.painting.time(0.1);

  // What was missed of one line may move the edge of any later area. A wall inside the area means that the
  // line took a short cut, and among old lines a narrow corridor looks much the same whether it is open or
  // not.
  const auto hasWall = [&](FieldPoint cell) {
    return std::ranges::any_of(std::span(kFieldSteps).first(2), [&](FieldPoint step) {
      return line.painted && line.claimed.encloses(cell + step) &&
             calm_.whiteness(cell + step, Since::Darkest) > kFaintWall;
    });
  };
  doubtfulPixels_ += kPixelsAMiss * line.missed + kPixelsAStrayWall * countCells(line.claimed, hasWall) +
                     (one.painting.seenComing ? 0 : kPixelsAnOldLine);
  const int pixels = line.claimed.pixels();
  one.pixels = screens.back().traced ? Figure{Estimate{one.split ? 0.0 : pixels, doubtfulPixels_}}
                                     : Figure::withheld(Doubt::Untraced);
  screens.back().claimed = one.claimed =
      100 - 100.0 * (line.open.pixels() + (one.split ? pixels : 0)) / kGame.interiorPixels();
  if (captures.size() < pictures_) one.png = encodePng(latest_);
  open_ = line.open;
  unpaintedCells_ = one.split ? 0 : line.claimed.cells();
  captures.push_back(std::move(one));
  parting_.reset();
  followPaint();
}

// A slow fill is accepted before it has finished.
void CaptureSpotter::followPaint() {
  if (unpaintedCells_ == 0) return;
  FoundCapture& last = captures.back();
  const int unpainted =
      countCells(last.line.claimed, [&](FieldPoint cell) { return !calm_.painted(cell, Since::Darkest); });
  if (unpainted >= unpaintedCells_ || lastLook_ > last.time + kGame.longestFill) return;
  unpaintedCells_ = unpainted;
  last.painting = history_.paintingOf(last.line, calm_);
}

}  // namespace qixlab
