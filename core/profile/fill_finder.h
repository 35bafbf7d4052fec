// Finds the fills of a ROM without symbols: bursts of writes that turn a solid area from black to one pen.
#pragma once

#include <deque>

#include "core/profile/capture_record.h"
#include "core/profile/timeline.h"
#include "core/profile/video_mirror.h"

namespace qixlab {

class FillFinder {
 public:
  static constexpr int kLeastPixelsInFrame = 48;     // that start a burst
  static constexpr int kLeastPixelsInBusyFrame = 4;  // a slow fill takes every cycle, and paints little
  static constexpr int kLeastPixels = 200;           // in a burst that is reported
  static constexpr int kLongestPause = 2;            // frames without painting that end a burst
  static constexpr int kLongestDecision = 120;       // frames of unbroken work before or after painting

  FillFinder(const BoardState& state, bool pictures);

  // Turns the fill's share of the video CPU's `timeline` into deciding and painting, and appends a capture
  // that has ended.
  void addFrame(const BoardState& state, const FrameLog& log, Timeline& timeline,
                std::vector<CaptureRecord>& finished);

  [[nodiscard]] const CaptureRecord* inProgress() const {
    return active_ && record_.pixels >= kLeastPixels ? &record_ : nullptr;
  }

 private:
  using Darkness = std::array<bool, 256>;  // by pen

  void findPainting(const VideoState& video, const Darkness& dark, std::span<const Access> accesses,
                    bool neverWaited);
  void begin(const VideoState& video, const Darkness& dark, const FrameLog& log);
  void claimWork(const FrameLog& log, Timeline& timeline);
  void noteUnclaimedWork(const Timeline& timeline);
  void charge(int64_t frame, Activity activity, Cycles cycles);

  bool wantsPictures_;
  VideoMirror mirror_;
  std::vector<Access> painted_;   // this frame's writes that belong to a fill
  std::deque<Cycles> unclaimed_;  // by frame, the work since the last wait, if no fill has claimed it

  bool active_ = false;
  bool working_ = false;  // it has not waited since it last painted
  uint8_t pen_ = 0;
  int64_t lastPaintFrame_ = 0;
  CaptureRecord record_;
  std::optional<CapturePictures> pictures_;
};

}  // namespace qixlab
