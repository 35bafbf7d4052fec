#include "core/board/calm_spell.h"

#include <algorithm>
#include <memory>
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
  return hardware.sharedHabits.wereKept() && upsets() == before;
}

}  // namespace

// Not in the class, where it would fill the room for a checkpoint with zeros.
CalmSpell::CalmSpell() = default;

void CalmSpell::runFrame(Hardware& hardware, Controls controls, FrameRunner run) {
  if (calmFrames_ >= calmFramesToTrust_) {
    if (!checkpoint_ || sinceCheckpoint_.size() == kFramesBetweenCheckpoints) {
      // A short spell keeps the display's history, so that leaving it costs nothing.
      skipsHistory_ = checkpoint_.has_value();
      // Where every access steals a cycle, each is a meeting.
      const bool knowsHabits = checkpoint_ && !hardware.state.rules().sharedRamStealsCycles;
      knowsHabits ? hardware.sharedHabits.assume() : hardware.sharedHabits.forget();
      checkpoint_.emplace(hardware);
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
    end(hardware);
  }
  calmFrames_ = tryFrame(hardware, controls, run, false) ? calmFrames_ + 1 : 0;
}

void CalmSpell::leave(Hardware& hardware, FrameRunner run) {
  if (skipsHistory_) runAgainFromCheckpoint(hardware, run);
  end(hardware);
}

void CalmSpell::runAgainFromCheckpoint(Hardware& hardware, FrameRunner run) {
  hardware.state = checkpoint_->state;
  hardware.undocumented = std::move(checkpoint_->undocumented);
  // It refers to the state, so it cannot be assigned.
  std::destroy_at(&hardware.display);
  std::construct_at(&hardware.display, std::move(checkpoint_->display));
  for (const Controls controls : sinceCheckpoint_) tryFrame(hardware, controls, run, true);
}

void CalmSpell::end(Hardware& hardware) {
  if (checkpoint_) hardware.sharedHabits.forget();
  checkpoint_.reset();
  skipsHistory_ = false;
  calmFrames_ = 0;
}

}  // namespace qixlab
