// A run that someone is playing, and the scores and settings that they have earned in it.
#pragma once

#include "core/helix/setup.h"

namespace qixlab {

// Starts the board from a host's stored NVRAM. The set-up's fill overrides it for this run only.
void powerOnWith(Setup& setup, const Nvram& stored);

class LiveGame {
 public:
  // `stored` is the NVRAM that the host keeps, if it keeps one.
  explicit LiveGame(Setup setup, const std::optional<Nvram>& stored = std::nullopt);

  // While the set-up's replay lasts, it is played in place of `controls`. When a user's fill has gone wrong,
  // the board stands still until a rewind or a load.
  void advance(Controls controls);
  bool followingReplay() const { return frames() < replayEnd_; }
  // Whether the game or menu on the screen was begun by the player, and not by the replay.
  bool isPlayersOwn() const { return playersOwn_; }
  // Drops the rest of the replay.
  void takeOver() { replayEnd_ = std::min(replayEnd_, frames()); }
  // `name` is for the error if the slot is of other ROMs.
  void load(const SaveSlot& slot, const std::string& name);

  // What the host should store. For HELIX it is `stored` with every score entered and setting saved since,
  // whatever was rewound or loaded, and with nothing that a replay did. Another game's NVRAM cannot be read,
  // so it is the board's, at the furthest frame that play has reached since the last load.
  const Nvram& earned() const { return earned_; }
  // As if HELIX's operator had saved this strategy. The running game is not told.
  void storeFill(FillStrategy fill);

  Runner& runner() { return runner_; }
  const Runner& runner() const { return runner_; }
  int64_t frames() const { return runner_.frames(); }
  const Board& board() const { return runner_.board(); }
  const Setup& setup() const { return setup_; }

 private:
  void collectEarnings(const Nvram& before);

  Setup setup_;
  Runner runner_;
  int64_t replayEnd_;
  bool isHelix_;
  Nvram earned_;
  bool playersOwn_;
  int64_t furthestFrame_ = 0;
};

// `played` with a line for the last of its `frames`, which marks the end.
Replay endedAfter(Replay played, int64_t frames);

}  // namespace qixlab
