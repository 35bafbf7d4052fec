// The field in one exact picture.
#pragma once

#include <optional>

#include "core/rules/ground.h"
#include "video/picture.h"
#include "video/state.h"

namespace qixlab {

// A pixel's place in an upright picture, and the inverse, which may lie outside the field.
inline uint16_t addressOf(FieldPoint point) {
  return pixelAddress(point.x + kGame.left, point.y + kGame.top);
}
inline FieldPoint fieldPointAt(uint16_t address) {
  return {address / kScreenSize - kGame.left, kScreenSize - 1 - address % kScreenSize - kGame.top};
}

// The palette's two lowest levels both look black.
constexpr bool isLit(uint32_t colour) { return (colour & 0xE0E0E0) != 0; }

// The screen's flip inverts every bit of an address.
inline constexpr uint16_t kFlippedAddress = 0xFFFF;

// By the palette as it stands, with 0 for all that look black.
std::array<uint32_t, 256> coloursOfPens(const VideoState& video);

class FieldView {
 public:
  // Nothing, unless the picture shows the border. It may be upside down, as for a cocktail table's second
  // player.
  static std::optional<FieldView> of(const Picture& picture);

  // The same field as video RAM holds it. A sprite that is redrawn as the beam passes is whole only there.
  [[nodiscard]] FieldView inRam(const VideoState& video, Picture& space) const;

  [[nodiscard]] bool upsideDown() const { return flip_ != 0; }
  [[nodiscard]] uint32_t colour(FieldPoint point) const { return picture_->raster[addressOf(point) ^ flip_]; }
  [[nodiscard]] bool lit(FieldPoint point) const { return isLit(colour(point)); }
  [[nodiscard]] uint32_t wallColour() const;
  // Lit, with all the pixels round it. No line, letter or sprite is that thick.
  [[nodiscard]] bool solid(FieldPoint cell) const;

  // The marker's centre: anywhere, or within its reach of a place.
  [[nodiscard]] std::optional<FieldPoint> marker() const;
  [[nodiscard]] std::optional<FieldPoint> markerNear(FieldPoint place) const;

  // A line that runs from wall to wall over open ground, and is not wall yet. Empty if there is none.
  [[nodiscard]] FieldPath unfinishedLine(const Area& open) const;

  // What is lit on open ground, too far from the walls and the line to be a Sparx, the fuse or the marker.
  [[nodiscard]] std::vector<FieldPoint> qixPixels(const Area& open, const FieldPath& line) const;

 private:
  FieldView(const Picture& picture, uint16_t flip) : picture_(&picture), flip_(flip) {}

  [[nodiscard]] bool showsBorder() const;
  [[nodiscard]] FieldPath lineFrom(const Area& open, FieldPoint start, FieldPoint step) const;
  [[nodiscard]] int likenessToMarker(FieldPoint centre) const;
  [[nodiscard]] std::optional<FieldPoint> markerWithin(FieldPoint first, FieldPoint last) const;

  const Picture* picture_;
  uint16_t flip_;
};

}  // namespace qixlab
