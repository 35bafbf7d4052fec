#include "core/formats/png.h"

#include <png.h>

#include "core/io/files.h"

namespace qixlab {
namespace {

void beginReadingPng(png_image& png, std::string_view bytes, const std::string& name, unsigned longestSide) {
  png.version = PNG_IMAGE_VERSION;
  if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0)
    throw InputError(name, png.message);
  if (png.width > longestSide || png.height > longestSide) {
    png_image_free(&png);
    throw InputError(name, "a side is longer than the limit of " + std::to_string(longestSide) + " pixels");
  }
}

std::vector<uint32_t> coloursOfRgba(std::span<const uint8_t> rgba) {
  std::vector<uint32_t> colours;
  for (size_t at = 0; at < rgba.size(); at += 4)
    colours.push_back(rgba[at + 3] < 0x80 ? 0 : rgba[at] << 16 | rgba[at + 1] << 8 | rgba[at + 2]);
  return colours;
}

}  // namespace

std::string encodePng(const Image& image) {
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  png.width = image.width;
  png.height = image.height;
  png.format = PNG_FORMAT_RGB;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&png, bytes.data(), &size, 0, image.rgb.data(), 0, nullptr) == 0) {
    throw std::runtime_error(std::string("cannot encode a PNG: ") + png.message);
  }
  bytes.resize(size);
  return bytes;
}

Image decodePng(std::string_view bytes, const std::string& name) {
  png_image png{};
  beginReadingPng(png, bytes, name, 8192);
  png.format = PNG_FORMAT_RGB;
  Image image(png.width, png.height);
  if (png_image_finish_read(&png, nullptr, image.rgb.data(), 0, nullptr) == 0)
    throw InputError(name, png.message);
  return image;
}

Artwork decodeArtwork(std::string_view bytes, const std::string& name) {
  png_image png{};
  beginReadingPng(png, bytes, name, Artwork::kLongestSide);
  const bool hasPalette = (png.format & PNG_FORMAT_FLAG_COLORMAP) != 0;
  png.format = hasPalette ? PNG_FORMAT_RGBA_COLORMAP : PNG_FORMAT_RGBA;
  png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;  // as drawing programs save them
  std::vector<uint8_t> pixels(size_t{png.width} * png.height * (hasPalette ? 1 : 4));
  std::array<uint8_t, size_t{256} * 4> palette{};
  if (png_image_finish_read(&png, nullptr, pixels.data(), 0, palette.data()) == 0)
    throw InputError(name, png.message);
  Artwork art{static_cast<int>(png.width), static_cast<int>(png.height)};
  if (hasPalette) art.palette = coloursOfRgba(std::span(palette).first(size_t{png.colormap_entries} * 4));
  art.pixels = hasPalette ? std::vector<uint32_t>(pixels.begin(), pixels.end()) : coloursOfRgba(pixels);
  return art;
}

}  // namespace qixlab
