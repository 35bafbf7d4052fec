// However the debugger moves, it must find the board as a run that was never stopped had it.
#include <random>

#include "core/diagnostics/diagnostics.h"
#include "tests/core/debug/support.h"
#include "tests/support/environment.h"

namespace qixlab::debug {
namespace {

// Whole frames, on a board of its own.
struct UndisturbedRun {
  UndisturbedRun(const RunSetup& setup, int frames)
      : board(setup.program.roms(), setup.timing), replay(setup.replay) {
    FrameLog log;
    log.detail = LogDetail::Bus;
    for (int frame = 0; frame < frames; ++frame) {
      starts.push_back(board.state());
      board.runFrame(replay.at(frame), &log);
      for (const CpuId cpu : kCpus) {
        for (const Step& step : log.of(cpu).steps) {
          if (step.action == M6809Action::Execute) instructions[cpuIndex(cpu)].push_back(step);
        }
      }
    }
    starts.push_back(board.state());
  }

  const BoardState& at(Cycles cycle) {
    const BoardState& start = *std::prev(std::ranges::upper_bound(starts, cycle, {}, &BoardState::now));
    board.restore(start);
    board.runUntil(cycle, replay.at(start.frame));
    return board.state();
  }

  Board board;
  Replay replay;
  std::vector<BoardState> starts;
  std::array<std::vector<Step>, 3> instructions;
};

// Where in that run's list of instructions the CPU in focus stands.
size_t placeIn(const std::vector<Step>& instructions, const Debugger& debugger) {
  const Frame& frame = debugger.now().frame();
  const Step& step = frame.step(debugger.focus(), frame.stepAt(debugger.focus(), debugger.now().position()));
  auto found = std::ranges::lower_bound(instructions, step.start, {}, &Step::start);
  while (found != instructions.end() && found->start == step.start && found->pc != step.pc) ++found;
  return found - instructions.begin();
}

void wander(const RunSetup& setup, uint32_t seed) {
  const int frames = fullRun() ? 150 : 12;
  UndisturbedRun reference(setup, frames + 2);
  Debugger debugger(setup);
  std::mt19937 random(seed);
  for (int round = 0; round < (fullRun() ? 200 : 9); ++round) {
    const Cycles frameStart = reference.starts[1 + random() % (frames - 1)].now;
    // Every third stop is at the edge of a frame, where most can go wrong.
    const Cycles cycle =
        round % 3 == 0 ? frameStart - random() % 12 : random() % reference.starts[frames].now;
    debugger.goTo({cycle});
    ASSERT_TRUE(debugger.now().board().state() == reference.at(cycle)) << "at cycle " << cycle;

    const CpuId cpu = kCpus[random() % kCpus.size()];
    const std::vector<Step>& instructions = reference.instructions[cpuIndex(cpu)];
    const size_t steps = 1 + random() % 8;
    debugger.setFocus(cpu);
    const int64_t now = cpu == CpuId::Sound ? soundCycles(cycle + 1) : cycle;
    const size_t left = instructions.end() - std::ranges::upper_bound(instructions, now, {}, &Step::start);
    if (left <= steps + 1) continue;  // it sleeps for the rest of the run

    std::vector<std::pair<Position, Registers>> trail;
    debugger.step(Direction::Forwards, StepKind::In, Stride::Instruction);
    for (size_t next = placeIn(instructions, debugger); trail.size() <= steps; ++next) {
      if (!trail.empty()) debugger.step(Direction::Forwards, StepKind::In, Stride::Instruction);
      const Position at = debugger.now().position();
      const Registers registers = debugger.now().cpu(cpu).registers;
      ASSERT_EQ(registers.pc, instructions.at(next).pc) << cpuName(cpu) << " at cycle " << at.cycle;
      ASSERT_EQ(registers.s, instructions.at(next).s) << cpuName(cpu) << " at cycle " << at.cycle;
      ASSERT_TRUE(debugger.now().board().state() == reference.at(at.cycle)) << "at cycle " << at.cycle;
      trail.emplace_back(at, registers);
    }
    for (trail.pop_back(); !trail.empty(); trail.pop_back()) {
      debugger.step(Direction::Backwards, StepKind::In, Stride::Instruction);
      ASSERT_EQ(debugger.now().position(), trail.back().first) << cpuName(cpu) << " from cycle " << cycle;
      ASSERT_EQ(debugger.now().cpu(cpu).registers, trail.back().second);
      ASSERT_TRUE(debugger.now().board().state() == reference.at(trail.back().first.cycle));
    }

    // The 6802's state between steps comes from its log, which must lead to where the board got.
    const Frame& frame = debugger.now().frame();
    const BoardState& end = reference.starts.at(frame.number() + 1);
    const SoundTrack::State& worked = frame.soundBefore(frame.stepCount(CpuId::Sound));
    ASSERT_EQ(worked.registers, end.sound.registers) << "in frame " << frame.number();
    ASSERT_EQ(worked.ram, end.sound.ram);
    debugger.goToFrame(frame.number() + 1);
    ASSERT_TRUE(debugger.now().board().state() == end) << "from cycle " << cycle;
  }
}

class TimeTravel : public testing::TestWithParam<Timing> {};

TEST_P(TimeTravel, AlwaysReachesTheStateOfAnUndisturbedRun) {
  std::vector<std::string> names = diagnosticNames();
  names.emplace_back("random-1");
  uint32_t seed = 0;
  for (const std::string& name : names) {
    SCOPED_TRACE(name);
    const Diagnostic diagnostic = buildDiagnostic(name);
    Replay replay = diagnostic.replay;
    if (replay.changes.empty()) replay.changes = {{0, 0}};  // or the runner would open the coin door
    wander({.program = {name, diagnostic.roms}, .timing = GetParam(), .replay = replay}, ++seed);
  }
}

INSTANTIATE_TEST_SUITE_P(EveryTiming, TimeTravel, testing::ValuesIn(kTimings));

constexpr std::string_view kCounting = R"( clr $8400
loop inc $8400
 bra loop
)";

TEST(History, OutlastsItsKeyframes) {
  const RunSetup setup = programOf(" inc $8400\n sync\n", " sync\n", " wai\n");
  Debugger debugger(setup);
  debugger.goToFrame(12'000);
  const Stop stop = debugger.goToLastWrite({CpuId::Data, 0x8400});
  EXPECT_EQ(stop.reason, StopReason::Arrived);
  EXPECT_EQ(debugger.now().position(), Position{});
  debugger.goToFrame(7'777);
  Runner plain(setup);
  plain.runTo(7'777);
  EXPECT_TRUE(debugger.now().board().state() == plain.board().state());
}

TEST(History, AChangeMakesANewFutureAndLeavesThePast) {
  Debugger debugger(programOf(kCounting));
  debugger.goToFrame(130);
  const int64_t unchanged = valueOf(debugger, "[$8400]");
  debugger.goToFrame(60);
  runTo(debugger, "loop");
  const Position changedAt = debugger.now().position();
  const int64_t before = valueOf(debugger, "[$8400]");
  debugger.assign(debugger.parse("[$8400]"), (before + 5) & 0xFF);
  debugger.assign(debugger.parse("x"), 0x1234);
  debugger.goToFrame(130);
  EXPECT_EQ(valueOf(debugger, "[$8400]"), (unchanged + 5) & 0xFF);

  debugger.goTo({changedAt.cycle - 3});
  EXPECT_EQ(valueOf(debugger, "x"), 0);
  EXPECT_EQ(valueOf(debugger, "[$8400]"), before);
  debugger.goToFrame(130);
  EXPECT_EQ(valueOf(debugger, "x"), 0x1234);

  // An earlier change drops the later ones.
  debugger.goToFrame(1);
  debugger.assign(debugger.parse("[$8401]"), 1);
  debugger.goToFrame(130);
  EXPECT_EQ(valueOf(debugger, "x"), 0);
  EXPECT_EQ(valueOf(debugger, "[$8400]"), unchanged);
  EXPECT_THAT(debugger.goToLastWrite({CpuId::Data, 0x8401}).notes,
              testing::Contains("You changed it yourself, here"));
  EXPECT_THROW(debugger.assign(debugger.parse("[$C000]"), 1), Refusal);
  EXPECT_THROW(debugger.assign(debugger.parse("a"), 256), Refusal);
}

TEST(History, TheSoundCpuCanBeChangedAndSteppedWhereStepsShareACycle) {
  Debugger debugger(programOf("", "", " lds #$7F\nloop cli\nheld inca\nfree staa 5\nlast bra loop\n"));
  runTo(debugger, "loop");
  const Position cli = debugger.now().position();
  debugger.step(Direction::Forwards, StepKind::In, Stride::Instruction);
  EXPECT_EQ(debugger.now().position(), (Position{cli.cycle, 1}));
  EXPECT_EQ(valueOf(debugger, "cc.i"), 0);
  EXPECT_EQ(valueOf(debugger, "a"), 0);
  EXPECT_THROW(debugger.assign(debugger.parse("a"), 9), Refusal);
  runTo(debugger, "free");
  debugger.assign(debugger.parse("a"), 9);
  EXPECT_EQ(valueOf(debugger, "a"), 9);
  runTo(debugger, "last");
  EXPECT_EQ(valueOf(debugger, "[5]"), 9);
  EXPECT_EQ(debugger.now().board().state().sound.ram[5], 9);
}

TEST(History, NewControlsReplaceTheFuture) {
  Debugger debugger(programOf(" lda #4\n sta $9401\nloop lda $9400\n bra loop\n"));
  debugger.goToFrame(100);
  EXPECT_EQ(valueOf(debugger, "a"), 0xFF);
  debugger.goToFrame(10);
  debugger.history().holdControls(11, control::kUp);
  debugger.goToFrame(100);
  EXPECT_EQ(valueOf(debugger, "a"), 0xFE);
  debugger.goToFrame(10);
  EXPECT_EQ(valueOf(debugger, "a"), 0xFF);
}

TEST(Moments, ShowAnotherCpuBeforeItsUnfinishedInstruction) {
  Debugger debugger(programOf(" ldd #$0304\nproduct mul\n"));
  runTo(debugger, "product");
  debugger.goTo({debugger.now().position().cycle + 5});
  debugger.setFocus(CpuId::Video);
  EXPECT_EQ(valueOf(debugger, "data.d"), 0x0304);
  EXPECT_EQ(describeActivity(debugger.now(), CpuId::Data), "5 cycles into this instruction");
}

TEST(Moments, ReadAPiaWithoutClearingItsFlag) {
  Debugger debugger(programOf(" lda #4\n sta $9003\n"));
  debugger.goToFrame(3);
  valueOf(debugger, "[$9002]");
  EXPECT_EQ(valueOf(debugger, "[$9003]"), 0x84);
}

}  // namespace
}  // namespace qixlab::debug
