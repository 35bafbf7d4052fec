// Picks the marker out from what looks like it: a Sparx, a knot in the Qix, a nook between walls or a part of
// a title. It is the path through all the likenesses that gathers the most, where only a likeness that has
// lately come counts, a leap costs, and hiding is free.
#pragma once

#include "frontend/footage/measure/marker_spotter.h"

namespace qixlab {

class MarkerPath {
 public:
  explicit MarkerPath(double step) : step_(step) {}

  // Takes each picture of the field, and gives it the marker of the best path so far.
  void add(const std::vector<MarkerCandidate>& candidates, Observation& seen);
  // Gives all of `seen` the markers of the path that is best by now.
  void settle(std::vector<Observation>& seen) const;
  void forgetBefore(double time);

 private:
  // The end of the best path that leads to one candidate.
  struct Node {
    FieldPoint at;
    double time = 0;
    double score = 0;
    int64_t previous = -1;
    bool leapt = true;       // from there
    FieldPoint landing{};    // of its last leap
    bool travelled = false;  // since then
  };

  const Node* find(int64_t number) const { return number >= first_ ? &nodes_[number - first_] : nullptr; }
  Node reach(const MarkerCandidate& candidate, double time) const;

  double step_;
  std::vector<Node> nodes_;
  int64_t first_ = 0;  // the number of the oldest
  int64_t best_ = -1;
};

}  // namespace qixlab
