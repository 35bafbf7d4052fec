// The line under the picture: a notice, or else what is going on and which keys to try.
#pragma once

#include <cstdint>
#include <string>

#include "frontend/cabinet/game_stage.h"
#include "frontend/play/bindings.h"

namespace qixlab {

struct PlayStatus {
  std::string notice;
  std::string fault;  // of the user's fill or source
  bool paused = false;
  bool rewinding = false;
  int fastForward = 0;  // the speed, while it is held
  bool slowMotion = false;
  bool recordingVideo = false;
  bool followingReplay = false;
  GameStage stage = GameStage::Unknown;
  bool controller = false;  // one is plugged in, so its buttons are worth naming

  [[nodiscard]] std::string text(const Bindings& bindings) const;
  // How to get the quadtree fill, for the overlay's views that need it.
  [[nodiscard]] std::string fillHint(const Bindings& bindings, bool ownFill) const;
  [[nodiscard]] uint32_t colour() const;
  bool operator==(const PlayStatus&) const = default;
};

}  // namespace qixlab
