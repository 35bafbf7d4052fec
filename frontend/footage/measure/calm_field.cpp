#include "frontend/footage/measure/calm_field.h"

#include <cmath>

namespace qixlab {

constexpr double kCalmingFrames = 4;
constexpr int kDimmestPaint = 64;  // a channel at half strength

CalmField::CalmField(const Levels& levels, double step)
    : levels_(levels),
      share_(static_cast<float>(1 - std::exp(-step / kCalmingFrames))),
      paintLevel_(static_cast<float>(kDimmestPaint + levels.glow) / 2),
      brightness_(kPlanePixels),
      blue_(brightness_),
      red_(brightness_),
      darkest_(brightness_.size(), 255) {}

void CalmField::add(const FootagePicture& picture) {
  weight_ += share_ * (1 - weight_);
  const auto mix = [share = share_ / weight_](float& mean, int level) {
    // The offset keeps a fading level from becoming a denormal number, which is slow.
    mean += share * (static_cast<float>(level) + 0.01F - mean);
  };
  const int end = pixelOf({kGame.width(), kGame.height() + 1});
  for (int i = pixelOf({-1, -1}); i <= end; ++i) {
    mix(brightness_[i], brightnessAt(picture, i));
    darkest_[i] = std::min(darkest_[i], brightness_[i]);
  }
  for (int i = pixelOf({-1, -1}); i <= end; ++i) {
    mix(blue_[i], picture.channels.at(i).blue);
    mix(red_[i], picture.channels.at(i).red);
  }
}

// A white watermark takes a share of the way from each pixel's own level to white.
float CalmField::light(FieldPoint point, Since since) const {
  if (since == Since::Ever) return brightness(point);
  return (brightness(point) - darkest(point)) / std::max(1 - darkest(point) / 255, 0.3F);
}

double CalmField::whiteness(FieldPoint middle, Since since) const {
  const bool upright = middle.x % 2 == 0;
  const FieldPoint aside = upright ? FieldPoint{1, 0} : FieldPoint{0, 1};
  const float beside = std::min(light(middle + aside, since), light(middle - aside, since));
  // It stands less far above paint, or the blur of another wall, than above black.
  const double onBlack = upright ? levels_.uprightRidge : levels_.levelRidge;
  const double background =
      std::max(beside - ((upright ? levels_.uprightLine : levels_.levelLine) - onBlack), 0.0);
  const double ridge = (light(middle, since) - beside) / std::max(onBlack - background, onBlack / 2);
  // The marker, the Qix and an unfinished line are bright too, but coloured.
  const auto [blue, red] = tint(middle);
  return ridge * (1 - std::max(std::abs(blue), std::abs(red)) / std::max(brightness(middle), 1.0F) / 2);
}

bool CalmField::covered(FieldPoint point) const {
  return darkest(point) > 0.45F * static_cast<float>(levels_.line());
}

bool CalmField::painted(FieldPoint point, Since since) const {
  constexpr double kLeastTint = 12;
  return light(point, since) > paintLevel_ && (since == Since::Darkest || tint(point).length() > kLeastTint);
}

}  // namespace qixlab
