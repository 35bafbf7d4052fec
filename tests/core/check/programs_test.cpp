// The checker on whole programs.
#include "core/diagnostics/diagnostics.h"
#include "core/io/files.h"
#include "tests/core/check/planted.h"
#include "tests/support/environment.h"
#include "video/palette.h"

namespace qixlab::check {
namespace {

// It compares its own PC and S with the log's at every step, and the 6802's registers after every frame.
TEST(Replayer, FollowsTheBoardExactly) {
  std::vector<std::string> names = diagnosticNames();
  for (int seed = 1; seed <= 8; ++seed) names.push_back(fmt::format("random-{}", seed));
  for (const std::string& name : names) {
    const Diagnostic diagnostic = buildDiagnostic(name);
    for (const Timing timing : kTimings) {
      Runner runner(
          {.program = Program(name, diagnostic.roms), .timing = timing, .replay = diagnostic.replay});
      const Checker& checker = runner.observe(checkerOf(runner.program()));
      runner.runTo(20);
      EXPECT_EQ(checker.framesSkipped(), 0) << name << " under " << timingName(timing);
    }
  }
}

TEST(Checker, GoesOnFromASlotOrARewindWithoutFalseAlarms) {
  const Program program = programOf(
      {.data = " lds #$8700| clr OWN| bsr main|main" + kArmVsync +
               "loop cwai #$EF| inc OWN| lda OWN| cmpa #70| bne loop| sta reset| rts|irq lda $9002| rti"});
  Runner runner({.program = program});
  const Checker& checker = runner.observe(checkerOf(program));
  runner.keepHistory(100);
  runner.runTo(30);
  const SaveSlot slot = runner.save();
  const auto kinds = [&] {
    std::vector<FaultKind> found;
    for (const Fault& fault : checker.faults()) found.push_back(fault.kind);
    return found;
  };
  runner.runTo(80);
  EXPECT_THAT(kinds(), testing::ElementsAre(FaultKind::RomStore));
  runner.rewind(20);
  EXPECT_THAT(kinds(), testing::IsEmpty());
  runner.load(slot, "slot");
  runner.runTo(80);
  EXPECT_THAT(kinds(), testing::ElementsAre(FaultKind::RomStore));
}

RunSetup gameSetup(const std::string& name) {
  const std::string folder = sourcePath("tests/games/" + name);
  RunSetup setup{Program(name, testRoms(""))};
  for (const CpuId cpu : {CpuId::Data, CpuId::Video}) {
    const std::string main = fmt::format("{}/{}/main.asm", folder, cpuName(cpu));
    setup.program.replace(cpu, std::make_shared<const Assembly>(assemble(main, {})), nullptr);
  }
  setup.replay = parseReplay(readFile(folder + "/replays/1.replay", kReplayFileLimit), name);
  return setup;
}

// By the pictures alone: of the pixels that change round that instruction, one frame shows some and not
// others.
bool pictureIsTorn(const RunSetup& setup, const Spot& at) {
  constexpr int kCyclesAround = 1500, kPixelsAround = 8;
  Runner runner(setup);
  runner.runTo(at.frame);
  std::array<uint8_t, 0x10000> pens = runner.board().state().video.ram;
  runner.setLogDetail(LogDetail::Steps);
  runner.step();
  const VideoState& video = runner.board().state().video;
  const auto colour = [&](uint8_t pen) {
    return paletteColour(video.palette[video.paletteBank * 256 + pen]);
  };
  const std::vector<Access>& writes = runner.log().of(CpuId::Video).accesses;
  const auto blamed =
      std::ranges::find_if(writes, [&](const Access& write) { return write.stamp > at.time; });
  std::set<bool> shown;
  for (const Access& write : writes) {
    if (write.pixel == Access::kNoPixel ||
        colour(std::exchange(pens[write.pixel], write.value)) == colour(write.value))
      continue;
    const bool near = std::abs(write.pixel / 256 - blamed->pixel / 256) <= kPixelsAround &&
                      std::abs(write.pixel % 256 - blamed->pixel % 256) <= kPixelsAround;
    if (near && std::abs(write.stamp - at.time) <= kCyclesAround)
      shown.insert(runner.board().picture().raster[write.pixel] == colour(write.value));
  }
  return shown.size() == 2;
}

// Whether another value in that byte of NVRAM at power-on changes what is seen.
bool pictureDependsOn(RunSetup setup, uint16_t address) {
  Runner plain(setup);
  setup.nvram[address % setup.nvram.size()] = 0x5A;
  Runner changed(setup);
  while (plain.frames() < setup.replay.length() && plain.board().picture() == changed.board().picture()) {
    plain.step();
    changed.step();
  }
  return plain.board().picture() != changed.board().picture();
}

// Each fault is borne out by the board itself.
std::multiset<FaultKind> provenFaultsOf(const std::string& game) {
  RunSetup setup = gameSetup(game);
  Runner runner(setup);
  const Checker& checker = runner.observe(checkerOf(setup.program));
  runner.runTo(setup.replay.length());
  EXPECT_EQ(checker.framesSkipped(), 0);
  const Assembly& video = *setup.program.symbols(CpuId::Video);
  std::multiset<FaultKind> kinds;
  for (const Fault& fault : checker.verdict()) {
    SCOPED_TRACE(fault.place + ": " + fault.message);
    kinds.insert(fault.kind);
    if (fault.kind == FaultKind::Tear) {
      EXPECT_TRUE(pictureIsTorn(setup, fault.at));
    } else if (fault.kind == FaultKind::Uninitialised) {
      EXPECT_TRUE(pictureDependsOn(setup, video.lineAt(fault.at.pc)->directOperand.value_or(0)));
    } else if (fault.kind == FaultKind::CoinDoor) {
      Runner real({.program = setup.program, .timing = Timing::Board, .replay = setup.replay});
      real.runTo(fault.at.frame + 10);
      const auto guarded = [](const Runner& run) {
        return std::vector(run.board().state().nvram.begin() + 0x300, run.board().state().nvram.end());
      };
      EXPECT_NE(guarded(real), guarded(runner));
    } else if (fault.kind == FaultKind::Palette) {
      Runner again(setup);
      again.runTo(fault.at.frame);
      const auto countBy = [&](Cycles cycle) {
        again.stepUntil(cycle);
        return again.board().state().paletteAccessesInPicture;
      };
      const uint64_t before = countBy(fault.at.time);
      EXPECT_GT(countBy(fault.at.time + 8), before);
    } else {
      ADD_FAILURE() << "unproven";
    }
  }
  return kinds;
}

TEST(Games, AllThatIsSaidOfBirchIsTrue) {
  const std::multiset<FaultKind> kinds = provenFaultsOf("birch");
  EXPECT_EQ(kinds.count(FaultKind::Uninitialised), 1);
  EXPECT_GT(kinds.count(FaultKind::Tear), 0);
}

TEST(Games, AllThatIsSaidOfRowanIsTrue) { EXPECT_EQ(provenFaultsOf("rowan").count(FaultKind::CoinDoor), 2); }

}  // namespace
}  // namespace qixlab::check
