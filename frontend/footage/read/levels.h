// What a video has done to black, white and thin lines. It is read from the field's border, its surroundings
// and the time line, so it needs no run to compare with.
#pragma once

#include <algorithm>
#include <array>
#include <string>

#include "frontend/footage/read/geometry.h"
#include "video/picture.h"

namespace qixlab {

struct Levels {
  std::array<int, 3> black{};  // red, green and blue
  int white = 255;
  double gamma = 1;  // over 1 when the middle tones have been brightened

  // The rest is of the corrected picture, out of 255.
  int uprightLine = 255;  // what is left of a white line one pixel thick
  int levelLine = 255;
  int uprightRidge = 255;  // how far that stands above the pixel beside it
  int levelRidge = 255;
  int bleed = 0;  // two pixels from a level one
  int glow = 0;   // four pixels from it
  int noise = 0;

  int line() const { return (uprightLine + levelLine) / 2; }
  // The share of such a line's light that is left, in it and beside it.
  double lineLight() const { return std::clamp((3 * line() - uprightRidge - levelRidge) / 255.0, 0.25, 1.0); }
  // What is left of a single dot, as a share.
  double sharpness() const { return uprightLine * levelLine / (255.0 * 255); }
  // To tell the marker, or one line from the next.
  bool tooBlurred() const { return sharpness() < 0.2 || uprightRidge < 50 || levelRidge < 50; }
  bool altered() const { return black != std::array{0, 0, 0} || white != 255 || gamma != 1; }
};

// Of an upright picture that shows the field, and had that many lines in the video.
Levels fitLevels(const Image& picture, double videoLines);

// "black 31, white 255, gamma 1.2; thin lines keep 87% ..."
std::string describeLevels(const Levels& levels);

Image corrected(Image picture, const Levels& levels);

// All but a speck or two of it are in colours that the board can make.
bool hasBoardColours(const Image& picture);

struct BorderLook {
  int contrast = 0;   // with the black outside it
  VideoPoint tint{};  // its blue and red colour differences, beyond what paint beside it may have lent it

  // A video keeps only a third of a thin line's colour, and glow bleaches that.
  bool flashesBeside(const BorderLook& usual) const { return 12 * (tint - usual.tint).length() > contrast; }
};

BorderLook lookAtBorder(const Image& picture);

}  // namespace qixlab
