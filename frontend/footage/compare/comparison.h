// What comparing footage with a run found.
#pragma once

#include <string>

#include "frontend/footage/compare/judge.h"

namespace qixlab {

// A footage frame and the frame of ours that goes with it.
struct FramePair {
  int64_t footageFrame = 0;
  int64_t runFrame = 0;
  Mismatch mismatch;
  Image footage;
  Image ours;
  std::vector<CellMark> marks{};
};

// The footage shows our pictures, but from here on earlier or later than its steady pace would have them.
struct Slip {
  static constexpr int kLongest = 20;  // frames; more is the video's own pause or cut

  int64_t footageFrame = 0;
  int64_t runFrame = 0;
  int frames = 0;  // positive when the footage has jumped ahead
};

enum class FootageVerdict : uint8_t { Same, Differs, CannotTell };

// Why neither a match nor a difference can be trusted.
enum class Blindness : uint8_t {
  None,
  TooBlurred,
  TooNoisy,
  ToleranceTooHigh,
  TooCovered,
  FieldInDoubt,
  Hdr
};

struct FootageComparison {
  static constexpr double kSpeedTolerance = 0.01;
  static constexpr size_t kListedSlips = 8;

  std::string program;  // these two name our run, for the reports
  std::string replay;
  FootageView view;
  bool drifted = false;
  int tolerance = 0;  // 0 when every pixel must be equal
  int highestUsefulTolerance = 0;
  double hiddenShare = 0;  // of the field, by a watermark
  Blindness blindness = Blindness::None;
  int64_t searchedFrames = 0;
  bool hasControls = true;
  Timing timing = Timing::Mame;
  bool timingFound = false;  // by trying, as the first did not fit

  int64_t frames = 0;  // compared
  int64_t matchingFrames = 0;
  int64_t skippedFrames = 0;  // fades and title cards
  int64_t firstFootageFrame = 0;
  int64_t startFrame = 0;  // of our run, at the footage's first frame
  int64_t endFrame = 0;
  // Each picture is judged soon after it comes. If later ones moved the start, this is where it is.
  std::optional<int64_t> betterStart;
  std::optional<double> speed;  // 1 is true speed; none if too little moved
  double speedError = 0;

  std::optional<FramePair> noisiestMatch;
  std::optional<FramePair> firstDifference;
  std::optional<FramePair> last;
  int64_t lastMatch = 0;      // a footage frame
  int64_t matchingSince = 0;  // the footage frame after the last one that differs
  std::vector<Slip> slips;
  std::vector<Slip> edits;  // pauses and cuts, which are the video's and not the game's
  struct Moment {
    int peak;
    float lead;  // board frames that the footage has gained on true speed
  };
  std::vector<Moment> course;  // of each picture compared
  std::string damage;          // why the file ended early, if it did

  // Counts a picture, which lasts `step` frames, and keeps it if it is one of those above. Whether a
  // difference is real is for the caller.
  void add(FramePair latest, double step);

  bool offSpeed() const;
  FootageVerdict verdict() const;
  bool same() const { return verdict() == FootageVerdict::Same; }
};

}  // namespace qixlab
