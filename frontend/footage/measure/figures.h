// What can be read from footage alone. Times are in board frames, taking the footage to run at true speed.
#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/helix/capture_list.h"

namespace qixlab {

struct Estimate {
  double value = 0;
  double uncertainty = 0;   // the truth should be within this of the value
  bool upperBound = false;  // too brief to call more than a limit

  // Of a time whose ends are each in doubt. A very short one is no more than a limit.
  static Estimate ofSpan(double frames, double doubt) { return {frames, doubt, frames < doubt}; }

  double atMost() const { return value + uncertainty; }
  Estimate times(double factor) const { return {value * factor, uncertainty * factor, upperBound}; }
  bool agreesWith(const Estimate& other) const {
    return std::abs(value - other.value) <= uncertainty + other.uncertainty;
  }
};

// Why something that was seen gives no figure.
enum class Doubt : uint8_t { None, Unsteady, Faint, Edited, Untraced };

struct Figure {
  std::optional<Estimate> estimate{};  // empty if it was not seen, or is in doubt
  Doubt doubt = Doubt::None;

  static Figure withheld(Doubt doubt) { return {std::nullopt, doubt}; }
  Figure times(double factor) const { return estimate ? Figure{estimate->times(factor)} : *this; }
};

// The way that a fill's paint went.
enum class Sweep : uint8_t { NotSeen, Rightwards, Leftwards, Downwards, Upwards, NoOneWay };

struct MeasuredCapture {
  double time = 0;  // at which its line closed
  int screen = 0;
  // False for an area that was claimed before the footage starts, or during a cut. Its line is then only an
  // outline, which may have been several lines.
  bool watched = true;
  bool split = false;
  bool qixSeen = false;  // or else its place is only some open pixel on the right side
  Capture capture;
  Figure pixels;       // painted, so without the line
  double claimed = 0;  // percent of the field afterwards, with the lines
  Figure still;        // how long play stood still
  Figure paint;        // how long paint was seen moving
  Sweep sweep = Sweep::NotSeen;
  std::string png;  // the footage just afterwards, if asked for
};

struct PlayFigures {
  Figure fastSpeed;  // pixels a frame
  Figure slowSpeed;
  Figure wallSpeed;
  Figure sparxSpeed;
  Figure qixPeriod;  // frames from one of a Qix's lines to its next
  Figure qixLength;  // pixels, of the average line
  Figure qixSpeed;   // pixels a frame that its middle gets on, over the life of a line
  Figure timeLine;   // seconds for a whole one to run out
  Figure fuseDelay;  // frames from the marker's stop
  Figure fuseSpeed;
  double framesInPlay = 0;
};

struct SeenScreen {
  double start = 0;
  double end = 0;
  double claimed = 0;  // percent, at its end
  bool traced = true;  // all of its paint is accounted for
  PlayFigures figures;
};

struct SeenEvent {
  enum class Kind : uint8_t { Death, Pause, Cut, NoField };

  Kind kind = Kind::Death;
  double time = 0;
  std::optional<Estimate> frames{};  // how long it lasted, or how much was cut
};

struct GameFigures : PlayFigures {
  std::vector<SeenScreen> screens;
  std::vector<MeasuredCapture> captures;
  std::vector<SeenEvent> events;
  double frames = 0;         // of all the footage
  double repeatedShare = 0;  // of its pictures during play
};

}  // namespace qixlab
