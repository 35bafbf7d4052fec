#include "frontend/web/engine/field_shades.h"

#include "core/helix/reference_fill.h"

namespace qixlab {
namespace {

uint8_t shadeOfPen(uint8_t pen) {
  using namespace helix_pen;
  if ((pen & (kMarginBit | kSolidBit)) == 0)
    return (pen & (kMarkBit | kScratchBit)) != 0 ? shade::kMarked : shade::kOpen;
  switch (pen & ~kSpriteBits) {
    case kWall: return shade::kWall;
    case kWall | kMarkBit: return shade::kTracedWall;
    case kFast: return shade::kFast;
    case kSlow: return shade::kSlow;
    case kLine:
    case kBurnt: return shade::kLine;
    default: return shade::kStray;
  }
}

}  // namespace

FieldShades shadesOfVideoRam(VideoRamView videoRam) {
  FieldShades shades;
  shades.reserve(size_t{Field::kWidth} * Field::kHeight);
  for (int y = 0; y < Field::kHeight; ++y) {
    for (int x = 0; x < Field::kWidth; ++x)
      shades.push_back(shadeOfPen(videoRam[Field::videoAddress({x, y})]));
  }
  return shades;
}

FieldShades shadesWhenFilled(std::span<const Capture> screen) {
  constexpr uint8_t kByFieldPixel[] = {shade::kOpen, shade::kWall, shade::kFast,
                                       shade::kSlow, shade::kLine, shade::kStray};
  Field field;
  for (const Capture& capture : screen) referenceFill(field, capture);
  FieldShades shades;
  shades.reserve(field.pixels().size());
  for (const FieldPixel pixel : field.pixels()) shades.push_back(kByFieldPixel[static_cast<size_t>(pixel)]);
  return shades;
}

FieldShades shadesAsLineCloses(std::span<const Capture> screen) {
  FieldShades shades = shadesWhenFilled(screen.first(screen.size() - 1));
  FieldPoint at = screen.back().line.front();
  for (const FieldPoint corner : screen.back().line) {
    for (; at != corner; at = at + stepTowards(at, corner)) {
      if (shades[shadeIndex(at)] == shade::kOpen) shades[shadeIndex(at)] = shade::kLine;
    }
  }
  return shades;
}

void FieldCamera::touch(FieldPoint point) {
  if (Field::contains(point)) touched_[shadeIndex(point)] = shade::kTouchedNow;
}

std::vector<uint32_t> FieldCamera::shoot(FieldShades now) {
  std::vector<uint32_t> changes;
  for (uint32_t i = 0; i < now.size(); ++i) {
    // A touch on a filled pixel is drawn as painting, which a mere read of an old fill is not.
    const bool filled = now[i] == shade::kFast || now[i] == shade::kSlow;
    if (!filled || now[i] != (last_[i] & shade::kPenBits)) now[i] |= touched_[i];
    if (now[i] != last_[i]) changes.push_back(i << 8 | now[i]);
    if (touched_[i] != 0) touched_[i] = shade::kTouchedBefore;
  }
  last_ = std::move(now);
  return changes;
}

}  // namespace qixlab
