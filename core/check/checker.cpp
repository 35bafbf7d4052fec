#include "core/check/checker.h"

namespace qixlab::check {

Checker::Checker(std::shared_ptr<const ProgramFacts> facts, const Board& board)
    : findings_(std::move(facts)) {
  follow(board);
}

void Checker::follow(const Board& board) {
  rules_.reset();
  if (Replayer::canFollow(board.state())) rules_.emplace(board.roms(), board.state());
  for (const CpuId cpu : kCpus) findings_.setCrashed(cpu, false);
}

// Most steps only compute, branch, and use ROM and variables that are in order. They concern few of the
// rules.
inline void Checker::Rules::judge(const Executed& step, Findings& findings) {
  FlowRules& flow = flows[cpuIndex(step.cpu)];
  constexpr Devices kOwn = devices(BusDevice::OwnRam);
  const bool plain = step.verb() < Verb::Jump && (step.read & ~(kOwn | devices(BusDevice::Rom))) == 0 &&
                     (step.written & ~kOwn) == 0 && flow.staysInCode(step, findings.facts()) &&
                     !BusRules::missesItsPage(step, findings.facts()) && stacks.leavesPointersAlone(step) &&
                     !values.anyInRegisters(step.cpu) && !bus.mayMeetDoor(step);
  if (!plain) return judgeFully(step, findings);
  for (const Touch& touch : step.touches()) {
    if (touch.cell == cell::kNone) continue;
    if (values.isUndefined(touch.cell) || stacks.isStacked(touch.cell)) return judgeFully(step, findings);
    if (touch.write) stacks.noteStore(step, touch.cell);
  }
  if (step.cpu != CpuId::Sound) races.count(step);
  flow.leave(step, {}, findings);
}

[[gnu::noinline]] void Checker::Rules::judgeFully(const Executed& step, Findings& findings) {
  FlowRules& flow = flows[cpuIndex(step.cpu)];
  flow.arrive(step, values, findings);
  bool excused =
      BusRules::missesItsPage(step, findings.facts()) && BusRules::reportDirectPage(step, values, findings);
  const ReturnAddress address = stacks.check(step, flow.previous(), excused, values, findings);
  values.check(step, excused, findings);
  bus.check(step, excused, stacks, findings);
  interrupts.check(step, flow.previous(), findings);
  if (step.cpu != CpuId::Sound) races.check(step, findings);
  if (step.cpu == CpuId::Video) tears.check(step, findings);
  flow.leave(step, address, findings);
}

void Checker::addFrame(const Board& board, const FrameLog& log) {
  if (!rules_) return skipFrame(board);
  Rules& rules = *rules_;
  rules.bus.beginFrame(board.state());
  rules.tears.beginFrame(board.state());
  if (!rules.replayer.runFrame(board, log, [&](const Executed& step) { rules.judge(step, findings_); }))
    return skipFrame(board);
  rules.stacks.endFrame(log.frame);
  rules.interrupts.endFrame(board.state());
  rules.races.endFrame(log.end, findings_);
}

void Checker::skipFrame(const Board& board) {
  ++framesSkipped_;
  follow(board);
}

std::vector<Fault> Checker::verdict() const {
  Findings all = findings_;
  if (rules_) rules_->stacks.reportLeaks(all);
  return all.faults();
}

std::function<Checker(const Board&)> checkerOf(const Program& program, FaultKinds allowedEverywhere) {
  return [facts = std::make_shared<const ProgramFacts>(program, allowedEverywhere)](const Board& board) {
    return Checker(facts, board);
  };
}

}  // namespace qixlab::check
