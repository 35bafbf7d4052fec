// Measures a game from its pictures alone. It gathers the evidence of one screen, reads that as a whole, and
// then lets it go, so memory does not grow with the footage.
#pragma once

#include "frontend/footage/measure/captures.h"
#include "frontend/footage/measure/marker_path.h"
#include "frontend/footage/measure/movement.h"
#include "frontend/footage/measure/play_meter.h"
#include "frontend/footage/measure/top_band.h"

namespace qixlab {

class GameMeter {
 public:
  // `rate` is pictures a second. That many of the first captures get `pictures`.
  GameMeter(double rate, const Levels& levels, size_t pictures = 0);

  void add(const FootagePicture& picture);
  GameFigures finish();

 private:
  void readUpTo(double time);
  double markPlay(std::span<Observation> seen, std::span<FoundCapture> captures);
  void measurePlay(Observations seen, const std::vector<TimeSpan>& breaks);

  double step_;
  MarkerSpotter markers_;
  MarkerPath marker_;
  TopBand band_;
  MovementSpotter movement_;
  CaptureSpotter spotter_;
  int64_t pictures_ = 0;
  std::vector<Observation> seen_;  // and not yet read

  // What has been read.
  size_t screens_ = 0;
  size_t captures_ = 0;
  Area open_ = Area::wholeField();
  std::vector<SeenEvent> events_;
  PlayMeter whole_;
  PlayMeter screen_;
  int64_t repeatsInPlay_ = 0;
};

}  // namespace qixlab
