// Where the board's picture lies in a video, and how to get it back out.
#pragma once

#include <vector>

#include "frontend/footage/read/frame_source.h"
#include "frontend/footage/read/geometry.h"

namespace qixlab {

// In the video's pixels as they are stored.
struct Placement {
  Quad corners;

  static Placement inBox(const VideoBox& box, int turns, bool mirrored = false) {
    const Quad corners = turned(box.quad(), turns);
    return {mirrored ? mirrorOf(corners) : corners};
  }
  // From the middle of the field's white border.
  static Placement aroundBorder(const Quad& border);

  Quad border() const;
  VideoBox bounds() const;
  bool mirrored() const { return areaOf(corners) < 0; }
  // About the same border.
  Placement mirrorImage() const { return aroundBorder(mirrorOf(border())); }
  // Quarter turns clockwise from upright, after any mirroring.
  int turns() const;
  // Neither tilted nor in perspective.
  bool level() const { return *this == inBox(bounds(), turns(), mirrored()); }
  // How far the furthest corner is from the other's, in the board's pixels.
  double distanceTo(const Placement& other) const;
  // Level and on whole pixels, where it very nearly is so already.
  Placement tidied(const FootageFormat& format) const;

  bool operator==(const Placement&) const = default;
};

// "540x720 at 370,0, upright"
std::string describePlacement(const Placement& placement, const FootageFormat& format);

// Where a box on a player's screen may lie in the stored frame. Players turn or mirror a phone's video, and
// stretch pixels that are not square, each in its own way.
std::vector<VideoBox> storedBoxes(const VideoBox& displayed, const FootageFormat& format);

// The upper left of four video pixels, and the weights of the right and the lower ones, out of 256.
struct Tap {
  int32_t at = -1;
  uint16_t right = 0;
  uint16_t lower = 0;
};

// Between pixels, and black outside the frame.
uint32_t rgbAt(const Image& frame, VideoPoint point);

// Reads frames at the centre of each board pixel, where every common way of scaling leaves that pixel's own
// colour.
class Straightener {
 public:
  // The upright 256x256 picture.
  Image operator()(const Image& frame, const Placement& placement);

 private:
  Placement placement_{};  // that `taps_` are for, in frames of one size
  std::vector<Tap> taps_;
};

}  // namespace qixlab
