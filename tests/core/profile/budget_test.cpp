#include <gmock/gmock.h>

#include "tests/support/profiled_board.h"

namespace qixlab {
namespace {

constexpr int kSettlingFrames = 4;

std::string workInClass(const std::string& name, int turns) { return ";@class " + name + busyFor(turns); }

TEST(Budget, EachClassGetsTheDataSheetsCycles) {
  BudgetedBoard rig = BudgetedBoard::annotated(
      eachVsync(workInClass("qix", 7)),
      eachWaking(workInClass("decide", 10) + workInClass("decide recolour", 11) + workInClass("paint", 200) +
                 workInClass("qix", 30) + workInClass("sprites", 40) + workInClass("other", 50) +
                 workInClass("waiting", 60)));
  const auto& [data, video] = rig.run(kSettlingFrames).cpus;

  EXPECT_EQ(data.cycles[CycleClass::Qix], busyCycles(7));
  EXPECT_EQ(data.cycles[CycleClass::Other], 8);
  EXPECT_EQ(data.cycles[CycleClass::Interrupt], 24);
  EXPECT_EQ(data.cycles[CycleClass::Waiting], kFrameCycles - busyCycles(7) - 8 - 24);

  EXPECT_EQ(video.cycles[CycleClass::Decide], busyCycles(10) + busyCycles(11));
  EXPECT_EQ(video.cycles[CycleClass::Paint], busyCycles(200));
  EXPECT_EQ(video.cycles[CycleClass::Qix], busyCycles(30));
  EXPECT_EQ(video.cycles[CycleClass::Sprites], busyCycles(40));
  EXPECT_EQ(video.cycles[CycleClass::Other], busyCycles(50) + 8);
  EXPECT_EQ(video.busy(), 6 * 3 + 8 * (10 + 11 + 200 + 30 + 40 + 50) + 8);
  EXPECT_EQ(video.cycles.total(), kFrameCycles);
  EXPECT_FALSE(data.overrun || video.overrun);
}

TEST(Budget, AnInterruptIsNotChargedToTheCodeThatItInterrupts) {
  BudgetedBoard rig = BudgetedBoard::annotated(eachVsync(), R"(
        lds #$8700
        andcc #$BF
;@class paint
spin    bra spin
;@class interrupt
firq    tst $8C01
        rti
)");
  const CpuBudget& video = rig.run(kSettlingFrames).cpus.video;
  EXPECT_EQ(video.cycles[CycleClass::Interrupt], 10 + 7 + 6);  // entry, TST, RTI
  EXPECT_EQ(video.cycles[CycleClass::Paint], kFrameCycles - 23);
}

TEST(Budget, BoardTimingStealsACycleForEachSharedAccessOfTheDataCpu) {
  const std::string data = eachVsync(" lda $8C00\n" + busyFor(5) + " ldd $8000\n std $8002\n lda $8004\n");
  const std::string video = eachWaking(workInClass("paint", 100) + ";@class other\n lda $8C01\n");
  for (const Timing timing : {Timing::Mame, Timing::Board}) {
    BudgetedBoard rig = BudgetedBoard::annotated(data, video, timing);
    const FrameBudget& budget = rig.run(kSettlingFrames);
    EXPECT_EQ(budget.cpus.video.cycles[CycleClass::Stolen], timing == Timing::Board ? 5 : 0);
    EXPECT_EQ(budget.cpus.video.cycles[CycleClass::Paint], busyCycles(100));
    EXPECT_EQ(budget.cpus.video.cycles.total(), kFrameCycles);
    EXPECT_EQ(budget.cpus.data.cycles[CycleClass::Stolen], 0);
  }
}

TEST(Budget, WorkThatOutlastsTheFrameIsAnOverrun) {
  for (const auto& [turns, overruns] : {std::pair(2700, 0), std::pair(2900, 5)}) {
    BudgetedBoard rig =
        BudgetedBoard::annotated(eachVsync(), eachWaking(workInClass("paint", turns) + " lda $8C01\n"));
    rig.run(kSettlingFrames);
    int counted = 0;
    for (int frame = 0; frame < 10; ++frame) counted += rig.run(1).cpus.video.overrun ? 1 : 0;
    EXPECT_EQ(counted, overruns) << busyCycles(turns) << " cycles of work";
  }
}

TEST(Budget, ACpuThatIsGivenNothingToDoDoesNotOverrun) {
  BudgetedBoard rig = BudgetedBoard::annotated("", eachWaking(""));
  EXPECT_FALSE(rig.run(kSettlingFrames).cpus.video.overrun);
}

TEST(Budget, AMisspeltAnnotationIsRefusedWithItsLine) {
  for (const std::string annotation :
       {";@class panit", ";@class paint count", ";@class stolen", ";@event done"}) {
    EXPECT_THAT([&] { CodeMap(assembleText(" nop\n" + annotation + "\n nop\n", "a.asm")); },
                testing::ThrowsMessage<InputError>(testing::StartsWith("a.asm:2: unknown")));
  }
}

}  // namespace
}  // namespace qixlab
