#include "frontend/footage/measure/captures.h"

#include <algorithm>
#include <cmath>

#include "core/formats/png.h"
#include "core/helix/reference_fill.h"

namespace qixlab {
namespace {

constexpr double kFramesBetweenLooks = 5;
constexpr double kSettlingFrames = 9;  // for the calm field to show what has come

auto lastFrames(const Observations& seen, double frames) {
  return between(seen, seen.back().time - frames, seen.back().time);
}

bool playShows(const Observations& seen) {
  const auto inPlay = [](const Observation& one) { return one.moving && one.marker; };
  return std::ranges::count_if(lastFrames(seen, 2 * kSettlingFrames), inPlay) >= 3;
}

// So that no fill can be under way.
bool markerTravels(const Observations& seen) {
  const std::optional<FieldPoint> now = seen.back().marker;
  return now && std::ranges::any_of(lastFrames(seen, kSettlingFrames), [&](const Observation& one) {
           return one.marker && stepsBetween(*one.marker, *now) > kSureSteps;
         });
}

// The frame and the lettering of a message make white lines too. So a line with no paint to show for it
// counts only if the marker has been on it, or if it is a strip that a cut has brought and play goes on.
bool wasPlayed(const TracedLine& line, const Field& field, const Observations& seen) {
  if (line.paintSeen) return true;
  const auto drawsIt = [&](const Observation& one) {
    return one.marker && field[*one.marker] == FieldPixel::Open && isOnLine(*one.marker, line.corners);
  };
  if (line.painted)
    return playShows(seen) || std::ranges::any_of(lastFrames(seen, kGame.longestFill), drawsIt);
  // One that parts two Qix was drawn to its end.
  std::vector<const Observation*> drawn;
  for (const Observation& one : lastFrames(seen, kGame.longestFill)) {
    if (drawsIt(one)) drawn.push_back(&one);
  }
  const auto endsNear = [&](FieldPoint end) { return canTravel(drawn.back()->marker.value_or(end), end, 1); };
  return drawn.size() >= 2 && (endsNear(line.corners.front()) || endsNear(line.corners.back()));
}

}  // namespace

CaptureSpotter::CaptureSpotter(const Levels& levels, double step, size_t pictures)
    : pictures_(pictures), calm_(levels, step) {}

void CaptureSpotter::add(const FootagePicture& picture, const Observations& seen) {
  const Observation& now = seen.back();
  if (now.showing != Showing::Field) {
    if (seen.size() > 1 && seen[seen.size() - 2].showing == Showing::Field) look(seen, true);
    return;
  }
  calm_.add(picture);
  if (onScreen_) qix_.count(now);
  history_.add(now.time, picture);
  if (captures_.size() < pictures_) latest_ = picture.image;
  if (now.time - lastLook_ >= kFramesBetweenLooks) look(seen, false);
}

void CaptureSpotter::finish(const Observations& seen) {
  if (!seen.empty()) look(seen, true);
  // With no end of the screen to show for it, a line without paint may be one whose fill has yet to start.
  if (!clearedSince_) parting_.reset();
  if (onScreen_) endScreen(seen, clearedSince_.value_or(seen.back().time));
}

std::optional<TracedLine> CaptureSpotter::newLine(const Observations& seen) const {
  std::optional<TracedLine> line = traceLine(calm_, field_, Since::Darkest);
  if (!line || !wasPlayed(*line, field_, seen)) return std::nullopt;
  // The tracer bridges gaps, so it can close a bright line that is still being drawn.
  const std::optional<FieldPoint> marker = seen.back().marker;
  const bool unfinished = marker && field_[*marker] == FieldPixel::Open && line->missed >= 1;
  return unfinished && !line->paintSeen ? std::nullopt : line;
}

void CaptureSpotter::look(const Observations& seen, bool lastChance) {
  constexpr double kLongestBlink = 30;  // of the paint, at a death
  const double now = lastLook_ = seen.back().time;
  if (!calm_.ready()) return;
  if (!onScreen_) {
    if (playShows(seen)) startScreen(seen);
    return;
  }
  followPaint();
  if (wasCleared()) {
    clearedSince_ = clearedSince_.value_or(now);
    if (now - *clearedSince_ >= kLongestBlink || markerTravels(seen)) endScreen(seen, *clearedSince_);
    return;
  }
  clearedSince_.reset();

  std::optional<TracedLine> line = newLine(seen);
  if (line && !line->painted) {
    if (!parting_) partingSince_ = now;
    parting_ = line;
  } else if (markerTravels(seen)) {
    parting_.reset();
  }
  if (!line || !line->painted) {
    lineSince_.reset();
    accountForPaint(seen);
  } else if (!lineSince_ && !lastChance) {
    lineSince_ = now;
  } else if (lastChance || now - lineSince_.value_or(now) >= kSettlingFrames) {
    for (; line && line->painted; line = newLine(seen)) accept(*line, seen);
    lineSince_.reset();
  }
}

void CaptureSpotter::startScreen(const Observations& seen) {
  onScreen_ = true;
  strayPaintFor_ = 0;
  doubtfulPixels_ = 2;
  double start = seen.back().time;
  const double earliest = screens_.empty() ? 0 : screens_.back().end;
  for (auto one = seen.rbegin(); one != seen.rend() && one->time >= earliest; ++one) {
    if (start - one->time > 2 * kSettlingFrames) break;
    if (one->marker) start = one->time;
  }
  screens_.push_back({start, start, 0, true, {}});
  const size_t known = captures_.size();
  adoptOldLines(seen);
  for (size_t i = known; i < captures_.size(); ++i) {
    captures_[i].time = start;
    paintings_[i].seenComing = false;
  }
  beingPainted_.reset();
}

void CaptureSpotter::endScreen(const Observations& seen, double time) {
  if (parting_) accept(*parting_, seen);
  screens_.back().end = time;
  qix_.endScreen(captures_);
  onScreen_ = false;
  clearedSince_.reset();
  lineSince_.reset();
  beingPainted_.reset();
  field_ = Field();
}

// Or covered by a message, or changed for the other player's.
bool CaptureSpotter::wasCleared() const {
  const std::vector<FieldPoint> claimed = cellsOf(field_, FieldPixel::Fast);
  const auto dark = std::ranges::count_if(claimed, [&](FieldPoint cell) { return calm_.dark(cell); });
  if (!claimed.empty() || !parting_) return 4 * dark > std::ssize(claimed);
  const FieldPoint start = parting_->corners[0];
  return calm_.dark(start + stepTowards(start, parting_->corners[1]) * 2);
}

void CaptureSpotter::adoptOldLines(const Observations& seen) {
  for (auto line = traceLine(calm_, field_, Since::Ever); line && line->painted;
       line = traceLine(calm_, field_, Since::Ever)) {
    accept(*line, seen);
  }
}

// A line that was there before it could be seen to come is only found by looking at all that is there.
void CaptureSpotter::accountForPaint(const Observations& seen) {
  constexpr int kLeastCells = 16;
  constexpr double kPatience = 30;  // frames of the marker's travel, for which a Qix never lies still
  const auto solid = [&](FieldPoint cell) {
    const float level = calm_.brightness(cell);
    return !calm_.dark(cell) && calm_.tint(cell).length() > level / 4 &&
           std::ranges::all_of(kFieldSteps, [&](FieldPoint step) {
             return std::abs(calm_.brightness(cell + step) - level) < level / 8;
           });
  };
  if (!markerTravels(seen)) return;
  const bool stray =
      std::ranges::count_if(clearOfWalls(cellsOf(field_, FieldPixel::Open), field_), solid) >= kLeastCells;
  strayPaintFor_ = stray ? strayPaintFor_ + kFramesBetweenLooks : 0;
  if (strayPaintFor_ == kPatience) adoptOldLines(seen);
  if (strayPaintFor_ > 3 * kPatience) screens_.back().traced = false;
}

void CaptureSpotter::accept(const TracedLine& line, const Observations& seen) {
  constexpr double kPixelsAMiss = 12;
  constexpr double kPixelsAStrayWall = 8;
  constexpr double kPixelsAnOldLine = 4;
  const int screen = static_cast<int>(screens_.size()) - 1;
  MeasuredCapture capture;
  capture.screen = screen;
  capture.split = !line.painted;
  capture.capture.startsScreen = captures_.empty() || captures_.back().screen != screen;
  capture.capture.line = line.corners;
  const Painting& painting = paintings_.emplace_back(
      capture.split ? Painting{{{partingSince_, 1}}, 0, true, true, Sweep::NotSeen, {}}
                    : history_.paintingOf(line, field_, calm_));
  capture.time = painting.time(0.1);
  qix_.place(line, capture.time, field_, seen, capture);

  const ReferenceResult result = referenceFill(field_, capture.capture);
  // What was missed of one line may move the edge of any later area. A wall inside the area means that the
  // line took a short cut, and among old lines a narrow corridor looks much the same whether it is open or
  // not.
  doubtfulPixels_ += kPixelsAMiss * line.missed + (painting.seenComing ? 0 : kPixelsAnOldLine);
  if (line.painted) doubtfulPixels_ += kPixelsAStrayWall * wallsAmong(line.claimed, field_, calm_);
  capture.pixels = screens_.back().traced ? Figure{Estimate{1.0 * result.pixels, doubtfulPixels_}}
                                          : Figure::withheld(Doubt::Untraced);
  screens_.back().claimed = capture.claimed = 100 - 100.0 * result.openPixels / kGame.interiorPixels();
  if (captures_.size() < pictures_) capture.png = encodePng(latest_);
  beingPainted_ = capture.split ? std::nullopt : std::optional(line);
  paintedCells_ = 0;
  captures_.push_back(std::move(capture));
  parting_.reset();
  followPaint();
}

// A slow fill is accepted before it has finished.
void CaptureSpotter::followPaint() {
  if (!beingPainted_) return;
  const size_t painted = std::ranges::count_if(
      beingPainted_->claimed, [&](FieldPoint cell) { return calm_.painted(cell, Since::Darkest); });
  if (painted <= paintedCells_) return;
  paintedCells_ = painted;
  paintings_.back() = history_.paintingOf(*beingPainted_, field_, calm_);
  if (painted == beingPainted_->claimed.size()) beingPainted_.reset();
}

}  // namespace qixlab
