// When each line closed, and for how long the marker could not move after that.
#pragma once

#include <span>

#include "frontend/footage/measure/paint_history.h"

namespace qixlab {

// When something that moves in play next moved after a fill's paint.
struct Resumption {
  double time = 0;
  double doubt = 0;
  std::optional<bool> hadStopped;  // nothing if the fill was too brief to show that
};

// What the footage shows around one capture.
struct CaptureClues {
  std::optional<double> closed;                      // the marker reached the wall
  std::optional<double> left;                        // it moved on from there
  double painted = 0;                                // the last of the paint came
  double over = 0;                                   // the marker and the Qix have both been seen since
  double doubt = 0;                                  // of any span between these
  std::array<std::optional<Resumption>, 2> resumed;  // of anything at all, and of the Qix

  std::optional<double> pace;  // the marker's highest speed on the line
  VideoPoint tint;
  bool narrow = false;
};

// Dates the capture, turns its line the way that it was drawn, and times its paint. `cuts` are the times of
// those.
CaptureClues readCapture(MeasuredCapture& capture, Painting painting, const Observations& seen,
                         std::span<const double> cuts, double step);

// These need all the captures of a game, since one alone does not show its habits.
void settleStandstills(std::vector<MeasuredCapture>& captures, const std::vector<CaptureClues>& clues);
void settleKinds(std::vector<MeasuredCapture>& captures, const std::vector<CaptureClues>& clues,
                 const PlayFigures& figures);

}  // namespace qixlab
