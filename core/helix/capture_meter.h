// Measures the captures of a video ROM that has HELIX's capture interface.
#pragma once

#include <bitset>

#include "core/helix/capture_interface.h"
#include "core/helix/capture_judge.h"
#include "core/profile/timeline.h"
#include "core/profile/video_mirror.h"

namespace qixlab {

class CaptureMeter {
 public:
  // `ownFill` names the strategy of a USER_FILL build.
  CaptureMeter(const Assembly& video, const BoardState& state, std::string ownFill, bool pictures);

  // Appends the captures that ended in this frame.
  void addFrame(const FrameLog& log, const Per6809<Timeline>& timelines,
                std::vector<CaptureRecord>& finished);

  [[nodiscard]] const CaptureRecord* inProgress() const { return active_ ? &record_ : nullptr; }

 private:
  void countCycles(const Per6809<Timeline>& timelines, Cycles from, Cycles to);
  ActivityCycles partsBetween(const Timeline& video, Cycles from, Cycles to);
  void follow(std::span<const Access> accesses);
  void followCapture(std::span<const Access> accesses);
  void begin(const Timeline::Event& event, int64_t frame);
  CaptureRecord finish();

  CaptureInterface interface_;
  std::string ownFill_;
  bool wantsPictures_;
  VideoMirror mirror_;
  Cycles upkeep_ = 0;             // since the last capture
  bool adopting_ = false;         // taking over a field is no capture's cost
  std::bitset<0x10000> lasting_;  // margin pixels, and addresses in the direct page: they do not overlap

  bool active_ = false;
  CaptureRecord record_;
  Activity lastPart_ = Activity::Decide;
  ClosingLine closing_;
  uint16_t stackTop_ = 0;
  std::bitset<VideoMirror::kRamSize> scratch_;
  std::bitset<0x10000> marked_;
  std::optional<CapturePictures> pictures_;
};

}  // namespace qixlab
