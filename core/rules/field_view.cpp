#include "core/rules/field_view.h"

#include <algorithm>

namespace qixlab {
namespace {

template <int kRadius>
constexpr auto diamond() {
  std::array<FieldPoint, size_t{4} * kRadius> points{};
  for (int i = 0; i < kRadius; ++i) {
    const int rest = kRadius - i;
    std::ranges::copy(std::array<FieldPoint, 4>{{{i, rest}, {rest, -i}, {-i, -rest}, {-rest, i}}},
                      points.begin() + 4 * i);
  }
  return points;
}

constexpr auto kMarkerOutline = diamond<kGame.markerRadius>();
constexpr auto kMarkerInside = diamond<kGame.markerRadius - 1>();
constexpr auto kMarkerSurround = diamond<kGame.markerRadius + 1>();

// A few places on each side of the border.
constexpr auto kBorderSamples = [] {
  constexpr int kEach = 8;
  std::array<FieldPoint, size_t{4} * kEach> points{};
  for (int i = 0; i < kEach; ++i) {
    const int x = kGame.width() * (2 * i + 1) / (2 * kEach);
    const int y = kGame.height() * (2 * i + 1) / (2 * kEach);
    std::ranges::copy(std::array<FieldPoint, 4>{{{x, 0}, {x, kGame.height()}, {0, y}, {kGame.width(), y}}},
                      points.begin() + 4 * i);
  }
  return points;
}();

}  // namespace

std::array<uint32_t, 256> coloursOfPens(const VideoState& video) {
  std::array<uint32_t, 256> colours{};
  for (size_t pen = 0; pen < colours.size(); ++pen) {
    const uint32_t colour = paletteColour(video.palette[(video.paletteBank & 3) << 8 | pen]);
    colours[pen] = isLit(colour) ? colour : 0;
  }
  return colours;
}

FieldView FieldView::inRam(const VideoState& video, Picture& space) const {
  const std::array<uint32_t, 256> colours = coloursOfPens(video);
  std::ranges::transform(video.ram, space.raster.begin(), [&](uint8_t pen) { return colours[pen]; });
  return {space, video.flipped != upsideDown() ? kFlippedAddress : uint16_t{0}};
}

std::optional<FieldView> FieldView::of(const Picture& picture) {
  for (const uint16_t flip : {uint16_t{0}, kFlippedAddress}) {
    if (const FieldView view(picture, flip); view.showsBorder()) return view;
  }
  return std::nullopt;
}

// A sprite may have rubbed out a little of it.
bool FieldView::showsBorder() const {
  const auto shown = std::ranges::count_if(kBorderSamples, [&](FieldPoint point) { return lit(point); });
  return 8 * shown >= 7 * std::ssize(kBorderSamples);
}

uint32_t FieldView::wallColour() const {
  std::array<uint32_t, kBorderSamples.size()> colours{};
  std::ranges::transform(kBorderSamples, colours.begin(), [&](FieldPoint point) { return colour(point); });
  std::ranges::sort(colours);
  return colours[colours.size() / 2];
}

bool FieldView::solid(FieldPoint cell) const {
  return lit(cell) && std::ranges::all_of(kFieldSteps, [&](FieldPoint step) {
           return lit(cell + step) && lit(cell + step + turnedRight(step));
         });
}

// 0 if it is not there. A wall, the line or a Sparx may be drawn over two pixels of the outline.
int FieldView::likenessToMarker(FieldPoint centre) const {
  constexpr int kLeast = kMarkerOutline.size() - 2;
  if (!lit(centre)) return 0;
  for (const FieldPoint sample : std::span(kMarkerOutline).last(kMarkerOutline.size() - kLeast + 1)) {
    const uint32_t outline = colour(centre + sample);
    if (!isLit(outline) || outline == colour(centre)) continue;
    const auto matches = [&](const auto& offsets) {
      return static_cast<int>(std::ranges::count_if(
          offsets, [&](FieldPoint offset) { return colour(centre + offset) == outline; }));
    };
    const int drawn = matches(kMarkerOutline);
    if (drawn < kLeast) continue;
    // A dot on a fill looks the same so far, but that colour goes on inside and outside.
    const int beside = matches(kMarkerInside) + matches(kMarkerSurround);
    return beside < kLeast ? kLeast * drawn - beside : 0;
  }
  return 0;
}

std::optional<FieldPoint> FieldView::markerWithin(FieldPoint first, FieldPoint last) const {
  std::optional<FieldPoint> best;
  int most = 0;
  for (int x = std::max(first.x, 0); x <= std::min(last.x, kGame.width()); ++x) {
    for (int y = std::max(first.y, 0); y <= std::min(last.y, kGame.height()); ++y) {
      const int likeness = onGrid({x, y}) ? likenessToMarker({x, y}) : 0;
      if (likeness <= most) continue;
      most = likeness;
      best = {x, y};
    }
  }
  return best;
}

std::optional<FieldPoint> FieldView::markerNear(FieldPoint place) const {
  constexpr FieldPoint kReach{kGame.unseenTravel(), kGame.unseenTravel()};
  return markerWithin(place - kReach, place + kReach);
}

std::optional<FieldPoint> FieldView::marker() const {
  return markerWithin({0, 0}, {kGame.width(), kGame.height()});
}

FieldPath FieldView::lineFrom(const Area& open, FieldPoint start, FieldPoint step) const {
  const uint32_t pen = colour(start + step);
  FieldPath line{start, start + step};
  while (open.encloses(line.back())) {
    const FieldPoint at = line.back();
    const FieldPoint side = turnedRight(step);
    const auto goesOn = [&](FieldPoint way) { return colour(at + way) == pen; };
    if (at.x % kGame.grid != 0 || at.y % kGame.grid != 0) {
      if (goesOn(side) || goesOn(side * -1)) return {};  // too thick
    } else if (!goesOn(step)) {
      step = goesOn(side) ? side : side * -1;
      if (!goesOn(step)) return {};
    }
    if (std::ssize(line) > kGame.interiorPixels() / 2) return {};  // it has run into a loop
    line.push_back(at + step);
  }
  return line;
}

FieldPath FieldView::unfinishedLine(const Area& open) const {
  const uint32_t wall = wallColour();
  for (int x = 0; x <= kGame.width(); x += kGame.grid) {
    for (int y = 0; y <= kGame.height(); y += kGame.grid) {
      if (colour({x, y}) != wall) continue;
      for (const FieldPoint step : kFieldSteps) {
        const FieldPoint first = FieldPoint{x, y} + step;
        if (!lit(first) || colour(first) == wall || !open.encloses(first) || !open.borders({x, y})) continue;
        if (FieldPath line = lineFrom(open, {x, y}, step); std::ssize(line) > kGame.unseenTravel())
          return line;
      }
    }
  }
  return {};
}

std::vector<FieldPoint> FieldView::qixPixels(const Area& open, const FieldPath& line) const {
  const auto clear = [&](FieldPoint pixel) {
    constexpr int kReach = kGame.sparxRadius;
    for (int x = -kReach; x <= kReach; ++x) {
      for (int y = -kReach; y <= kReach; ++y) {
        if (!open.encloses(pixel + FieldPoint{x, y})) return false;
      }
    }
    return std::ranges::none_of(line, [&](FieldPoint point) {
      return std::abs(point.x - pixel.x) <= kReach && std::abs(point.y - pixel.y) <= kReach;
    });
  };
  std::vector<FieldPoint> pixels;
  open.forEachCell([&](FieldPoint cell) {
    for (const FieldPoint pixel : {cell, cell + kFieldSteps[0], cell + kFieldSteps[1]}) {
      if (lit(pixel) && clear(pixel)) pixels.push_back(pixel);
    }
  });
  return pixels;
}

}  // namespace qixlab
