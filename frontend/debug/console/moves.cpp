// The console's commands that move through the run, or change it.
#include <fmt/format.h>

#include "core/debug/locations.h"
#include "frontend/debug/console/console.h"

namespace qixlab::debug {

std::vector<std::string> Console::reasons(const Stop& stop) const {
  std::vector<std::string> lines = stop.notes;
  if (stop.reason == StopReason::Interrupted) lines.emplace_back("Interrupted");
  if (stop.reason == StopReason::PowerOn) lines.emplace_back("Back at power-on");
  if (stop.reason == StopReason::Limit) {
    lines.emplace_back(debugger_.now().frame().number() == session_.endOfReplay()
                           ? "The replay has ended"
                           : "Ten minutes have passed without a stop");
  }
  if (stop.reason == StopReason::Event && !stop.breakpoints.empty() && debugger_.atWrongFill())
    lines.emplace_back("`blame` goes back to the instruction that wrote the wrong pixel");
  return lines;
}

std::string Console::describe(const Stop& stop) const {
  std::string text;
  for (const std::string& line : reasons(stop)) text += line + ".\n";
  return text + where(debugger_.focus()) + displayed();
}

Reply Console::stopped(Stop stop) const {
  std::string text = describe(stop);
  return {std::move(text), std::move(stop)};
}

Reply Console::resume(Direction direction) {
  Reply reply = stopped(direction == Direction::Forwards ? debugger_.resume(session_.lastFrameOfContinue())
                                                         : debugger_.resumeBackwards());
  reply.repeatable = true;
  return reply;
}

std::string Console::rebuild() {
  if (session_.isForEditor())
    throw Refusal("to read the files again, restart the session; the editor keeps its breakpoints");
  session_.reload();
  std::string text = "Read the files again.\n";
  for (const auto& [id, breakpoint] : debugger_.breakpoints().all()) {
    if (!breakpoint.lost.empty())
      text +=
          fmt::format("Breakpoint {}, {}, is not in this build: {}.\n", id, breakpoint.name, breakpoint.lost);
  }
  return text;
}

Reply Console::reload() {
  const std::string said = rebuild();
  Reply reply = stopped(session_.open());
  reply.text.insert(0, said);
  return reply;
}

Reply Console::who(Text operands) {
  const std::optional<RegisterWatch> watch = registerNamed(debugger_, operands, debugger_.focus());
  return stopped(watch ? debugger_.goToLastChange(*watch)
                       : debugger_.goToLastWrite(bytesNamed(debugger_, operands, debugger_.focus())));
}

Reply Console::restart() {
  const std::string said = session_.filesHaveChanged() ? rebuild() : "";
  debugger_.goTo({});
  for (const auto& [id, breakpoint] : debugger_.breakpoints().all()) {
    // What `ignore` has left to pass stays as it is.
    Breakpoint& changed = debugger_.breakpoints()[id];
    if (changed.rule.last == INT64_MAX)
      changed.rule.first = std::max<int64_t>(changed.rule.first - changed.hits, 1);
    changed.hits = 0;
  }
  Reply reply = stopped(debugger_.resume(session_.lastFrameOfContinue(), true));
  reply.text.insert(0, said);
  return reply;
}

Reply Console::step(Direction direction, StepKind kind, Stride stride, Text count) {
  constexpr int64_t kMostSteps = 1'000'000;
  const Position start = debugger_.now().position();
  Stop stop;
  for (int64_t left = count.empty() ? 1 : number(count, 1, kMostSteps, "a count"); left > 0; --left) {
    stop = debugger_.step(direction, kind, stride);
    if (stop.reason != StopReason::Arrived || !stop.breakpoints.empty()) break;
    if (left > 1 && debugger_.keepGoing && !debugger_.keepGoing(debugger_.now().frame())) break;
  }
  debugger_.countCyclesFrom(start);
  Reply reply = stopped(std::move(stop));
  reply.repeatable = true;
  return reply;
}

Reply Console::until(Text location) {
  Breakpoints& breakpoints = debugger_.breakpoints();
  const int id =
      breakpoints.add(breakpointAt(debugger_, location), debugger_.focus(), Session::kFirstStandingId);
  Stop stop = debugger_.resume(session_.lastFrameOfContinue());
  breakpoints.remove(id);
  return stopped(stop.breakpoints == std::vector{id} ? Stop{} : stop);
}

Reply Console::goTo(Text operands) {
  const std::string unit = takeWord(operands);
  if (unit == "frame") return stopped(debugger_.goToFrame(number(operands, 0, kMostFrames, "a frame")));
  if (unit == "cycle")
    return stopped(debugger_.goTo({number(operands, 0, kMostFrames * kFrameCycles, "a cycle")}));
  throw Refusal("write goto frame N or goto cycle N");
}

Reply Console::set(Text assignment) {
  if (Text rest = assignment; takeWord(rest) == "var" && !rest.starts_with('=')) assignment = rest;
  const size_t equals = findOutsideBrackets(assignment, "=");
  if (equals == Text::npos) throw Refusal("write set TARGET = VALUE");
  const Position before = debugger_.now().position();
  const Text name = trimmed(assignment.substr(0, equals));
  const Expression target = debugger_.parse(name);
  debugger_.assign(target, debugger_.parse(assignment.substr(equals + 1)).at(debugger_.now()));
  std::string text =
      fmt::format("{} = {}\n", name, describeValue(target, debugger_.now(), debugger_.symbols()));
  if (const Cycles back = before.cycle - debugger_.now().position().cycle; back != 0)
    text += fmt::format("Went back {} cycles, to the start of the {} CPU's instruction.\n", back,
                        cpuName(target.cpu));
  return {text, Stop{}};
}

}  // namespace qixlab::debug
