#include "frontend/play/status_line.h"

#include <fmt/format.h>

#include "frontend/cabinet/hints.h"
#include "frontend/overlay/style.h"

namespace qixlab {
namespace {

Hints hintsWith(const Bindings& bindings, bool controller) {
  return Hints(
      [&bindings, controller](std::string_view command) { return bindings.hint(command, controller); });
}

}  // namespace

std::string PlayStatus::text(const Bindings& bindings) const {
  const Hints hints = hintsWith(bindings, controller);
  if (!notice.empty()) return notice;
  if (!fault.empty()) return fault;
  if (rewinding) return "Rewinding";
  if (paused) return hints.list("Paused", {{"pause", "resumes"}, {"step", "steps"}});
  if (fastForward != 0) return fmt::format("Fast forward, x{}", fastForward);
  if (slowMotion) return hints.list("Slow motion", {{"slow-motion", "for full speed"}});
  if (recordingVideo) return hints.list("Recording a video", {{"record-video", "stops"}});
  if (followingReplay) return "Playing a replay:  move to take over";
  const std::string forOperator = hints.forOperator(stage);
  return forOperator.empty() ? hints.forPlayer(stage) : forOperator;
}

std::string PlayStatus::fillHint(const Bindings& bindings, bool ownFill) const {
  return ownFill ? "Start with --fill quadtree in place of your own."
                 : hintsWith(bindings, controller).howToChooseAFill(stage);
}

uint32_t PlayStatus::colour() const {
  if (!fault.empty()) return look::kOrange;
  const bool routine = isInGame(stage) && stage != GameStage::AskingToEnd && !paused && notice.empty();
  return routine ? look::kMuted : look::kBright;
}

}  // namespace qixlab
