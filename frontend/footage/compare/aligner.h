// Finds the frame of our run that each picture of the footage shows.
#pragma once

#include <optional>

#include "frontend/footage/compare/pace.h"

namespace qixlab {

class FootageAligner {
 public:
  static constexpr int kReach = 20;  // frames either way in which a slip is found

  // `step` is board frames to a picture. The run and the judge must outlive it.
  FootageAligner(RunWindow& run, PictureJudge& judge, const FootageStart& start, double step, double jitter);

  struct Match {
    int64_t frame = 0;
    Judgement judgement;
    bool rejoined = false;   // after a cut, so that what differed since it was no difference
    bool unsettled = false;  // so soon after a pause or a cut that the frame may be the wrong one
  };

  Match align(const RunWindow::Frame& footage, int64_t footageFrame, double time);
  // For a picture that is the last one again. Gives the frame that it shows.
  int64_t hold(int64_t footageFrame, double time);
  // For a fade or a title card, behind which anything may have happened.
  void skip() {
    lostFor_ = 0;
    previous_.reset();
  }
  // How the picture compares with the frame that is due, without learning from it or moving on.
  Match glance(const RunWindow::Frame& footage, double time);

  // A cut is allowed for at once, although it takes some pictures to measure.
  double due(double time) const {
    return pace_.due(time) + (slipping_ > 0 && slip_.frames > kReach ? slip_.frames : 0);
  }
  void report(FootageComparison& result) const;

 private:
  int64_t closestTo(const RunWindow::Frame& footage, double frame, double slack);
  bool fits(const RunWindow::Frame& footage, int64_t frame) const;
  std::optional<int64_t> goOnFromLast(const RunWindow::Frame& footage, double due, double slack);
  std::optional<int64_t> searchAhead(const RunWindow::Frame& footage, int apartWhenWrong);
  std::optional<int64_t> rejoinAfterCut(const RunWindow::Frame& footage, int64_t due,
                                        const Judgement& judgement);
  std::optional<int64_t> searchBeyondEdit(const RunWindow::Frame& footage);
  void settle(int64_t frame, double time);
  bool isFaint(const Judgement& judgement) const;
  int detailsApartInSight(const Sketch& a, const Sketch& b) const;
  int apartWhenRight() const { return usualDetailsApart_ * 3 / 2 + 30; }
  void keepTime(int64_t frame, double time);
  void noteSlip(int64_t footageFrame, int64_t frame, double time);

  RunWindow& run_;
  PictureJudge& judge_;
  FootagePace pace_;
  double step_;
  std::optional<int64_t> last_;  // the frame that the last picture showed
  int64_t lastSure_ = 0;         // the last that any picture matched
  int usualDetailsApart_ = 0;
  std::optional<Sketch> previous_;
  int unmatchedFor_ = 0;             // pictures
  int astrayFor_ = 0;                // the same, but a faint difference along a line is as good as a match
  int lostFor_ = 0;                  // pictures since what may be a cut
  int unsettledFor_ = 0;             // pictures that have yet to move and match, after an edit
  int searchesLeft_ = 0;             // meanwhile
  std::optional<int64_t> heldFrom_;  // the footage frame from which it has not moved, although ours has
  int heldPictures_ = 0;

  Slip slip_;
  int slipping_ = 0;
  bool lastEditIsUnsettled_ = false;
  bool slipAmendsEdit_ = false;
  std::vector<Slip> slips_;
  std::vector<Slip> edits_;
};

}  // namespace qixlab
