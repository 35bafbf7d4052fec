// A recording as people bring it: a video that FFmpeg reads, MAME's MNG, or PNG snapshots.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/io/file_clashes.h"
#include "frontend/footage/read/video_decoder.h"

namespace qixlab {

struct FootageOptions {
  std::string path;
  double rate = 0;                // frames a second, in place of the file's own
  double from = 0;                // seconds
  double to = 0;                  // 0 for the end
  std::vector<double> picture{};  // left, top, width and height of the board's picture; empty to find it
  std::vector<std::string> laterParts{};  // files that go on from `path`, in order
};

// Frames are read in order and never kept, so a recording of any length takes the same memory.
class Footage {
 public:
  // Throws if the file is not footage.
  explicit Footage(const FootageOptions& options);

  const FootageOptions& options() const { return options_; }
  const std::string& name() const { return options_.path; }
  const FootageFormat& format() const { return format_; }
  const std::vector<std::string>& snapshots() const { return snapshots_; }
  bool isVideo() const { return !parts_.empty(); }

  // Frames a second. 0 for snapshots, which have no times unless the options give a rate.
  double rate() const { return options_.rate > 0 ? options_.rate : format_.rate; }
  // The chosen part's first frame, by the file's own numbering, and its expected length (0 if not known).
  int64_t firstFrame() const;
  int64_t expectedFrames() const;

  // Reads `region` of every `stride`th frame of the chosen part. Only a video can be cropped.
  std::unique_ptr<FrameSource> open(const Region& region, int stride = 1) const;
  Region wholeFrame() const { return {0, 0, format_.width, format_.height}; }

  // Throws if an output would replace the footage or one of `otherInputs`.
  void refuseToOverwrite(const Paths& outputs, Paths otherInputs = {}) const;

 private:
  void listSnapshots();
  void addPart(const std::string& path);
  int64_t mostFrames() const;

  FootageOptions options_;
  FootageFormat format_;
  std::vector<std::string> snapshots_;
  std::vector<VideoPart> parts_;
};

// "h264, 1280x720, 30 frames a second"
std::string describeFootage(const Footage& footage);

}  // namespace qixlab
