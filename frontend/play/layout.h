// Where the picture, the status line and the overlay go in a window of any size.
#pragma once

#include "frontend/play/settings.h"

namespace qixlab {

struct PixelRect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
  bool operator==(const PixelRect&) const = default;
};

struct WindowLayout {
  static constexpr int kLeastWidth = 640;
  static constexpr int kLeastHeight = 480;
  // Below this the overlay's text would be hard to read, so the picture shrinks and the overlay does not.
  static constexpr double kLeastScale = 0.9;

  // `density` is pixels to a desktop point.
  WindowLayout(int width, int height, double density, const PlaySettings& settings);

  PixelRect whole;
  PixelRect picture;
  PixelRect status;  // under the picture
  PixelRect panel;   // empty while the overlay is hidden
  double scale;      // pixels to a design unit
};

// The width of a window of this height that the picture and the overlay just fill.
int snugWindowWidth(int height, const PlaySettings& settings);

}  // namespace qixlab
