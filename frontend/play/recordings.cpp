#include "frontend/play/recordings.h"

#include "core/formats/png.h"

namespace qixlab {

void Recordings::noteRewind() {
  if (replay_) replay_->invalidate();
}

void Recordings::completeReplay(const Runner& runner) { writeReplay(&ReplayRecorder::complete, runner); }
void Recordings::startNewTake(const Runner& runner) { writeReplay(&ReplayRecorder::startNewTake, runner); }

void Recordings::writeReplay(void (ReplayRecorder::*write)(const Replay&, int64_t), const Runner& runner) {
  if (replay_ &&
      !notices_.attemptWrite([&] { std::invoke(write, *replay_, runner.played(), runner.frames()); }))
    replay_.reset();
}

void Recordings::toggleVideo() {
  if (!video_) {
    notices_.attemptWrite([&] {
      videoPath_ = files_.fresh("videos", ".mp4").string();
      video_.emplace(videoPath_);
    });
    return;
  }
  if (notices_.attemptWrite([&] { video_->commit(); })) notices_.say("Saved " + videoPath_);
  video_.reset();
}

void Recordings::addFrame(const Runner& runner) {
  const Board& board = runner.board();
  writeReplay(&ReplayRecorder::update, runner);
  if (video_ && !notices_.attemptWrite([&] { video_->write(upright(board.picture()), board.sound()); }))
    video_.reset();
}

void Recordings::saveScreenshot(const Image& image) {
  notices_.attemptWrite([&] {
    const std::filesystem::path path = files_.fresh("screenshots", ".png");
    writeFile(path, encodePng(image));
    notices_.say("Saved " + path.string());
  });
}

}  // namespace qixlab
