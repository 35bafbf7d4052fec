#include "frontend/play/layout.h"

#include <algorithm>
#include <cmath>

#include "frontend/overlay/overlay.h"

namespace qixlab {
namespace {

constexpr double kStatusHeight = 26;

double pictureAspect(const PlaySettings& settings) { return settings.squarePixels != 0 ? 1 : 0.75; }
double panelDesignWidth(const PlaySettings& settings) { return settings.overlay != 0 ? Overlay::kWidth : 0; }
double windowDesignWidth(const PlaySettings& settings) {
  return (Overlay::kHeight - kStatusHeight) * pictureAspect(settings) + panelDesignWidth(settings);
}
int wholePixels(double length) { return static_cast<int>(std::lround(length)); }

}  // namespace

WindowLayout::WindowLayout(int width, int height, double density, const PlaySettings& settings)
    : whole{0, 0, width, height},
      scale(std::max(std::min(width / windowDesignWidth(settings), height / Overlay::kHeight),
                     kLeastScale * density)) {
  const int panelWidth = wholePixels(panelDesignWidth(settings) * scale);
  const int statusHeight = wholePixels(kStatusHeight * scale);
  const int room = std::max(width - panelWidth, 1);
  const int tall = std::max(height - statusHeight, 1);
  picture.width = std::min(room, wholePixels(tall * pictureAspect(settings)));
  picture.height = std::min(tall, wholePixels(picture.width / pictureAspect(settings)));
  picture.x = (room - picture.width) / 2;
  picture.y = (tall - picture.height) / 2;
  if (panelWidth != 0) panel = {picture.x + picture.width, 0, panelWidth, height};
  status = {picture.x, tall, picture.width, statusHeight};
}

int snugWindowWidth(int height, const PlaySettings& settings) {
  return std::max(wholePixels(windowDesignWidth(settings) * height / Overlay::kHeight),
                  WindowLayout::kLeastWidth);
}

}  // namespace qixlab
