// A capture in a game of Qix's kind: the line that closed, and where the Qix stood.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/rules/field_point.h"

namespace qixlab {

// A pixel of a Qix's line or of a sprite.
struct OverlayPixel {
  uint16_t address = 0;  // in video RAM
  uint8_t bits = 0;      // what it adds to the pen under it

  bool operator==(const OverlayPixel&) const = default;
};

// In order of address, each at most once.
using FieldOverlay = std::vector<OverlayPixel>;

struct Capture {
  bool startsScreen = false;  // on an empty field: true of a list's first capture, and of any after a split
  std::string screenName;     // of the screen that it belongs to; may be empty
  bool slow = false;
  std::vector<FieldPoint> qix;   // one or two
  std::vector<FieldPoint> line;  // from wall to wall
  int sourceLine = 0;
  std::shared_ptr<const FieldOverlay> overlay{};  // as the line closed; null if that is not known
  std::optional<int64_t> frame{};                 // in which it began, if it was taken from a game

  // The turns in the line, and its steps from one pixel to the next.
  [[nodiscard]] int corners() const { return static_cast<int>(line.size()) - 2; }
  [[nodiscard]] int lineLength() const {
    int length = 0;
    for (size_t i = 1; i < line.size(); ++i)
      length += std::abs(line[i].x - line[i - 1].x) + std::abs(line[i].y - line[i - 1].y);
    return length;
  }
};

}  // namespace qixlab
