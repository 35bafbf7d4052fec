#include "core/profile/pricing/pixel_effects.h"

#include <set>
#include <utility>

namespace qixlab {

PixelJudge::PixelJudge(const BoardState& start, const CaptureOutlook& outlook,
                       const std::bitset<256>& ordinaryPens)
    : mirror_(start),
      flip_(start.video.flipped != outlook.seen().upsideDown ? kFlippedAddress : 0),
      colours_(coloursOfPens(start.video)),
      places_(mirror_.pixels.size(), Place::Outside),
      foreignWrites_(mirror_.pixels.size()) {
  std::set<uint32_t> ordinary{0};
  for (size_t pen = 0; pen < colours_.size(); ++pen) {
    fillPens_[pen] = outlook.colours[pen] == outlook.seen().colour;
    wallPens_[pen] = outlook.colours[pen] == outlook.wallColour;
    if (ordinaryPens[pen] || fillPens_[pen] || wallPens_[pen]) ordinary.insert(colours_[pen]);
  }
  for (size_t pen = 0; pen < colours_.size(); ++pen)
    foreignPens_[pen] = ordinaryPens.any() && !ordinary.contains(colours_[pen]);

  for (int x = 0; x <= kGame.width(); ++x) {
    for (int y = 0; y <= kGame.height(); ++y)
      places_[addressOf({x, y})] = outlook.seen().filled.encloses({x, y}) ? Place::ToPaint : Place::Field;
  }
  for (const FieldPoint point : outlook.seen().line) {
    if (outlook.seen().openBefore.encloses(point)) places_[addressOf(point)] = Place::ToRecolour;
  }
}

PixelEffect PixelJudge::judge(const Access& access) {
  // A fill marks a pixel and clears it again. What twinkles goes on.
  constexpr int kMostVisibleMarks = 2;
  const uint16_t address = shownAt(access.pixel);
  Place& place = places_[address];
  if (!access.write) return place == Place::Outside ? PixelEffect::None : PixelEffect::Read;

  const uint8_t old = std::exchange(mirror_.pixels[access.pixel], access.value);
  const bool shows = colours_[old] != colours_[access.value];
  if (place == Place::Outside && shows) return PixelEffect::Draw;
  if (place == Place::Outside) return PixelEffect::None;
  if (old == access.value) {
    const bool ground = colours_[old] == 0 || fillPens_[old] || wallPens_[old] || foreignPens_[old];
    return ground ? PixelEffect::Rewrite : PixelEffect::Draw;
  }
  if (place == Place::ToPaint ? fillPens_[access.value]
                              : place == Place::ToRecolour && wallPens_[access.value])
    return std::exchange(place, Place::Field) == Place::ToPaint ? PixelEffect::Paint : PixelEffect::Recolour;
  if (!shows) return PixelEffect::Mark;

  uint8_t& marks = foreignWrites_[address];
  const bool foreign = foreignPens_[access.value] || (foreignPens_[old] && marks > 0);
  if (!foreign || marks == kMostVisibleMarks) return PixelEffect::Draw;
  ++marks;
  return PixelEffect::Mark;
}

}  // namespace qixlab
