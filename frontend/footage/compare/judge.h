// Says where a picture of the footage differs from one of ours, by more than making the video explains.
#pragma once

#include "frontend/footage/compare/look_fit.h"
#include "frontend/footage/compare/overlay_mask.h"
#include "frontend/footage/compare/run_window.h"
#include "frontend/footage/read/survey.h"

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
  std::vector<CellMark> marks{};  // empty when every pixel was compared
  // Whether what ours has lately drawn is in the footage, as it is for the same Qix. Nothing if ours is
  // still.
  std::optional<bool> sameMovement{};

  bool matches() const { return mismatch.pixels == 0; }
};

class PictureJudge {
 public:
  static constexpr int kChosenByFootage = -1;
  static constexpr int kLatelyFrames = 12;

  // A `tolerance` of 0 compares every pixel. Only footage with a field can be told from what lies over it.
  PictureJudge(int tolerance, const FootageView& view);

  // It learns from the pair, so try a frame that may not go with the picture on a copy.
  Judgement judge(const YccImage& footage, const RunWindow& run, int64_t frame);

  int tolerance() const { return given_ == kChosenByFootage ? neededTolerance() : given_; }
  // The tolerance that this footage's noise calls for.
  int neededTolerance() const;
  // The highest at which a marker that is out of place would still be noticed.
  int highestUsefulTolerance() const;
  const OverlayMask& mask() const { return mask_; }

 private:
  std::optional<bool> learnNoise(const Plane& footage, const Cells& gaps, const RunWindow& run,
                                 int64_t frame);

  int given_;
  bool hasField_;
  double markerSignal_;
  LookFit look_;
  OverlayMask mask_;
  Cells stale_{};
  std::deque<int> noise_;  // the largest gap in each tile where something has lately been drawn
};

// `ours`, dimmed, with magenta where the footage differs from it and blue where it was left out.
Image differencePicture(const Image& footage, const Image& ours, const std::vector<CellMark>& marks);

}  // namespace qixlab
