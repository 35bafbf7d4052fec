// Reads a video file through ffprobe and ffmpeg, which are allowed local files only.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "frontend/footage/read/frame_source.h"

namespace qixlab {

FootageFormat probeVideo(const std::string& path);

struct VideoPart {
  std::string path;
  FootageFormat format;
};

// One part after another. The frames come at the format's rate, even from a file whose own are unevenly
// spaced.
std::unique_ptr<FrameSource> decodeVideo(const std::vector<VideoPart>& parts,
                                         const FrameSelection& selection);

}  // namespace qixlab
