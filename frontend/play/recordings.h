// What a player records along the way: a replay, videos and screenshots. A failure ends that recording only.
#pragma once

#include <optional>

#include "frontend/play/notices.h"
#include "frontend/play/replay_recorder.h"
#include "frontend/play/user_files.h"
#include "frontend/record/recorder.h"

namespace qixlab {

class Recordings {
 public:
  Recordings(const UserFiles& files, Notices& notices) : files_(files), notices_(notices) {}

  // Throws if it cannot write there.
  void startReplay(const std::string& path, const Runner& runner) {
    replay_.emplace(path, runner.played(), notices_);
  }
  void noteRewind();
  // Brings the file up to this very frame.
  void completeReplay(const Runner& runner);
  // After a load or a reset, with the replay completed before it.
  void startNewTake(const Runner& runner);
  void endReplay() { replay_.reset(); }
  bool recordingReplay() const { return replay_.has_value(); }

  void toggleVideo();
  bool recordingVideo() const { return video_.has_value(); }

  void addFrame(const Runner& runner);
  void saveScreenshot(const Image& image);

 private:
  void writeReplay(void (ReplayRecorder::*write)(const Replay&, int64_t), const Runner& runner);

  const UserFiles& files_;
  Notices& notices_;
  std::optional<ReplayRecorder> replay_;
  std::optional<VideoRecorder> video_;
  std::string videoPath_;
};

}  // namespace qixlab
