#include "core/run/runner.h"

#include <algorithm>

#include "core/io/files.h"

namespace qixlab {

Runner::Runner(const RunSetup& setup)
    : program_(setup.program),
      board_(program_.roms(), setup.timing, setup.nvram, setup.powerOnRam()),
      script_(setup.replay),
      replayEnd_(script_.length()),
      played_{program_.roms().checksum(), setup.timing, setup.nvram, {}, setup.powerOnRam()} {
  if (script_.changes.empty() && doorStartsOpen(setup)) script_.hold(0, control::kDoor);
}

void Runner::runTo(int64_t frames) {
  while (this->frames() < frames) step();
}

bool Runner::stepUntil(Cycles stop) {
  if (fault_) throw RunFault(*fault_);
  const Controls controls = script_.at(frames());
  if (!board_.state().inFrame()) {
    keepKeyframe();
    played_.hold(frames(), controls);
  }
  const bool ended = runFrame(controls, stop);
  if (fault_) throw RunFault(*fault_);
  return ended;
}

bool Runner::runFrame(Controls controls, Cycles stop) {
  log_.detail = detail_ == LogDetail::None && !observers_.empty() ? LogDetail::Steps : detail_;
  if (!runWithChanges(board_, stop, controls, &log_)) return false;
  for (const auto& observer : observers_) {
    if (auto fault = observer->addFrame(board_, log_); fault && !fault_) fault_ = std::move(fault);
  }
  return true;
}

void Runner::takeControls(Controls controls) {
  if (keepsAll_) {
    script_.hold(frames() + (board_.state().inFrame() ? 1 : 0), controls);
    forgetAfter(board_.state().reached());
  } else {
    script_.changes = {{0, controls}};
  }
  replayEnd_ = 0;
}

void Runner::keepHistory(int64_t frames) { keyframesKept_ = frames / kKeyframeInterval + 3; }

void Runner::keepKeyframe(int spacing) {
  if (keyframesKept_ == 0) return;
  const auto next = std::ranges::upper_bound(keyframes_, frames(), {},
                                             [](const Keyframe& kept) { return kept.board.frame; });
  if (next != keyframes_.begin() && frames() - std::prev(next)->board.frame < spacing) return;
  Keyframe& keyframe = *keyframes_.insert(next, {board_.state(), {}});
  for (const auto& observer : observers_) keyframe.observers.push_back(observer->copy());
  if (keyframes_.size() > keyframesKept_) keepsAll_ ? thinKeyframes() : keyframes_.pop_front();
}

void Runner::restore(const Keyframe& keyframe) {
  board_.restore(keyframe.board);
  for (size_t i = 0; i < observers_.size(); ++i) observers_[i]->restore(keyframe.observers.at(i));
  fault_.reset();
}

bool Runner::rewind(int64_t count) {
  if (keyframes_.empty()) return false;
  // At least one frame is run again, since only running draws the picture as the beam did.
  const int64_t target = std::max(frames() - count, keyframes_.front().board.frame + 1);
  if (target >= frames()) return false;
  while (keyframes_.back().board.frame >= target) keyframes_.pop_back();
  restore(keyframes_.back());
  while (played_.length() > target) played_.changes.pop_back();
  while (frames() < target) runFrame(played_.at(frames()), std::numeric_limits<Cycles>::max());
  return true;
}

SaveSlot Runner::save() const { return {played_, {program_.roms().checksum(), board_.state()}}; }

void Runner::load(const SaveSlot& slot, const std::string& name) {
  if (slot.state.romChecksum != program_.roms().checksum()) throw InputError(name, "saved with other ROMs");
  board_.restore(slot.state.board);
  for (const auto& observer : observers_) observer->restart(board_);
  fault_.reset();
  played_ = slot.played;
  takeControls(board_.state().controls);
  keyframes_.clear();
}

const Picture& Runner::pictureAhead(int count) {
  if (count == 0) return board_.picture();
  Board& ahead = ahead_ ? *ahead_ : ahead_.emplace(board_);
  ahead.restore(board_.state());
  for (int i = 0; i < count; ++i) ahead.runFrame(script_.at(frames() + i));
  return ahead.picture();
}

}  // namespace qixlab
