#include "frontend/play/replay_recorder.h"

#include <fmt/format.h>

#include <cerrno>
#include <cstring>
#include <fstream>

#include "core/io/destination.h"
#include "core/io/files.h"
#include "frontend/cabinet/live_game.h"

namespace qixlab {

ReplayRecorder::ReplayRecorder(std::filesystem::path path, const Replay& played, Notices& notices)
    : path_(std::move(path)), notices_(notices) {
  if (destinationOf(path_).descriptor || std::filesystem::is_other(path_))
    throw InputError(path_.string(), "a recording needs a regular file, since rewinding rewrites it");
  stamp_ = stampOnDisk();
  rewrite(played, 0, std::filesystem::is_regular_file(path_) && stamp_.first != 0);
}

void ReplayRecorder::update(const Replay& played, int64_t frames) {
  constexpr int kFramesBetweenMarks = static_cast<int>(kFrameRate / 2);
  hasNewFrames_ = true;
  if (!stale_ && played.length() != frames && frames - framesOnDisk_ < kFramesBetweenMarks) return;
  if (stale_ || stampOnDisk() != stamp_) return rewrite(played, frames, false);
  append({frames - 1, played.at(frames - 1)});
}

void ReplayRecorder::complete(const Replay& played, int64_t frames) {
  if (stale_ || !tidy_ || frames != framesOnDisk_ || stampOnDisk() != stamp_) rewrite(played, frames, false);
}

void ReplayRecorder::startNewTake(const Replay& played, int64_t frames) {
  rewrite(played, frames, std::exchange(hasNewFrames_, false));
}

ReplayRecorder::Stamp ReplayRecorder::stampOnDisk() const {
  std::error_code absent;
  return {std::filesystem::file_size(path_, absent), std::filesystem::last_write_time(path_, absent)};
}

std::filesystem::path ReplayRecorder::unusedName() const {
  for (int number = 1;; ++number) {
    std::filesystem::path name = path_;
    name.replace_filename(fmt::format("{}-{}{}", path_.stem().string(), number, path_.extension().string()));
    if (!std::filesystem::exists(std::filesystem::symlink_status(name))) return name;
  }
}

void ReplayRecorder::rewrite(const Replay& played, int64_t frames, bool keepEarlier) {
  if (stampOnDisk() != stamp_ && std::filesystem::exists(path_)) {
    const std::filesystem::path taken = std::exchange(path_, unusedName());
    notices_.complain(fmt::format("{}: something else has written there, so this recording goes on in {}",
                                  taken.string(), path_.filename().string()));
  }
  OutputFile file(path_);
  file.write(formatReplay(endedAfter(played, frames)));
  if (keepEarlier && std::filesystem::exists(path_)) {
    const std::filesystem::path earlier = unusedName();
    writeFile(earlier, readFile(path_, kReplayFileLimit));
    notices_.complain(
        fmt::format("{}: what it held is kept as {}", path_.string(), earlier.filename().string()));
  }
  file.commit();
  stamp_ = stampOnDisk();
  framesOnDisk_ = frames;
  stale_ = false;
  tidy_ = true;
}

void ReplayRecorder::append(const Replay::Change& change) {
  std::ofstream file(path_, std::ios::binary | std::ios::app);
  file << formatReplayChange(change);
  file.close();
  if (!file) {
    const std::string cause = std::strerror(errno);
    std::error_code untrimmed;
    std::filesystem::resize_file(path_, stamp_.first, untrimmed);
    throw InputError(path_.string(),
                     "cannot write: " + cause + (untrimmed ? "; its last line may be cut short" : ""));
  }
  stamp_ = stampOnDisk();
  framesOnDisk_ = change.frame + 1;
  tidy_ = false;
}

}  // namespace qixlab
