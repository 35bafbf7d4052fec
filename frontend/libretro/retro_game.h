// A game as a libretro front end wants it: with save RAM that it can read and write, and states of one
// size.
#pragma once

#include <optional>
#include <span>

#include "frontend/cabinet/live_game.h"
#include "frontend/libretro/retro_memory.h"
#include "frontend/libretro/retro_options.h"

namespace qixlab {

class RetroGame {
 public:
  // A qixlab save state, zeroes, and the buttons held in the last frame.
  static constexpr size_t kStateBytes = 80 << 10;

  RetroGame(Program program, const RetroOptions& options);

  // Switches off and on. Save RAM stays.
  void restart(const RetroOptions& options);
  const Board& runFrame(Controls held);

  // The front end fills this after loading the game, and may change it between any two frames.
  Nvram& saveRam() { return saveRam_; }
  // It may change this too.
  SystemRam& systemRam() { return systemRam_; }

  void saveState(std::span<uint8_t, kStateBytes> bytes);
  // Throws InputError, and changes nothing, if the state is damaged or of other ROMs.
  void loadState(std::span<const uint8_t, kStateBytes> bytes);

 private:
  // Takes in whatever the front end has written to either RAM.
  LiveGame& game();
  void publishRam(const LiveGame& game);

  Setup setup_;
  std::optional<LiveGame> game_;  // made at first use, once save RAM has been filled
  Nvram saveRam_{};
  SystemRam systemRam_;
  Controls held_ = 0;
};

}  // namespace qixlab
