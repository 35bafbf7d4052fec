// All that we assume of a game of Qix. The study and the footage reader rest on this, and on the rules: a
// line leaves a wall and reaches one, an area on one side of it turns solid, the marker cannot move
// meanwhile, and after a death the unfinished line is gone.
#pragma once

#include <cstdint>

#include "video/palette.h"

namespace qixlab {

// Places and sizes are in pixels of the upright picture.
struct GameFacts {
  // Measured on lossless screenshots of all five original sets. Open ground is black.
  int left = 16;  // the field's border, one pixel thick
  int right = 240;
  int top = 39;
  int bottom = 239;
  int grid = 2;          // lines lie this far apart, from the border's corner
  int timeLineRow = 37;  // it shrinks from both ends
  int timeLineLeft = 17;
  int timeLineLength = 222;
  int scoreRight = 229;  // the lives are shown beyond it
  int markerRadius = 3;  // a hollow diamond, with a centre of another colour
  int sparxRadius = 4;
  int qixLines = 7;

  // Measured on screenshots of Qix. Qix II has others, so these may guide a search but never rule anything
  // out.
  uint32_t fastFill = paletteColour(0x3C);
  uint32_t slowFill = paletteColour(0xD1);
  uint32_t red = paletteColour(0xC3);
  uint32_t green = paletteColour(0x33);
  uint32_t blue = paletteColour(0x0F);
  uint32_t white = paletteColour(0xFF);

  // From the operator manual: test advance leaves the first-boot page after this many presses.
  int firstBootPages = 5;

  // From one careful clone, so unconfirmed. They decide only what footage leaves open.
  double fastSpeed = 1;      // pixels a frame
  double slowToFast = 0.72;  // slow drawing has half the speed, so it is surely below this share

  // Not known of the original. These are generous limits, chosen by us.
  int topSpeed = 3;              // of the marker, in a frame
  int pictureLag = 2;            // frames from a move until the picture shows it
  int longestFill = 600;         // frames; the slowest that we have met takes 237
  int longestDeath = 150;        // frames until it has cost a life
  int slowestTick = 60;          // frames for a pixel of the time line
  int lowestTarget = 50;         // percent of the field that wins a screen
  int longestStandstill = 1800;  // frames of a fill, a death or a change of screen

  [[nodiscard]] constexpr int width() const { return right - left; }
  [[nodiscard]] constexpr int height() const { return bottom - top; }
  [[nodiscard]] constexpr int middleColumn() const { return (left + right) / 2; }
  [[nodiscard]] constexpr int interiorPixels() const { return (width() - 1) * (height() - 1); }
  // How far the marker may have got beyond the place where the picture shows it.
  [[nodiscard]] constexpr int unseenTravel() const { return topSpeed * pictureLag; }
};

inline constexpr GameFacts kGame;

}  // namespace qixlab
