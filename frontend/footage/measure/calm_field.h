// The field with its sprites and noise averaged away, read as the grid that its lines keep to: walls lie on
// the edges between even points, and paint shows at the odd points between them.
#pragma once

#include "frontend/footage/measure/observation.h"

namespace qixlab {

enum class Since : uint8_t {
  Ever,    // all that is there, for a field that is met part way through
  Darkest  // only what has come since each pixel was at its darkest, which leaves out a watermark
};

// Luma, but no less than half the strongest channel, so that paint of any colour stands out from black.
inline uint8_t brightnessAt(const FootagePicture& picture, int pixel) {
  return std::max<uint8_t>(picture.luma[pixel],
                           std::max(picture.channels.red[pixel], picture.channels.blue[pixel]) / 2);
}

class CalmField {
 public:
  CalmField(const Levels& levels, double step);

  void add(const FootagePicture& picture);
  // False until it has had enough pictures to average.
  bool ready() const { return weight_ > 0.75F; }

  // How like a wall the edge is that has this pixel for its middle: about 1 for a wall, and 0 for none.
  double whiteness(FieldPoint middle, Since since) const;
  // Something bright has always lain over it.
  bool covered(FieldPoint point) const;
  bool painted(FieldPoint point, Since since) const;
  bool dark(FieldPoint point) const { return brightness(point) < paintLevel_; }

  float brightness(FieldPoint point) const { return brightness_[pixelOf(point)]; }
  float darkest(FieldPoint point) const { return darkest_[pixelOf(point)]; }
  // Its blue and red colour differences.
  VideoPoint tint(FieldPoint point) const { return {blue_[pixelOf(point)], red_[pixelOf(point)]}; }

 private:
  float light(FieldPoint point, Since since) const;

  Levels levels_;
  float share_;  // that each picture has in the average
  float paintLevel_;
  float weight_ = 0;
  std::vector<float> brightness_, blue_, red_, darkest_;
};

}  // namespace qixlab
