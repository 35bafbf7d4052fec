// What one capture cost, and whether it came out right.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/profile/activity.h"
#include "core/profile/capture.h"

namespace qixlab {

// A PSHU of every register but PC stores 10 bytes in 15 cycles.
inline constexpr double kFloorCyclesPerPixel = 1.5;

// By video RAM address.
struct CapturePictures {
  static constexpr uint16_t kUnpainted = 0xFFFF;

  std::vector<uint8_t> solidBefore = std::vector<uint8_t>(0x10000);
  std::vector<uint16_t> paintedIn = std::vector<uint16_t>(0x10000, kUnpainted);  // frames since the first
  std::vector<uint16_t> touches = std::vector<uint16_t>(0x10000);  // reads too, if the log has them

  void touch(int32_t pixel) { touches[pixel] += touches[pixel] != 0xFFFF ? 1 : 0; }
};

// Bytes that a strategy had in use.
struct WorkingMemory {
  int scratch = 0;  // of its work area, written during the capture
  int lasting = 0;  // of its direct page and margin storage, written since it took over the field
  int stack = 0;

  [[nodiscard]] int total() const { return scratch + lasting + stack; }
};

// Between which an estimate lies, according to what is counted as the fill's.
struct CycleBounds {
  Cycles least = 0;
  Cycles most = 0;
};

struct CaptureRecord {
  int64_t firstFrame = 0;
  Cycles start = 0;
  Cycles end = 0;                // so far, while it is in progress
  ActivityCycles parts;          // of kFillParts, on both CPUs
  std::vector<Cycles> perFrame;  // the same cycles; upkeep since the last capture is in the first
  int pixels = 0;                // turned from open to filled
  bool estimated = false;        // found without annotations, so it has no verdict and no `memory`

  std::string fill;  // the strategy's name
  WorkingMemory memory;
  int markedPixels = 0;  // whose invisible bits it changed

  // Known at the end. Without a capture the picture held no line that a player could draw, so no verdict.
  std::optional<Capture> capture;
  std::optional<bool> correct;
  std::string mistake;                 // the first, in words
  std::optional<uint16_t> wrongPixel;  // the first one's address in video RAM, if any is wrong
  int expectedPixels = 0;
  bool split = false;
  size_t fieldBefore = 0;  // hashes, which tell whose field the next capture continues
  size_t fieldExpected = 0;

  std::shared_ptr<const CapturePictures> pictures;  // if asked for
  std::vector<Cycles> paintPerFrame{};              // the painting's share of `perFrame`
  std::optional<int> overruns{};                    // the frames that overran during it, if it was in a game
  std::optional<CycleBounds> bounds{};              // of an estimate that has ended

  [[nodiscard]] Cycles cycles() const { return parts.total(); }
  [[nodiscard]] int frames() const { return static_cast<int>(perFrame.size()); }
  // Of one frame's budget; often over 1.
  [[nodiscard]] double budgetShare() const { return static_cast<double>(cycles()) / kFrameCycles; }
  // Its overruns, or else the further frames that its cycles would fill, had it started with a whole one.
  [[nodiscard]] int framesOverBudget() const {
    return overruns.value_or(static_cast<int>(std::max<Cycles>(cycles() - 1, 0) / kFrameCycles));
  }
  // The bounds, if either is far enough from the estimate to be worth showing.
  [[nodiscard]] std::optional<CycleBounds> wideBounds() const {
    const Cycles slack = std::max<Cycles>(cycles() / 10, 2000);
    return bounds && std::max(cycles() - bounds->least, bounds->most - cycles()) > slack ? bounds
                                                                                         : std::nullopt;
  }
  // 0 if it filled nothing.
  [[nodiscard]] double cyclesPerPixel() const {
    return pixels == 0 ? 0 : static_cast<double>(cycles()) / pixels;
  }
};

}  // namespace qixlab
