#pragma once

#include <string>
#include <string_view>

#include "video/picture.h"

namespace qixlab {

std::string encodePng(const Image& image);
Image decodePng(std::string_view bytes, const std::string& name);

// A drawing whose palette matters, if it has one. Colours are 0x00RRGGBB, and mostly transparent ones are
// black.
struct Artwork {
  static constexpr int kLongestSide = 1024;

  int width = 0;
  int height = 0;
  std::vector<uint32_t> pixels{};  // from the top left: indexes into the palette, or else colours
  std::vector<uint32_t> palette{};
};
Artwork decodeArtwork(std::string_view bytes, const std::string& name);

}  // namespace qixlab
