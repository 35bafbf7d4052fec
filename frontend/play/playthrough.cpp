#include "frontend/play/playthrough.h"

#include "core/io/files.h"

namespace qixlab {
namespace {

constexpr int kKeyframeInterval = 56;  // a little over a second
constexpr size_t kKeyframesKept = Playthrough::kRewindSeconds + 2;

}  // namespace

Playthrough::Playthrough(Setup setup)
    : setup_(std::move(setup)),
      board_(setup_.powerOn()),
      ahead_(board_),
      overlay_(setup_.profiler(board_)),
      guard_(setup_.guard(board_)),
      script_(setup_.replay),
      played_{setup_.roms.checksum(), setup_.timing, setup_.nvram, {}} {
  keyframes_.push_back({board_.state(), overlay_, guard_});
}

void Playthrough::advance(Controls controls) {
  if (fault_) return;
  if (followingReplay()) {
    controls = script_.at(frames());
  } else {
    takeOver();
  }
  if (frames() - keyframes_.back().board.frame >= kKeyframeInterval) {
    if (keyframes_.size() == kKeyframesKept) keyframes_.pop_front();
    keyframes_.push_back({board_.state(), overlay_, guard_});
  }
  played_.hold(frames(), controls);
  runFrame(controls);
}

void Playthrough::runFrame(Controls controls) {
  board_.runFrame(controls, &log_);
  overlay_.addFrame(board_, log_);
  if (guard_) fault_ = guard_->check(board_, log_);
}

bool Playthrough::rewind(int count) {
  // At least one frame is run again, since only running draws the picture as the beam did.
  const int64_t target = std::max(frames() - count, keyframes_.front().board.frame + 1);
  if (target >= frames()) return false;
  while (keyframes_.back().board.frame >= target) keyframes_.pop_back();
  board_.restore(keyframes_.back().board);
  overlay_ = keyframes_.back().overlay;
  guard_ = keyframes_.back().guard;
  while (played_.length() > target) played_.changes.pop_back();
  while (frames() < target) runFrame(played_.at(frames()));
  return true;
}

SaveSlot Playthrough::save() const { return {played_, {setup_.roms.checksum(), board_.state()}}; }

void Playthrough::load(const SaveSlot& slot, const std::string& name) {
  if (slot.state.romChecksum != setup_.roms.checksum()) throw InputError(name, "saved with other ROMs");
  board_.restore(slot.state.board);
  overlay_ = Overlay(setup_.profiler(board_));
  guard_ = setup_.guard(board_);
  fault_.reset();
  played_ = slot.played;
  takeOver();
  keyframes_ = {{board_.state(), overlay_, guard_}};
}

const Picture& Playthrough::pictureAhead(int count) {
  if (count == 0) return board_.picture();
  ahead_.restore(board_.state());
  for (int i = 0; i < count; ++i) {
    ahead_.runFrame(followingReplay() ? script_.at(frames() + i) : board_.state().controls);
  }
  return ahead_.picture();
}

}  // namespace qixlab
