// What truly happens in a recipe's footage, by HELIX's own memory and the profiler, and how a reading of the
// footage stands against that.
#pragma once

#include <string>
#include <vector>

#include "frontend/footage/compare/comparison.h"
#include "frontend/footage/measure/figures.h"
#include "tests/frontend/footage/spoiled_footage.h"

namespace qixlab {

// Counts, with a line in `faults` for each thing that is wrong.
struct FootageScore {
  int figures = 0;
  int outside = 0;     // of their uncertainty
  int farOutside = 0;  // by three times it
  int withheld = 0;
  int captures = 0;
  int exactCaptures = 0;  // whose line is the true one
  int placedQix = 0;      // captures with the true number of Qix, each near its true place
  int lost = 0;           // captures over 0.3% of the field
  int invented = 0;
  int standstills = 0;       // of captures that play went on after
  int closeStandstills = 0;  // given to within 4 frames
  int deaths = 0;
  int wrongDeaths = 0;  // missed or invented
  int wrongEvents = 0;  // deaths, pauses and cuts that were missed or invented
  std::string faults;

  FootageScore& operator+=(const FootageScore& other);
  std::string summary() const;
};

FootageScore scoreFigures(const FootageRecipe& recipe, const Setup& setup, const GameFigures& figures);

// Only the captures and the deaths.
FootageScore scoreEvents(const FootageRecipe& recipe, const TruePlay& truth, const GameFigures& figures);

// The same game, with one move made six frames late somewhere that the footage shows.
Setup otherPlay(const FootageRecipe& recipe);

// Empty if the comparison of a recipe's footage with its own game says all that it should.
std::string faultsOfComparison(const FootageRecipe& recipe, const FootageComparison& result);

}  // namespace qixlab
