// The adapter's life, and its moves.
#include "frontend/debug/dap/adapter.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "core/io/files.h"
#include "core/io/word_lines.h"
#include "frontend/debug/dap/serve.h"

namespace qixlab::debug {
namespace {

Json threads() {
  Json list = Json::array();
  for (const CpuId cpu : kCpus)
    list.push_back({{"id", threadOf(cpu)}, {"name", fmt::format("{} CPU", cpuName(cpu))}});
  return {{"threads", list}};
}

// For an option that may be given several times.
std::vector<std::string> textsOf(const Json& arguments, const std::string& name) {
  const Json given = arguments.value(name, Json::array());
  std::vector<std::string> texts;
  for (const Json& value : given) {
    if (!value.is_string()) throw Refusal(name + " must be a string or a list of them");
    texts.push_back(value.get<std::string>());
  }
  return texts;
}

SessionOptions launchOptions(const Json& arguments) {
  const auto text = [&](const std::string& name) { return argument<std::string>(arguments, name, ""); };
  SessionOptions options{{text("roms"), text("replay"), text("fill"), lowerCase(text("timing")),
                          text("nvram"), text("diagnostic"), text("source")},
                         {text("captures")},
                         argument<int32_t>(arguments, "capture", 0),
                         argument<int32_t>(arguments, "frame", 0),
                         argument<bool>(arguments, "blame", false)};
  options.forEditor = true;
  options.slot = text("slot");
  options.setup.images = textsOf(arguments, "image");
  options.setup.symbols = textsOf(arguments, "symbols");
  const SetupOptions& setup = options.setup;
  if (!options.slot.empty() && (!(setup.replay + setup.nvram + setup.timing + options.list.file).empty() ||
                                options.capture != 0 || options.frame != 0))
    throw Refusal("a slot has its own replay, nvram, timing and frame, and no captures");
  if (!setup.roms.empty() + !setup.source.empty() + !setup.images.empty() + !setup.diagnostic.empty() > 1)
    throw Refusal("give only one of source, roms, image and diagnostic");
  if (!options.list.file.empty() && !setup.replay.empty()) throw Refusal("give captures or replay, not both");
  if (options.capture < 0 || options.frame < 0 || options.frame > kMostFrames)
    throw Refusal("capture or frame is out of range");
  return options;
}

Stride strideOf(const Json& arguments) {
  return argument<std::string>(arguments, "granularity", "") == "instruction" ? Stride::Instruction
                                                                              : Stride::Line;
}

}  // namespace

void serveDebugAdapter() { Adapter().serve(); }

Adapter::Handler Adapter::handlerOf(const std::string& command) {
  using A = Adapter&;
  using J = const Json&;
  // clang-format off
  static const std::map<std::string, Handler> kHandlers{
      {"initialize", [](A a, J j) { return a.initialize(j); }},
      {"launch", [](A a, J j) { return a.launch(j); }},
      {"configurationDone", [](A a, J) { return a.start(); }},
      {"disconnect", [](A a, J) { a.finished_ = true; return a.finish(); }},
      {"terminate", [](A a, J) { return a.finish(); }},
      {"threads", [](A, J) { return threads(); }},
      {"pause", [](A a, J) { return a.pause(); }},
      {"continue", [](A a, J) { return a.resume(); }},
      {"next", [](A a, J j) { return a.step(j, StepKind::Over); }},
      {"stepIn", [](A a, J j) { return a.step(j, StepKind::In); }},
      {"stepOut", [](A a, J j) { return a.step(j, StepKind::Out); }},
      {"stepBack", [](A a, J j) { return a.stepBack(j); }},
      {"reverseContinue", [](A a, J) { a.trail_.clear(); return a.thenMove([&a] { return a.debugger().resumeBackwards(); }); }},
      {"setBreakpoints", [](A a, J j) { return a.setLineBreakpoints(j); }},
      {"setFunctionBreakpoints", [](A a, J j) { return a.setLabelBreakpoints(j); }},
      {"setInstructionBreakpoints", [](A a, J j) { return a.setAddressBreakpoints(j); }},
      {"dataBreakpointInfo", [](A a, J j) { return a.describeWatchable(j); }},
      {"setDataBreakpoints", [](A a, J j) { return a.setWatchpoints(j); }},
      {"setExceptionBreakpoints", [](A a, J j) { return a.setCatchpoints(j); }},
      {"stackTrace", [](A a, J j) { return a.stackTrace(j); }},
      {"scopes", [](A a, J j) { return a.scopes(j); }},
      {"variables", [](A a, J j) { return a.variables(j); }},
      {"evaluate", [](A a, J j) { return a.evaluate(j); }},
      {"setVariable", [](A a, J j) {
         const auto [target, cpu] = a.variableNamed(argument<int32_t>(j, "variablesReference"), argument<std::string>(j, "name"));
         return a.assign(target, argument<std::string>(j, "value"), cpu); }},
      {"setExpression", [](A a, J j) {
         return a.assign(argument<std::string>(j, "expression"), argument<std::string>(j, "value"), a.cpuOfArguments(j)); }},
      {"completions", [](A a, J j) {
         const std::string typed = argument<std::string>(j, "text").substr(0, std::max(argument<int32_t>(j, "column") - 1, 0));
         Json targets = Json::array();
         for (const std::string& word : a.launched().console.completions(typed)) targets.push_back({{"label", word}});
         return Json{{"targets", targets}}; }},
      {"source", [](A a, J j) {
         const std::string_view file = a.launched().sources.fileOf(j.contains("source") ? j["source"] : j);
         return Json{{"content", a.debugger().symbols().texts().find(file)->second}, {"mimeType", "text/x-qixlab-asm"}}; }},
      {"readMemory", [](A a, J j) { return a.readMemory(j); }},
      {"writeMemory", [](A a, J j) { return a.writeMemory(j); }},
      {"disassemble", [](A a, J j) { return a.disassemble(j); }}};
  // clang-format on
  const auto found = kHandlers.find(command);
  if (found == kHandlers.end()) throw Refusal(quotedWord(command) + " is not a request that qixlab takes");
  return found->second;
}

void Adapter::serve() {
  constexpr int kWindowWait = 20;  // milliseconds between looks at a window that stands still
  while (!finished_) {
    if (const std::optional<Request> request = client_.take()) {
      handle(*request);
    } else if (client_.gone()) {
      return;
    } else if (window_ && window_->closed()) {
      finish();
      std::exchange(afterAnswer_, nullptr)();
    } else if (running_) {
      runOn();
    } else {
      client_.listen(window_ ? kWindowWait : -1);
      if (window_ && window_->takePause()) {
        resume();
        client_.tell("continued",
                     {{"threadId", threadOf(debugger().focus())}, {"allThreadsContinued", true}});
      }
    }
  }
}

void Adapter::handle(const Request& request) {
  try {
    if (!request.error.empty()) throw Refusal(request.error);
    client_.respond(request, handlerOf(request.command)(*this, request.arguments));
  } catch (const std::exception& error) {
    afterAnswer_ = nullptr;
    client_.refuse(request, describeError(error));
  }
  if (afterAnswer_) std::exchange(afterAnswer_, nullptr)();
}

Adapter::Launched& Adapter::launched() {
  if (!launched_) throw Refusal("nothing has been launched");
  return *launched_;
}

Json Adapter::initialize(const Json& arguments) {
  firstLine_ = argument<bool>(arguments, "linesStartAt1", true) ? 1 : 0;
  takesInvalidated_ = argument<bool>(arguments, "supportsInvalidatedEvent", false);
  Json capabilities{{"exceptionBreakpointFilters", catchFilters()}};
  for (const char* feature :
       {"ConfigurationDoneRequest", "FunctionBreakpoints", "ConditionalBreakpoints",
        "HitConditionalBreakpoints", "LogPoints", "EvaluateForHovers", "StepBack", "SetVariable",
        "SetExpression", "CompletionsRequest", "DataBreakpoints", "DataBreakpointBytes", "ReadMemoryRequest",
        "WriteMemoryRequest", "DisassembleRequest", "SteppingGranularity", "InstructionBreakpoints",
        "ExceptionFilterOptions", "TerminateRequest"})
    capabilities[std::string("supports") + feature] = true;
  return capabilities;
}

Json Adapter::launch(const Json& arguments) {
  if (launched_) throw Refusal("a program has been launched already");
  const SessionOptions options = launchOptions(arguments);
  const bool wantsWindow = argument<bool>(arguments, "window", false);
  stopsOnEntry_ = argument<bool>(arguments, "stopOnEntry", false);
  onlyRuns_ = argument<bool>(arguments, "noDebug", false);
  if (const std::string folder = argument<std::string>(arguments, "cwd", ""); !folder.empty())
    std::filesystem::current_path(folder);
  launched_ = std::make_unique<Launched>(options);
  debugger().keepGoing = [this](const Frame& frame) { return keepGoing(frame); };
  debugger().onLog = [this](const std::string& text) { client_.say(text); };
  for (const auto& [id, standing] : std::map(debugger().breakpoints().all())) {
    if (onlyRuns_ && std::get<Catch>(standing.trigger).kind != EventKind::End)
      debugger().breakpoints().remove(id);
  }
  try {
    if (wantsWindow) window_ = std::make_unique<GameWindow>(debugger(), launched_->session.setup());
  } catch (const std::runtime_error& error) {
    client_.say(fmt::format("Going on without the game's window: {}", error.what()));
  }
  afterAnswer_ = [this] { client_.tell("initialized"); };
  return {};
}

Json Adapter::start() {
  Session& session = launched().session;
  if (std::exchange(started_, true)) return {};
  if (session.opensAtPowerOn() && (onlyRuns_ || !stopsOnEntry_)) {
    running_ = fromHere_ = true;
    return {};
  }
  afterAnswer_ = [this, &session] {
    const Stop stop = session.open();
    if (onlyRuns_) {
      running_ = true;
      return;
    }
    announce(stop, stop.reason == StopReason::Arrived ? "entry" : "");
  };
  return {};
}

Json Adapter::finish() {
  running_ = false;
  window_.reset();
  afterAnswer_ = [this] { client_.tell("terminated"); };
  return {};
}

Json Adapter::pause() {
  launched();
  if (running_) afterAnswer_ = [this] { announce({StopReason::Interrupted}); };
  return {};
}

Json Adapter::resume() {
  launched();
  trail_.clear();
  running_ = true;
  if (window_) window_->resume();
  return {{"allThreadsContinued", true}};
}

// A request interrupts the run, unseen, and the run goes on once it has been answered.
void Adapter::runOn() {
  const Stop stop = debugger().resume(kMostFrames, std::exchange(fromHere_, false));
  if (onlyRuns_ && stop.reason != StopReason::Interrupted) {
    finish();
    return std::exchange(afterAnswer_, nullptr)();
  }
  if (stop.reason != StopReason::Interrupted || (window_ && window_->takePause())) announce(stop);
}

bool Adapter::keepGoing(const Frame& frame) {
  constexpr int kFramesBetweenLooks = 16;
  const bool playing = running_ && window_;
  if (playing && !window_->play(frame)) return false;
  if (playing || ++framesPassed_ % kFramesBetweenLooks == 0) client_.listen(0);
  if (running_) return client_.waiting().empty() && !client_.gone();
  return std::ranges::none_of(client_.waiting(), [](const Request& request) {
    return request.command == "pause" || request.command == "disconnect" || request.command == "terminate";
  });
}

Json Adapter::thenMove(std::function<Stop()> move) {
  launched();
  running_ = false;
  afterAnswer_ = [this, move = std::move(move)] {
    Stop stop;
    try {
      stop = move();
    } catch (const Refusal& refusal) {
      stop.notes = {refusal.what()};
    }
    announce(stop);
  };
  return {};
}

Json Adapter::step(const Json& arguments, StepKind kind) {
  const CpuId cpu = cpuOfThread(argument<int32_t>(arguments, "threadId"));
  return thenMove([this, cpu, kind, stride = strideOf(arguments)] {
    debugger().setFocus(cpu);
    const Footprint here{debugger().now().position(), cpu, stride, debugger().showsMacroBody(cpu)};
    Stop stop = debugger().step(Direction::Forwards, kind, stride);
    trail_.push_back(here);
    if (stop.reason != StopReason::Arrived) trail_.clear();
    return stop;
  });
}

// The protocol has one way back for three ways forwards. So it undoes the steps just taken, whatever their
// kind, and after those goes back over a line, or by one instruction.
Json Adapter::stepBack(const Json& arguments) {
  const CpuId cpu = cpuOfThread(argument<int32_t>(arguments, "threadId"));
  return thenMove([this, cpu, stride = strideOf(arguments)] {
    debugger().setFocus(cpu);
    if (!trail_.empty() && trail_.back().cpu == cpu && trail_.back().stride == stride) {
      const Footprint last = trail_.back();
      trail_.pop_back();
      return debugger().goTo(last.at, last.inMacroBody);
    }
    trail_.clear();
    return debugger().step(Direction::Backwards, stride == Stride::Line ? StepKind::Over : StepKind::In,
                           stride);
  });
}

void Adapter::announce(const Stop& stop, std::string reason) {
  constexpr std::array kReasons{"step",  "breakpoint", "data breakpoint", "exception", "pause",
                                "entry", "pause"};
  if (reason.empty()) reason = kReasons.at(static_cast<size_t>(stop.reason));
  running_ = false;
  debugger().countCyclesFrom(std::exchange(lastStop_, debugger().now().position()));
  Json body{{"reason", reason}, {"threadId", threadOf(debugger().focus())}, {"allThreadsStopped", true}};
  if (!stop.breakpoints.empty()) body["hitBreakpointIds"] = stop.breakpoints;
  const std::vector<std::string> reasons = launched().console.reasons(stop);
  if (!reasons.empty() && reason != "breakpoint" && stop.reason != StopReason::Interrupted)
    body["text"] = reasons.front();
  for (const std::string& line : reasons) client_.say(line + ".");
  if (window_) window_->standStill();
  client_.tell("stopped", body);
}

void Adapter::announceChange() {
  trail_.clear();
  if (window_) window_->standStill();
  if (takesInvalidated_)
    afterAnswer_ = [this] { client_.tell("invalidated", {{"areas", {"stacks", "variables"}}}); };
}

}  // namespace qixlab::debug
