#include "core/study/study.h"

#include <algorithm>

#include "core/profile/fill_finder.h"

namespace qixlab {

std::optional<int64_t> StudiedCapture::standstill() const {
  if (!trial || !trial->freeIn) return std::nullopt;
  return std::max<int64_t>(*trial->freeIn - record().firstFrame - 1, 0);
}

const StudiedCapture* Study::find(Experiment experiment) const {
  const auto found = std::ranges::find_if(captures, [&](const StudiedCapture& capture) {
    return capture.trial && capture.trial->experiment == experiment;
  });
  return found == captures.end() ? nullptr : &*found;
}

Study studyGame(const RunSetup& setup, const FrameHook& hook, const TrialHook& onTrial) {
  Study study;
  Player player(setup, hook);
  study.foundGame = startGame(player);
  study.nvram = player.board().state().nvram;
  const std::vector<Trial> trials = study.foundGame ? playExperiments(player, onTrial) : std::vector<Trial>{};
  constexpr int kLastLook = 16;  // frames, for the last capture to end in
  if (study.foundGame) player.hold(0, kLastLook);
  study.screen = upright(player.board().picture());
  study.replay = player.played();
  if (!study.foundGame) return study;

  // The game that was kept is played again from power-on, as `profile` would.
  RunSetup again = setup;
  again.replay = study.replay;
  Runner runner(again);
  const FillFinder& finder = runner.observe([](const Board&) { return FillFinder(); });
  auto trial = trials.begin();
  while (runner.followingReplay()) {
    runner.step();
    if (hook) hook(runner.board());
    const std::shared_ptr<const FillAccount> account = finder.justFinished();
    if (!account) continue;
    StudiedCapture& capture = study.captures.emplace_back(StudiedCapture{account, footprintOf(*account), {}});
    const auto drawn =
        std::find_if(trial, trials.end(), [&](const Trial& one) { return one.line == account->seen.line; });
    if (drawn == trials.end()) continue;
    capture.trial = *drawn;
    trial = drawn + 1;
  }
  return study;
}

CaptureList listOfStudied(const Study& study, const std::string& name) {
  CaptureList list{name, {}};
  std::optional<Area> open;
  for (const StudiedCapture& studied : study.captures) {
    const WatchedCapture& seen = studied.account->seen;
    const bool startsScreen = seen.openBefore == Area::wholeField();
    if (!studied.trial || (!startsScreen && seen.openBefore != open)) continue;
    list.captures.push_back({.startsScreen = startsScreen,
                             .screenName = {},
                             .slow = studied.trial->slow,
                             .qix = {studied.trial->qix},
                             .line = cornersOf(seen.line),
                             .frame = studied.record().firstFrame});
    open = studied.trial->qixWasBuried ? seen.filled : seen.openBefore.without(seen.filled);
  }
  return list;
}

}  // namespace qixlab
