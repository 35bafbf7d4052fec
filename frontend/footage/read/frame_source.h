#pragma once

#include <cstdint>
#include <string>

#include "video/picture.h"

namespace qixlab {

struct FootageFormat {
  std::string codec;
  int width = 0;
  int height = 0;
  double rate = 0;          // frames a second; 0 for snapshots
  int64_t frames = 0;       // that the file claims; 0 if it does not say
  bool rgb = false;         // so that it may hold the board's own colours
  bool exactCount = false;  // so that fewer frames mean a truncated file
  double pixelAspect = 1;   // width over height, as a player shows them
  // A player may mirror it, and then turn it clockwise by quarters.
  bool displayMirrored = false;
  int displayTurns = 0;
  bool hdr = false;
  std::string conversion = "scale";  // FFmpeg's filters, to the board's kind of RGB
  int stream = 0;                    // its index in the file
  std::string container{};           // FFmpeg's name for it
};

struct Region {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
};

// Of `count` frames from `first` on, every `stride`th.
struct FrameSelection {
  Region region;
  int64_t first = 0;
  int64_t count = 0;
  int stride = 1;
};

struct FrameSource {
  virtual ~FrameSource() = default;

  // False after the last frame.
  virtual bool next(Image& image) = 0;

  std::string damage;  // by then, why the frames ended before the recording did; empty for a whole file
};

}  // namespace qixlab
