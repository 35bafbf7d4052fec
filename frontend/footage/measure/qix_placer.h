// Says where each Qix was at each capture, from the pixels that lit up just before it. Two Qix can lie on one
// another just then, so how many there are is judged by how often new lines lie far apart, over the whole
// screen.
#pragma once

#include <vector>

#include "frontend/footage/measure/figures.h"
#include "frontend/footage/measure/line_tracer.h"

namespace qixlab {

class QixPlacer {
 public:
  // Each picture of a screen.
  void count(const Observation& seen);
  // For each capture in turn. `field` is as it was before the line, which closed at `time`.
  void place(const TracedLine& line, double time, const Field& field, const Observations& seen,
             MeasuredCapture& capture);
  // If there were two, gives them to the captures placed on this screen, which are the last of `captures`.
  void endScreen(std::vector<MeasuredCapture>& captures);

 private:
  std::vector<std::vector<FieldPoint>> pairs_;  // the places at each capture, if there are two
  int newLines_ = 0;
  int linesAside_ = 0;
};

}  // namespace qixlab
