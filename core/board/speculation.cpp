#include "core/board/speculation.h"

#include <algorithm>
#include <utility>

#include "core/board/scheduler.h"

namespace qixlab {
namespace {

// A checkpoint takes about as long as a frame, and going back must not be heard in play.
constexpr size_t kFramesBetweenCheckpoints = 128;
constexpr size_t kFramesInHistory = 2;
constexpr int kMostSteadyFramesNeeded = 1024;

// True if it was steady.
bool tryFrame(Hardware& hardware, Controls controls, FrameLog* log, bool speculate) {
  const uint64_t before = hardware.display.flipsAndRetimings();
  hardware.speculating = speculate;
  runScheduler(hardware, kEndOfFrame, controls, log);
  hardware.speculating = false;
  return hardware.display.flipsAndRetimings() == before;
}

}  // namespace

void Speculation::runFrame(Hardware& hardware, Controls controls, FrameLog* log) {
  if (steadyFrames_ >= steadyFramesNeeded_) {
    if (!checkpoint_ || sinceCheckpoint_.size() == kFramesBetweenCheckpoints) {
      skipsHistory_ = checkpoint_ != nullptr;
      checkpoint_.reset();
      checkpoint_ = std::make_unique<Checkpoint>(hardware);
      sinceCheckpoint_.clear();
    }
    // A steady frame never looks at the display's history, and running again rebuilds it. A short run of them
    // keeps it all the same, so that leave() then costs nothing.
    const bool nearCheckpoint = sinceCheckpoint_.size() + kFramesInHistory >= kFramesBetweenCheckpoints;
    hardware.display.keepHistory(!skipsHistory_ || nearCheckpoint);
    const bool steady = tryFrame(hardware, controls, log, true);
    hardware.display.keepHistory(true);
    if (steady) return sinceCheckpoint_.push_back(controls);
    returnToFrameStart(hardware);
    // A program that keeps flipping or retiming would otherwise run most of its frames twice.
    steadyFramesNeeded_ = std::min(2 * steadyFramesNeeded_, kMostSteadyFramesNeeded);
    forget();
  }
  steadyFrames_ = tryFrame(hardware, controls, log, false) ? steadyFrames_ + 1 : 0;
}

void Speculation::returnToFrameStart(Hardware& hardware) {
  hardware.state = checkpoint_->state;
  hardware.undocumented = std::move(checkpoint_->undocumented);
  // It refers to the state, so it cannot be assigned.
  std::destroy_at(&hardware.display);
  std::construct_at(&hardware.display, std::move(checkpoint_->display));
  for (const Controls controls : sinceCheckpoint_) tryFrame(hardware, controls, nullptr, true);
}

void Speculation::leave(Hardware& hardware) {
  if (skipsHistory_) returnToFrameStart(hardware);
  forget();
}

void Speculation::forget() {
  skipsHistory_ = false;
  checkpoint_.reset();
  steadyFrames_ = 0;
}

}  // namespace qixlab
