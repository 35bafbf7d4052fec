#include "core/rules/game_watcher.h"

#include <algorithm>
#include <deque>
#include <memory>
#include <unordered_map>
#include <utility>

namespace qixlab {
namespace {

FieldPath straightPath(FieldPoint from, FieldPoint to) {
  FieldPath path{from};
  while (path.back() != to) path.push_back(path.back() + stepTowards(path.back(), to));
  return path;
}

// The shortest way along lit pixels of the grid, from the first place that `isOrigin` to the marker. The
// marker may hide the line's last pixels. Empty if there is none.
template <class Predicate>
FieldPath litPath(const FieldView& view, FieldPoint marker, Predicate isOrigin) {
  std::unordered_map<uint16_t, FieldPoint> next{{addressOf(marker), marker}};
  for (std::deque<FieldPoint> reached{marker}; !reached.empty();) {
    const FieldPoint at = reached.front();
    reached.pop_front();
    if (isOrigin(at)) {
      FieldPath path{at};
      while (path.back() != marker) path.push_back(next[addressOf(path.back())]);
      return path;
    }
    for (const FieldPoint step : kFieldSteps) {
      const FieldPoint to = at + step;
      if (!inField(to) || !onGrid(to)) continue;
      const bool passes = view.lit(to) || stepsBetween(to, marker) < kGame.markerRadius;
      if (passes && next.emplace(addressOf(to), at).second) reached.push_back(to);
    }
  }
  return {};
}

template <class Predicate>
bool holdsForMost(std::span<const FieldPoint> points, Predicate predicate) {
  return 2 * std::ranges::count_if(points, predicate) > std::ssize(points);
}

}  // namespace

GameWatcher::Event GameWatcher::see(const Picture& picture, const VideoState& video) {
  ++still_;
  ++hidden_;
  if (const std::optional<FieldView> view = FieldView::of(picture))
    return watch(*view, findMarker(*view, video));
  // A fill may blank the screen, or flash it.
  if (mayHaveClosed() && place_ && !becameWall_ && hidden_ < kGame.longestStandstill) return Event::None;
  const Event event = line_.empty() ? Event::None : endLine();
  place_.reset();
  open_ = Area::wholeField();
  return event;
}

std::optional<FieldPoint> GameWatcher::findMarker(const FieldView& view, const VideoState& video) {
  const auto findIn = [&](const FieldView& field) {
    const std::optional<FieldPoint> near = place_ ? field.markerNear(*place_) : std::nullopt;
    return near || hidden_ <= kGame.pictureLag ? near : field.marker();
  };
  if (const std::optional<FieldPoint> shown = findIn(view)) return shown;
  const auto space = std::make_unique<Picture>();
  const FieldView stored = view.inRam(video, *space);
  const std::optional<FieldPoint> marker = findIn(stored);
  // With no marker to follow, as on a bench of fills, only a whole line can be seen.
  if (!marker && line_.empty() && (!place_ || hidden_ > kGame.pictureLag)) {
    line_ = stored.unfinishedLine(open_);
    if (!line_.empty()) place_.reset();
  }
  return marker;
}

GameWatcher::Event GameWatcher::watch(const FieldView& view, std::optional<FieldPoint> marker) {
  upsideDown_ = view.upsideDown();
  if (!mayHaveClosed()) readGround(view);
  if (marker) hidden_ = 0;
  const bool moved = marker && marker != place_;
  if (moved) still_ = 0;

  // The marker may be free again in the very frame that ends the painting.
  if (findFill(view, moved && closed() && place_)) {
    if (place_) place_ = capture_.line.back();
    if (marker && marker != place_) follow(view, *marker);
    return Event::Captured;
  }
  if (moved && !follow(view, *marker)) return endLine();
  if (line_.empty()) return Event::None;

  noteLineColour(view);
  // The ends are left out, since the marker may cover them.
  const auto middle =
      std::span(line_).subspan(1, std::max<int>(std::ssize(line_) - 2 - kGame.markerRadius, 0));
  const bool gone = holdsForMost(middle, [&](FieldPoint point) { return !view.lit(point); });
  // A fill may rub its line out, to draw it again.
  const bool waits = mayHaveClosed() && !becameWall_ && (place_ || !hadOwnColour_);
  return gone && !waits && std::ssize(middle) > kGame.unseenTravel() ? endLine() : Event::None;
}

// Keeps up with new screens, the other player's field, and a run that starts in the middle of a game. It
// takes two pictures to change a cell, since a sprite may have been drawn or rubbed out as the beam passed.
void GameWatcher::readGround(const FieldView& view) {
  Area doubted;
  std::vector<FieldPoint> turnedSolid;
  for (int x = 1; x < kGame.width(); x += kGame.grid) {
    for (int y = 1; y < kGame.height(); y += kGame.grid) {
      const FieldPoint cell{x, y};
      const bool open = open_.has(cell);
      if (open != view.lit(cell) || (open && !view.solid(cell))) continue;
      if (open && (!line_.empty() || (place_ && stepsBetween(cell, *place_) <= kGame.markerRadius))) continue;
      doubted.set(cell);
      if (!doubted_.has(cell)) continue;
      open ? turnedSolid.push_back(cell) : open_.set(cell);
    }
  }
  // Every fill touches a wall, and a title does not.
  while (!turnedSolid.empty()) {
    const FieldPoint cell = turnedSolid.back();
    turnedSolid.pop_back();
    const auto neighbourIsOpen = [&](FieldPoint step) { return open_.has(cell + step * kGame.grid); };
    if (!open_.has(cell) || std::ranges::all_of(kFieldSteps, neighbourIsOpen)) continue;
    open_.set(cell, false);
    for (const FieldPoint step : kFieldSteps) {
      const FieldPoint neighbour = cell + step * kGame.grid;
      if (doubted.has(neighbour) && doubted_.has(neighbour) && view.lit(neighbour))
        turnedSolid.push_back(neighbour);
    }
  }
  doubted_ = doubted;
}

// False if the marker has left its line behind.
bool GameWatcher::follow(const FieldView& view, FieldPoint marker) {
  const std::optional<FieldPoint> last = std::exchange(place_, marker);
  const bool drawing = !line_.empty();
  if (closed()) return !last && (marker == line_.front() || marker == line_.back());
  if (last && stepsBetween(*last, marker) <= kGame.topSpeed) {
    const FieldPath path = straightPath(*last, marker);
    const bool straight = last->x == marker.x || last->y == marker.y;
    if (straight && std::ranges::all_of(path, onGrid) && (drawing || open_.borders(*last))) {
      line_ = drawing ? std::move(line_) : FieldPath{*last};
      for (const FieldPoint point : std::span(path).subspan(1)) advance(point);
      if (line_.size() > 1) return true;
      line_.clear();
      return !drawing;
    }
  }

  // It was hidden for a while, or it has been put somewhere else.
  if (drawing && marker == line_.front()) return false;
  if (!drawing && !open_.encloses(marker)) return true;
  const auto onLine = [&](FieldPoint point) { return std::ranges::find(line_, point) != line_.end(); };
  const FieldPath path =
      litPath(view, marker, [&](FieldPoint point) { return drawing ? onLine(point) : open_.borders(point); });
  if (path.empty() || (drawing && path.front() == line_.front())) return !drawing || open_.encloses(marker);
  line_.erase(std::ranges::find(line_, path.front()), line_.end());
  line_.push_back(path.front());
  for (const FieldPoint point : std::span(path).subspan(1)) advance(point);
  return true;
}

// On a wall, `line_` is the marker's place alone.
void GameWatcher::advance(FieldPoint point) {
  if (closed()) return;
  if (line_.size() == 1 && !open_.encloses(point)) {
    line_ = {point};
  } else if (line_.size() > 1 && point == line_[line_.size() - 2]) {
    line_.pop_back();  // a death may take the marker back along its line
  } else {
    line_.push_back(point);
  }
}

// The ways in which the line may have gone on unseen, straight to a wall.
std::vector<FieldPath> GameWatcher::endings() const {
  if (line_.size() < 2) return {};
  if (closed()) return {FieldPath{}};
  std::vector<FieldPath> found;
  for (const FieldPoint step : kFieldSteps) {
    FieldPath rest{line_.back() + step};
    if (!onGrid(rest.front()) || rest.front() == line_[line_.size() - 2]) continue;
    while (open_.encloses(rest.back()) && std::ssize(rest) < kGame.unseenTravel())
      rest.push_back(rest.back() + step);
    if (!open_.encloses(rest.back())) found.push_back(std::move(rest));
  }
  std::ranges::sort(found, {}, &FieldPath::size);
  return found;
}

// The marker's outline lights no cell for good.
bool GameWatcher::painted(const FieldView& view, FieldPoint cell) const {
  if (!view.lit(cell)) return false;
  const bool underMarker = hidden_ == 0 && place_ && stepsBetween(cell, *place_) == kGame.markerRadius;
  return !underMarker || std::ranges::any_of(kFieldSteps, [&](FieldPoint step) {
    return open_.encloses(cell + step) && view.lit(cell + step) &&
           std::ranges::find(line_, cell + step) == line_.end();
  });
}

// A sprite or an old line of the Qix can leave holes in a fill, so nearly all of a side will do, once it has
// stopped growing or the marker has left.
bool GameWatcher::findFill(const FieldView& view, bool markerLeft) {
  constexpr int kSettlingFrames = 16;
  const auto nearlyAll = [](int part, int whole) { return part > 0 && 8 * part >= 7 * whole; };
  for (const FieldPath& rest : endings()) {
    FieldPath line = line_;
    line.insert(line.end(), rest.begin(), rest.end());
    for (const int hand : {-1, 1}) {
      int beside = 0;
      for (size_t i = 1; i < line.size(); ++i)
        beside += painted(view, cellBeside(line[i - 1], line[i], hand));
      if (!nearlyAll(beside, static_cast<int>(line.size()) - 1)) continue;

      const Area side = sideOf(open_, line, hand);
      // Sprites can light a few cells. The marker will show later whether it really reached the wall.
      if (!rest.empty() && side.cells() <= kGame.sparxRadius * kGame.sparxRadius) continue;
      std::vector<uint32_t> colours;
      side.forEachCell([&](FieldPoint cell) {
        if (view.solid(cell)) colours.push_back(view.colour(cell));
      });
      const int solid = static_cast<int>(colours.size());
      if (solid > mostSolid_) settledFor_ = 0;
      mostSolid_ = std::max(mostSolid_, solid);
      const bool settled = markerLeft || settledFor_ >= kSettlingFrames;
      if (!nearlyAll(solid, side.cells()) || (solid < side.cells() && !settled)) continue;

      std::ranges::sort(colours);
      capture_ = {std::move(line), open_, side, colours[colours.size() / 2], upsideDown_};
      open_ = open_.without(side);
      forgetLine();
      return true;
    }
  }
  ++settledFor_;
  return false;
}

void GameWatcher::noteLineColour(const FieldView& view) {
  const uint32_t wall = view.wallColour();
  const auto isWall = [&](FieldPoint point) { return view.colour(point) == wall; };
  if (closed() && hadOwnColour_ && holdsForMost(line_, isWall)) becameWall_ = true;
  if (holdsForMost(line_, [&](FieldPoint point) { return view.lit(point) && !isWall(point); }))
    hadOwnColour_ = true;
}

// A line that became wall with no fill had a Qix on each side.
GameWatcher::Event GameWatcher::endLine() {
  const bool split = becameWall_;
  if (split) capture_ = {line_, open_, {}, 0, upsideDown_};
  forgetLine();
  return split ? Event::Captured : Event::LineLost;
}

void GameWatcher::forgetLine() {
  line_.clear();
  doubted_ = {};
  hadOwnColour_ = becameWall_ = false;
  mostSolid_ = 0;
}

}  // namespace qixlab
