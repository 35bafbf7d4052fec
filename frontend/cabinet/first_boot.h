// With empty NVRAM, the original game shows a language page and waits for the operator.
#pragma once

#include <optional>

#include "frontend/cabinet/game_stage.h"

namespace qixlab {

// Finds such a page by experiment, on copies of a board: no coin, start button or stick changes the picture,
// and the test switches do.
class FirstBootProbe {
 public:
  enum class Verdict : uint8_t { AnswersPlayers, AnswersOperatorOnly, AnswersNobody };

  explicit FirstBootProbe(const Board& board) : alone_(board), withPlayer_(board), withOperator_(board) {}

  // Runs a frame on each copy. There is a verdict, on all frames so far, within every three seconds' worth.
  std::optional<Verdict> step();

 private:
  Board alone_, withPlayer_, withOperator_;
  int frames_ = 0;
  bool operatorAnswered_ = false;
};

// A whole probe from where the run stands.
bool waitsOnFirstBootPage(const Runner& runner);

// Follows a game as it is played, and probes a little at a time until the game takes coins.
class StageWatch {
 public:
  // Call after each frame.
  void addFrame(const Runner& runner);
  // A slot is taken to be of a game in play.
  void noteLoad();
  // Any game but HELIX counts as being played once a start button has been pressed.
  GameStage stage(const Runner& runner) const;

 private:
  std::optional<FirstBootProbe> probe_;
  FirstBootProbe::Verdict verdict_ = FirstBootProbe::Verdict::AnswersNobody;
  bool started_ = false;
};

}  // namespace qixlab
