// Keeps a model of the field in step with the footage, a line at a time. Each line that it has to add is a
// capture, and the model then says exactly which pixels that capture filled. Its times come later, from the
// marker's path.
#pragma once

#include "frontend/footage/measure/found_capture.h"

namespace qixlab {

class CaptureSpotter {
 public:
  // That many of the first captures get a picture.
  CaptureSpotter(const Levels& levels, double step, size_t pictures)
      : pictures_(pictures), calm_(levels, step) {}

  // Every picture, once it is the last of `seen`.
  void add(const FootagePicture& picture, Observations seen);
  void finish(Observations seen);

  const Area& open() const { return open_; }

  std::vector<FoundCapture> captures;
  std::vector<SeenScreen> screens;  // without their figures

 private:
  bool wasDrawn(const TracedLine& line, Observations seen) const;
  void look(Observations seen, bool lastChance);
  void startScreen(Observations seen);
  void endScreen(double time);
  bool wasCleared() const;
  void adoptOldLines();
  void accountForPaint();
  void accept(const TracedLine& line);
  void followPaint();

  size_t pictures_;
  CalmField calm_;
  PaintHistory history_;
  Image latest_;
  double lastLook_ = 0;
  FieldPoint marker_;  // where it was last seen

  Area open_ = Area::wholeField();
  bool onScreen_ = false;
  std::optional<double> clearedSince_;
  std::optional<double> lineSince_;    // a painted line has been there since
  std::optional<TracedLine> parting_;  // the latest with no paint on either side
  double partingSince_ = 0;
  double strayPaintFor_ = 0;   // frames of play with paint that no line explains
  int unpaintedCells_ = 0;     // of the last capture
  double doubtfulPixels_ = 0;  // of any area on this screen
};

}  // namespace qixlab
