// A position in a run, and every way of moving it. A move reads the frames' logs to find where it should end,
// and only then runs a board to that cycle. So going backwards is the same as going forwards.
#pragma once

#include "core/debug/breakpoints.h"

namespace qixlab::debug {

enum class StopReason : uint8_t { Arrived, Breakpoint, Watchpoint, Event, Interrupted, PowerOn, Limit };

struct Stop {
  StopReason reason = StopReason::Arrived;
  std::vector<int> breakpoints{};
  std::vector<std::string> notes{};
};

enum class StepKind : uint8_t { In, Over, Out };
enum class Stride : uint8_t { Instruction, Line };

// A row of a backtrace.
struct StackEntry {
  uint16_t pc = 0;
  std::optional<Place> place{};
  bool isMacroBody = false;  // the next entry is the line that used the macro
  bool interrupted = false;
  bool guessed = false;
};

// A jump, a call, a return, a branch taken or an interrupt.
struct Branch {
  uint16_t from = 0;
  uint16_t to = 0;
  bool interrupt = false;
  Position at{};      // the last time
  int64_t times = 1;  // with no other between
};

class Debugger {
 public:
  static constexpr int64_t kPatience = 33'504;  // ten minutes of frames, after which a step gives up

  // Starts at power-on.
  explicit Debugger(const RunSetup& setup, const History::MakeFinder& makeFinder = nullptr);

  const Moment& now() const { return now_; }
  const Symbols& symbols() const { return symbols_; }
  Breakpoints& breakpoints() { return breakpoints_; }
  History& history() { return history_; }
  Cycles cyclesSinceLastStop() const { return now_.position().cycle - lastStop_.cycle; }
  Position lastStop() const { return lastStop_; }
  // For a caller that has made several moves as one.
  void countCyclesFrom(Position stop) { lastStop_ = stop; }

  // The CPU that steps, and whose names expressions use. A hit moves it.
  CpuId focus() const { return focus_; }
  void setFocus(CpuId cpu);
  Expression parse(std::string_view text) const { return parse(text, focus_); }
  Expression parse(std::string_view text, CpuId cpu) const;

  // Innermost first.
  std::vector<StackEntry> backtrace(CpuId cpu) const;
  // Where the innermost entry is. At a macro's first instruction, that is its use unless the user went in.
  std::optional<Place> place(CpuId cpu) const;
  bool showsMacroBody(CpuId cpu) const;

  // Oldest first. Throws Refusal if interrupted.
  std::deque<Branch> lastBranches(CpuId cpu, size_t count);

  // Is given what logpoints print.
  std::function<void(const std::string&)> onLog;
  // Called between frames of a long move, which stops if it returns false.
  std::function<bool(const Frame&)> keepGoing;

  // Moves. They throw Refusal, without moving, if there is nowhere to go.
  // With `fromHere`, a breakpoint at the present position counts.
  Stop resume(int64_t lastFrame = kMostFrames, bool fromHere = false);
  Stop resumeBackwards();
  Stop step(Direction direction, StepKind kind, Stride stride);
  // These pass breakpoints by.
  Stop goTo(Position position, bool inMacroBody = false);
  Stop goToFrame(int64_t frame);
  Stop goToLastWrite(const Bytes& bytes);
  Stop goToLastChange(const RegisterWatch& watch);
  // From the end of a wrong fill, back to the instruction that wrote its first wrong pixel, if any did.
  Stop blame();
  bool atWrongFill() const { return wrongFillHere() != nullptr; }

  // These start a new history. A CPU that is inside an instruction first goes back to its start.
  void setRegister(CpuId cpu, Register which, int64_t value);
  void setBytes(const Bytes& first, std::span<const uint8_t> values);
  // `target` is a register, a flag or memory.
  void assign(const Expression& target, int64_t value);

 private:
  struct Write {
    CpuId cpu;
    Position step;
    Cycles stamp;
  };
  // Gives the position in that frame where a move ends, if it does.
  using Goal = std::function<std::optional<Position>(const Frame&)>;
  // Is given the frames of a stretch in order, with the positions that the stretch covers.
  using Visit = std::function<void(const std::shared_ptr<const Frame>&, Position first, Position end)>;

  // As things stand now, so code in RAM has its template's line.
  std::optional<CodeLine> lineAt(CpuId cpu, uint16_t pc) const;

  Stop arrive(Position at, Stop stop, bool inMacroBody = false);
  Stop arriveAt(const std::vector<Hit>& hits);
  Stop runForwards(Position first, int64_t lastFrame, LogDetail detail, const Goal& goal);
  std::optional<Stop> hitBackTo(Position first);
  // Takes stretches from the latest back, until `found()` after one. Gives how far it came if interrupted.
  std::optional<Position> searchBack(Position first, Position end, const Needs& needs, const Visit& visit,
                                     const std::function<bool()>& found);
  std::optional<Write> lastWrite(const Bytes& bytes, Position first);
  const Event* wrongFillHere() const;

  Stop stepForwards(StepKind kind, Stride stride);
  Stop stepBackwards(StepKind kind, Stride stride);
  std::optional<Position> instructionBefore(Position position);
  Position startOfCall(Position from, size_t depth);
  LogDetail focusDetail() const { return focus_ == CpuId::Sound ? LogDetail::Bus : LogDetail::Steps; }

  Position positionForEdit(CpuId cpu);

  History history_;
  Symbols symbols_;
  Breakpoints breakpoints_;
  Moment now_;
  Position lastStop_;
  CpuId focus_ = CpuId::Data;
  bool enteredMacro_ = false;
};

}  // namespace qixlab::debug
