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

TEST(RoutineProfile, RecursionIsCountedOnce) {
  const HotSpots spots =
      hotSpotsOfVideoCode(" ldb #20\n jsr down\n bra halt\ndown decb\n beq up@\n bsr down\nup@ rts\n");
  EXPECT_EQ(routineNamed(spots, "down").calls, 20);
  EXPECT_EQ(routineNamed(spots, "down").inCalls, 20 * (2 + 3 + kRts) + 19 * 7);
}

}  // namespace
}  // namespace qixlab
