// The captures of any program that marks them with annotations, on either CPU.
#pragma once

#include "core/board/board.h"
#include "core/profile/capture_record.h"
#include "core/profile/timeline.h"
#include "core/profile/video_mirror.h"
#include "core/rules/game_watcher.h"

namespace qixlab {

class MarkedCaptures {
 public:
  MarkedCaptures(const BoardState& state, bool pictures) : wantsPictures_(pictures), mirror_(state) {}

  // Appends the captures that ended in this frame.
  void addFrame(const Board& board, const FrameLog& log, const Per6809<Timeline>& timelines,
                std::vector<CaptureRecord>& finished);

  [[nodiscard]] const CaptureRecord* inProgress() const { return active() ? &record_ : nullptr; }

 private:
  [[nodiscard]] bool active() const { return open_.data || open_.video; }
  void count(const Per6809<Timeline>& timelines, Cycles from, Cycles to);
  void follow(std::span<const Access> accesses);
  void begin(const Board& board, int64_t frame, Cycles time);
  CaptureRecord finish(const Board& board);

  bool wantsPictures_;
  VideoMirror mirror_;
  GameWatcher watcher_;
  std::optional<Area> filled_;  // as the picture has shown, since the capture began
  Cycles upkeep_ = 0;           // since the last capture
  bool adopting_ = false;       // taking over a field is no capture's cost

  Per6809<bool> open_;  // has begun the capture, and not ended it
  CaptureRecord record_;
  std::array<uint32_t, 256> colours_{};
  std::optional<CapturePictures> pictures_;
};

}  // namespace qixlab
