
#include "tests/support/profiled_board.h"

namespace qixlab {
namespace {

// The video CPU's waiting cycles in a frame spent going round `loop`.
Cycles estimatedWaitingIn(const std::string& loop) {
  BudgetedBoard rig(testRoms("", " lds #$8700\n ldu #$8500\nagain\n" + loop + "\n jmp again\nhelper rts\n"),
                    {});
  return rig.run(3).cpus.video.cycles[CycleClass::Waiting];
}

TEST(Estimates, LoopsThatOnlyPollAreWaiting) {
  for (const char* loop : {
           " sync",
           " bra again",
           " lda $8000\n beq again",
           " tst ,u\n lbeq again",
           " ldb $8400\n cmpb $8000\n beq again",
           " lda $8000\n asla\n bcc again",
           " inc $8410\n lda $8000\n beq again",             // stirring a random number
           " leax 1,x\n stx $8410\n ldd $8000\n beq again",  // counting idle time
           " jsr helper\n ldx #$8000\n lda ,x+\n ora ,x\n beq again",
       }) {
    EXPECT_EQ(estimatedWaitingIn(loop), kFrameCycles) << loop;
  }
}

TEST(Estimates, DelayLoopsAreWaiting) {
  EXPECT_EQ(estimatedWaitingIn(busyFor(60000)), kFrameCycles);
  EXPECT_GT(estimatedWaitingIn(" clrb\ndelay nop\n decb\n bne delay"), kFrameCycles * 99 / 100);
}

TEST(Estimates, ALoopThatOnlyCountsIsNoPartOfAFill) {
  const auto waits = [](const std::string& loop) {
    Board board(testRoms("", " lds #$8700\nagain\n" + loop + "\n bne again\n bra again\n"));
    FrameLog log;
    for (int frame = 0; frame < 3; ++frame) board.runFrame(0, &log);
    Timeline timeline;
    WaitFinder(WaitFinder::Counting::IsWaiting).read(board, log, CpuId::Video, timeline);
    return timeline.between(log.start, log.end)[Activity::Waiting] > kFrameCycles * 9 / 10;
  };
  for (const char* loop :
       {" dec $8410", " dec ,s", " leax -1,x\n cmpx #0", " lda $8000\n bne halt\n leay -1,y"})
    EXPECT_TRUE(waits(loop)) << loop;
  for (const char* loop : {" dec ,x+", " lda ,x\n leax 1,x", " adda #3\n decb", " lda $9400\n inc $9403"})
    EXPECT_FALSE(waits(loop)) << loop;
}

TEST(Estimates, LoopsThatGetSomewhereAreWork) {
  for (const char* loop : {
           " ldx #0\nscan tst ,x+\n bpl next\nnext cmpx #$4000\n bne scan",
           " ldb #200\nsum adda ,u\n decb\n bne sum",
           "count dec $8410\n bne count",
           " ldy #9000\ncopy lda $8000\n sta $8001\n leay -1,y\n bne copy",
           " leax 1,x\n stx $9402\n lda $9400\n beq again",  // searching the picture through the latch
           " ldx #0\nnear abx\n incb\n tfr x,d\n anda #$7F\n bpl near",
           " pshu a\n pulu a\n inca\n bne again",
       }) {
    EXPECT_EQ(estimatedWaitingIn(loop), 0) << loop;
  }
}

TEST(Estimates, AWaitForTheBeamIsToldFromTheWorkAfterIt) {
  const std::string video =
      "beam lda $9800\n cmpa #100\n bne beam\n"
      " ldx #500\nwork mul\n leax -1,x\n bne work\n bra beam\n";
  BudgetedBoard rig(testRoms("", video), {});
  const CpuBudget& budget = rig.run(4).cpus.video;
  EXPECT_EQ(budget.busy(), 3 + 500 * (11 + 5 + 3) + 3);
  EXPECT_FALSE(budget.overrun);
}

}  // namespace
}  // namespace qixlab
