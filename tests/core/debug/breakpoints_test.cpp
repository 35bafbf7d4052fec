#include <fmt/format.h>

#include <set>

#include "tests/core/debug/support.h"

namespace qixlab::debug {
namespace {

int watch(Debugger& debugger, std::string_view bytes, bool reads, const std::string& condition = "") {
  return debugger.breakpoints().add(
      {Watch{bytesNamed(debugger, bytes, debugger.focus()), reads, !reads}, "", condition}, debugger.focus());
}

// The label at each stop of two frames.
std::vector<std::string> stopsOf(Debugger& debugger) {
  std::vector<std::string> labels;
  while (debugger.resume(1).reason != StopReason::Limit && labels.size() < 20)
    labels.push_back(labelHere(debugger));
  return labels;
}

constexpr std::string_view kCountInX = " ldx #0\nloop leax 1,x\n bra loop\n";

TEST(Breakpoints, ATemplatesLineStopsInItsCopyWhileThatIsInRam) {
  Debugger debugger(programOf(R"( lds #$8700
again ldx #first
 bsr install
 ldx #second
 bsr install
 bra again
first inc $8500
 inc $8501
 rts
second dec $8502
 dec $8503
 rts
install ldu #$8400
copy lda ,x+
 sta ,u+
 cmpu #$8407
 bne copy
 jmp $8400
)"));
  breakAt(debugger, "data.asm:11");
  for (const int turn : {1, 2}) {
    ASSERT_EQ(debugger.resume(1).reason, StopReason::Breakpoint);
    EXPECT_EQ(valueOf(debugger, "pc"), 0x8403);
    EXPECT_EQ(lineHere(debugger), 11);
    EXPECT_EQ(valueOf(debugger, "[$8501]"), turn);
  }
  debugger.step(Direction::Forwards, StepKind::Over, Stride::Line);
  EXPECT_EQ(lineHere(debugger), 12);
  debugger.resumeBackwards();
  debugger.step(Direction::Backwards, StepKind::In, Stride::Line);
  EXPECT_EQ(lineHere(debugger), 10);
}

TEST(Breakpoints, ATemplateOfTheSoundCpuStopsInItsCopy) {
  Debugger debugger(programOf("", "", R"( ldx #model
 ldaa 0,x
 staa $10
 ldaa 1,x
 staa $11
 ldx 2,x
 stx $12
 jmp $10
model inca
 incb
 bra model
)"));
  breakAt(debugger, "sound.asm:10");
  ASSERT_EQ(debugger.resume(1).reason, StopReason::Breakpoint);
  EXPECT_EQ(valueOf(debugger, "pc"), 0x11);
  EXPECT_EQ(lineHere(debugger), 10);
}

TEST(Breakpoints, ConditionsAndHitCountsWorkBothWays) {
  Debugger debugger(programOf(kCountInX));
  const int id = breakAt(debugger, "loop", "x % 1000 == 7");
  debugger.breakpoints()[id].rule = HitRule::parse("% 3");
  for (const int x : {2007, 5007, 8007}) {
    EXPECT_EQ(debugger.resume().breakpoints, std::vector{id});
    EXPECT_EQ(valueOf(debugger, "x"), x);
  }
  debugger.resumeBackwards();
  EXPECT_EQ(valueOf(debugger, "x"), 5007);
  debugger.resumeBackwards();
  EXPECT_EQ(debugger.resumeBackwards().reason, StopReason::PowerOn);
  for (const char* bad : {"x", "% 0", "=> 3", "5 times", "-1"})
    EXPECT_THROW(HitRule::parse(bad), Refusal) << bad;
}

TEST(Breakpoints, CountBackThroughMoreHitsThanAreHeldAtOnce) {
  Debugger debugger(programOf(kCountInX));
  debugger.goToFrame(50);
  runTo(debugger, "loop");
  const int64_t x = valueOf(debugger, "x");
  debugger.breakpoints()[breakAt(debugger, "loop")].rule = HitRule::parse("== 100000");
  EXPECT_EQ(debugger.resumeBackwards().reason, StopReason::Breakpoint);
  EXPECT_EQ(valueOf(debugger, "x"), (x - 100'000) & 0xFFFF);
  EXPECT_EQ(debugger.cyclesSinceLastStop(), -8 * 100'000);
}

TEST(Breakpoints, AConditionThatFailsStops) {
  Debugger debugger(programOf(kCountInX));
  breakAt(debugger, "loop", "1 / (x - 5) == 9");
  EXPECT_THAT(debugger.resume().notes.at(0), testing::HasSubstr("division by zero"));
  EXPECT_EQ(valueOf(debugger, "x"), 5);
}

TEST(Breakpoints, RefuseAComparisonThatNeverChanges) {
  Debugger debugger(programOf("loop inc lives\n bra loop\nlives equ $8400\n"));
  for (const char* fixed : {"lives == 3", "x > 0 && 3 < lives", "$A == 3"})
    EXPECT_THROW(breakAt(debugger, "loop", fixed), Refusal) << fixed;
  breakAt(debugger, "loop", "[lives] == 3 && x != lives");
  debugger.resume(1);
  EXPECT_EQ(valueOf(debugger, "[lives]"), 3);
  EXPECT_EQ(valueOf(debugger, "lives == 3"), 0);
}

TEST(Watchpoints, OnALabelCoverAllThatItReserves) {
  Debugger debugger(programOf(R"(after equ *
 org $8400
flag rmb 1
table rmb 10
 rmb 6
last rmb 2
 org after
)"));
  for (const auto& [label, count] : {std::pair("flag", 1), {"table", 16}, {"last", 2}})
    EXPECT_EQ(bytesNamed(debugger, label, CpuId::Data).count, count) << label;
  EXPECT_EQ(debugger.symbols().labels(CpuId::Data).near(0x8412), "last+1");
  EXPECT_EQ(debugger.symbols().labels(CpuId::Data).near(0x8413), "");
}

TEST(Breakpoints, ALineOfAMacroStopsInEveryUse) {
  Debugger debugger(programOf(
      "twice macro\n inca\n incb\n endm\n nop\n; a comment\n twice\n twice\n bra halt\ntable\n fcb 1\n"));
  breakAt(debugger, "data.asm:3");
  for (const int use : {7, 8}) {
    debugger.resume();
    const std::vector<StackEntry> stack = debugger.backtrace(CpuId::Data);
    ASSERT_EQ(stack.size(), 2);
    EXPECT_EQ(stack[0].place, (Place{"data.asm", 3}));
    EXPECT_EQ(stack[1].place, (Place{"data.asm", use}));
  }
  EXPECT_EQ(breakpointAt(debugger, "data.asm:6").name, "data.asm:7");
  for (const char* bad : {"data.asm:10", "data.asm:99", "other.asm:1", "nowhere", "$10000", "halt+1"})
    EXPECT_THROW(breakpointAt(debugger, bad), Refusal) << bad;
}

TEST(Watchpoints, IgnoreFetchesAndDummyReads) {
  for (const Timing timing : kTimings) {
    Debugger debugger(programOf(R"( lds #$8410
 pshs a
 puls a
 bsr sub
 clr $8410
 tst $8410
real1 ldx #$8410
 lda [,x]
real2 lda code
real3 nop
code bra halt
sub rts
)",
                                "", " clr 9\n ldaa 9\nreal4 bra next\nnext ldaa next\nreal5\n", timing));
    watch(debugger, "$8410", true);
    watch(debugger, "code", true);
    watch(debugger, "$FFFF", true);
    EXPECT_THAT(stopsOf(debugger), testing::ElementsAre("real1", "real2", "real3"));

    debugger.goTo({});
    for (const int id : {1, 2, 3}) debugger.breakpoints().remove(id);
    watch(debugger, "sound(9)", true);
    watch(debugger, "sound.next", true);
    EXPECT_THAT(stopsOf(debugger), testing::ElementsAre("real4", "halt"));
  }
}

TEST(Watchpoints, SeeAPixelThroughTheWindowAndTheLatch) {
  Debugger debugger(programOf("", R"( lda #1
 sta $1234
 ldx #$9234
 stx $9402
 sta $9400
latch inca
write sta $1234
window nop
)"));
  watch(debugger, "pixel($92, 255 - $34)", false);
  EXPECT_THAT(stopsOf(debugger), testing::ElementsAre("latch", "window"));
  debugger.goToLastWrite(Bytes::pixel(0x9234));
  EXPECT_EQ(labelHere(debugger), "write");
  EXPECT_EQ(valueOf(debugger, "[$9400]"), 1);
}

TEST(Watchpoints, SeeBothCpusInSharedRamAndKnowTheOldValue) {
  Debugger debugger(
      programOf(" ldd #$0102\nfirst std $8000\n", " lda #1\n sta $8000\nsecond inc $8001\ndone nop\n"));
  watch(debugger, "word($8000)", false, "value != old");
  EXPECT_THAT(debugger.resume().notes.at(0), testing::EndsWith("wrote $0102 (258) over $0000 (0)"));
  EXPECT_THAT(debugger.resume().notes.at(0), testing::EndsWith("wrote $0103 (259) over $0102 (258)"));
  EXPECT_EQ(labelHere(debugger), "done");
  debugger.resumeBackwards();
  EXPECT_EQ(labelHere(debugger), "second");
  debugger.resumeBackwards();
  EXPECT_EQ(labelHere(debugger), "first");
}

TEST(Watchpoints, MissNothingAtTheEdgesOfFrames) {
  // Its 17 cycles meet the edges at every phase.
  Debugger debugger(programOf(" ldx #0\nloop leax 1,x\n stx $8400\n brn loop\n bra loop\n"));
  const int id = watch(debugger, "word($8400)", false);
  debugger.breakpoints()[id].rule = HitRule::parse("% 30000");
  debugger.resume();
  EXPECT_EQ(valueOf(debugger, "word($8400)"), 30'000);
  debugger.resumeBackwards();
  EXPECT_EQ(valueOf(debugger, "x"), 1);
}

// Frames are run without their reads and without the 6802's steps until a tripwire shows that they matter.
TEST(Tripwires, MissNoLoneEventAroundTheEndOfAFrame) {
  struct Case {
    CpuId cpu;
    std::string_view code;
    std::string_view read;  // if empty, a breakpoint stops on it
  };
  constexpr std::array<Case, 7> kCases{{{CpuId::Data, "ldd $8400", "$8401"},
                                        {CpuId::Data, "ldd $8000", "video($8001)"},
                                        {CpuId::Video, "lda $1234", "pixel($12, 255 - $34)"},
                                        {CpuId::Video, "lda $9400", "pixel(0, 255)"},
                                        {CpuId::Sound, "ldx 9", "sound(10)"},
                                        {CpuId::Sound, "inx", ""},
                                        {CpuId::Sound, "fcb 2", ""}}};
  constexpr int kLoopCycles = 8, kLoopsEarly = 2, kMostNops = 12;
  for (const auto& [cpu, code, read] : kCases) {
    const auto programWith = [cpu = cpu, code = code](int64_t loops, int nops) {
      std::array<std::string, 3> codes;
      std::string& text = codes[cpuIndex(cpu)];
      text = fmt::format(" ldx #{}\nwait {}\n bne wait\n", loops, cpu == CpuId::Sound ? "dex" : "leax -1,x");
      for (int i = 0; i < nops; ++i) text += " nop\n";
      text += fmt::format("lone {}\nafter nop\n", code);
      return programOf(codes[0], codes[1], codes[2]);
    };
    Debugger trial(programWith(1, 0));
    runTo(trial, "lone");
    const Cycles soonest = trial.now().position().cycle;
    trial.goToFrame(3);
    const Cycles delay = trial.now().position().cycle - soonest;
    const int64_t loops = (cpu == CpuId::Sound ? soundCycles(delay) : delay) / kLoopCycles + 1 - kLoopsEarly;

    std::set<int64_t> frames;
    for (int nops = 0; nops <= kMostNops; ++nops) {
      SCOPED_TRACE(fmt::format("{} after {} NOPs", code, nops));
      for (const bool forwards : {true, false}) {
        Debugger debugger(programWith(loops, nops));
        if (!forwards) debugger.goToFrame(7);
        if (!read.empty()) {
          watch(debugger, read, true);
        } else if (code.starts_with("fcb")) {
          debugger.breakpoints().add({Catch{EventKind::Undocumented}, ""}, cpu);
        } else {
          breakAt(debugger, "lone");
        }
        ASSERT_THAT((forwards ? debugger.resume(7) : debugger.resumeBackwards()).breakpoints,
                    testing::SizeIs(1));
        EXPECT_EQ(labelHere(debugger), forwards && !read.empty() ? "after" : "lone");
        frames.insert(debugger.now().frame().number());
      }
    }
    EXPECT_THAT(frames, testing::ElementsAre(2, 3)) << code;
  }
}

TEST(Catchpoints, StopOnFramesLinesAndUndocumentedOpcodes) {
  Debugger debugger(programOf(" nop\nodd fcb $41\nworse fcb $A6,$87\n", "",
                              " nop\n nop\n nop\n nop\n nop\n nop\nthird fcb 2\n"));
  const int undocumented = debugger.breakpoints().add({Catch{EventKind::Undocumented}, ""}, CpuId::Data);
  for (const char* label : {"odd", "worse", "third"}) {
    debugger.resume(1);
    EXPECT_EQ(labelHere(debugger), label);
  }
  debugger.breakpoints().remove(undocumented);

  debugger.breakpoints().add({Catch{EventKind::Frame, 4}, ""}, CpuId::Data);
  debugger.resume();
  EXPECT_EQ(debugger.now().cyclesLeft(), kFrameCycles);
  EXPECT_EQ(debugger.now().beam().line, 256);
  debugger.breakpoints().add({Catch{EventKind::Line, 100}, ""}, CpuId::Data);
  debugger.resume();
  EXPECT_EQ(debugger.cyclesSinceLastStop(), (17 + 100) * kLineCycles);
  EXPECT_EQ(valueOf(debugger, "video([$9800])"), 100);
}

TEST(Catchpoints, StopOnAnObserversEventGoingEitherWay) {
  Debugger debugger(programOf(kCountInX), [](const Board&) -> EventFinder {
    return [frames = 0](const Board&, const FrameLog& log, std::span<const Access>) mutable {
      if (++frames % 70 != 0) return std::vector<Event>();
      return std::vector<Event>{{EventKind::Capture, CpuId::Data, log.start + 100, std::to_string(frames)}};
    };
  });
  debugger.breakpoints().add({Catch{EventKind::Capture}, ""}, CpuId::Data);
  EXPECT_THAT(debugger.resume().notes, testing::ElementsAre("70"));
  EXPECT_THAT(debugger.resume().notes, testing::ElementsAre("140"));
  EXPECT_THAT(debugger.resumeBackwards().notes, testing::ElementsAre("70"));
}

}  // namespace
}  // namespace qixlab::debug
