// The field as the page draws it: a byte for each pixel, row by row. src/page/field_picture.ts has the
// colours.
#pragma once

#include <vector>

#include "core/helix/field.h"

namespace qixlab {

namespace shade {
enum : uint8_t { kOpen, kWall, kFast, kSlow, kLine, kMarked, kTracedWall, kStray };
inline constexpr uint8_t kPenBits = 0x07;
inline constexpr uint8_t kTouchedBefore = 0x08;  // read or written in an earlier frame of the capture
inline constexpr uint8_t kTouchedNow = 0x10;
}  // namespace shade

using FieldShades = std::vector<uint8_t>;

constexpr int shadeIndex(FieldPoint point) { return point.y * Field::kWidth + point.x; }

// With the marks that a player cannot see, and without the Qix's lines and the sprites.
FieldShades shadesOfVideoRam(VideoRamView videoRam);

// The right field just before and just after the last capture of a screen is filled.
FieldShades shadesAsLineCloses(std::span<const Capture> screen);
FieldShades shadesWhenFilled(std::span<const Capture> screen);

// Keeps only what changes from one picture to the next: a pixel's index, and in the low byte its new shade.
class FieldCamera {
 public:
  explicit FieldCamera(FieldShades first) : last_(std::move(first)), touched_(last_.size()) {}

  void touch(FieldPoint point);
  std::vector<uint32_t> shoot(FieldShades now);

 private:
  FieldShades last_;
  FieldShades touched_;
};

}  // namespace qixlab
