#include "core/board/board.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "core/diagnostics/diagnostics.h"
#include "core/formats/save_state.h"
#include "tests/support/environment.h"
#include "tests/support/resuming.h"
#include "tests/support/test_roms.h"

namespace qixlab {
namespace {

Board boardAfter(int frames, const RomSet& roms, Timing timing = Timing::Mame, Controls controls = 0) {
  Board board(roms, timing);
  for (int frame = 0; frame < frames; ++frame) board.runFrame(controls);
  return board;
}

TEST(Board, FramesEndWhereTheyDoInMame) {
  EXPECT_EQ(boardAfter(1, testRoms("")).state().now, 22'386);
  EXPECT_EQ(boardAfter(2, testRoms("")).state().now, 43'808);
  EXPECT_EQ(boardAfter(3, testRoms("")).state().now, 43'808 + 22'386);
}

TEST(BoardTiming, EachSharedAccessOfTheDataCpuDelaysTheVideoCpuByOneCycle) {
  const RomSet roms = testRoms(" ldb #100\nagain lda $8000\n sta $8001\n lda $8400\n decb\n bne again",
                               " ldx #300\nagain ldd $8002\n leax -1,x\n bne again\n sta $8400");
  const auto lastWrite = [&](Timing timing, size_t stolen) {
    FrameLog log;
    Board(roms, timing).runFrame(0, &log);
    EXPECT_EQ(log.stolen.size(), stolen);
    return log.of(CpuId::Video).accesses.back().stamp;
  };
  EXPECT_EQ(lastWrite(Timing::Board, 200), lastWrite(Timing::Mame, 0) + 200);
}

TEST(BoardTiming, TheTopOfNvramTakesWritesOnlyWithTheDoorOpen) {
  const RomSet roms = testRoms("", " lda #7\nagain sta $86FF\n sta $8700\n bra again");
  EXPECT_EQ(boardAfter(2, roms, Timing::Board).state().nvram[0x2FF], 7);
  EXPECT_EQ(boardAfter(2, roms, Timing::Board).state().nvram[0x300], 0);
  EXPECT_EQ(boardAfter(2, roms, Timing::Board, control::kDoor).state().nvram[0x300], 7);
  EXPECT_EQ(boardAfter(2, roms, Timing::Mame).state().nvram[0x300], 7);
}

// The loop takes 9 cycles, so its writes meet every part of the line. 64 of a line's 82 cycles are shown.
TEST(BoardTiming, PaletteAccessesAreCountedOutsideHorizontalAndVerticalRetraceOnly) {
  Board board = boardAfter(3, testRoms("", " ldx #$9000\nagain sta ,x\n nop\n bra again"), Timing::Board);
  const uint64_t before = board.state().paletteAccessesInPicture;
  for (int frame = 0; frame < 9 * 3; ++frame) board.runFrame();
  EXPECT_NEAR(board.state().paletteAccessesInPicture - before, 3 * 256 * 64, 3 * 256);
}

TEST(BoardTiming, APaletteWriteLateInAShownLineIsInRetrace) {
  const auto counted = [](int delay) {
    const RomSet roms = testRoms("", "line lda $9800\n cmpa #100\n bne line\n ldb #" + std::to_string(delay) +
                                         "\nwait decb\n bne wait\n sta $9000");
    const Board board = boardAfter(4, roms, Timing::Board);
    EXPECT_EQ(board.state().video.palette[0], 100);
    return board.state().paletteAccessesInPicture;
  };
  // The write comes 13 to 22 cycles into the line, and 5 later for each turn of the delay.
  EXPECT_EQ(counted(8), 1);
  EXPECT_EQ(counted(11), 0);
  EXPECT_EQ(counted(14), 1);
}

TEST(BoardTiming, OnlyTheVideoCpuReadsOnesWhereNothingAnswers) {
  for (const std::string address : {"$8800", "$8C01", "$9401", "$9402", "$9403", "$9C00"}) {
    const RomSet roms = testRoms(" lda $8800\n sta $8400", " lda " + address + "\n sta $8400");
    const BoardState real = boardAfter(1, roms, Timing::Board).state();
    EXPECT_EQ(real.nvram[0], 0xFF) << address;
    EXPECT_EQ(real.dataRam[0], 0);
    EXPECT_EQ(boardAfter(1, roms, Timing::Mame).state().nvram[0], 0) << address;
  }
}

TEST(Board, RamStartsAsAskedAndNvramKeepsItsOwn) {
  const auto atPowerOn = [](PowerOnRam ram) {
    return Board(testRoms(""), Timing::Mame, Nvram{7}, ram).state();
  };
  const BoardState ones = atPowerOn({PowerOnRam::Pattern::Ones});
  const auto allOnes = [](const auto& ram) { return std::ranges::count(ram, 0xFF) == std::ssize(ram); };
  EXPECT_TRUE(allOnes(ones.sharedRam) && allOnes(ones.dataRam) && allOnes(ones.video.ram) &&
              allOnes(ones.video.palette) && allOnes(ones.sound.ram));
  EXPECT_EQ(ones.nvram, Nvram{7});

  // Replays rest on these bytes. The C++ standard gives the 10,000th value from this seed: 4123659995.
  const BoardState random = atPowerOn({PowerOnRam::Pattern::Random, 5489});
  EXPECT_EQ(random.video.ram[9999 - 2 * 1024], 4123659995 % 256);
  EXPECT_NE(atPowerOn({PowerOnRam::Pattern::Random, 2}).sharedRam, random.sharedRam);
}

// MAME's older pictures show only when the raster's layout changes, and a restored board knows of none.
TEST(Board, ARestoredBoardDiffersOnlyInPicturesAndOnlyAroundAChangeOfLayout) {
  Board board(buildDiagnostic("crtc_setups").roms);
  Board restored = board;
  int steadyFrames = 0, compared = 0;
  for (int frame = 0; frame < 60; ++frame) {
    const auto registers = board.state().video.crtc.registers;
    restored.restore(board.state());
    board.runFrame();
    restored.runFrame();
    ASSERT_TRUE(restored.state() == board.state()) << frame;
    steadyFrames = board.state().video.crtc.registers == registers ? steadyFrames + 1 : 0;
    if (steadyFrames < 2) continue;
    ASSERT_TRUE(restored.picture() == board.picture()) << frame;
    ++compared;
  }
  EXPECT_GT(compared, 10);
}

TEST(Board, AnUndocumentedOpcodeIsNotedOnceWithItsAddress) {
  const Board board = boardAfter(2, testRoms(" nop\nagain fcb $41\n bra again"));
  ASSERT_EQ(board.undocumentedOpcodes().size(), 1);
  EXPECT_EQ(board.undocumentedOpcodes()[0].cpu, CpuId::Data);
  EXPECT_EQ(board.undocumentedOpcodes()[0].address, 0xC001);
}

TEST(SaveState, ResumesInTheMiddleOfInstructionsAndHandshakes) {
  for (const char* name : {"shared_ram", "handshake", "crtc_setups", "coin_lockout"}) {
    SCOPED_TRACE(name);
    const Diagnostic diagnostic = buildDiagnostic(name);
    expectEveryFrameResumes(Board(diagnostic.roms, Timing::Board), diagnostic.replay, 0, 25);
  }
}

TEST(Undocumented, TheHaltingOpcodesHaltExceptInMame251) {
  for (const char* opcode : {"$14", "$15", "$CD", "$10,$14"}) {
    const RomSet roms = testRoms(std::string(" fcb ") + opcode + "\n inc $8400");
    EXPECT_EQ(boardAfter(3, roms, Timing::Board).state().dataRam[0], 0) << opcode;
    EXPECT_EQ(boardAfter(3, roms, Timing::Mame).state().dataRam[0], 1) << opcode;
  }
}

TEST(Undocumented, OnTheChipAnUnassignedPrefixedOpcodeRunsUnprefixedACycleLater) {
  const auto store = [](const std::string& prefix) {
    FrameLog log;
    Board(testRoms(prefix + " lda #7\n sta $8400"), Timing::Board).runFrame(0, &log);
    return log.of(CpuId::Data).accesses.at(0);
  };
  for (const char* prefix : {" fcb $10\n", " fcb $11\n"}) {
    EXPECT_EQ(store(prefix).value, 7);
    EXPECT_EQ(store(prefix).stamp, store("").stamp + 1);
  }
}

TEST(Undocumented, The6802StepsOverTheOperandOfOpcode21) {
  EXPECT_EQ(boardAfter(1, testRoms("", "", " fcb $21,$3F\n inc $0010")).state().sound.ram[0x10], 1);
}

TEST(Board, LoggingChangesNothing) {
  for (const Timing timing : kTimings) {
    for (const std::string& name : diagnosticNames()) {
      Board plain(buildDiagnostic(name).roms, timing);
      Board logged = plain;
      FrameLog log;
      for (int frame = 0; frame < 6; ++frame) {
        log.detail = frame % 2 == 0 ? LogDetail::Steps : LogDetail::Bus;
        plain.runFrame();
        logged.runFrame(0, &log);
      }
      EXPECT_TRUE(plain.state() == logged.state()) << name;
    }
  }
}

// Random code sets the CRTC too seldom, so the video CPU starts by writing random values to all of it.
RomSet randomRoms(std::mt19937& random) {
  RomSet roms;
  for (RomSet::Space& space : roms.spaces)
    std::generate(space.begin() + 0xD000, space.end(), std::ref(random));
  RomSet::Space& video = roms.of(CpuId::Video);
  video[0xFFFE] = 0xD0;
  video[0xFFFF] = 0x00;
  const unsigned most = random() % 2 == 0 ? 256 : 4;
  for (uint8_t index = 0; index < 16; ++index) {
    const std::array<uint8_t, 6> code{0xCC, index, static_cast<uint8_t>(random() % most), 0xFD, 0x9C, 0x00};
    std::ranges::copy(code, &video[0xD000 + index * code.size()]);
  }
  return roms;
}

// Random bytes reach the undocumented opcodes, and code in RAM and in devices.
TEST(Board, TheFastBusAgreesWithTheGeneralOneOnRandomRoms) {
  std::mt19937 random(2);
  FrameLog log;
  log.detail = LogDetail::Bus;
  for (int set = 0; set < (fullRun() ? 3000 : 60); ++set) {
    Board quick(randomRoms(random), kTimings[set % kTimings.size()]);
    Board general = quick;
    quick.runFrame();
    general.runFrame(0, &log);
    ASSERT_TRUE(quick.state() == general.state()) << set;
  }
}

TEST(Board, TurningOnlyWhatWasRedrawnGivesTheUprightPicture) {
  for (const char* name : {"busy", "beam_race", "flip", "crtc_setups", "crtc_retiming", "hard_painter"}) {
    Board board(buildDiagnostic(name).roms);
    Image image = upright(board.picture());
    for (int frame = 0; frame < 60; ++frame) {
      board.runFrame();
      turnUpright(board.picture(), board.redrawn(), image);
      ASSERT_TRUE(image == upright(board.picture())) << name << " " << frame;
    }
  }
}

TEST(Board, RandomRomsAndCrtcValuesAlwaysGiveFramesAndLoadableStates) {
  std::mt19937 random(1);
  for (int set = 0; set < (fullRun() ? 3000 : 60); ++set) {
    Board board(randomRoms(random), kTimings[set % kTimings.size()]);
    for (int frame = 0; frame < 4; ++frame) {
      const Cycles before = board.state().now;
      board.runFrame(random());
      ASSERT_GT(board.state().now, before) << set;
      ASSERT_LE(board.state().now, before + kLongestFrame) << set;
    }
    ASSERT_TRUE(decodeSaveState(encodeSaveState({0, board.state()}), "random").board == board.state()) << set;
  }
}

}  // namespace
}  // namespace qixlab
