// Says where a picture of the footage differs from one of ours, by more than making the video explains.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "frontend/footage/compare/overlay_mask.h"
#include "frontend/footage/compare/run_window.h"

namespace qixlab {

// Where and how far two pictures are apart. All zero when they agree.
struct Mismatch {
  int pixels = 0;  // beyond the tolerance
  int peak = 0;    // the largest difference, out of 255, even if it is within the tolerance
  int x = 0;       // of that
  int y = 0;
};

enum class CellMark : uint8_t { Same, Differs, Hidden };

struct Judgement {
  Mismatch mismatch;
  // How much of what has lately been drawn in ours is in the footage: about 1 for the same Qix, and 0 for
  // another. Nothing if ours is still.
  std::optional<double> presence;
  std::vector<CellMark> marks;  // empty when every pixel was compared

  bool matches() const { return mismatch.pixels == 0; }
  bool sameMovement() const { return presence.value_or(0) > 0.45; }
};

class PictureJudge {
 public:
  static constexpr int kChosenByFootage = -1;
  static constexpr int kLatelyFrames = 12;     // what has been drawn within these counts as movement
  static constexpr int kFaintToTolerance = 2;  // scaling alone can change a line by that much

  // A `tolerance` of 0 compares every pixel. Only footage with a field can be told from what lies over it.
  PictureJudge(int tolerance, bool hasField);

  Judgement judge(const RunWindow::Frame& footage, const RunWindow& run, int64_t frame) const;
  // The same, for a frame that is known to go with the picture, so that it can learn from the two.
  Judgement learnAndJudge(const RunWindow::Frame& footage, const RunWindow& run, int64_t frame);

  int tolerance() const;
  // The tolerance that this footage's noise calls for.
  int neededTolerance() const;
  // The highest tolerance at which a marker that is four pixels out of place would still be noticed.
  int highestUsefulTolerance() const { return markerSignal_ * 9 / 10; }
  OverlayMask& mask() { return mask_; }

 private:
  Judgement judgeGaps(const Sketch::Cells& gaps, const Sketch& footage, const RunWindow& run,
                      int64_t frame) const;
  Sketch::Cells weighed(Sketch::Cells gaps) const;
  void learnStaleness(const Sketch::Cells& gaps, const RunWindow& run, int64_t frame);
  void learnNoise(const Sketch::Cells& gaps, const RunWindow& run, int64_t frame);
  void weighMarker();

  int given_;
  bool hasField_;
  LookFit look_;
  OverlayMask mask_;
  Sketch::Cells stale_{};
  int learnt_ = 0;
  int markerSignal_ = 0;
  std::array<double, 256> noise_{};  // how often each gap has lately been the largest in a tile with movement
};

// `ours`, dimmed, with magenta where the footage differs from it and blue where it was left out.
Image differencePicture(const Image& footage, const Image& ours, const std::vector<CellMark>& marks);

}  // namespace qixlab
