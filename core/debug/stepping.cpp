// The debugger's steps: in, over and out, by instruction or line, either way.
#include <fmt/format.h>

#include "core/debug/debugger.h"

namespace qixlab::debug {

Stop Debugger::step(Direction direction, StepKind kind, Stride stride) {
  if (!place(focus_)) stride = Stride::Instruction;
  const bool leavesMacro = stride == Stride::Line && showsMacroBody(focus_);
  if (kind == StepKind::Out && !leavesMacro && now_.stack(focus_).calls().empty())
    throw Refusal(fmt::format("the {} CPU is in no call to step out of", cpuName(focus_)));
  Stop stop = direction == Direction::Forwards ? stepForwards(kind, stride) : stepBackwards(kind, stride);
  if (stop.reason == StopReason::Arrived && kind == StepKind::In) enteredMacro_ = true;
  return stop;
}

Stop Debugger::stepForwards(StepKind kind, Stride stride) {
  const CpuId cpu = focus_;
  const Position from = now_.position();
  CallStack stack = now_.stack(cpu);
  const Calls outer = stack.calls();
  const std::optional<CodeLine> start = lineAt(cpu, now_.cpu(cpu).registers.pc);
  const bool inBody = showsMacroBody(cpu);
  // A macro is stepped over from its use, and out of from its body.
  const bool skipsMacro = stride == Stride::Line && start && start->expansion != CodeLine::kNoMacro &&
                          kind == (inBody ? StepKind::Out : StepKind::Over);

  const auto arrives = [&](uint16_t pc) {
    const size_t depth = stack.calls().size();
    if (kind != StepKind::In && (depth > outer.size() || callsInCommon(stack.calls(), outer) < depth))
      return false;
    if (kind == StepKind::Out && !skipsMacro) return depth < outer.size();
    if (stride == Stride::Instruction) return true;
    const std::optional<CodeLine> line = symbols_.lineAt(cpu, pc);
    return line && !(skipsMacro && start && line->expansion == start->expansion);
  };
  const Goal goal = [&](const Frame& frame) -> std::optional<Position> {
    for (int i = std::max(frame.stepAt(cpu, from) + 1, 0); i < frame.stepCount(cpu); ++i) {
      const Step& step = frame.step(cpu, i);
      const Position at = frame.position(cpu, i);
      stack.reach(step, at, frame.code);
      if (step.action == M6809Action::Execute && arrives(frame.origin(cpu, i, step.pc))) return at;
    }
    return std::nullopt;
  };
  Stop stop =
      runForwards({from.cycle, from.ordinal + 1}, now_.frame().number() + kPatience, focusDetail(), goal);
  if (stop.reason != StopReason::Limit) return stop;
  throw Refusal(fmt::format("the {} CPU does not finish that step within ten minutes, so it was not taken",
                            cpuName(cpu)));
}

std::optional<Position> Debugger::instructionBefore(Position position) {
  std::optional<Position> found;
  const Visit look = [&](const std::shared_ptr<const Frame>& frame, Position first, Position end) {
    for (int i = frame->stepAt(focus_, end); i >= 0; --i) {
      const Position at = frame->position(focus_, i);
      if (at >= end || frame->step(focus_, i).action != M6809Action::Execute) continue;
      if (at >= first) found = at;
      return;
    }
  };
  if (searchBack({}, position, {focusDetail()}, look, [&] { return found.has_value(); }))
    throw Refusal("the step was interrupted");
  return found;
}

// Of the call at that depth. Where it was only guessed, it was made in an earlier frame.
Position Debugger::startOfCall(Position from, size_t depth) {
  for (Moment moment(history_, from);;) {
    const Calls calls = moment.stack(focus_).calls();
    if (calls.size() <= depth) return moment.cpu(focus_).since;
    if (const std::optional<Position> at = calls[depth].at) return *at;
    if (keepGoing && !keepGoing(moment.frame())) throw Refusal("the step was interrupted");
    moment = Moment(history_, {moment.frame().start() - 1});
  }
}

Stop Debugger::stepBackwards(StepKind kind, Stride stride) {
  const CpuId cpu = focus_;
  const Calls outer = now_.stack(cpu).calls();
  const std::optional<CodeLine> start = lineAt(cpu, now_.cpu(cpu).registers.pc);
  const bool inBody = stride == Stride::Line && showsMacroBody(cpu);
  // The expansion whose lines are stepped one by one.
  const int opened = start && inBody && kind == StepKind::Over ? start->expansion : CodeLine::kNoMacro;

  std::optional<Position> target;
  if (kind == StepKind::Out && !inBody) {
    target = startOfCall(now_.position(), outer.size() - 1);
    // An interrupt's entry is no instruction, so the last one before it stands for the call.
    if (outer.back().interrupt) target = instructionBefore(*target);
  } else if (kind == StepKind::Out && start && start->startsExpansion) {
    target = now_.cpu(cpu).since;
  } else {
    for (target = instructionBefore(now_.cpu(cpu).since); target; target = instructionBefore(*target)) {
      if (kind != StepKind::In) {
        const Calls calls = Moment(history_, *target).stack(cpu).calls();
        const size_t common = callsInCommon(calls, outer);
        if (calls.size() > common) target = startOfCall(*target, common);
        if (calls.size() > common && calls[common].interrupt) continue;
      }
      if (stride == Stride::Instruction) break;
      const std::shared_ptr<const Frame> frame =
          history_.frame(history_.frameAt(target->cycle), focusDetail());
      const int index = frame->stepAt(cpu, *target);
      const std::optional<CodeLine> line =
          symbols_.lineAt(cpu, frame->origin(cpu, index, frame->step(cpu, index).pc));
      if (line && (kind == StepKind::In || line->expansion == CodeLine::kNoMacro ||
                   line->expansion == opened || line->startsExpansion))
        break;
    }
  }

  const Position end = target.value_or(Position{});
  // What the step's first instruction hits is told, as its last's is going forwards.
  const std::optional<Stop> hit = hitBackTo(target ? end : Position{0, 1});
  if (hit && now_.position() != end) return *hit;
  Stop stop = hit ? *hit : arrive(end, {target ? StopReason::Arrived : StopReason::PowerOn});
  if (stop.reason == StopReason::Breakpoint) stop.reason = StopReason::Arrived;
  focus_ = cpu;
  const std::optional<CodeLine> line = lineAt(cpu, now_.cpu(cpu).registers.pc);
  enteredMacro_ = line && line->expansion == opened;
  return stop;
}

}  // namespace qixlab::debug
