// A debugger on what the user named: a program, a replay, a fill or a list of captures.
#pragma once

#include "core/debug/debugger.h"
#include "frontend/debug/helix_events.h"
#include "frontend/setup/debug_command.h"

namespace qixlab::debug {

struct SessionOptions {
  SetupOptions setup;
  CaptureSource list;
  int64_t capture = 0;  // of the list, from 1; 0 if none was named
  int64_t frame = 0;
  bool blame = false;
  std::optional<Cycles> cycle{};
  std::optional<CpuId> cpu{};
  std::string slot{};  // a file
  bool forEditor = false;
};

class Session {
 public:
  static constexpr int64_t kFramesAfterReplay = 300;  // as `profile` plays
  // The catchpoints that every session starts with are numbered from here.
  static constexpr int kFirstStandingId = 1001;

  explicit Session(const SessionOptions& options);

  // Goes where the options said.
  Stop open();
  bool opensAtPowerOn() const {
    return options_.capture == 0 && options_.frame == 0 && !options_.blame && !options_.cycle && !slot_;
  }
  bool isForEditor() const { return options_.forEditor; }

  // Whether a file that the program or its controls were read from now holds something else.
  bool filesHaveChanged() const;
  // Reads them all again, and stands at power-on with the same breakpoints. References to the debugger stay
  // good. If that fails, it throws and nothing has changed.
  void reload();
  Stop goToOpening();

  Debugger& debugger() { return *debugger_; }
  const Setup& setup() const { return setup_; }
  // Where an unattended `continue` gives up: the replay's end, or ten minutes on.
  int64_t lastFrameOfContinue() const;
  std::optional<int64_t> endOfReplay() const;

 private:
  // Gives the plan of a capture list, if it runs one.
  std::shared_ptr<const BenchPlan> load();
  History::MakeFinder eventsToFind(const std::shared_ptr<const BenchPlan>& bench);

  SessionOptions options_;
  Setup setup_;
  std::shared_ptr<const BoardState> slot_;
  std::vector<size_t> fileHashes_;  // of the inputs
  std::optional<Debugger> debugger_;
  int64_t capturesToOpening_ = 0;
};

}  // namespace qixlab::debug
