// A board with a log never assumes that a frame is calm, so it is the reference for one without.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "core/board/board.h"
#include "tests/core/diagnostics/meeting_program.h"
#include "tests/support/environment.h"
#include "tests/support/test_roms.h"

namespace qixlab {
namespace {

// The first frame in which they differ, or -1. From the frame `loggedFrom` on, both have a log.
int firstDisagreement(const RomSet& roms, Timing timing, int frames, int loggedFrom = -1) {
  Board assuming(roms, timing);
  Board logged = assuming;
  FrameLog log;
  log.detail = LogDetail::Steps;
  for (int frame = 0; frame < frames; ++frame) {
    const Controls controls = frame * 37 % 256;
    assuming.runFrame(controls, loggedFrom >= 0 && frame >= loggedFrom ? &log : nullptr);
    logged.runFrame(controls, &log);
    if (assuming.state() != logged.state() || assuming.picture() != logged.picture() ||
        assuming.redrawn() != logged.redrawn() || !std::ranges::equal(assuming.sound(), logged.sound())) {
      return frame;
    }
  }
  return -1;
}

// Both CPUs run their upset once in that many turns of their loops, of which a frame has some hundreds.
// The data CPU sums the switches and counts VSYNCs, and the video CPU paints.
RomSet upsetProgram(std::string_view dataUpset, std::string_view videoUpset, int turns) {
  constexpr std::string_view kLoop = "top ldy #{}\nturn {}\n leay -1,y\n bne turn\n {}\n bra top\n";
  const std::string data =
      " lds #$8800\n lda #4\n sta $9401\n lda #$3D\n sta $9003\n andcc #$EF\n" +
      fmt::format(kLoop, turns, "lda $9400\n adda $8400\n sta $8400\n mul\n mul", dataUpset) +
      "irq lda $9002\n inc $8000\nfirq rti";
  const std::string video =
      " ldx #$9000\npens stb ,x+\n incb\n bne pens\n" +
      fmt::format(kLoop, turns, "leax 259,x\n stx $9402\n inc $9400\n mul\n mul", videoUpset) + "firq rti";
  return testRoms(data, video, "top inca\n staa $4002\nirq bra top");
}

TEST(CalmSpell, AFrameThatFlipsOrIsRetimedIsRunAgain) {
  constexpr std::string_view kFlip = "lda $9003\n eora #8\n sta $9003";
  const auto toggle = [](int index, int usual, int other) {
    return fmt::format("ldb $8400\n eorb #{}\n stb $8400\n eorb #{}\n lda #{}\n std $9C00", usual ^ other,
                       usual, index);
  };
  const std::pair<std::string_view, std::string> upsets[] = {{kFlip, "nop"},
                                                             {"nop", toggle(0, 40, 44)},
                                                             {"nop", toggle(6, 32, 8)},
                                                             {"nop", toggle(7, 32, 20)},
                                                             {"nop", toggle(12, 0, 1)}};
  for (const auto& [data, video] : upsets) {
    for (const Timing timing : kTimings)
      EXPECT_EQ(firstDisagreement(upsetProgram(data, video, 3200), timing, 30), -1) << data << video;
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

// What comes out then depends on the last two pictures, which a long spell does not keep.
TEST(CalmSpell, ALongSpellStillEndsWithTheRightPictures) {
  for (const int frame : {140, 255, 256, 257, 258, 259})
    EXPECT_EQ(firstDisagreement(lateShearProgram(frame), Timing::Mame, frame + 4), -1) << frame;
  for (const int loggedFrom : {138, 139, 140})
    EXPECT_EQ(firstDisagreement(lateShearProgram(140), Timing::Mame, 144, loggedFrom), -1) << loggedFrom;
}

TEST(CalmSpell, AFrameInWhichTheSoundCpuInterruptsUnaskedIsRunAgain) {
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

TEST(CalmSpell, ChangesNothingInProgramsWithStacksInSharedRam) {
  for (uint32_t seed = 1; seed <= (fullRun() ? 300 : 12); ++seed) {
    std::mt19937 random(seed);
    const std::string data = stackLoop(random, kDataStack, kVideoStack);
    const std::string video = stackLoop(random, kVideoStack, kDataStack);
    ASSERT_EQ(firstDisagreement(testRoms(data, video), kTimings[seed % kTimings.size()], 270), -1) << seed;
  }
}

// After some 150 frames of leaving the other's counter alone, a CPU reads it or writes it.
TEST(CalmSpell, AFrameInWhichACpuBreaksItsHabitsIsRunAgain) {
  const auto counting = [](int own, std::string_view once) {
    return fmt::format(
        " ldy #60000\nfirst inc {0}\n mul\n mul\n mul\n mul\n leay -1,y\n bne first\n {1}\n"
        "rest inc {0}\n bra rest\nirq\nfirq rti",
        own, once);
  };
  const auto visits = [](int other) {
    return std::array{fmt::format("ldu {}", other), fmt::format("clra\n sta {}", other)};
  };
  for (const std::string& visit : visits(kVideoStack)) {
    const RomSet roms = testRoms(counting(kDataStack, visit), counting(kVideoStack, "nop"));
    EXPECT_EQ(firstDisagreement(roms, Timing::Mame, 170), -1) << "data: " << visit;
  }
  for (const std::string& visit : visits(kDataStack)) {
    const RomSet roms = testRoms(counting(kDataStack, "nop"), counting(kVideoStack, visit));
    EXPECT_EQ(firstDisagreement(roms, Timing::Mame, 170), -1) << "video: " << visit;
  }
}

TEST(CalmSpell, ChangesNothingInProgramsThatKeepMeeting) {
  for (uint32_t seed = 1; seed <= (fullRun() ? 2000 : 90); ++seed)
    ASSERT_EQ(firstDisagreement(meetingProgram(seed), kTimings[seed % kTimings.size()], 6), -1) << seed;
}

}  // namespace
}  // namespace qixlab
