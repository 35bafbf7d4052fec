// What the vectors leave out (interrupts and sleep), and mistakes that other emulators shipped.
#include <gtest/gtest.h>

#include "cpu_model/m6809/cpu.h"
#include "tests/cpu_model/recording_bus.h"

namespace qixlab {
namespace {

class M6809Test : public testing::Test {
 protected:
  M6809Test() {
    bus.place(0xFFF6, {0xF1, 0x00, 0xF2, 0x00, 0xF3, 0x00, 0xF4, 0x00});  // FIRQ, IRQ, SWI, NMI
    state = {.pc = 0x1000, .s = 0x0800, .cc = 0};
  }

  // The cycles that one step takes.
  size_t step(unsigned lines = 0) {
    bus.cycles.clear();
    M6809(state, bus).step(lines);
    return bus.cycles.size();
  }
  size_t run(std::initializer_list<uint8_t> instruction) {
    bus.place(state.pc, instruction);
    return step();
  }

  RecordingBus bus;
  M6809State state;
};

TEST_F(M6809Test, DaaKeepsTheCarryOfTheAddition) {
  state.a = 0x91;
  run({0x8B, 0x91});
  run({0x19});
  EXPECT_EQ(state.a, 0x82);
  EXPECT_TRUE(state.cc & flag::kCarry);
}

TEST_F(M6809Test, SbcOfFFWithBorrowGivesZeroAndBorrows) {
  state.cc = flag::kCarry;
  run({0xC2, 0xFF});
  EXPECT_EQ(state.b, 0);
  EXPECT_EQ(state.cc & flag::kNzvc, 0b0101);
}

TEST_F(M6809Test, LeasKeepsTheFlags) {
  state.s = 0xFFFF;
  state.cc = 0x0B;
  EXPECT_EQ(run({0x32, 0x61}), 5);
  EXPECT_EQ(state.s, 0);
  EXPECT_EQ(state.cc, 0x0B);
}

TEST_F(M6809Test, ExtendedIndirectTakesNineCycles) {
  bus.place(0xC000, {0x20, 0x00});
  bus.memory[0x2000] = 0x5A;
  EXPECT_EQ(run({0xA6, 0x9F, 0xC0, 0x00}), 9);
  EXPECT_EQ(state.a, 0x5A);
}

TEST_F(M6809Test, ClrReadsBeforeItWrites) {
  bus.memory[0x8500] = 0x77;
  ASSERT_EQ(run({0x7F, 0x85, 0x00}), 7);
  EXPECT_EQ(bus.cycles[4], (RecordingBus::Cycle{0x8500, 0x77, 'r'}));
  EXPECT_EQ(bus.cycles[6], (RecordingBus::Cycle{0x8500, 0x00, 'w'}));
}

TEST_F(M6809Test, TfrFromAByteFillsTheHighHalfWithOnes) {
  state.a = 0x12;
  run({0x1F, 0x81});
  EXPECT_EQ(state.x, 0xFF12);
}

TEST_F(M6809Test, FirqStacksCcWithEClearAndRtiObeysThePulledE) {
  state.cc = flag::kEntire | flag::kCarry;
  EXPECT_EQ(step(line::kFirq), 10);
  EXPECT_EQ(state.pc, 0xF100);
  EXPECT_EQ(state.s, 0x07FD);
  EXPECT_EQ(bus.memory[0x07FD], flag::kCarry);
  EXPECT_EQ(state.cc, 0x51);

  const M6809State inHandler = state;
  state.cc |= flag::kEntire;
  EXPECT_EQ(run({0x3B}), 6);
  EXPECT_EQ(state.pc, 0x1000);

  state = inHandler;
  bus.memory[0x07FD] = flag::kEntire;
  EXPECT_EQ(run({0x3B}), 15);
  EXPECT_EQ(state.s, 0x07FD + 12);
}

TEST_F(M6809Test, InterruptsGoByPriorityAndMask) {
  const auto vectorTaken = [&](uint8_t cc, unsigned lines) {
    state = {.pc = 0x1000, .s = 0x0800, .cc = cc};
    bus.memory[0x1000] = 0x12;
    step(lines);
    return state.pc;
  };
  EXPECT_EQ(vectorTaken(0x00, line::kIrq | line::kFirq | line::kNmi), 0xF400);
  EXPECT_EQ(vectorTaken(0x00, line::kIrq | line::kFirq), 0xF100);
  EXPECT_EQ(vectorTaken(0x40, line::kIrq | line::kFirq), 0xF200);
  EXPECT_EQ(vectorTaken(0x50, line::kIrq | line::kFirq), 0x1001);
  EXPECT_EQ(vectorTaken(0x50, line::kNmi), 0xF400);
}

TEST_F(M6809Test, IrqStacksEverythingInNineteenCycles) {
  EXPECT_EQ(step(line::kIrq), 19);
  EXPECT_EQ(state.s, 0x0800 - 12);
  EXPECT_EQ(state.cc, flag::kEntire | flag::kIrqMask);
}

TEST_F(M6809Test, SyncEndsOnAMaskedInterruptWithoutTakingIt) {
  state.cc = 0x50;
  run({0x13, 0x4C});
  step();
  EXPECT_EQ(state.sleep, M6809State::Sleep::Sync);
  step(line::kIrq);
  step(line::kIrq);
  EXPECT_EQ(state.a, 1);
}

TEST_F(M6809Test, CwaiStacksEverythingOnceEvenForAFirq) {
  state.cc = 0x50;
  run({0x3C, 0xBF});
  step(line::kIrq);
  EXPECT_EQ(state.sleep, M6809State::Sleep::Cwai);
  step(line::kFirq);
  EXPECT_EQ(state.pc, 0xF100);
  EXPECT_EQ(state.s, 0x0800 - 12);
  EXPECT_EQ(bus.memory[state.s], flag::kEntire | flag::kIrqMask);
}

}  // namespace
}  // namespace qixlab
