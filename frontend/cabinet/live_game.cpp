#include "frontend/cabinet/live_game.h"

#include "core/helix/nvram_merge.h"
#include "core/helix/roms.h"
#include "core/helix/settings.h"
#include "frontend/cabinet/game_stage.h"

namespace qixlab {

void powerOnWith(Setup& setup, const Nvram& stored) {
  setup.nvram = stored;
  if (setup.fill) chooseHelixFill(setup.nvram, setup.fill->strategy);
}

LiveGame::LiveGame(Setup setup, const std::optional<Nvram>& stored)
    : setup_(std::move(setup)),
      runner_(setup_.guardedRunner()),
      replayEnd_(setup_.replay.length()),
      isHelix_(isHelix(setup_.program)),
      earned_(stored.value_or(setup_.nvram)),
      playersOwn_(replayEnd_ == 0) {}

void LiveGame::advance(Controls controls) {
  const Nvram before = board().state().nvram;
  const auto beginsSomething = [&] {
    return (controls & ~control::kDoor) != 0 && !isInGame(helixStage(runner_));
  };
  playersOwn_ = !followingReplay() && (playersOwn_ || beginsSomething());
  runner_.takeControls(followingReplay() ? setup_.replay.at(frames()) : controls);
  try {
    runner_.step();
  } catch (const RunFault&) {
    return;  // the runner keeps it, for the host to show
  }
  collectEarnings(before);
}

void LiveGame::collectEarnings(const Nvram& before) {
  const Nvram& now = board().state().nvram;
  if (isHelix_) {
    if (playersOwn_) earned_ = mergeHelixNvram(before, now, earned_);
  } else if (frames() > furthestFrame_) {
    furthestFrame_ = frames();
    earned_ = now;
  }
}

void LiveGame::load(const SaveSlot& slot, const std::string& name) {
  runner_.load(slot, name);
  replayEnd_ = furthestFrame_ = 0;
  playersOwn_ = true;
  if (!isHelix_) earned_ = board().state().nvram;
}

void LiveGame::storeFill(FillStrategy fill) { chooseHelixFill(earned_, fill); }

Replay endedAfter(Replay played, int64_t frames) {
  if (played.length() < frames) played.changes.push_back({frames - 1, played.at(frames - 1)});
  return played;
}

}  // namespace qixlab
