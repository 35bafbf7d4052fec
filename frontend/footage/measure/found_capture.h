// A capture with all the evidence about it, and the steps that read its figures from that.
#pragma once

#include "frontend/footage/measure/paint_history.h"

namespace qixlab {

// When the Qix goes on after a fill's paint.
struct Resumption {
  double time = 0;
  double doubt = 0;
  std::optional<bool> hadStopped{};  // nothing if the fill was too brief to show that
  bool mayBeLate = false;
};

struct FoundCapture : MeasuredCapture {
  TracedLine line;
  Painting painting;

  std::optional<double> closed;  // the marker reached the wall
  bool closedUnseen = false;     // so that it is only when the Qix stopped
  std::optional<double> left;    // the marker moved on from there
  std::optional<double> pace;    // its highest speed on the line
  double painted = 0;            // the last of the paint came
  double untimed = 0;            // by which that may be early
  double over = 0;               // play is seen again, or will not be
  bool playWentOn = false;
  double doubt = 0;  // of any span between these
  std::optional<Resumption> resumed;
};

// Dates it, turns its line the way that it was drawn, and times its paint.
void timeCapture(FoundCapture& capture, Observations seen, const std::vector<SeenEvent>& cuts, double step);
// The last step of that: when the enemies go on, if they do before the field stops showing.
void findResumption(FoundCapture& capture, Observations seen, double shownUntil, double step);
// For those of one screen, once they are dated.
void placeQix(std::span<FoundCapture> captures, Observations seen);

// These need all the captures of a game, since one alone does not show its habits.
void settleStandstills(std::vector<FoundCapture>& captures);
void settleKinds(std::vector<FoundCapture>& captures, const PlayFigures& figures);

}  // namespace qixlab
