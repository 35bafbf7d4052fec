// `qixlab dap`: the debugger for any editor that speaks the Debug Adapter Protocol.
#pragma once

#include "frontend/debug/console/console.h"
#include "frontend/debug/dap/client.h"
#include "frontend/debug/dap/references.h"
#include "frontend/debug/game_window.h"

namespace qixlab::debug {

class Adapter {
 public:
  // Until the client disconnects or goes.
  void serve();

 private:
  // What exists once a program has been launched.
  struct Launched {
    explicit Launched(const SessionOptions& options)
        : session(options), console(session), sources(session.debugger().symbols()) {}
    Session session;
    Console console;
    SourceNames sources;
  };

  // Where a step forwards began.
  struct Footprint {
    Position at;
    CpuId cpu;
    Stride stride;
    bool inMacroBody;
  };

  using Handler = Json (*)(Adapter&, const Json&);
  static Handler handlerOf(const std::string& command);
  Launched& launched();
  Debugger& debugger() { return launched().session.debugger(); }

  // adapter.cpp
  void handle(const Request& request);
  Json initialize(const Json& arguments);
  Json launch(const Json& arguments);
  Json start();
  Json finish();
  Json pause();
  Json resume();
  Json step(const Json& arguments, StepKind kind);
  Json stepBack(const Json& arguments);
  // Makes the move once the request has been answered.
  Json thenMove(std::function<Stop()> move);
  void runOn();
  bool keepGoing(const Frame& frame);
  void announce(const Stop& stop, std::string reason = "");
  void announceChange();

  // adapter_breakpoints.cpp
  Json setLineBreakpoints(const Json& arguments);
  Json setLabelBreakpoints(const Json& arguments);
  Json setAddressBreakpoints(const Json& arguments);
  Json describeWatchable(const Json& arguments);
  Json setWatchpoints(const Json& arguments);
  Json setCatchpoints(const Json& arguments);
  static Json catchFilters();
  // Those of the group that are wanted again keep their numbers and their counts.
  Json replaceGroup(const std::string& group, const Json& requests,
                    const std::function<Breakpoint(const Json& request, Json& answer)>& make);

  // adapter_views.cpp
  Json stackTrace(const Json& arguments);
  Json scopes(const Json& arguments);
  Json variables(const Json& arguments);
  Json evaluate(const Json& arguments);
  Json describeResult(const Expression& expression, const std::string& field);
  // The expression that a row of the variables view stands for.
  std::pair<std::string, CpuId> variableNamed(int32_t reference, const std::string& name);
  Json assign(const std::string& target, const std::string& value, CpuId cpu);
  CpuId cpuOfArguments(const Json& arguments);

  // adapter_memory.cpp
  Json readMemory(const Json& arguments);
  Json writeMemory(const Json& arguments);
  Json disassemble(const Json& arguments);

  Client client_;
  std::unique_ptr<Launched> launched_;
  std::unique_ptr<GameWindow> window_;
  std::function<void()> afterAnswer_;
  std::map<std::string, std::map<int, Json>> groups_;  // the requests that made each group's breakpoints
  std::vector<Footprint> trail_;
  Position lastStop_;
  int firstLine_ = 1;
  int64_t framesPassed_ = 0;
  bool stopsOnEntry_ = false;
  bool onlyRuns_ = false;  // launched with noDebug
  bool takesInvalidated_ = false;
  bool started_ = false;
  bool running_ = false;
  bool fromHere_ = false;
  bool finished_ = false;
};

}  // namespace qixlab::debug
