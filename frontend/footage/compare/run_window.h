#pragma once

#include <algorithm>
#include <deque>
#include <memory>

#include "core/run/runner.h"
#include "frontend/footage/compare/sketch.h"

namespace qixlab {

// Some successive frames of our run, which moves as others are asked for.
class RunWindow {
 public:
  static constexpr int kFrames = 56;

  struct Frame {
    explicit Frame(Image image) : picture(std::move(image)), sketch(picture) {}

    Image picture;
    Sketch sketch;
  };

  explicit RunWindow(const RunSetup& setup) : runner_(setup) { runner_.keepAllHistory(); }

  void cover(int64_t first, int64_t last) {
    if (std::max<int64_t>(first, 0) < oldest() || last - newest() > kFrames) {
      runner_.seek(std::max<int64_t>(first, 0));
      frames_.clear();
    }
    while (newest() < std::max<int64_t>(last, 0)) {
      runner_.step();
      const Picture& picture = runner_.board().picture();
      const bool unchanged = !frames_.empty() && picture == frames_.back()->picture;
      frames_.push_back(unchanged ? frames_.back() : std::make_shared<Kept>(picture));
      if (frames_.size() > kFrames) frames_.pop_front();
    }
  }

  int64_t oldest() const { return newest() + 1 - std::ssize(frames_); }
  int64_t newest() const { return runner_.frames() - 1; }
  int64_t nearest(int64_t frame) const { return std::clamp(frame, oldest(), newest()); }
  const Frame& operator[](int64_t frame) const {
    Kept& kept = *frames_[nearest(frame) - oldest()];
    if (!kept.frame) kept.frame = std::make_unique<Frame>(upright(kept.picture));
    return *kept.frame;
  }
  bool unchanged(int64_t from, int64_t to) const {
    return frames_[nearest(from) - oldest()] == frames_[nearest(to) - oldest()];
  }

 private:
  // A search passes most frames by, so each is sketched only when it is asked for.
  struct Kept {
    explicit Kept(const Picture& drawn) : picture(drawn) {}

    Picture picture;
    std::unique_ptr<Frame> frame;
  };

  Runner runner_;
  std::deque<std::shared_ptr<Kept>> frames_;
};

}  // namespace qixlab
