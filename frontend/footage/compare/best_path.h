// Aligns footage with our run as the cheapest path through all its pictures, by Viterbi's algorithm. A
// picture costs by how unlike its frame it is. Advancing at true speed is free, holding back or hurrying
// costs by the frame, and a cut of any length has one price.
#pragma once

#include <deque>

#include "frontend/footage/compare/run_index.h"

namespace qixlab {

class BestPath {
 public:
  // It remembers the way back for this many pictures, which is ample for a cut to have paid for itself.
  static constexpr int kMemory = 40;

  // The footage starts at a frame from `first` up to `end`. `step` is frames to a picture.
  BestPath(RunIndex& index, int64_t first, int64_t end, double step);

  // A `doubtful` picture may not be the game's, such as a title card. It counts for little, and holding back
  // is all but free for it. That is cheap for a `repeat`.
  void add(const Thumbnail& picture, bool doubtful, bool repeat);

  // On the path that is best by now: the frame of the picture that many before the last, and of the very
  // first.
  int64_t frameAgo(int pictures) const;
  int64_t start() const { return ends_[best_ - first_].start; }

 private:
  // Of the best path that has reached one frame.
  struct End {
    int32_t cost;
    int32_t start;
  };
  struct Steps {
    int64_t first;
    std::vector<int32_t> from;  // by frame
  };

  void advance(int frames, int costOfHolding);
  void settle();

  RunIndex& index_;
  double step_;
  int64_t pictures_ = 0;
  int64_t first_;  // the frame of ends_[0]
  int64_t best_;
  std::vector<End> ends_;
  std::deque<Steps> steps_;
  // What blur, glow or a watermark usually adds to each block. It would favour frames with less or more in
  // them.
  std::array<float, sizeof(Thumbnail)> bias_{};
};

}  // namespace qixlab
