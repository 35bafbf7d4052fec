#include "frontend/footage/read/placement.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/rules/game_facts.h"
#include "frontend/footage/read/colour.h"

namespace qixlab {
namespace {

// The middle of the border, in shares of the picture.
constexpr VideoBox kBorderInPicture{(kGame.left + 0.5) / kScreenSize, (kGame.top + 0.5) / kScreenSize,
                                    1.0 * kGame.width() / kScreenSize, 1.0 * kGame.height() / kScreenSize};

Quad partOf(const Quad& whole, const VideoBox& shares) {
  const Perspective view(whole);
  Quad part = shares.quad();
  for (VideoPoint& corner : part) corner = view(corner.x, corner.y);
  return part;
}

// Clockwise, in quarter turns.
double slantOf(const Quad& quad) {
  const VideoPoint across = (quad[1] - quad[0] + quad[2] - quad[3]) * (areaOf(quad) < 0 ? -1 : 1);
  return std::atan2(across.y, across.x) * 2 / std::numbers::pi;
}

inline Tap tapAt(const Image& frame, VideoPoint point) {
  if (!(point.x >= 0 && point.x <= frame.width && point.y >= 0 && point.y <= frame.height) ||
      std::min(frame.width, frame.height) < 2)
    return {};
  const auto split = [](double centre, int limit) {
    const int place = std::clamp(static_cast<int>(centre * 512 - 255) / 2, 0, (limit - 1) * 256);
    const int first = std::min(place / 256, limit - 2);
    return std::pair(first, static_cast<uint16_t>(place - first * 256));
  };
  const auto [column, right] = split(point.x, frame.width);
  const auto [row, lower] = split(point.y, frame.height);
  return {3 * (row * frame.width + column), right, lower};
}

// Three channels are weighted at once, each in 16 bits of a word: first the even and the odd bytes of two
// pixels side by side with those below, and then the two pixels.
inline uint32_t rgbBy(Tap tap, const uint8_t* frame, int width) {
  constexpr uint64_t kLevels = 0xFF'00FF'00FF;
  if (tap.at < 0) return 0;
  const auto blend = [](uint64_t one, uint64_t other, unsigned share) {
    return ((one & kLevels) * (256 - share) + (other & kLevels) * share) >> 8 & kLevels;
  };
  const auto pairAt = [&](int at) { return wordAt(frame + at) | uint64_t{wordAt(frame + at + 2)} << 16; };
  const uint64_t upper = pairAt(tap.at), lower = pairAt(tap.at + 3 * width);
  const uint64_t even = blend(upper, lower, tap.lower), odd = blend(upper >> 8, lower >> 8, tap.lower);
  const uint64_t levels = blend(uint32_t(even) | odd << 32, odd >> 16 | (even >> 32 << 32), tap.right);
  return (levels & 0xFF) << 16 | (levels >> 24 & 0xFF00) | (levels >> 16 & 0xFF);
}

}  // namespace

Placement Placement::aroundBorder(const Quad& border) {
  const auto [left, top, width, height] = kBorderInPicture;
  return {partOf(border, {-left / width, -top / height, 1 / width, 1 / height})};
}

Quad Placement::border() const { return partOf(corners, kBorderInPicture); }

VideoBox Placement::bounds() const {
  const auto [left, right] = std::minmax({corners[0].x, corners[1].x, corners[2].x, corners[3].x});
  const auto [top, bottom] = std::minmax({corners[0].y, corners[1].y, corners[2].y, corners[3].y});
  return {left, top, right - left, bottom - top};
}

int Placement::turns() const { return static_cast<int>(std::lround(slantOf(corners)) + 4) % 4; }

double Placement::distanceTo(const Placement& other) const {
  const Quad ours = border();
  const Quad theirs = other.border();
  double furthest = 0;
  for (size_t i = 0; i < ours.size(); ++i) furthest = std::max(furthest, (ours[i] - theirs[i]).length());
  return furthest * kScreenSize / std::sqrt(std::abs(areaOf(corners)));
}

Placement Placement::tidied(const FootageFormat& format) const {
  constexpr double kUnnoticed = 0.4;  // of a board pixel
  const Quad stored = turned(mirrored() ? mirrorOf(corners) : corners, 4 - turns());
  // Pictures are nearly always placed on whole pixels, and often against the frame's edge.
  const auto snap = [](double one, double other, int limit) {
    const double edge = (one + other) / 2;
    if (std::abs(edge) < 0.6) return 0.0;
    if (std::abs(edge - limit) < 0.6) return static_cast<double>(limit);
    return std::abs(edge - std::round(edge)) < 0.3 ? std::round(edge) : std::round(edge * 64) / 64;
  };
  const double left = snap(stored[0].x, stored[3].x, format.width);
  const double top = snap(stored[0].y, stored[1].y, format.height);
  const double right = snap(stored[1].x, stored[2].x, format.width);
  const double bottom = snap(stored[2].y, stored[3].y, format.height);
  const Placement tidy = inBox({left, top, right - left, bottom - top}, turns(), mirrored());
  return distanceTo(tidy) < kUnnoticed ? tidy : *this;
}

std::string describePlacement(const Placement& placement, const FootageFormat& format) {
  constexpr std::string_view kTurns[] = {"upright", "on its right side", "upside down", "on its left side"};
  const VideoBox box = placement.bounds();
  const bool asStored = format.displayMirrored || format.displayTurns != 0 || format.pixelAspect != 1;
  const int turns =
      (format.displayMirrored ? 4 - placement.turns() : placement.turns()) + format.displayTurns;
  std::string text = fmt::format("{:.0f}x{:.0f} at {},{}{}, {}", box.width, box.height, std::lround(box.left),
                                 std::lround(box.top), asStored ? " as stored" : "", kTurns[turns % 4]);
  if (placement.mirrored() != format.displayMirrored) text += ", mirrored";
  const Quad& corners = placement.corners;
  const double degrees = 90 * std::remainder(slantOf(corners), 1);
  if (std::abs(degrees) >= 0.1) text += fmt::format(", tilted by {:.1f}°", degrees);
  if ((corners[0] - corners[1] + corners[2] - corners[3]).length() > box.height / kScreenSize) {
    text += ", in perspective";
  }
  return text;
}

std::vector<VideoBox> storedBoxes(const VideoBox& displayed, const FootageFormat& format) {
  std::vector<VideoBox> boxes;
  for (const VideoPoint stretch : {VideoPoint{format.pixelAspect, 1}, {1, 1 / format.pixelAspect}}) {
    const double width = format.width * stretch.x;
    const double height = format.height * stretch.y;
    VideoBox box = displayed;
    for (int turns = format.displayTurns; turns > 0; --turns) {
      const double shownWidth = turns % 2 == 0 ? width : height;
      box = {box.top, shownWidth - box.left - box.width, box.height, box.width};
    }
    if (format.displayMirrored) box.left = width - box.left - box.width;
    box = {box.left / stretch.x, box.top / stretch.y, box.width / stretch.x, box.height / stretch.y};
    if (std::ranges::count(boxes, box) == 0) boxes.push_back(box);
  }
  return boxes;
}

uint32_t rgbAt(const Image& frame, VideoPoint point) {
  return rgbBy(tapAt(frame, point), frame.rgb.data(), frame.width);
}

Image Straightener::operator()(const Image& frame, const Placement& placement) {
  if (taps_.empty() || placement != placement_) {
    const Perspective view((placement_ = placement).corners);
    taps_.clear();
    for (int y = 0; y < kScreenSize; ++y) {
      for (int x = 0; x < kScreenSize; ++x)
        taps_.push_back(tapAt(frame, view((x + 0.5) / kScreenSize, (y + 0.5) / kScreenSize)));
    }
  }
  Image picture(kScreenSize, kScreenSize);
  uint8_t* out = picture.rgb.data();
  const uint8_t* const in = frame.rgb.data();
  for (const int width = frame.width; const Tap tap : taps_) {
    const uint32_t rgb = rgbBy(tap, in, width);
    *out++ = rgb >> 16, *out++ = rgb >> 8, *out++ = rgb;
  }
  return picture;
}

}  // namespace qixlab
