#include "core/helix/capture_judge.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <stdexcept>
#include <string_view>

#include "core/helix/field_overlay.h"
#include "core/helix/reference_fill.h"

namespace qixlab {
namespace {

size_t hashOfField(const Field& field) {
  return std::hash<std::string_view>()(
      {reinterpret_cast<const char*>(field.pixels().data()), field.pixels().size()});
}

// Follows the unfinished line from `start`, erasing it, and returns its corners.
std::vector<FieldPoint> liftLine(Field& field, FieldPoint start) {
  const auto isLine = [&](FieldPoint point) {
    return Field::contains(point) && field[point] == FieldPixel::Line;
  };
  std::vector<FieldPoint> corners{start};
  for (FieldPoint at = start;;) {
    const auto step = std::ranges::find_if(kFieldSteps, [&](FieldPoint way) { return isLine(at + way); });
    if (step == kFieldSteps.end()) return corners;
    // Two pixels at a time, which ends on the wall.
    do {
      field[at + *step] = FieldPixel::Open;
      at = at + *step * 2;
      if (!isLine(at)) {
        corners.push_back(at);
        return corners;
      }
      field[at] = FieldPixel::Open;
    } while (isLine(at + *step));
    corners.push_back(at);
  }
}

int pixelsFilledBetween(const Field& before, const Field& after) {
  const std::span<const FieldPixel> was = before.pixels();
  const std::span<const FieldPixel> is = after.pixels();
  int count = 0;
  for (size_t i = 0; i < was.size(); ++i) {
    count += static_cast<int>(was[i] == FieldPixel::Open) &
             (static_cast<int>(is[i] == FieldPixel::Fast) | static_cast<int>(is[i] == FieldPixel::Slow));
  }
  return count;
}

struct WrongPixel {
  FieldPoint at;
  std::string what;  // follows "pixel X,Y"
};

constexpr std::array<std::string_view, 6> kFieldPixelNames{"open",      "wall", "fast fill",
                                                           "slow fill", "line", "a stray pen"};

// Which bits keep a pen from being the pixel that was expected.
std::string strayBits(uint8_t pen, FieldPixel expected) {
  using namespace helix_pen;
  constexpr std::array<uint8_t, 4> kPens{kQixBits | kMarkBit, kWall, kFast, kSlow};
  constexpr std::pair<uint8_t, std::string_view> kBitNames[] = {
      {kMarginBit, "MARGIN_BIT"}, {kSolidBit, "SOLID_BIT"}, {kScratchBit, "SCRATCH_BIT"},
      {kMarkBit, "MARK_BIT"},     {0x02, "bit 1"},          {0x01, "bit 0"}};
  const uint8_t allowed = kPens.at(static_cast<size_t>(expected));
  const uint8_t needed = expected == FieldPixel::Open ? 0 : allowed;
  std::vector<std::string> faults;
  for (const auto& [bit, name] : kBitNames) {
    if ((pen & bit & ~allowed) != 0) faults.push_back(fmt::format("{} is set", name));
    if ((~pen & bit & needed) != 0) faults.push_back(fmt::format("{} is clear", name));
  }
  return fmt::format("{}", fmt::join(faults, ", "));
}

std::optional<WrongPixel> firstWrongPen(const Field& expected, const CaptureOutcome& outcome) {
  const std::optional<FieldPoint> at = expected.firstDifference(outcome.field);
  if (!at) return std::nullopt;
  const auto nameIn = [&](const Field& field) { return kFieldPixelNames[static_cast<size_t>(field[*at])]; };
  // The line is wall before the strategy starts, so its pen can only be a fill's with a bit too many.
  if (outcome.field[*at] < FieldPixel::Line || outcome.videoRam.empty()) {
    return WrongPixel{*at, fmt::format("is {} and should be {}", nameIn(outcome.field), nameIn(expected))};
  }
  const uint8_t pen = outcome.videoRam[Field::videoAddress(*at)];
  return WrongPixel{*at, fmt::format("is a stray pen, ${:02X}, and should be {}: {}", pen, nameIn(expected),
                                     strayBits(pen, expected[*at]))};
}

// What stays open keeps its overlay, and nothing gains any.
std::optional<WrongPixel> firstWrongOverlay(const Field& expected, const ClosingLine& closing,
                                            VideoRamView videoRam) {
  using namespace helix_pen;
  const FieldOverlay after = readOverlay(videoRam);
  for (const FieldOverlay* overlay : {&closing.overlay, &after}) {
    for (const OverlayPixel pixel : *overlay) {
      const FieldPoint at = Field::pointAt(pixel.address);
      const int was = overlayBitsAt(closing.overlay, pixel.address);
      const int is = overlayBitsAt(after, pixel.address);
      const int lost = Field::contains(at) && expected[at] == FieldPixel::Open ? was & ~is : 0;
      const int gained = is & ~was & (closing.paced ? kQixBits : kQixBits | kSpriteBits);
      if ((lost | gained) == 0) continue;
      return WrongPixel{
          at, fmt::format("has {} {}: its pen is ${:02X}", lost != 0 ? "lost its" : "gained",
                          ((lost != 0 ? lost : gained) & kQixBits) != 0 ? "QIX_BITS" : "SPRITE_BITS",
                          videoRam[pixel.address])};
    }
  }
  return std::nullopt;
}

// Handing the field to another strategy clears the marks of cells alone, and a flood misreads any other.
std::optional<WrongPixel> firstStrayMark(VideoRamView videoRam) {
  using namespace helix_pen;
  for (int x = 1; x < Field::kWidth - 1; ++x) {
    const uint8_t* const top = &videoRam[Field::videoAddress({x, 0})];
    const int step = 1 + x % 2;
    for (int y = step; y < Field::kHeight - 1; y += step) {
      if ((top[-y] & kMarkBit) != 0) return WrongPixel{{x, y}, "has MARK_BIT, and is not a cell"};
    }
  }
  return std::nullopt;
}

// A strategy may write to its margin, and to the column and the row where scans stop, but not visibly.
std::optional<WrongPixel> firstWrongOutside(VideoRamView videoRam, AddressRange margin) {
  using namespace helix_pen;
  for (int32_t address = margin.first; address < margin.end; ++address) {
    const uint8_t pen = videoRam[address];
    if ((pen & kMarginBit) != 0 || (pen & ~(kMarkBit | kScratchBit)) == 0) continue;
    return WrongPixel{Field::pointAt(address),
                      fmt::format("shows in FILL_MARGIN: its pen, ${:02X}, lacks MARGIN_BIT", pen)};
  }
  for (int along = 0; along <= Field::kWidth; ++along) {
    for (const FieldPoint at :
         {FieldPoint{along, -1}, {Field::kWidth, std::min(along, Field::kHeight - 1)}}) {
      const uint8_t pen = videoRam[Field::videoAddress(at)];
      if ((pen & (kMarginBit | kSolidBit | kQixBits)) != 0)
        return WrongPixel{at,
                          fmt::format("is outside the border and should be open: its pen is ${:02X}", pen)};
    }
  }
  return std::nullopt;
}

// A wrong answer about a split comes first, since it explains the pixels.
std::string firstMistake(const std::optional<WrongPixel>& pixel, const CaptureOutcome& outcome,
                         const CaptureRecord& record, int linePixels) {
  if (outcome.split != record.split) {
    return record.split ? "qix_split is not set, but the line parted two Qix"
                        : "qix_split is set, but the line did not part two Qix";
  }
  if (pixel) return fmt::format("pixel {},{} {}", pixel->at.x, pixel->at.y, pixel->what);
  if (outcome.filledPixels != record.pixels)
    return fmt::format("filled_pixels is {} and should be {}", outcome.filledPixels, record.pixels);
  const int counted = outcome.linePixels.value_or(linePixels);
  return counted == linePixels ? "" : fmt::format("line_pixels is {} and should be {}", counted, linePixels);
}

}  // namespace

void judgeCapture(ClosingLine closing, const CaptureOutcome& outcome, CaptureRecord& record) {
  static const Field kEmpty;
  Field& field = closing.field;
  record.pixels = pixelsFilledBetween(field, outcome.field);

  Capture capture;
  capture.slow = closing.slow;
  capture.qix = std::move(closing.qix);
  capture.line = liftLine(field, closing.start);
  capture.startsScreen = field == kEmpty;
  record.fieldBefore = hashOfField(field);
  ReferenceResult expected;
  try {
    expected = referenceFill(field, capture);
  } catch (const std::invalid_argument&) {
    return;
  }
  record.expectedPixels = expected.pixels;
  record.split = expected.split;
  std::optional<WrongPixel> pixel = firstWrongPen(field, outcome);
  if (!outcome.videoRam.empty()) {
    const VideoRamView videoRam(outcome.videoRam);
    if (!pixel) pixel = firstWrongOverlay(field, closing, videoRam);
    if (!pixel) pixel = firstStrayMark(videoRam);
    if (!pixel) pixel = firstWrongOutside(videoRam, outcome.margin);
    capture.overlay = std::make_shared<const FieldOverlay>(std::move(closing.overlay));
  }
  if (pixel) record.wrongPixel = Field::videoAddress(pixel->at);
  record.capture = std::move(capture);
  record.fieldExpected = hashOfField(field);
  record.mistake = firstMistake(pixel, outcome, record, expected.linePixels);
  record.correct = record.mistake.empty();
}

}  // namespace qixlab
