// One run of the board from power-on, with its overlay and the replay that leads to the present frame,
// however much rewinding and loading it took to get there.
#pragma once

#include <deque>

#include "frontend/overlay/overlay.h"
#include "frontend/play/save_slot.h"
#include "frontend/run/setup.h"

namespace qixlab {

class Playthrough {
 public:
  static constexpr int kRewindSeconds = 60;

  explicit Playthrough(Setup setup);

  // While the set-up's replay lasts, it is played in place of `controls`.
  void advance(Controls controls);
  bool followingReplay() const { return frames() < script_.length(); }
  void takeOver() { script_ = {}; }

  // How a user's fill went wrong. The board stands still until a rewind or a load.
  const std::optional<std::string>& fault() const { return fault_; }

  // Goes back that many frames, or as far as it remembers. False if it could not move.
  bool rewind(int count);

  // Costs some speed, and shows the front of a fill that only reads.
  void watchReads(bool watch) { log_.detail = watch ? LogDetail::Bus : LogDetail::Steps; }

  SaveSlot save() const;
  void load(const SaveSlot& slot, const std::string& name);

  // The picture as it would be `count` frames on, were the controls to stay as they are.
  const Picture& pictureAhead(int count);

  int64_t frames() const { return board_.state().frame; }
  const Setup& setup() const { return setup_; }
  const Board& board() const { return board_; }
  const Overlay& overlay() const { return overlay_; }
  const Replay& played() const { return played_; }

 private:
  struct Keyframe {
    BoardState board;
    Overlay overlay;
    std::optional<FillGuard> guard;
  };

  void runFrame(Controls controls);

  Setup setup_;
  Board board_;
  Board ahead_;
  Overlay overlay_;
  std::optional<FillGuard> guard_;
  std::optional<std::string> fault_;
  FrameLog log_;
  Replay script_;
  Replay played_;
  std::deque<Keyframe> keyframes_;  // the frames between them are run again
};

}  // namespace qixlab
