// The random programs check every opcode against MAME. These are the cases that MAME cannot judge, and one
// that other emulators got wrong.
#include <gtest/gtest.h>

#include "cpu_model/m6802/cpu.h"
#include "tests/cpu_model/recording_bus.h"

namespace qixlab {
namespace {

struct RanOn6802 {
  RecordingBus bus;
  M6802State state;
  int cycles = 0;

  RanOn6802(M6802Rules rules, M6802State before, std::initializer_list<uint8_t> code, bool thenIrq = false)
      : state(before) {
    bus.place(state.pc, code);
    M6802 cpu(state, bus, rules);
    cycles = cpu.step();
    if (thenIrq) cycles += cpu.step(true);
  }
};

TEST(M6802, CpxTakesNAndVFromTheHighBytesAndKeepsC) {
  EXPECT_EQ(RanOn6802(M6802Rules{}, {.cc = 0x0F}, {0x8C, 0x00, 0x01}).state.cc, flag::kCarry);
  EXPECT_EQ(RanOn6802(M6802Rules{}, {.cc = 0x00}, {0x8C, 0x00, 0x01}).state.cc, 0);
}

TEST(M6802, OnlySiliconReadsBeforeClearing) {
  EXPECT_EQ(RanOn6802(M6802Rules{}, {}, {0x7F, 0x40, 0x00}).bus.cycles.size(), 4);
  EXPECT_EQ(RanOn6802(kSilicon6802, {}, {0x7F, 0x40, 0x00}).bus.cycles.at(3),
            (RecordingBus::Cycle{0x4000, 0, 'r'}));
}

TEST(M6802, OnlySiliconShowsTheTopFlagsAsOnes) {
  EXPECT_EQ(RanOn6802(M6802Rules{}, {.cc = 0x01}, {0x07}).state.a, 0x01);
  EXPECT_EQ(RanOn6802(kSilicon6802, {.cc = 0x01}, {0x07}).state.a, 0xC1);
}

TEST(M6802, OnlySiliconOverflowsInDaa) {
  EXPECT_EQ(RanOn6802(M6802Rules{}, {.a = 0x7A, .cc = 0}, {0x19}).state.cc, flag::kNegative);
  EXPECT_EQ(RanOn6802(kSilicon6802, {.a = 0x7A, .cc = 0}, {0x19}).state.cc,
            flag::kNegative | flag::kOverflow);
}

TEST(M6802, WaiWithAnIrqPendingIsACycleShorterOnSilicon) {
  EXPECT_EQ(RanOn6802(M6802Rules{}, {.s = 0x7F, .cc = 0}, {0x3E}, true).cycles, 13);
  EXPECT_EQ(RanOn6802(kSilicon6802, {.s = 0x7F, .cc = 0}, {0x3E}, true).cycles, 12);
}

}  // namespace
}  // namespace qixlab
