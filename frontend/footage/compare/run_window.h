#pragma once

#include <algorithm>
#include <deque>

#include "core/run/runner.h"
#include "frontend/footage/compare/ycc_image.h"

namespace qixlab {

// Some successive frames of our run, which moves as others are asked for.
class RunWindow {
 public:
  static constexpr int kFrames = 40;

  explicit RunWindow(const RunSetup& setup) : runner_(setup) { runner_.keepAllHistory(kKeyframes); }

  void cover(int64_t first, int64_t last) {
    first = std::max<int64_t>(first, 0);
    if (first < oldest() || first > runner_.frames()) {
      runner_.seek(first);
      frames_.clear();
    }
    while (runner_.frames() <= std::max(first, last)) {
      runner_.step();
      if (frames_.size() == kFrames) frames_.pop_front();
      frames_.emplace_back(upright(runner_.board().picture()));
    }
  }

  bool has(int64_t frame) const { return frame >= oldest() && frame < runner_.frames(); }
  // The nearest that it has.
  const YccImage& operator[](int64_t frame) const {
    return frames_[std::clamp<int64_t>(frame - oldest(), 0, std::ssize(frames_) - 1)];
  }

 private:
  static constexpr size_t kKeyframes = 24;  // footage seldom goes back

  int64_t oldest() const { return runner_.frames() - std::ssize(frames_); }

  Runner runner_;
  std::deque<YccImage> frames_;
};

}  // namespace qixlab
