#include "frontend/cabinet/first_boot.h"

#include "core/helix/roms.h"

namespace qixlab {

std::optional<FirstBootProbe::Verdict> FirstBootProbe::step() {
  using namespace control;
  constexpr int kProbeFrames = 160;
  constexpr int kPressFrames = 8;
  // The stick tells a game in progress, which may well ignore a coin, and where a test switch may start a
  // test.
  constexpr Controls kPlayer[] = {kCoin1, 0, kStart1, 0, kLeft, kRight, kUp | kFast, 0};
  constexpr Controls kOperator[] = {kTestNext, 0, kTestAdvance, 0};
  const size_t press = frames_++ / kPressFrames;
  alone_.runFrame(kDoor);
  withPlayer_.runFrame(kDoor | kPlayer[press % std::size(kPlayer)]);
  if (withPlayer_.picture() != alone_.picture()) return Verdict::AnswersPlayers;
  if (!operatorAnswered_) {
    withOperator_.runFrame(kDoor | kOperator[press % std::size(kOperator)]);
    operatorAnswered_ = withOperator_.picture() != alone_.picture();
  }
  if (frames_ % kProbeFrames != 0) return std::nullopt;
  return operatorAnswered_ ? Verdict::AnswersOperatorOnly : Verdict::AnswersNobody;
}

bool waitsOnFirstBootPage(const Runner& runner) {
  // A death or a fill can hold up a game for several seconds, but only a page waits for good.
  constexpr int kRounds = 8;
  if (isHelix(runner.program())) return false;
  FirstBootProbe probe(runner.board());
  for (int rounds = 0; rounds < kRounds;) {
    const auto verdict = probe.step();
    if (verdict && verdict != FirstBootProbe::Verdict::AnswersOperatorOnly) return false;
    if (verdict) ++rounds;
  }
  return true;
}

void StageWatch::noteLoad() {
  verdict_ = FirstBootProbe::Verdict::AnswersPlayers;
  started_ = true;
}

void StageWatch::addFrame(const Runner& runner) {
  using enum FirstBootProbe::Verdict;
  constexpr auto kLongestSelfTest = static_cast<int64_t>(120 * kFrameRate);
  const Controls controls = runner.board().state().controls;
  started_ = verdict_ != AnswersOperatorOnly &&
             (started_ || (controls & (control::kStart1 | control::kStart2)) != 0);
  if (verdict_ == AnswersPlayers || (verdict_ == AnswersNobody && runner.frames() > kLongestSelfTest)) return;
  if (isHelix(runner.program())) return;
  // The page may be about to go.
  if (!probe_ || (controls & control::kTestAdvance) != 0) probe_.emplace(runner.board());
  if (const auto verdict = probe_->step()) {
    verdict_ = *verdict;
    probe_.reset();
  }
}

GameStage StageWatch::stage(const Runner& runner) const {
  if (const GameStage stage = helixStage(runner); stage != GameStage::Unknown) return stage;
  if (verdict_ == FirstBootProbe::Verdict::AnswersOperatorOnly)
    return settingsAreLocked(runner.board().state()) ? GameStage::LockedFirstBoot : GameStage::FirstBoot;
  return started_ ? GameStage::Playing : GameStage::Unknown;
}

}  // namespace qixlab
