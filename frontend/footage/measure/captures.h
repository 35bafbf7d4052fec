// Keeps a model of the field in step with the footage, a line at a time. Each line that it has to add is a
// capture, and the model then says exactly which pixels that capture filled. Its times come later, from the
// marker's path.
#pragma once

#include <optional>
#include <vector>

#include "frontend/footage/measure/line_tracer.h"
#include "frontend/footage/measure/paint_history.h"
#include "frontend/footage/measure/qix_placer.h"

namespace qixlab {

class CaptureSpotter {
 public:
  // That many of the first captures get a picture.
  CaptureSpotter(const Levels& levels, double step, size_t pictures);

  // Every picture, once it is the last of `seen`.
  void add(const FootagePicture& picture, const Observations& seen);
  void finish(const Observations& seen);

  const Field& field() const { return field_; }
  const std::vector<MeasuredCapture>& captures() const { return captures_; }
  const std::vector<Painting>& paintings() const { return paintings_; }  // one for each capture
  const std::vector<SeenScreen>& screens() const { return screens_; }    // without their figures

 private:
  std::optional<TracedLine> newLine(const Observations& seen) const;
  void look(const Observations& seen, bool lastChance);
  void startScreen(const Observations& seen);
  void endScreen(const Observations& seen, double time);
  bool wasCleared() const;
  void adoptOldLines(const Observations& seen);
  void accountForPaint(const Observations& seen);
  void accept(const TracedLine& line, const Observations& seen);
  void followPaint();

  size_t pictures_;
  CalmField calm_;
  PaintHistory history_;
  QixPlacer qix_;
  Image latest_;
  double lastLook_ = 0;

  Field field_;
  bool onScreen_ = false;
  std::optional<double> clearedSince_;
  std::optional<double> lineSince_;    // a painted line has been there since
  std::optional<TracedLine> parting_;  // the latest with no paint on either side
  double partingSince_ = 0;
  double strayPaintFor_ = 0;                // frames of play with paint that no line explains
  std::optional<TracedLine> beingPainted_;  // the last capture, until all its cells are
  size_t paintedCells_ = 0;                 // of those
  double doubtfulPixels_ = 0;               // of any area on this screen

  std::vector<MeasuredCapture> captures_;
  std::vector<Painting> paintings_;
  std::vector<SeenScreen> screens_;
};

}  // namespace qixlab
