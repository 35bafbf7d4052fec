#include "core/board/calm_spell.h"

#include <algorithm>
#include <utility>

namespace qixlab {
namespace {

// A checkpoint takes about as long as a frame, and going back must not be heard in play.
constexpr size_t kFramesBetweenCheckpoints = 128;
constexpr size_t kFramesInHistory = 2;
constexpr int kMostCalmFramesToTrust = 1024;

// True if it was calm.
bool tryFrame(Hardware& hardware, Controls controls, CalmSpell::FrameRunner run, bool assumeCalm) {
  const auto upsets = [&] { return hardware.display.upsets() + hardware.sound.surprises(); };
  const uint64_t before = upsets();
  hardware.assumesCalm = assumeCalm;
  run(hardware, controls);
  hardware.assumesCalm = false;
  return upsets() == before;
}

}  // namespace

void CalmSpell::runFrame(Hardware& hardware, Controls controls, FrameRunner run) {
  if (calmFrames_ >= calmFramesToTrust_) {
    if (!checkpoint_ || sinceCheckpoint_.size() == kFramesBetweenCheckpoints) {
      // A short spell keeps the display's history, so that leaving it costs nothing.
      skipsHistory_ = checkpoint_ != nullptr;
      checkpoint_.reset();
      checkpoint_ = std::make_unique<Checkpoint>(hardware);
      sinceCheckpoint_.clear();
    }
    const bool nearCheckpoint = sinceCheckpoint_.size() + kFramesInHistory >= kFramesBetweenCheckpoints;
    hardware.display.keepHistory(!skipsHistory_ || nearCheckpoint);
    const bool calm = tryFrame(hardware, controls, run, true);
    hardware.display.keepHistory(true);
    if (calm) return sinceCheckpoint_.push_back(controls);
    runAgainFromCheckpoint(hardware, run);
    // A program that keeps upsetting the display would otherwise run most of its frames twice.
    calmFramesToTrust_ = std::min(2 * calmFramesToTrust_, kMostCalmFramesToTrust);
    end();
  }
  calmFrames_ = tryFrame(hardware, controls, run, false) ? calmFrames_ + 1 : 0;
}

void CalmSpell::leave(Hardware& hardware, FrameRunner run) {
  if (skipsHistory_) runAgainFromCheckpoint(hardware, run);
  end();
}

void CalmSpell::runAgainFromCheckpoint(Hardware& hardware, FrameRunner run) {
  hardware.state = checkpoint_->state;
  hardware.undocumented = std::move(checkpoint_->undocumented);
  // It refers to the state, so it cannot be assigned.
  std::destroy_at(&hardware.display);
  std::construct_at(&hardware.display, std::move(checkpoint_->display));
  for (const Controls controls : sinceCheckpoint_) tryFrame(hardware, controls, run, true);
}

void CalmSpell::end() {
  checkpoint_.reset();
  skipsHistory_ = false;
  calmFrames_ = 0;
}

}  // namespace qixlab
