#include "frontend/web/engine/web_cabinet.h"

#include <algorithm>

#include "core/helix/played_captures.h"
#include "core/io/files.h"
#include "frontend/cabinet/hints.h"

namespace qixlab {
namespace {

constexpr int kTapFrames = ControlPanel::kShortestTapFrames;
constexpr int kFramesToStart = 30 + kTapFrames;

}  // namespace

WebCabinet::WebCabinet(Setup setup, const std::optional<Nvram>& stored) : run_(std::move(setup), stored) {
  panel_.setDoor(doorStartsOpen(run_.setup()));
}

void WebCabinet::input(const InputEvent& event, std::string_view command) {
  if (!event.down) return panel_.release(event);
  const PlayCommand* found = findPlayCommand(command);
  if (found == nullptr) throw std::invalid_argument("no such switch");
  panel_.press(event, *found);
  if ((found->control & (control::kTestUp | control::kTestDown | control::kTestAdvance)) != 0) wish_.reset();
  if (run_.followingReplay()) run_.takeOver();
}

void WebCabinet::wishFor(FillStrategy fill) {
  const Program& program = run_.setup().program;
  if (!isHelix(program) || !hasFill(*program.symbols(CpuId::Video), fill))
    throw InputError(program.name(), "has no strategy called " + std::string(fillName(fill)));
  wish_ = fill;
  run_.storeFill(fill);
}

// A line cannot be begun meanwhile, since it would be filled by a strategy that is only being passed.
Controls WebCabinet::slewTowardsWish(Controls controls) {
  const Runner& runner = run_.runner();
  if (!wish_ || !isInGame(helixStage(runner))) return controls;
  const int wish = static_cast<int>(*wish_);
  const int count = static_cast<int>(runner.program().symbols(CpuId::Video)->symbol("FILL_COUNT"));
  const int stepsUp = (wish - helixVariable(runner, "fill_wanted") + count) % count;
  if (slewFramesLeft_ == 0 && stepsUp != 0) {
    slew_ = 2 * stepsUp <= count ? control::kTestUp : control::kTestDown;
    slewFramesLeft_ = 2 * kTapFrames;
  }
  if (slewFramesLeft_ > 0 && --slewFramesLeft_ >= kTapFrames) controls |= slew_;
  const bool changing = stepsUp != 0 || helixVariable(runner, "fill_selected") != wish;
  if (changing && helixVariable(runner, "drawing") == 0)
    controls &= ~onEitherPanel(control::kFast | control::kSlow);
  return controls;
}

void WebCabinet::startGame() {
  if (startFramesLeft_ == 0 && !busy()) startFramesLeft_ = kFramesToStart;
}

Controls WebCabinet::workStartSwitches() {
  constexpr int kBootFrames = 45;  // in which HELIX ignores the switches
  if (startFramesLeft_ == 0 || run_.frames() < kBootFrames) return 0;
  if (--startFramesLeft_ < kTapFrames) return control::kStart1;
  const bool coinDue = startFramesLeft_ >= kFramesToStart - kTapFrames;
  return coinDue && helixStage(run_.runner()) != GameStage::WantsStart ? control::kCoin1 : 0;
}

bool WebCabinet::busy() const {
  const GameStage stage = helixStage(run_.runner());
  return run_.isPlayersOwn() &&
         (isInGame(stage) || stage == GameStage::Menu || stage == GameStage::LockedMenu);
}

// The page has the desktop's keys for the coin door's switches, and no reset.
std::string WebCabinet::hint() const {
  const Hints hints([](std::string_view command) {
    return command == "reset" ? "" : std::string(findPlayCommand(command)->defaultInputs);
  });
  return run_.followingReplay() ? "" : hints.forOperator(stage_.stage(run_.runner()));
}

void WebCabinet::advance() {
  constexpr size_t kMostRecords = 1000;
  if (run_.runner().fault()) return;
  run_.advance(slewTowardsWish(panel_.nextFrame()) | workStartSwitches());
  stage_.addFrame(run_.runner());
  for (const CaptureRecord& record : run_.overlay().profiler().justFinished()) {
    if (records_.size() == kMostRecords) records_.erase(records_.begin());
    if (record.capture) records_.push_back(record);
  }
}

void WebCabinet::rewind(int frames) {
  run_.runner().rewind(frames);
  std::erase_if(records_, [&](const CaptureRecord& record) { return record.end > run_.board().state().now; });
}

void WebCabinet::drawOverlay(Canvas& canvas, OverlayView view) {
  run_.watchReads(view == OverlayView::Planes);
  const bool ownFill = run_.setup().fill && run_.setup().fill->own;
  run_.overlay().draw(
      canvas, run_.board(), view,
      ownFill ? "This game has your own. See it in Play." : "Choose it under \"Fill in games\".");
}

std::string WebCabinet::fill() const {
  return wish_ ? std::string(fillName(*wish_)) : run_.overlay().fillInUse(run_.board());
}

CaptureList WebCabinet::newestCaptures() const {
  CaptureList list = listOfPlayed(records_, "the game");
  const auto isNewest = [&](const Capture& capture) {
    const std::optional<Capture>& newest = records_.back().capture;
    return newest && capture.line == newest->line && capture.qix == newest->qix;
  };
  while (!list.captures.empty() && !isNewest(list.captures.back())) list.captures.pop_back();
  return list;
}

}  // namespace qixlab
