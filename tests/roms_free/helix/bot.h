// A player that works the switches. It invents moves, tries them on copies of the cabinet, and plays one
// that it lived through.
#pragma once

#include <random>

#include "tests/roms_free/helix/cabinet.h"

namespace qixlab::helix {

struct BotStyle {
  int ideas = 40;           // moves invented for each one played
  int trials = 12;          // of those, the most that are tried out
  double mostPercent = 14;  // a larger claim is worth no more to it
  bool splits = false;      // whether it wants to part two Qix, or avoids that
  double slowShare = 0.25;
};

class Bot {
 public:
  explicit Bot(unsigned seed, const BotStyle& chosen = {}) : style(chosen), random_(seed) {}

  // From a frame of play with no line open, walks and claims something. False, having played nothing, if it
  // found no way to live.
  bool move(Cabinet& cabinet);

  // Moves until `done`, taking moves back when cornered, and waiting through the ends of screens.
  // Throws if there is no way.
  void playUntil(Cabinet& cabinet, const std::function<bool(const Cabinet&)>& done);

  BotStyle style;

 private:
  struct Idea {
    Path walk;
    Path line;
    bool slow = false;
    double worth = 0;
  };

  std::optional<Cabinet> lookAhead(const Cabinet& cabinet);
  std::optional<Idea> invent(const Field& field, const Cabinet& cabinet);
  int below(int limit) { return static_cast<int>(random_() % limit); }

  std::mt19937 random_;
};

}  // namespace qixlab::helix
