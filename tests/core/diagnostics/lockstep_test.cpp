#include <fmt/format.h>
#include <gmock/gmock.h>

#include <functional>
#include <random>

#include "core/board/board.h"
#include "core/diagnostics/diagnostics.h"
#include "tests/core/diagnostics/contending_program.h"
#include "tests/core/diagnostics/lockstep_board.h"
#include "tests/support/environment.h"
#include "tests/support/test_roms.h"

namespace qixlab {
namespace {

// How the scheduled board runs one frame.
using FrameDriver = std::function<void(Board&, Controls, FrameLog&)>;

void runWhole(Board& board, Controls controls, FrameLog& log) { board.runFrame(controls, &log); }

FrameDriver stoppingAtRandom(uint32_t seed, const std::function<void(Board&)>& atEachStop = {}) {
  return [=, random = std::mt19937(seed)](Board& board, Controls controls, FrameLog& log) mutable {
    while (!board.runUntil(board.state().reached() + 1 + random() % 40, controls, &log)) {
      if (atEachStop) atEachStop(board);
    }
  };
}

// The first way in which the scheduled board differs from the lockstep one, or "".
std::string disagreement(const Diagnostic& program, Timing timing, int frames,
                         const FrameDriver& drive = runWhole) {
  Board board(program.roms, timing);
  Board unlogged = board;  // which runs on the fast bus
  LockstepBoard lockstep(program.roms, board.state());
  LogComparison logs;
  FrameLog log;
  log.detail = LogDetail::Bus;
  for (int frame = 0; frame < frames; ++frame) {
    drive(board, program.replay.at(frame), log);
    lockstep.runFrame(program.replay.at(frame), logs.expected);
    const Hardware& expected = lockstep.hardware();
    std::string difference = logs.take(log);
    if (board.state().now != expected.state.now) difference += " the frame's end";
    if (board.picture() != expected.display.picture()) difference += " the picture";
    if (!std::ranges::equal(board.sound(), expected.link.mixer.samples)) difference += " the sound";
    unlogged.runFrame(program.replay.at(frame));
    if (unlogged.state() != board.state()) difference += " the state without a log";
    if (unlogged.picture() != board.picture()) difference += " the picture without a log";
    if (!difference.empty()) return "frame " + std::to_string(frame) + ":" + difference;
  }
  return "";
}

TEST(Lockstep, AgreesOnEachDiagnostic) {
  for (const std::string& name : diagnosticNames()) {
    for (const Timing timing : kTimings)
      EXPECT_EQ(disagreement(buildDiagnostic(name), timing, fullRun() ? 200 : 20), "")
          << name << " " << timingName(timing);
  }
}

// A quick run gives each program the first few of the frames that two passes over its cases take.
TEST(Lockstep, AgreesOn200RandomPrograms) {
  for (int seed = 1; seed <= 200; ++seed) {
    const Diagnostic program = buildDiagnostic("random-" + std::to_string(seed));
    for (const Timing timing : kTimings)
      ASSERT_EQ(disagreement(program, timing, fullRun() ? 70 : 5), "") << seed << " " << timingName(timing);
  }
}

TEST(Lockstep, AgreesOnRandomUseOfTheSoundLink) {
  for (int seed = 1; seed <= (fullRun() ? 500 : 30); ++seed) {
    const Diagnostic program = buildDiagnostic("random-link-" + std::to_string(seed));
    for (const Timing timing : kTimings)
      ASSERT_EQ(disagreement(program, timing, 3), "") << seed << " " << timingName(timing);
  }
}

TEST(Lockstep, AgreesOnProgramsThatContendForSharedRam) {
  for (uint32_t seed = 1; seed <= (fullRun() ? 2000 : 90); ++seed)
    ASSERT_EQ(disagreement({contendingProgram(seed), {}}, kTimings[seed % kTimings.size()], 2), "") << seed;
}

TEST(Lockstep, AgreesWhenTheDataCpuOnlyWritesToSharedRam) {
  const RomSet roms = testRoms("top ldu #$800C\n leax 259,x\n tfr x,d\n pshu d,x\n pshu d,x,y\n bra top",
                               " andcc #$BF\ntop adda $8009\n rola\n sta $800A\n bra top");
  for (const Timing timing : kTimings) EXPECT_EQ(disagreement({roms, {}}, timing, 4), "");
}

TEST(Lockstep, AgreesWhenAPushCrossesFromOneRowOfPixelsToTheNext) {
  const RomSet roms =
      testRoms("",
               " ldx #$9000\npens stb ,x+\n incb\n bne pens\ntop ldu #$4003\n addd #$1111\n tfr d,y\n"
               " pshu d,x,y\n ldx #3000\nwait leax -1,x\n bne wait\n bra top");
  EXPECT_EQ(disagreement({roms, {}}, Timing::Mame, 12), "");
}

TEST(Lockstep, AgreesWhenAPullCrossesFromOneDeviceToTheNext) {
  for (const std::string_view top : {"$83FE", "$87FE"}) {
    const std::string code =
        fmt::format(" ldd #$1234\n std {0}\n std $8400\ntop ldu #{0}\n pulu d,x,y\n bra top", top);
    EXPECT_EQ(disagreement({testRoms(code, code), {}}, Timing::Mame, 2), "") << top;
  }
}

TEST(Lockstep, AgreesWhenCodeRunsOffTheEndOfTheRom) {
  constexpr uint8_t kIncrementA = 0x4C;
  RomSet roms = testRoms("", " lda #$7E\n sta 0\n ldd #top\n std 1\ntop jmp $FFE0");
  std::vector<uint8_t> image(roms.of(CpuId::Video).begin() + 0xC000, roms.of(CpuId::Video).end());
  std::fill(image.end() - 0x20, image.end() - 2, kIncrementA);
  roms.place(CpuId::Video, image);
  EXPECT_EQ(disagreement({roms, {}}, Timing::Mame, 2), "");
}

TEST(Lockstep, AgreesWithABoardThatIsStoppedAtRandomCycles) {
  std::vector<std::string> names = diagnosticNames();
  names.insert(names.end(), {"random-1", "random-2"});
  for (const std::string& name : names) {
    const Diagnostic program = buildDiagnostic(name);
    for (const Timing timing : kTimings) {
      const int frames = fullRun() ? 100 : 12;
      EXPECT_EQ(disagreement(program, timing, frames, stoppingAtRandom(1)), "")
          << name << " " << timingName(timing);

      Board undisturbed(program.roms, timing);
      Board stopped = undisturbed;
      const FrameDriver drive = stoppingAtRandom(2);
      FrameLog log;
      for (int frame = 0; frame < frames; ++frame) {
        undisturbed.runFrame(program.replay.at(frame));
        drive(stopped, program.replay.at(frame), log);
        ASSERT_TRUE(stopped.state() == undisturbed.state())
            << name << " " << timingName(timing) << " " << frame;
      }
    }
  }
}

// The faults that a restart could have: reading a device a second time, and forgetting what it had read.
TEST(Lockstep, NoticesAFaultInRestarting) {
  using Fault = void (*)(ProcessorState&);
  const Fault faults[] = {[](ProcessorState& cpu) { cpu.readsDoneThrough = cpu.now; },
                          [](ProcessorState& cpu) { cpu.deviceReads = {}; }};
  for (const Fault fault : faults) {
    const auto plant = [fault](Board& board) {
      if (!board.state().videoCpu.restarting) return;
      BoardState state = board.state();
      fault(state.videoCpu);
      board.restore(state);
    };
    EXPECT_THAT(disagreement(buildDiagnostic("shared_ram"), Timing::Mame, 3, stoppingAtRandom(1, plant)),
                testing::HasSubstr("video CPU"));
  }
}

}  // namespace
}  // namespace qixlab
