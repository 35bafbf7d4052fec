// Where the 6802's cycles go, frame by frame. They are its own cycles, about 16,505 to a frame.
#pragma once

#include "core/profile/budget_meter.h"

namespace qixlab {

class SoundMeter {
 public:
  // `code` may be null. All but sleep and interrupt entries is then CycleClass::Other.
  explicit SoundMeter(std::shared_ptr<const CodeMap> code);

  // `log` is of the frame that `board` has just run, in LogDetail::Bus.
  void addFrame(const Board& board, const FrameLog& log);

  // Of the last frame. The log has the 6802's part alone, in the form of a 6809's.
  [[nodiscard]] const FrameLog& log() const { return log_; }
  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  [[nodiscard]] CpuBudget budget() const;

 private:
  void addStep(Step step, const Board& board);

  std::shared_ptr<const CodeMap> code_;
  FrameLog log_;
  Timeline timeline_;
  std::vector<Step> steps_;  // those that no frame has taken yet
  int64_t busyUntil_ = 0;
  bool asleep_ = false;
};

}  // namespace qixlab
