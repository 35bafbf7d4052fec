// A game that someone is playing, with its overlay and a minute to rewind.
#pragma once

#include "frontend/cabinet/live_game.h"
#include "frontend/overlay/overlay.h"

namespace qixlab {

class Playthrough : public LiveGame {
 public:
  static constexpr int kRewindSeconds = 60;

  explicit Playthrough(Setup start, const std::optional<Nvram>& stored = std::nullopt)
      : LiveGame(std::move(start), stored), overlay_(observeOverlay(runner(), setup())) {
    runner().keepHistory(static_cast<int64_t>(kRewindSeconds * kFrameRate));
  }

  // Costs some speed, and shows the front of a fill that only reads.
  void watchReads(bool watch) { runner().setLogDetail(watch ? LogDetail::Bus : LogDetail::Steps); }
  const Overlay& overlay() const { return overlay_; }

 private:
  const Overlay& overlay_;
};

}  // namespace qixlab
