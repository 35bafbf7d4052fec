#include "core/profile/routine_profile.h"

#include <gmock/gmock.h>

#include "tests/support/profiled_board.h"

namespace qixlab {
namespace {

// Runs `code` on the video CPU for some frames, with a FIRQ in each.
HotSpots hotSpotsOfVideoCode(const std::string& code, bool withSymbols = true) {
  constexpr int kFrames = 8;
  const std::string source = " lds #$8700\n" + code;
  const Assembly assembly = assembleTestRom(CpuId::Video, std::string(kStartCrtc) + source);
  Board board(testRoms(eachVsync(), source));
  RoutineProfile profile(CpuId::Video);
  FrameLog log;
  for (int frame = 0; frame < kFrames; ++frame) {
    board.runFrame(0, &log);
    profile.add(board.roms(), log);
  }

  HotSpots spots = profile.hotSpots(board.roms(), withSymbols ? &assembly : nullptr);
  Cycles byRoutine = spots.asleep + spots.interruptEntry;
  Cycles byLine = byRoutine;
  for (const RoutineCost& routine : spots.routines) byRoutine += routine.cycles;
  for (const LineCost& line : spots.lines) byLine += line.cycles;
  EXPECT_EQ(byRoutine, board.state().now);
  EXPECT_EQ(byLine, board.state().now);
  return spots;
}

RoutineCost routineNamed(const HotSpots& spots, const std::string& name) {
  const auto found = std::ranges::find(spots.routines, name, &RoutineCost::name);
  return found == spots.routines.end() ? RoutineCost{} : *found;
}

constexpr Cycles kJsr = 8, kRts = 5;

TEST(RoutineProfile, SeparatesOwnCyclesFromThoseOfCallees) {
  const std::string code =
      " jsr outer\n bra halt\nouter jsr inner\n jsr inner\n rts\ninner" + busyFor(4000) + " rts\n";
  const HotSpots spots = hotSpotsOfVideoCode(code);
  const RoutineCost inner = routineNamed(spots, "inner");
  EXPECT_EQ(inner.cycles, 2 * (busyCycles(4000) + kRts));
  EXPECT_EQ(inner.calls, 2);
  EXPECT_EQ(routineNamed(spots, "outer").cycles, 2 * kJsr + kRts);
  EXPECT_EQ(routineNamed(spots, "outer").inCalls, 2 * kJsr + kRts + inner.cycles);

  const auto line = std::ranges::find(spots.lines, "turn@ leax -1,x", &LineCost::text);
  ASSERT_NE(line, spots.lines.end());
  EXPECT_EQ(line->runs, 8000);
  EXPECT_EQ(line->cycles, 5 * 8000);

  const HotSpots blind = hotSpotsOfVideoCode(code, false);
  EXPECT_THAT(blind.routines, testing::Contains(testing::Field(&RoutineCost::inCalls, inner.inCalls)));
  EXPECT_THAT(blind.lines, testing::Contains(testing::Field(&LineCost::text, "leax -1,x")));
}

TEST(RoutineProfile, AnEndMarkerDoesNotNameTheRoutineAfterIt) {
  const HotSpots spots = hotSpotsOfVideoCode(" jsr work\n ldx #setup_end\n bra halt\nsetup_end\nwork rts\n");
  EXPECT_EQ(routineNamed(spots, "work").cycles, kRts);
}

TEST(RoutineProfile, KeepsInterruptsAndSleepOutOfTheInterruptedRoutine) {
  const HotSpots spots =
      hotSpotsOfVideoCode(" andcc #$BF\n jsr long\n bra halt\nlong" + busyFor(12000) +
                          " cwai #$FF\n rts\nfirq tst $8C01\n jsr helper\n rti\nhelper rts\n");
  const RoutineCost routine = routineNamed(spots, "long");
  EXPECT_EQ(routine.cycles, busyCycles(12000) + 16 + kRts);  // CWAI's other 4 cycles are the interrupt's
  EXPECT_EQ(routine.inCalls, routine.cycles);
  const RoutineCost handler = routineNamed(spots, "firq");
  EXPECT_GE(handler.calls, 6);
  EXPECT_EQ(handler.inCalls, handler.cycles + handler.calls * kRts);
}

TEST(RoutineProfile, HandManagedStacksDoNotConfuseIt) {
  const HotSpots spots = hotSpotsOfVideoCode(R"(
        jsr outer
        bra halt
outer   jsr blaster
        jsr escaper
        jsr inline
        fcb 1
        jsr elsewhere
        rts
blaster sts $8400       ; pushes pixels with S, just above the real stack
        lds #$8710
        pshs d,x
        lds $8400
        rts
escaper bsr leaver      ; never comes back here
leaver  leas 2,s
        rts
inline  puls x          ; steps over an argument
        jmp 1,x
elsewhere
        sts $8400       ; calls on a second stack
        lds #$8780
        jsr leaf
        lds $8400
        rts
leaf    rts
)");
  Cycles inside = 0;
  for (const char* name : {"outer", "blaster", "escaper", "leaver", "inline", "elsewhere", "leaf"}) {
    EXPECT_EQ(routineNamed(spots, name).calls, 1) << name;
    inside += routineNamed(spots, name).cycles;
  }
  EXPECT_EQ(routineNamed(spots, "outer").inCalls, inside);
  EXPECT_EQ(routineNamed(spots, "blaster").inCalls, 7 + 4 + 9 + 7 + kRts);
  EXPECT_EQ(routineNamed(spots, "escaper").inCalls, 7 + 5 + kRts);
  EXPECT_EQ(routineNamed(spots, "elsewhere").inCalls, 7 + 4 + kJsr + kRts + 7 + kRts);
}

LineCost lineSaying(const HotSpots& spots, const std::string& text) {
  const auto found = std::ranges::find(spots.lines, text, &LineCost::text);
  return found == spots.lines.end() ? LineCost{} : *found;
}

TEST(RoutineProfile, AMacrosLineRunsOnceForEachUse) {
  const HotSpots spots = hotSpotsOfVideoCode(R"(
three   macro
        nop
        nop
        nop
        endm
delay   macro
wait?   deca
        bne wait?
        nop
        endm
        ldb #7
again   three
        lda #5
        delay
        decb
        bne again
)");
  EXPECT_EQ(lineSaying(spots, "again   three").runs, 7);
  EXPECT_EQ(lineSaying(spots, "        delay").runs, 7);
  EXPECT_EQ(lineSaying(spots, "        delay").cycles, 7 * (5 * (2 + 3) + 2));
}

// Copies B bytes from X to U.
constexpr std::string_view kCopyBytes = "copy lda ,x+\n sta ,u+\n decb\n bne copy\n rts\n";

TEST(RoutineProfile, CodeInRamGetsTheLinesOfWhicheverTemplateIsThere) {
  const HotSpots spots = hotSpotsOfVideoCode(R"(
buffer  equ $8400
        ldy #3
turn    ldx #first
        ldu #buffer
        ldb #second-first
        bsr copy
        lda #100
        sta buffer+1
        jsr buffer
        leax second,pcr
        ldu #buffer
        ldb #copy-second
        bsr copy
        jsr buffer
        leay -1,y
        bne turn
        bra halt
first   ldb #0
spin@   decb ; of the first
        bne spin@
        rts

second  ldb #20
work@   inc $8500
        com $8501
        decb ; of the second
        bne work@
        rts
)" + std::string(kCopyBytes));
  EXPECT_EQ(lineSaying(spots, "spin@   decb ; of the first").cycles, 3 * 100 * 2);
  EXPECT_EQ(lineSaying(spots, "first   ldb #0").runs, 3);
  EXPECT_EQ(lineSaying(spots, "work@   inc $8500").cycles, 3 * 20 * 7);
  EXPECT_EQ(lineSaying(spots, "        decb ; of the second").runs, 3 * 20);
}

TEST(RoutineProfile, CodeThatIsBuiltInRamKeepsItsOwnPlace) {
  const HotSpots spots = hotSpotsOfVideoCode(R"(
        ldd #$1212
        std $8400
        ldd #$3D39
        std $8402
        jsr $8400
        bra halt
        fcb $12,$12,$3D,$39 ; by chance the same
)");
  EXPECT_THAT(spots.lines, testing::Not(testing::Contains(testing::Field(&LineCost::copied, true))));
  EXPECT_THAT(spots.lines, testing::Contains(testing::AllOf(testing::Field(&LineCost::place, "8402"),
                                                            testing::Field(&LineCost::cycles, 11))));
}

TEST(RoutineProfile, CallsAreFollowedThroughCodeInRam) {
  for (const std::string buffer : {"$8400", "$8100", "$7000"}) {
    const HotSpots spots = hotSpotsOfVideoCode("buffer equ " + buffer + R"(
        ldx #model
        ldu #buffer
        ldb #copy-model
        bsr copy
        jsr jumper
        jsr jumper
        bra halt
jumper  jmp buffer
leaf    rts
model   ldb #50
spin@   decb
        bne spin@
        jsr leaf
        rts
)" + std::string(kCopyBytes));
    EXPECT_EQ(routineNamed(spots, "jumper").inCalls, 2 * (4 + 2 + 50 * (2 + 3) + kJsr + kRts + kRts))
        << buffer;
    EXPECT_EQ(routineNamed(spots, "leaf").calls, 2) << buffer;
  }
}

TEST(RoutineProfile, RecursionIsCountedOnce) {
  const HotSpots spots =
      hotSpotsOfVideoCode(" ldb #20\n jsr down\n bra halt\ndown decb\n beq up@\n bsr down\nup@ rts\n");
  EXPECT_EQ(routineNamed(spots, "down").calls, 20);
  EXPECT_EQ(routineNamed(spots, "down").inCalls, 20 * (2 + 3 + kRts) + 19 * 7);
}

}  // namespace
}  // namespace qixlab
