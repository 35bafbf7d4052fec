// Reads a capture out of video RAM, and judges its result by the reference fill.
#pragma once

#include "core/helix/capture_interface.h"
#include "core/helix/capture_list.h"
#include "core/profile/capture_record.h"

namespace qixlab {

// The picture and the capture interface as the line closes.
struct ClosingLine {
  Field field;
  FieldPoint start;
  std::vector<FieldPoint> qix;
  bool slow = false;
  FieldOverlay overlay{};
  bool paced = false;  // the game redraws its sprites in the pauses
};

// The picture and the interface's outputs at the end.
struct CaptureOutcome {
  Field field;
  int filledPixels = 0;
  bool split = false;
  std::span<const uint8_t> videoRam{};  // without it, only the field's plain pixels are judged
  std::optional<int> linePixels{};
  AddressRange margin{};  // the strategy's storage in video RAM
};

// Sets the record's pixels, capture and verdict.
void judgeCapture(ClosingLine closing, const CaptureOutcome& outcome, CaptureRecord& record);

}  // namespace qixlab
