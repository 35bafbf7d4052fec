// What the checks of small things find, and how long it has to last before it counts.
#pragma once

#include <optional>
#include <vector>

#include "frontend/footage/compare/comparison.h"

namespace qixlab {

struct ScreenPixel {
  int x = 0;
  int y = 0;
};

struct Sighting {
  std::vector<ScreenPixel> astray;  // none if the footage has it where ours has; the first says where
};

// Noise can put something small out of place in a picture or two, so it has to stay so.
class Suspicion {
 public:
  // All in pictures with something astray.
  struct Scale {
    double forgiven;  // by a picture with nothing astray
    int troubling;
    int convincing;
  };

  explicit Suspicion(Scale scale) : scale_(scale) {}

  // True if it is now convincing. What is astray then becomes a difference of `pair`, unless that has one.
  bool add(const Sighting& sighting, FramePair& pair);

  bool hasBeenTroubling() const { return troubled_; }
  const std::optional<FramePair>& since() const { return since_; }

 private:
  Scale scale_;
  double pictures_ = 0;
  bool troubled_ = false;
  std::optional<FramePair> since_;
};

}  // namespace qixlab
