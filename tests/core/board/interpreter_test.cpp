// The 6809 on its fast bus against the general one, which a board uses when it logs every cycle.
#include <gtest/gtest.h>

#include <random>

#include "core/board/board.h"

namespace qixlab {
namespace {

constexpr uint8_t kSync = 0x13, kWai = 0x3E, kJump = 0x7E;

class Twins {
 public:
  explicit Twins(const RomSet& roms) : quick_(roms, Timing::Mame), plain_(quick_) {
    log_.detail = LogDetail::Bus;
  }

  const BoardState& state() const { return plain_.state(); }

  void restore(const BoardState& state) {
    quick_.restore(state);
    plain_.restore(state);
  }

  bool agreeAfter(Cycles cycles) {
    const Cycles stop = state().reached() + cycles;
    quick_.runUntil(stop, 0);
    plain_.runUntil(stop, 0, &log_);
    return quick_.state() == plain_.state() && std::ranges::equal(quick_.sound(), plain_.sound());
  }

 private:
  Board quick_;
  Board plain_;
  FrameLog log_;
};

// Until a test moves it, each CPU falls asleep at its first instruction.
RomSet sleepingRoms() {
  RomSet roms;
  for (const CpuId cpu : {CpuId::Data, CpuId::Video, CpuId::Sound})
    roms.place(cpu, std::vector<uint8_t>{cpu == CpuId::Sound ? kWai : kSync, 0xFF, 0xFD});
  return roms;
}

template <class Value>
Value anyOf(std::mt19937& random, std::initializer_list<Value> values) {
  return values.begin()[random() % values.size()];
}

// At or near the edge of some memory or device, so that words and stacks cross it.
uint16_t edgeAddress(std::mt19937& random) {
  return anyOf(random, {0x0000, 0x4100, 0x8000, 0x8400, 0x8500, 0x8700, 0x8800, 0x9000, 0x9402, 0xA000}) +
         anyOf(random, {-2, -1, 0, 0, 1, 2});
}

TEST(Interpreter, RunsEvery6809OpcodeAndPostbyteAlikeOnBothBuses) {
  constexpr unsigned kSlotBytes = 8, kFirstSlot = RomSet::kFirst6809Address;
  constexpr unsigned kCases = 0x300 + 0x800;  // each opcode, and then the indexed ones again and again
  for (const CpuId cpu : {CpuId::Data, CpuId::Video}) {
    std::mt19937 random(cpuIndex(cpu));
    RomSet roms = sleepingRoms();
    for (unsigned slot = 0; slot < kCases; ++slot) {
      const unsigned indexed = anyOf(random, {0x30, 0x60, 0xA0, 0xA0, 0xE0, 0xE0, 0x1A0}) + random() % 0x10;
      const unsigned opcode = slot < 0x300 ? slot : indexed;
      const uint16_t address = edgeAddress(random);
      uint8_t* code = &roms.of(cpu)[kFirstSlot + slot * kSlotBytes];
      std::fill_n(code, kSlotBytes, kSync);
      if (opcode >= 0x100) *code++ = 0x0F + (opcode >> 8);
      *code++ = opcode;
      if (slot >= 0x300) *code++ = slot;
      *code++ = slot < 0x300 ? address >> 8 : anyOf(random, {0x00, 0xFF});
      *code = address;
    }

    Twins twins(roms);
    BoardState start = twins.state();
    for (Kilobyte* ram : {&start.sharedRam, &start.dataRam, &start.nvram})
      std::ranges::generate(*ram, std::ref(random));
    for (unsigned slot = 0; slot < kCases; ++slot) {
      M6809State& registers = (cpu == CpuId::Data ? start.dataCpu : start.videoCpu).registers;
      registers = {.pc = static_cast<uint16_t>(kFirstSlot + slot * kSlotBytes)};
      for (uint16_t* index : {&registers.x, &registers.y, &registers.u, &registers.s})
        *index = edgeAddress(random);
      registers.setD(random());
      registers.cc = random();
      registers.dp = edgeAddress(random) >> 8;
      twins.restore(start);
      ASSERT_TRUE(twins.agreeAfter(1 + random() % 10) && twins.agreeAfter(20)) << cpuName(cpu) << " " << slot;
    }
  }
}

TEST(Interpreter, SeesEachChangeTo6809CodeInRam) {
  // LDB #n; INCB; STB over n; JMP to the start.
  const std::vector<uint8_t> code{0xC6, 0, 0x5C, 0xF7, 0x84, 0x01, kJump, 0x84, 0x00};
  constexpr int kCyclesEachTime = 2 + 2 + 5 + 4;
  Board board(sleepingRoms(), Timing::Mame);
  BoardState state = board.state();
  std::ranges::copy(code, state.dataRam.begin());
  state.dataCpu.registers = {.pc = 0x8400};
  board.restore(state);
  board.runUntil(100 * kCyclesEachTime, 0);
  EXPECT_EQ(board.state().dataRam[1], 100);
}

}  // namespace
}  // namespace qixlab
