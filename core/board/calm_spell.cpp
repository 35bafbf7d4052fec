#include "core/board/calm_spell.h"

#include <algorithm>
#include <utility>

namespace qixlab {
namespace {

// A checkpoint takes about as long as a frame, and going back must not be heard in play.
constexpr size_t kFramesBetweenCheckpoints = 128;
constexpr int kMostCalmFramesToTrust = 1024;

// True if it was calm.
bool tryFrame(Hardware& hardware, Controls controls, CalmSpell::FrameRunner run, bool assumeCalm) {
  const uint64_t upsets = hardware.display.upsets();
  hardware.assumesCalm = assumeCalm;
  run(hardware, controls);
  hardware.assumesCalm = false;
  return hardware.display.upsets() == upsets;
}

}  // namespace

void CalmSpell::runFrame(Hardware& hardware, Controls controls, FrameRunner run) {
  if (calmFrames_ >= calmFramesToTrust_) {
    if (!checkpoint_ || sinceCheckpoint_.size() == kFramesBetweenCheckpoints) {
      checkpoint_.reset();
      checkpoint_ = std::make_unique<Checkpoint>(hardware);
      sinceCheckpoint_.clear();
    }
    if (tryFrame(hardware, controls, run, true)) return sinceCheckpoint_.push_back(controls);
    goBackOneFrame(hardware, run);
    // A program that keeps upsetting the display would otherwise run most of its frames twice.
    calmFramesToTrust_ = std::min(2 * calmFramesToTrust_, kMostCalmFramesToTrust);
    end();
  }
  calmFrames_ = tryFrame(hardware, controls, run, false) ? calmFrames_ + 1 : 0;
}

void CalmSpell::goBackOneFrame(Hardware& hardware, FrameRunner run) {
  hardware.state = checkpoint_->state;
  hardware.undocumented = std::move(checkpoint_->undocumented);
  // It refers to the state, so it cannot be assigned.
  std::destroy_at(&hardware.display);
  std::construct_at(&hardware.display, std::move(checkpoint_->display));
  for (const Controls controls : sinceCheckpoint_) tryFrame(hardware, controls, run, true);
}

void CalmSpell::end() {
  checkpoint_.reset();
  calmFrames_ = 0;
}

}  // namespace qixlab
