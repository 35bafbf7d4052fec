// Finds a program's mistakes in the logs of its frames. It is an observer for a Runner:
//
//   const Checker& checker = runner.observe(checkerOf(program));
//   runner.runTo(600);
//   for (const Fault& fault : checker.verdict()) ...
#pragma once

#include <functional>

#include "core/check/bus_rules.h"
#include "core/check/flow_rules.h"
#include "core/check/interrupt_rules.h"
#include "core/check/race_finder.h"
#include "core/check/replayer.h"
#include "core/check/tear_finder.h"

namespace qixlab::check {

class Checker {
 public:
  // A board that is past power-on is taken to be in good order so far.
  Checker(std::shared_ptr<const ProgramFacts> facts, const Board& board);

  void addFrame(const Board& board, const FrameLog& log);
  // In place of addFrame(), for a frame in which the board was changed from outside.
  void skipFrame(const Board& board);

  // So far, in the order in which they were noticed.
  const std::vector<Fault>& faults() const { return findings_.faults(); }
  // Those, and what only the end of a run shows.
  std::vector<Fault> verdict() const;
  int64_t framesSkipped() const { return framesSkipped_; }

 private:
  struct Rules {
    Rules(const RomSet& roms, const BoardState& state)
        : replayer(roms, state), values(state), stacks(state), interrupts(state), bus(state) {}

    void judge(const Executed& step, Findings& findings);
    void judgeFully(const Executed& step, Findings& findings);

    Replayer replayer;
    UndefinedValues values;
    StackRules stacks;
    std::array<FlowRules, 3> flows{};
    InterruptRules interrupts;
    BusRules bus;
    RaceFinder races;
    TearFinder tears;
  };

  void follow(const Board& board);

  Findings findings_;
  std::optional<Rules> rules_;
  int64_t framesSkipped_ = 0;
};

// For Runner::observe(). Throws InputError for a bad ;@allow.
std::function<Checker(const Board&)> checkerOf(const Program& program, FaultKinds allowedEverywhere = 0);

}  // namespace qixlab::check
