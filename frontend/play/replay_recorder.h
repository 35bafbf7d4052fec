// Keeps a replay file up to date during play, so that a kill loses at most the last second.
#pragma once

#include <filesystem>

#include "core/formats/replay.h"
#include "frontend/play/notices.h"

namespace qixlab {

// No recording is ever replaced: one that is in the way is kept as NAME-1.replay or the like, with a notice.
// Any failure throws, and leaves the file a valid replay.
class ReplayRecorder {
 public:
  ReplayRecorder(std::filesystem::path path, const Replay& played, Notices& notices);

  // Call after each frame.
  void update(const Replay& played, int64_t frames);
  // Call when a rewind has changed the past. The file follows at the next update() or complete().
  void invalidate() { stale_ = true; }
  // Makes the file end at this very frame, and drops the lines that only marked time.
  void complete(const Replay& played, int64_t frames);
  // Call when a load or a reset has replaced the run, which was complete() before that.
  void startNewTake(const Replay& played, int64_t frames);

 private:
  using Stamp = std::pair<uintmax_t, std::filesystem::file_time_type>;

  Stamp stampOnDisk() const;
  std::filesystem::path unusedName() const;
  void rewrite(const Replay& played, int64_t frames, bool keepEarlier);
  void append(const Replay::Change& change);

  std::filesystem::path path_;
  Notices& notices_;
  Stamp stamp_;  // as we left the file
  int64_t framesOnDisk_ = 0;
  bool stale_ = false;
  bool tidy_ = false;
  bool hasNewFrames_ = false;  // this take does
};

}  // namespace qixlab
