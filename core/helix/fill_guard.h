// Watches a user's fill for hanging, running wild and damaging the game's memory.
#pragma once

#include <optional>

#include "core/board/board.h"
#include "core/helix/capture_interface.h"
#include "core/helix/own_fill.h"
#include "core/profile/video_mirror.h"
#include "core/run/runner.h"

namespace qixlab {

class FillGuard {
 public:
  static constexpr int kMostFrames = 1000;  // in one call: 500 cycles for each pixel of the field

  // Make a new one after Board::restore.
  FillGuard(std::shared_ptr<const OwnFill> fill, const Board& board);

  // Call after each frame, whose log has at least LogDetail::Steps. Returns "file:line: what it did" if the
  // routine has gone wrong. The board should then be stopped.
  [[nodiscard]] std::optional<std::string> check(const Board& board, const FrameLog& log);

 private:
  enum class Code : uint8_t { Foreign, Shared, Own, Written };  // the last is in FILL_WORK, by this call
  using Fault = std::optional<std::string>;

  Fault checkStep(const Step& step);
  [[nodiscard]] Fault checkWrite(const Access& write) const;
  [[nodiscard]] Fault checkAtRest(const M6809State& registers) const;
  [[nodiscard]] std::string report(const std::string& what) const;

  std::shared_ptr<const OwnFill> fill_;
  CaptureInterface memory_;
  AddressRange variables_, painter_;
  AddressRange chosenEntry_;       // the variable through which the game calls the strategy
  std::vector<uint16_t> entries_;  // the user's routines that the game calls
  uint16_t pauseEntry_;
  uint16_t idlePc_;                    // of a video CPU that waits for commands
  std::optional<int32_t> alarmEntry_;  // the FIRQ handler, which an earlier release lacks
  uint8_t directPage_;
  std::vector<Code> code_;  // by address
  VideoMirror mirror_;

  bool inside_ = false;
  Cycles entered_ = 0;
  std::optional<uint16_t> returnSlot_;  // not known if the guard was made during the call
  uint16_t returnAddress_ = 0;
  std::optional<uint16_t> pauseSlot_;  // while the game's capture_pause runs
  std::optional<uint16_t> lastOwn_;
  uint16_t lastPc_ = 0;
};

// Has the runner stop when the fill goes wrong.
void guardFill(Runner& runner, const std::shared_ptr<const OwnFill>& fill);

}  // namespace qixlab
