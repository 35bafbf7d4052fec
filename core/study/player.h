// A board that is played by its switches and watched by its picture, with any number of second chances.
#pragma once

#include <functional>

#include "core/rules/game_watcher.h"
#include "core/run/runner.h"

namespace qixlab {

// Is told of each frame that is run, the abandoned ones too. It may throw, to stop the study.
using FrameHook = std::function<void(const Board&)>;

class Player {
 public:
  struct Moment {
    BoardState board;
    GameWatcher watcher;
    Replay played;
    int captures = 0;
    int linesLost = 0;
  };

  // Plays the setup's replay first, if it has one.
  Player(const RunSetup& setup, FrameHook hook);

  void hold(Controls controls, int frames = 1);
  // For a few frames, and then nothing for `rest`.
  void press(Controls controls, int rest);

  [[nodiscard]] Moment moment() const { return {board_.state(), watcher_, played_, captures_, linesLost_}; }
  void goBackTo(const Moment& moment);

  // Whether the marker goes where the stick says. It tries both ways along the wall, and goes back.
  bool hasControl();
  // False if that has not come about in so many frames.
  bool waitUntilControlIs(bool wanted, int frames);
  // The stick's direction along the wall that the marker was last seen on, or 0.
  [[nodiscard]] Controls alongWall(int hand) const;

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] int64_t frame() const { return board_.state().frame; }
  [[nodiscard]] const GameWatcher& watcher() const { return watcher_; }
  // It ends with the last frame that was run.
  [[nodiscard]] Replay played() const;
  [[nodiscard]] int captures() const { return captures_; }
  [[nodiscard]] int linesLost() const { return linesLost_; }
  // The abandoned ones too.
  [[nodiscard]] int64_t framesRun() const { return framesRun_; }

 private:
  Player(const Runner& runner, FrameHook hook);

  Board board_;
  FrameHook hook_;
  GameWatcher watcher_;
  Replay played_;
  int captures_ = 0;
  int linesLost_ = 0;
  int64_t framesRun_ = 0;
};

// The stick's direction for one of kFieldSteps.
Controls stickFor(FieldPoint step);

// Gets past a first-boot page, puts in coins and starts a game. If no marker ever answers the stick, it
// returns false, and leaves the board where a coin and the start button led.
bool startGame(Player& player);

// Stands still until the marker dies, and then waits for the next life or pays for a new game.
bool startNextLife(Player& player);

}  // namespace qixlab
