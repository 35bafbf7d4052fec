// HELIX's playing field as plain pixels, without overlays or marks.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/profile/capture.h"

namespace qixlab {

// The bits of a pixel in video RAM, as in roms_free/helix/pens.inc.
namespace helix_pen {
inline constexpr uint8_t kMarginBit = 0x80;
inline constexpr uint8_t kSolidBit = 0x40;
inline constexpr uint8_t kSpriteBits = 0x30;
inline constexpr uint8_t kScratchBit = 0x08;
inline constexpr uint8_t kMarkBit = 0x04;
inline constexpr uint8_t kQixBits = 0x03;
inline constexpr uint8_t kFast = 0x40;
inline constexpr uint8_t kSlow = 0x41;
inline constexpr uint8_t kWall = 0x42;
inline constexpr uint8_t kLine = 0x48;
inline constexpr uint8_t kBurnt = 0x49;
}  // namespace helix_pen

// Other is any pen with no business in a field between captures, a leftover scratch bit included.
enum class FieldPixel : uint8_t { Open, Wall, Fast, Slow, Line, Other };

FieldPixel fieldPixelOfPen(uint8_t pen);

using VideoRamView = std::span<const uint8_t, 0x10000>;

class Field {
 public:
  static constexpr int kWidth = 225;  // with the border
  static constexpr int kHeight = 201;
  static constexpr int kInteriorPixels = (kWidth - 2) * (kHeight - 2);
  static constexpr FieldPoint kScreenOrigin{16, 39};  // in the upright picture

  // Empty, inside its border.
  Field();
  explicit Field(VideoRamView videoRam);

  static bool contains(FieldPoint point) {
    return point.x >= 0 && point.x < kWidth && point.y >= 0 && point.y < kHeight;
  }
  static uint16_t videoAddress(FieldPoint point) {
    return static_cast<uint16_t>((point.x + kScreenOrigin.x) * 256 + 255 - (point.y + kScreenOrigin.y));
  }
  // The inverse of videoAddress. The result may lie outside the field.
  static FieldPoint pointAt(uint16_t address) {
    return FieldPoint{address >> 8, 255 - (address & 0xFF)} - kScreenOrigin;
  }

  FieldPixel operator[](FieldPoint point) const { return pixels_[point.y * kWidth + point.x]; }
  FieldPixel& operator[](FieldPoint point) { return pixels_[point.y * kWidth + point.x]; }

  // Row by row.
  [[nodiscard]] std::span<const FieldPixel> pixels() const { return pixels_; }
  [[nodiscard]] std::span<FieldPixel> pixels() { return pixels_; }

  [[nodiscard]] int count(FieldPixel kind) const;
  [[nodiscard]] std::optional<FieldPoint> firstDifference(const Field& other) const;
  bool operator==(const Field&) const = default;

 private:
  std::vector<FieldPixel> pixels_;
};

}  // namespace qixlab
