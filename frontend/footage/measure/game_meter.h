// Measures a game from its pictures alone. It gathers the evidence of one screen, reads that as a whole, and
// then lets it go, so memory does not grow with the footage.
#pragma once

#include <vector>

#include "frontend/footage/measure/captures.h"
#include "frontend/footage/measure/clocks.h"
#include "frontend/footage/measure/fuse_spotter.h"
#include "frontend/footage/measure/marker_path.h"
#include "frontend/footage/measure/play_breaks.h"
#include "frontend/footage/measure/qix_spotter.h"
#include "frontend/footage/measure/scene.h"
#include "frontend/footage/measure/speeds.h"

namespace qixlab {

class GameMeter {
 public:
  // `rate` is pictures a second. That many of the first captures get `pictures`.
  GameMeter(double rate, const Levels& levels, size_t pictures = 0);

  void add(const FootagePicture& picture);
  GameFigures finish();

 private:
  struct PlayMeters {
    SpriteMeter sprites;
    QixMeter qix;
    TimeLineMeter timeLine;
    double frames = 0;

    void interrupt();
    PlayFigures finish();
  };

  void readUpTo(double time);
  std::vector<TimeSpan> readCaptures(Observations& seen, const std::vector<SeenEvent>& cuts);
  void measurePlay(Observations& seen, const std::vector<TimeSpan>& breaks);

  double step_;
  Levels levels_;
  MarkerSpotter markers_;
  MarkerPath marker_;
  LivesWatcher lives_;
  QixSpotter qix_;
  FuseSpotter fuse_;
  CaptureSpotter spotter_;
  int64_t pictures_ = 0;
  Observations seen_;  // and not yet read

  GameFigures figures_;
  std::vector<CaptureClues> clues_;  // of its captures
  Field field_;                      // after those
  PlayMeters whole_;
  PlayMeters screen_;
  std::vector<PlayFigures> screens_;  // before that one
  int64_t repeatsInPlay_ = 0;
};

}  // namespace qixlab
