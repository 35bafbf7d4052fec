// Runs the board without a display and writes what was asked for.
#pragma once

#include <optional>
#include <string>

#include "core/debug/tracer.h"
#include "frontend/overlay/overlay_view.h"
#include "frontend/setup/setup.h"

namespace qixlab {

// A path is empty when that output is not wanted.
struct HeadlessOptions {
  int64_t frames = 0;
  std::string rawVideo;
  std::string screenshot;
  std::string video;
  std::string wav;
  std::string trace;
  std::string saveNvram;
  std::string saveInp;
  std::string mame;                    // the program that the .inp is for
  std::optional<OverlayView> overlay;  // beside the picture, in the screenshot and the video
  debug::TraceOptions traceOptions;
  bool noCheck = false;
};

void runHeadless(const SetupOptions& setupOptions, const HeadlessOptions& options);

}  // namespace qixlab
