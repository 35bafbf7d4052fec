// A board that is given a cycle to stop at never speculates, so it is the reference for one that is not.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "core/board/board.h"
#include "tests/core/diagnostics/contending_program.h"
#include "tests/support/environment.h"
#include "tests/support/test_roms.h"

namespace qixlab {
namespace {

constexpr Cycles kFarOff = Cycles{1} << 40;
constexpr int kFewTimeslices = 40;

// The first frame in which they differ, or -1. From the frame `stoppedFrom` on, neither speculates.
int firstDisagreement(const RomSet& roms, Timing timing, int frames, int stoppedFrom = -1) {
  Board board(roms, timing);
  Board reference = board;
  FrameLog log, expected;
  const auto sameLog = [&](CpuId cpu) {
    const auto step = [](const Step& s) { return std::tie(s.start, s.pc, s.s, s.action); };
    const auto access = [](const Access& a) { return std::tie(a.stamp, a.address, a.value, a.pixel); };
    const auto input = [](const Input& i) { return std::tie(i.stamp, i.value); };
    return std::ranges::equal(log.of(cpu).steps, expected.of(cpu).steps, {}, step, step) &&
           std::ranges::equal(log.of(cpu).accesses, expected.of(cpu).accesses, {}, access, access) &&
           std::ranges::equal(log.inputs[cpuIndex(cpu)], expected.inputs[cpuIndex(cpu)], {}, input, input);
  };
  for (int frame = 0; frame < frames; ++frame) {
    const Controls controls = frame * 37 % 256;
    // Logged and unlogged frames take turns, and only the last few of a long run are compared in full.
    const bool logged = frame % 2 == 1 && frame + 30 >= frames;
    log.detail = expected.detail = logged ? LogDetail::Steps : LogDetail::None;
    if (stoppedFrom >= 0 && frame >= stoppedFrom) {
      board.runUntil(kFarOff, controls, &log);
    } else {
      board.runFrame(controls, &log);
    }
    reference.runUntil(kFarOff, controls, &expected);
    if (board.state() != reference.state() || board.picture() != reference.picture() ||
        board.redrawn() != reference.redrawn() || !std::ranges::equal(board.sound(), reference.sound()) ||
        !std::ranges::all_of(kCpus, sameLog)) {
      return frame;
    }
  }
  return -1;
}

// Both CPUs run their change once in that many turns of their loops, of which a frame has some hundreds.
// The data CPU sums the switches and counts VSYNCs, and the video CPU paints.
RomSet unsteadyProgram(std::string_view dataChange, std::string_view videoChange, int turns) {
  constexpr std::string_view kLoop = "top ldy #{}\nturn {}\n leay -1,y\n bne turn\n {}\n bra top\n";
  const std::string data =
      " lds #$8800\n lda #4\n sta $9401\n lda #$3D\n sta $9003\n andcc #$EF\n" +
      fmt::format(kLoop, turns, "lda $9400\n adda $8400\n sta $8400\n mul\n mul", dataChange) +
      "irq lda $9002\n inc $8000\nfirq rti";
  const std::string video =
      " ldx #$9000\npens stb ,x+\n incb\n bne pens\n" +
      fmt::format(kLoop, turns, "leax 259,x\n stx $9402\n inc $9400\n mul\n mul", videoChange) + "firq rti";
  return testRoms(data, video, "top inca\n staa $4002\nirq bra top");
}

TEST(Speculation, SteadyFramesNeedFewTimeslicesAndAFlipNeedsOneForEachLine) {
  Board board(unsteadyProgram("lda $9003\n eora #8\n sta $9003", "nop", 10'000));
  FrameLog log;
  for (int frame = 0; frame < 10; ++frame) board.runFrame(0, &log);
  while (board.state().video.flipped) {
    EXPECT_LT(log.timeslices, kFewTimeslices) << log.frame;
    board.runFrame(0, &log);
  }
  EXPECT_GE(log.frame, 12);
  EXPECT_GE(log.timeslices, kFrameLines);
}

TEST(Speculation, AFrameThatFlipsOrIsRetimedIsRunAgain) {
  constexpr std::string_view kFlip = "lda $9003\n eora #8\n sta $9003";
  const auto toggle = [](int index, int usual, int other) {
    return fmt::format("ldb $8400\n eorb #{}\n stb $8400\n eorb #{}\n lda #{}\n std $9C00", usual ^ other,
                       usual, index);
  };
  const std::pair<std::string_view, std::string> changes[] = {{kFlip, "nop"},
                                                              {"nop", toggle(0, 40, 44)},
                                                              {"nop", toggle(6, 32, 8)},
                                                              {"nop", toggle(7, 32, 20)},
                                                              {"nop", toggle(12, 0, 1)}};
  for (const auto& [data, video] : changes) {
    for (const Timing timing : kTimings)
      EXPECT_EQ(firstDisagreement(unsteadyProgram(data, video, 4800), timing, 30), -1) << data << video;
  }
}

// The video CPU paints, and in the middle of that frame makes the lines longer.
RomSet lateShearProgram(int frame) {
  const std::string video = fmt::format(
      " ldx #$9000\npens stb ,x+\n incb\n bne pens\n ldy #{}\n"
      "upper bsr paint\n bmi upper\nlower bsr paint\n bpl lower\n leay -1,y\n bne upper\n"
      " ldd #44\n std $9C00\nrest bsr paint\n bra rest\n"
      "paint leax 259,x\n stx $9402\n inc $9400\n lda $9800\n rts",
      frame);
  return testRoms("", " lds #$8700\n" + video);
}

// What comes out then depends on the last two pictures, which a long run of steady frames does not keep.
TEST(Speculation, ALongRunStillEndsWithTheRightPictures) {
  for (const int frame : {140, 258, 259, 260, 261, 262})
    EXPECT_EQ(firstDisagreement(lateShearProgram(frame), Timing::Mame, frame + 4), -1) << frame;
  for (const int stoppedFrom : {138, 139, 140})
    EXPECT_EQ(firstDisagreement(lateShearProgram(140), Timing::Mame, 144, stoppedFrom), -1) << stoppedFrom;
}

TEST(Speculation, ChangesNothingWhenTheSoundCpuInterruptsUnasked) {
  const RomSet roms = testRoms(
      " lds #$8800\n lda #5\n sta $9001\n andcc #$EF\nturn leax 1,x\n bra turn\nirq lda $9000\n stx "
      "$8000\nfirq rti",
      "",
      "top ldx #7000\nwait dex\n bne wait\n ldaa #$3C\n staa $4001\n ldaa #$34\n staa $4001\nirq bra top");
  for (const Timing timing : kTimings) EXPECT_EQ(firstDisagreement(roms, timing, 12), -1);
}

// A loop of random steps on a stack in shared RAM, some of which read the other CPU's.
std::string stackLoop(std::mt19937& random, int stack, int otherStack) {
  std::string steps;
  for (int step = 0; step < 5; ++step) {
    const std::string_view registers = std::array{"a", "d", "cc,b,x", "d,x,u"}[random() % 4];
    const int other = otherStack - 1 - static_cast<int>(random() % 6);
    const std::string between = std::array<std::string, 5>{fmt::format("addd {}", other), "addd #$3571",
                                                           "inc 1,s", "bsr stir", "mul"}[random() % 5];
    steps += fmt::format(" pshs {0}\n {1}\n adda ,s\n sta ,s\n puls {0}\n leax d,x\n", registers, between);
  }
  return fmt::format(" lds #{}\ntop\n{} lbra top\nstir pshs x\n addd ,s\n puls x,pc\nirq\nfirq rti", stack,
                     steps);
}

constexpr int kDataStack = 0x8100;
constexpr int kVideoStack = 0x8200;

TEST(Speculation, ChangesNothingInProgramsWithStacksInSharedRam) {
  for (uint32_t seed = 1; seed <= (fullRun() ? 300 : 12); ++seed) {
    std::mt19937 random(seed);
    const std::string data = stackLoop(random, kDataStack, kVideoStack);
    const std::string video = stackLoop(random, kVideoStack, kDataStack);
    ASSERT_EQ(firstDisagreement(testRoms(data, video), kTimings[seed % kTimings.size()], 12), -1) << seed;
  }
}

TEST(Speculation, ChangesNothingInProgramsThatContendForSharedRam) {
  for (uint32_t seed = 1; seed <= (fullRun() ? 2000 : 90); ++seed)
    ASSERT_EQ(firstDisagreement(contendingProgram(seed), kTimings[seed % kTimings.size()], 8), -1) << seed;
}

}  // namespace
}  // namespace qixlab
