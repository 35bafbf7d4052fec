// Follows any game of Qix through its exact pictures, by the rules alone. It is a small plain value, so a
// copy can watch a copy of the board.
#pragma once

#include <optional>

#include "core/rules/field_view.h"

namespace qixlab {

struct WatchedCapture {
  FieldPath line;       // from wall to wall
  Area openBefore;      // of the whole field
  Area filled;          // empty if the line parted two Qix, which ends the screen
  uint32_t colour = 0;  // of the fill
  bool upsideDown = false;
};

class GameWatcher {
 public:
  enum class Event : uint8_t {
    None,
    Captured,  // the whole area is solid now
    LineLost   // by a death, or with the screen
  };

  // Takes the next frame's picture, and video RAM as that frame left it.
  Event see(const Picture& picture, const VideoState& video);

  // Where the last picture showed it, if it did.
  [[nodiscard]] std::optional<FieldPoint> marker() const { return hidden_ == 0 ? place_ : std::nullopt; }
  // Where it was last seen on this screen.
  [[nodiscard]] std::optional<FieldPoint> place() const { return place_; }
  // Frames since it was last seen, and since it last moved.
  [[nodiscard]] int hiddenFor() const { return hidden_; }
  [[nodiscard]] int stillFor() const { return still_; }

  [[nodiscard]] const Area& open() const { return open_; }
  // From its wall to the marker; empty unless one is being drawn, or waits for its fill.
  [[nodiscard]] const FieldPath& line() const { return line_; }
  [[nodiscard]] bool closed() const { return line_.size() > 1 && !open_.encloses(line_.back()); }
  // The picture lags, so a line whose end is shown near a wall may have closed already.
  [[nodiscard]] bool mayHaveClosed() const { return !endings().empty(); }
  // The latest.
  [[nodiscard]] const WatchedCapture& capture() const { return capture_; }

 private:
  Event watch(const FieldView& view, std::optional<FieldPoint> marker);
  std::optional<FieldPoint> findMarker(const FieldView& view, const VideoState& video);
  void readGround(const FieldView& view);
  bool follow(const FieldView& view, FieldPoint marker);
  void advance(FieldPoint point);
  [[nodiscard]] std::vector<FieldPath> endings() const;
  [[nodiscard]] bool painted(const FieldView& view, FieldPoint cell) const;
  bool findFill(const FieldView& view, bool markerLeft);
  void noteLineColour(const FieldView& view);
  Event endLine();
  void forgetLine();

  Area open_ = Area::wholeField();
  Area doubted_;  // cells that the last picture contradicted
  std::optional<FieldPoint> place_;
  int hidden_ = 0;
  int still_ = 0;
  bool upsideDown_ = false;

  FieldPath line_;
  bool hadOwnColour_ = false;  // the line was seen in another colour than the walls'
  bool becameWall_ = false;    // and then, once closed, in theirs
  int mostSolid_ = 0;          // cells of a side
  int settledFor_ = 0;         // frames since that grew
  WatchedCapture capture_;
};

}  // namespace qixlab
