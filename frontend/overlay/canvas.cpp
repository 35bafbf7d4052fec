#include "frontend/overlay/canvas.h"

#include <cairo.h>

#include <algorithm>
#include <cmath>

namespace qixlab {
namespace {

// A line of text, laid out from the origin.
class GlyphRun {
 public:
  GlyphRun(cairo_scaled_font_t* font, std::string words) {
    // Bytes that are not UTF-8, as in some file names, would put the font in error for good.
    std::ranges::replace_if(
        words, [](char letter) { return (letter & 0x80) != 0; }, '?');
    cairo_scaled_font_text_to_glyphs(font, 0, 0, words.data(), static_cast<int>(words.size()), &glyphs,
                                     &count, nullptr, nullptr, nullptr);
    cairo_text_extents_t extents;
    cairo_scaled_font_glyph_extents(font, glyphs, count, &extents);
    width = extents.x_advance;
  }
  GlyphRun(const GlyphRun&) = delete;
  GlyphRun& operator=(const GlyphRun&) = delete;
  ~GlyphRun() { cairo_glyph_free(glyphs); }

  cairo_glyph_t* glyphs = nullptr;
  int count = 0;
  double width = 0;
};

}  // namespace

std::vector<uint32_t> uprightPixels(const Picture& picture) {
  std::vector<uint32_t> pixels(picture.raster.size());
  for (int y = 0; y < kScreenSize; ++y) {
    for (int x = 0; x < kScreenSize; ++x) pixels[y * kScreenSize + x] = picture.at(x, y);
  }
  return pixels;
}

Canvas::Canvas(int columns, int rows, double scale)
    : columns_(columns), rows_(rows), scale_(scale), pixels_(size_t{1} * columns * rows) {
  cairo_surface_t* surface = cairo_image_surface_create_for_data(
      reinterpret_cast<uint8_t*>(pixels_.data()), CAIRO_FORMAT_RGB24, columns, rows, columns * 4);
  cairo_.reset(cairo_create(surface), cairo_destroy);
  cairo_surface_destroy(surface);
  cairo_font_options_t* options = cairo_font_options_create();
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
  cairo_set_font_options(cairo_.get(), options);
  cairo_font_options_destroy(options);
}

int Canvas::toPixels(double units) const { return static_cast<int>(std::floor(units * scale_ + 0.5)); }
double Canvas::hairline() const { return std::max(std::floor(scale_), 1.0) / scale_; }

void Canvas::clear(uint32_t colour) {
  fill(bounds(), colour);
  transcript_.clear();
}

// Written straight to memory: a chart is a thousand of these in every frame.
void Canvas::fill(const Box& box, uint32_t colour) {
  const int left = std::max(toPixels(box.x), 0);
  const int right = std::min(toPixels(box.right()), columns_);
  const int top = std::max(toPixels(box.y), 0);
  const int bottom = std::min(toPixels(box.bottom()), rows_);
  if (left >= right || top >= bottom) return;
  uint32_t* first = &pixels_[top * columns_ + left];
  std::fill_n(first, right - left, colour);
  for (int row = 1; row < bottom - top; ++row) std::copy_n(first, right - left, first + row * columns_);
}

void Canvas::horizontalLine(double x, double y, double length, uint32_t colour) {
  fill({x, toPixels(y) / scale_, length, hairline()}, colour);
}

void Canvas::verticalLine(double x, double y, double length, uint32_t colour) {
  fill({toPixels(x) / scale_, y, hairline(), length}, colour);
}

void Canvas::outline(const Box& box, uint32_t colour) {
  horizontalLine(box.x, box.y, box.width, colour);
  horizontalLine(box.x, box.bottom(), box.width + hairline(), colour);
  verticalLine(box.x, box.y, box.height, colour);
  verticalLine(box.right(), box.y, box.height, colour);
}

void Canvas::bitmap(const Box& box, const std::vector<uint32_t>& pixels, int columns) {
  const int rows = static_cast<int>(pixels.size()) / columns;
  const int left = toPixels(box.x);
  const int top = toPixels(box.y);
  const int width = toPixels(box.right()) - left;
  const int height = toPixels(box.bottom()) - top;
  std::vector<int> sourceColumns(std::max(width, 0));
  for (int x = 0; x < width; ++x) sourceColumns[x] = (2 * x + 1) * columns / (2 * width);
  for (int y = std::max(-top, 0); y < std::min(height, rows_ - top); ++y) {
    const uint32_t* source = &pixels[(2 * y + 1) * rows / (2 * height) * columns];
    for (int x = std::max(-left, 0); x < std::min(width, columns_ - left); ++x) {
      pixels_[(top + y) * columns_ + left + x] = source[sourceColumns[x]];
    }
  }
}

cairo_scaled_font_t* Canvas::font(const TextStyle& style) {
  std::shared_ptr<cairo_scaled_font_t>& cached = fonts_[{style.size, style.bold}];
  if (!cached) {
    cairo_select_font_face(cairo_.get(), "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL,
                           style.bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(cairo_.get(), style.size * scale_);
    cached.reset(cairo_scaled_font_reference(cairo_get_scaled_font(cairo_.get())), cairo_scaled_font_destroy);
  }
  return cached.get();
}

double Canvas::textWidth(const std::string& words, const TextStyle& style) {
  return GlyphRun(font(style), words).width / scale_;
}

double Canvas::text(double x, double y, const std::string& words, const TextStyle& style) {
  const GlyphRun run(font(style), words);
  const double left = std::round(x * scale_ - run.width * static_cast<int>(style.align) / 2);
  for (int i = 0; i < run.count; ++i) {
    run.glyphs[i].x += left;
    run.glyphs[i].y += toPixels(y);
  }
  const auto channel = [&](int shift) { return (style.colour >> shift & 0xFF) / 255.0; };
  cairo_set_source_rgb(cairo_.get(), channel(16), channel(8), channel(0));
  cairo_set_scaled_font(cairo_.get(), font(style));
  cairo_surface_mark_dirty(cairo_get_target(cairo_.get()));
  cairo_show_glyphs(cairo_.get(), run.glyphs, run.count);
  cairo_surface_flush(cairo_get_target(cairo_.get()));
  transcript_.push_back(words);
  return run.width / scale_;
}

Image Canvas::image() const {
  Image image(columns_, rows_);
  for (int y = 0; y < rows_; ++y) {
    for (int x = 0; x < columns_; ++x) image.set(x, y, pixels_[y * columns_ + x]);
  }
  return image;
}

}  // namespace qixlab
