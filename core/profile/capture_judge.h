// Reads a capture out of video RAM, and judges its result by the reference fill.
#pragma once

#include "core/profile/capture_record.h"

namespace qixlab {

// The picture and the capture interface as the line closes.
struct ClosingLine {
  Field field;
  FieldPoint start;
  std::vector<FieldPoint> qix;
  bool slow = false;
};

// Sets the record's pixels, capture and verdict.
void judgeCapture(ClosingLine closing, const Field& after, CaptureRecord& record);

}  // namespace qixlab
