// Watched registers, ranges, mirrors, logpoints, the last branches, and breakpoints after an edit.
#include "core/debug/carry_over.h"
#include "core/diagnostics/diagnostics.h"
#include "tests/core/debug/support.h"

namespace qixlab::debug {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

int watchNamed(Debugger& debugger, std::string_view what, bool reads = false,
               const std::string& condition = "") {
  Breakpoint watchpoint = watchpointOn(debugger, what, reads, !reads);
  watchpoint.condition = condition;
  return debugger.breakpoints().add(watchpoint, debugger.focus());
}

std::vector<int> linesOfStops(Debugger& debugger) {
  std::vector<int> lines;
  while (debugger.resume(1).reason != StopReason::Limit && lines.size() < 20)
    lines.push_back(lineHere(debugger));
  return lines;
}

RegisterWatch registerCalled(const Debugger& debugger, std::string_view name) {
  return registerNamed(debugger, name, debugger.focus()).value_or(RegisterWatch{CpuId::Data, Register::Pc});
}

// A board stopped at each step is the reference.
TEST(RegisterWatches, SeeExactlyTheChangesThatSteppingShows) {
  for (const Timing timing : kTimings) {
    const Diagnostic random = buildDiagnostic("random-7");
    Debugger debugger({Program("random", random.roms), timing, {}, random.replay});
    History& history = debugger.history();
    const auto frame = history.frame(3, LogDetail::Bus);
    for (const CpuId cpu : kCpus) {
      std::vector<Registers> before;
      const int first = frame->firstStep(cpu);
      for (int i = first; i < frame->stepCount(cpu); ++i)
        before.push_back(Moment(history, frame, frame->position(cpu, i)).cpu(cpu).registers);
      size_t seen = 0;
      for (const Register which : registersOf(cpu).subspan(1)) {
        std::vector<std::tuple<Cycles, int, int>> expected;
        std::vector<std::tuple<Cycles, int, int>> found;
        for (size_t i = 0; i + 1 < before.size(); ++i) {
          const int old = registerValue(before[i], which);
          const int value = registerValue(before[i + 1], which);
          if (old != value)
            expected.emplace_back(frame->position(cpu, first + static_cast<int>(i)).cycle, old, value);
        }
        for (const RegisterChange& change : registerChanges(history, *frame, {cpu, which}))
          found.emplace_back(change.before.cycle, change.old, change.value);
        EXPECT_EQ(found, expected) << cpuName(cpu) << " " << registerName(which);
        seen += found.size();
      }
      EXPECT_GT(seen, 100) << cpuName(cpu);
    }
  }
}

constexpr std::string_view kChangesOfB = " ldb #1\n ldb #1\n lda #9\n ldd #2\n nop\n exg a,b\nend nop\n";

TEST(RegisterWatches, StopAfterAChangeAndGoingBackBeforeIt) {
  Debugger debugger(programOf(kChangesOfB));
  const int id = watchNamed(debugger, "b");
  EXPECT_THAT(linesOfStops(debugger), ElementsAre(2, 5, 7));
  EXPECT_THAT(debugger.resumeBackwards().notes.at(0), HasSubstr("writes $00 (0) over $02 (2)"));
  EXPECT_EQ(lineHere(debugger), 6);
  debugger.breakpoints().setCondition(id, "old == 0 && value == 1", CpuId::Data);
  debugger.resumeBackwards();
  EXPECT_EQ(lineHere(debugger), 1);
  EXPECT_THROW(watchNamed(debugger, "pc"), Refusal);
  EXPECT_THROW(watchNamed(debugger, "b", true), Refusal);
}

TEST(RegisterWatches, WhoFindsAChangeLongAgoOrTheUsersOwn) {
  Debugger debugger(programOf(kChangesOfB, "", " nop\n ldx #5\n"));
  for (const auto& [name, line] : {std::pair("b", 6), {"cc.z", 0}, {"sound.x", 2}, {"data.dp", 0}}) {
    debugger.goToFrame(70);
    if (line == 0) {
      EXPECT_THROW(debugger.goToLastChange(registerCalled(debugger, name)), Refusal) << name;
      continue;
    }
    debugger.goToLastChange(registerCalled(debugger, name));
    EXPECT_EQ(lineHere(debugger), line) << name;
  }
  debugger.setFocus(CpuId::Data);
  debugger.goTo({});
  runTo(debugger, "data.asm:5");
  debugger.setRegister(CpuId::Data, Register::X, 7);
  debugger.setRegister(CpuId::Data, Register::A, 2);
  debugger.goToFrame(2);
  EXPECT_THAT(debugger.goToLastChange(registerCalled(debugger, "x")).notes.at(0), HasSubstr("yourself"));
  debugger.goToFrame(2);  // EXG then swapped two equal values
  debugger.goToLastChange(registerCalled(debugger, "b"));
  EXPECT_EQ(lineHere(debugger), 4);
}

TEST(Ranges, StopOnEachInstructionFromOneEndToTheOther) {
  for (const char* range : {"data.asm:2..4", "data.asm:2..data.asm:4", "$C002..$C007", "reset+1 .. end-4"}) {
    Debugger debugger(programOf(kChangesOfB));
    breakAt(debugger, range);
    EXPECT_THAT(linesOfStops(debugger), ElementsAre(2, 3, 4)) << range;
  }
  const Debugger debugger(programOf(kChangesOfB));
  EXPECT_THROW(breakpointAt(debugger, "end..data.reset"), Refusal);
  EXPECT_EQ(bytesNamed(debugger, "$8400..word($8410)", CpuId::Data), (Bytes{CpuId::Data, 0x8400, 0x12}));
  EXPECT_FALSE(splitRange("../a/../b.asm:3"));
}

TEST(Watchpoints, SeeADevicesMirrorsAndNotItsOtherRegisters) {
  const RunSetup setup =
      programOf(" sta $9401\n sta $97FD\n sta $97FE\n sta $9801\n lda $9405\n lda $9404\n nop\n", "",
                " staa $7FF2\n staa $7FF3\n nop\n");
  const std::tuple<const char*, bool, std::vector<int>> cases[] = {
      {"$9401", false, {2, 3}}, {"$9609", false, {2, 3}},   {"$9401", true, {6}},
      {"$97FF,3", false, {5}},  {"$93FF,3", false, {2, 3}}, {"sound($4002)", false, {2}}};
  for (const auto& [what, reads, lines] : cases) {
    Debugger debugger(setup);
    watchNamed(debugger, what, reads);
    EXPECT_EQ(linesOfStops(debugger), lines) << what;
  }
}

TEST(Watchpoints, AreToldOfByAStepBackOverTheirInstruction) {
  for (const Stride stride : {Stride::Instruction, Stride::Line}) {
    for (const StepKind kind : {StepKind::In, StepKind::Over}) {
      Debugger debugger(programOf(" nop\n inc $8400\nend nop\n"));
      runTo(debugger, "end");
      const int id = watchNamed(debugger, "$8400");
      const Stop stop = debugger.step(Direction::Backwards, kind, stride);
      EXPECT_EQ(stop.breakpoints, std::vector{id});
      EXPECT_EQ(lineHere(debugger), 2);
      EXPECT_EQ(debugger.step(Direction::Backwards, kind, stride).reason, StopReason::Arrived);
    }
  }
}

TEST(Logpoints, PrintGoingForwardsAndNeverStop) {
  Debugger debugger(programOf(" ldb #3\nloop stb $8400\n decb\n bne loop\nend nop\n"));
  std::vector<std::string> said;
  debugger.onLog = [&](const std::string& text) { said.push_back(text); };
  Breakpoint code = breakpointAt(debugger, "loop");
  code.message = "{{b}} {b} {/t b} {/d 6/(b-1)}";
  code.condition = "b != 2";
  debugger.breakpoints().add(code, CpuId::Data);
  Breakpoint store = watchpointOn(debugger, "$8400", false, true);
  store.message = "{/d old}>{/d value}";
  debugger.breakpoints().add(store, CpuId::Data);
  runTo(debugger, "end");
  EXPECT_EQ(debugger.resumeBackwards().reason, StopReason::PowerOn);
  EXPECT_THAT(said, ElementsAre("{b} $03 (3) %00000011 3", "0>3", "3>2",
                                "{b} $01 (1) %00000001 <division by zero>", "2>1"));
  for (const char* bad : {"{b", "{}", "{what}", "{/q b}", "{value}"}) {
    code.message = bad;
    EXPECT_THROW(debugger.breakpoints().add(code, CpuId::Data), Refusal) << bad;
  }
}

TEST(LastBranches, ShowTheWayIntoALoopHoweverLongItHasRun) {
  Debugger debugger(
      programOf(" lds #$8700\n ldb #4\nloop decb\nback bne loop\ncall bsr sub\nleave bra halt\nsub rts\n"));
  debugger.goToFrame(130);
  const Labels& labels = debugger.symbols().labels(CpuId::Data);
  const std::deque<Branch> branches = debugger.lastBranches(CpuId::Data, 9);
  std::vector<std::string> shown;
  shown.reserve(branches.size());
  for (const Branch& branch : branches) shown.push_back(labels.at(branch.from) + ">" + labels.at(branch.to));
  ASSERT_THAT(shown, ElementsAre("back>loop", "call>sub", "sub>leave", "leave>halt", "halt>halt"));
  EXPECT_EQ(branches[0].times, 3);
  EXPECT_EQ(branches[4].times, (debugger.now().position().cycle - branches[3].at.cycle) / 3 - 1);
  EXPECT_EQ(debugger.lastBranches(CpuId::Data, 1).at(0).times, branches[4].times);
}

TEST(Listings, NameOnlyTheDevicesThatThisCpuUses) {
  const std::string both = "INPUT equ $9400\nPIXEL equ $9400\nLATCH equ $9402\n";
  const Debugger debugger(programOf(both + "here lda INPUT+2 ; not LATCH\n", both + "here sta PIXEL\n"));
  const auto textOn = [&](CpuId cpu) {
    return instructionAt(debugger.now(), debugger.symbols(), cpu,
                         debugger.parse("here", cpu).at(debugger.now()))
        .text;
  };
  EXPECT_EQ(textOn(CpuId::Video), "sta PIXEL");
  EXPECT_EQ(textOn(CpuId::Data), "lda $9402");
}

TEST(Edits, ALineIsFollowedToWhereItWent) {
  const std::string before = "one lda #1\n rts\n\ntwo lda #2\n nop\n rts\n";
  EXPECT_EQ(lineAfterEdit(before, before, 6), 6);
  EXPECT_EQ(lineAfterEdit(before, "new clra\n rts\n\n" + before, 2), 5);
  EXPECT_EQ(lineAfterEdit(before, "two lda #2\r\n\tnop\r\n rts\r\n\r\none lda #1\r\n rts\r\n", 6), 3);
  EXPECT_EQ(lineAfterEdit(before, ";\none lda #1\n rts\n\ntwo lda #2\n clrb\n rts\n", 5), 6);
  EXPECT_EQ(lineAfterEdit(before, "", 5), 5);
}

TEST(Edits, BreakpointsFollowTheirLabelsAndLines) {
  const auto build = [](const std::string& variable, const std::string& code) {
    return programOf(" org $8400\n" + variable + "count rmb 1\n org $C000\n" + code +
                     "first lda #1\n ldb #2\n inc count\n ldx #3\n ldy #4\n");
  };
  Debugger old(build("", "gone nop\n"));
  runTo(old, "data.asm:9");
  breakAt(old, "");
  breakAt(old, "first");
  breakAt(old, "data.asm:6", "a == 1");
  watchNamed(old, "count");
  const int gone = breakAt(old, "gone");

  Debugger fresh(build("more rmb 9\n", " nop\n nop\n nop\n"));
  carryOver(fresh, old.breakpoints().all(), old.symbols().texts());
  EXPECT_THAT(linesOfStops(fresh), ElementsAre(8, 9, 11, 12));
  EXPECT_THAT(fresh.breakpoints()[gone].lost, HasSubstr("gone"));

  Debugger again(build("", " nop\ngone nop\n"));
  carryOver(again, fresh.breakpoints().all(), fresh.symbols().texts());
  EXPECT_THAT(linesOfStops(again), ElementsAre(5, 6, 7, 9, 10));
}

}  // namespace
}  // namespace qixlab::debug
