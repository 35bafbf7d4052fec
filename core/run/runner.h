// One run of a board from power-on: its controls, whatever observes it, and its past. Every command drives
// one.
//
//   Runner runner({.program = helixProgram(), .replay = replay});
//   const Profiler& profiler = runner.observe([](const Board& board) { return Profiler(board,
//   helixSymbols()); }); runner.runTo(600);
#pragma once

#include <deque>
#include <limits>
#include <list>
#include <memory>
#include <stdexcept>
#include <vector>

#include "core/formats/save_slot.h"
#include "core/run/observer.h"
#include "core/run/program.h"

namespace qixlab {

// Everything that fixes a run.
struct RunSetup {
  Program program;
  Timing timing = Timing::Mame;
  Nvram nvram{};
  Replay replay{};
  std::optional<PowerOnRam> ram{};  // in place of the replay's

  PowerOnRam powerOnRam() const { return ram.value_or(replay.ram); }
};

// The operator's manual has the coin door open at the first power-on, since it guards the settings. A replay
// works the door itself.
inline bool doorStartsOpen(const RunSetup& setup) {
  return rulesOf(setup.timing).doorGuardsNvram && setup.nvram == Nvram{};
}

// An observer has stopped the run. The message says why.
class RunFault : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class Runner {
 public:
  explicit Runner(const RunSetup& setup);

  // Observers, added before the first frame. `make(board)` makes one, and a fresh one after load(). The
  // reference lasts as long as the runner, and a rewind takes the observer back too.
  template <class Make>
  const auto& observe(Make make) {
    auto held =
        std::make_unique<HeldObserver<std::invoke_result_t<Make, const Board&>>>(std::move(make), board_);
    const auto& value = held->value();
    observers_.push_back(std::move(held));
    return value;
  }
  // Frames are logged in this detail, and at least in LogDetail::Steps once there is an observer.
  void setLogDetail(LogDetail detail) { detail_ = detail; }
  void setTripwires(std::shared_ptr<const Tripwires> tripwires) { log_.tripwires = std::move(tripwires); }

  // Going on. A frame has the replay's controls, and after its end the last of them. These throw RunFault,
  // and go on doing so until a rewind or a load.
  void step() { stepUntil(std::numeric_limits<Cycles>::max()); }
  void runTo(int64_t frames);
  // Stops inside the frame once that cycle has been run. True if the frame ended first.
  bool stepUntil(Cycles stop);

  // Live play. Drops the rest of the replay, and holds these controls from the next frame on.
  void takeControls(Controls controls);
  bool followingReplay() const { return frames() < replayEnd_; }

  // Going back. Keeps enough from now on to rewind that many frames.
  void keepHistory(int64_t frames);
  // Goes back that many frames, or as far as it remembers. False if it could not move.
  bool rewind(int64_t count);
  SaveSlot save() const;
  // `name` is for the error if the slot is of other ROMs.
  void load(const SaveSlot& slot, const std::string& name);

  // Going anywhere, for a debugger. Call this before the first frame; it rules out rewind() and load(). The
  // past and the future both stay, until change() or takeControls() replaces the future. Memory is bounded:
  // so many keyframes are kept, and they thin out with their distance from the present.
  void keepAllHistory(size_t keyframes = kMostKeyframes);
  // Goes to the start of a frame, with the observers as they were or will be there.
  void seek(int64_t frame);
  // The latest frame up to this one that seek() reaches without running any.
  int64_t keyframeThrough(int64_t frame) const { return keyframeAt(frame)->board.frame; }
  // A second board, on which that cycle has just been run. It lasts until the next call.
  const Board& boardAt(Cycles cycle);
  // From now on, every pass through that cycle has `edit` made after it. An edit must bear repeating.
  void change(Cycles cycle, std::function<void(BoardState&)> edit);
  Controls controlsAt(int64_t frame) const { return script_.at(frame); }

  // The picture as it would be `count` frames on.
  const Picture& pictureAhead(int count);

  int64_t frames() const { return board_.state().frame; }
  const Program& program() const { return program_; }
  const Board& board() const { return board_; }
  const FrameLog& log() const { return log_; }  // of the last frame
  const std::optional<std::string>& fault() const { return fault_; }
  // The replay that leads to the present frame, however much rewinding and loading it took to get there.
  const Replay& played() const { return played_; }

 private:
  static constexpr int kKeyframeInterval = 56;   // a little over a second
  static constexpr size_t kMostKeyframes = 160;  // of all history

  struct Keyframe {
    BoardState board;
    std::vector<std::any> observers;
  };

  struct Change {
    Cycles cycle;
    std::function<void(BoardState&)> edit;
  };

  bool runFrame(Controls controls, Cycles stop);
  bool runWithChanges(Board& board, Cycles stop, Controls controls, FrameLog* log) const;
  void keepKeyframe(int spacing = kKeyframeInterval);
  void thinKeyframes();
  std::list<Keyframe>::const_iterator keyframeAt(int64_t frame) const;
  void restore(const Keyframe& keyframe);
  void forgetAfter(Cycles cycle);

  Program program_;
  Board board_;
  std::optional<Board> ahead_;
  std::vector<std::unique_ptr<AnyObserver>> observers_;
  LogDetail detail_ = LogDetail::None;
  FrameLog log_;
  std::optional<std::string> fault_;
  Replay script_;
  int64_t replayEnd_;
  Replay played_;
  size_t keyframesKept_ = 0;
  std::list<Keyframe> keyframes_;  // the frames between them are run again
  bool keepsAll_ = false;
  std::vector<Change> changes_;     // in order of time
  std::optional<Board> visitor_;    // boardAt()'s
  std::deque<BoardState> visited_;  // the last frames that it started, for short steps back
};

}  // namespace qixlab
