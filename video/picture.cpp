#include "video/picture.h"

namespace qixlab {

Image upright(const Picture& picture) {
  constexpr int kStrip = 8;  // a few raster lines at a time stay in the cache
  Image image(kScreenSize, kScreenSize);
  for (int left = 0; left < kScreenSize; left += kStrip) {
    for (int y = 0; y < kScreenSize; ++y) {
      for (int x = left; x < left + kStrip; ++x) image.set(x, y, picture.at(x, y));
    }
  }
  return image;
}

}  // namespace qixlab
