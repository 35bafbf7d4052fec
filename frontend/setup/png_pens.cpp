#include "frontend/setup/png_pens.h"

#include <algorithm>
#include <unordered_map>

#include "core/formats/png.h"
#include "video/palette.h"

namespace qixlab {
namespace {

uint8_t nearestBoardColour(uint32_t rgb) {
  const auto distance = [&](uint32_t colour) {
    int sum = 0;
    for (const int shift : {0, 8, 16}) {
      const int difference = static_cast<int>(colour >> shift & 0xFF) - static_cast<int>(rgb >> shift & 0xFF);
      sum += difference * difference;
    }
    return sum;
  };
  return std::ranges::min_element(kPaletteColours, {}, distance) - kPaletteColours.begin();
}

}  // namespace

SourcePicture decodePngPens(std::string_view bytes, const std::string& name) {
  const Artwork art = decodeArtwork(bytes, name);
  SourcePicture picture{art.width, art.height};
  if (!art.palette.empty()) {
    picture.pens.assign(art.pixels.begin(), art.pixels.end());
    for (const uint32_t colour : art.palette) picture.palette.push_back(nearestBoardColour(colour));
    return picture;
  }
  picture.palette = {0};
  std::unordered_map<uint32_t, uint8_t> pens;
  for (const uint32_t colour : art.pixels) {
    const auto [pen, isNew] = pens.try_emplace(colour);
    if (isNew) {
      const uint8_t entry = nearestBoardColour(colour);
      const size_t index = std::ranges::find(picture.palette, entry) - picture.palette.begin();
      if (index == picture.palette.size()) picture.palette.push_back(entry);
      pen->second = index;
    }
    picture.pens.push_back(pen->second);
  }
  return picture;
}

}  // namespace qixlab
