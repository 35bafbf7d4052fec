// A share of `qixlab compare mame --all`, and the checks of the comparison itself.
#include <gmock/gmock.h>

#include <cmath>
#include <cstring>

#include "core/diagnostics/diagnostics.h"
#include "core/formats/nvram.h"
#include "core/formats/png.h"
#include "core/formats/rom_export.h"
#include "core/formats/rom_loader.h"
#include "core/io/files.h"
#include "frontend/mame/program.h"
#include "tests/support/commands.h"
#include "tests/support/test_roms.h"

namespace qixlab {
namespace {

CommandResult compareMame(const TemporaryFolder& folder, std::vector<std::string> options) {
  options.insert(options.begin(), {"compare", "mame"});
  return runQixlab(options, {.folder = folder.path()});
}

void expectEqualToMame(const std::vector<std::string>& options) {
  const CommandResult result = compareMame(TemporaryFolder(), options);
  EXPECT_EQ(result.status, 0) << result.out << result.err;
  EXPECT_THAT(result.out, testing::HasSubstr(" equal"));
}

class DiagnosticInMame : public testing::TestWithParam<std::string> {};

TEST_P(DiagnosticInMame, FramesAndBusCyclesAreEqual) {
  REQUIRE_PROGRAM("mame");
  expectEqualToMame({"--diagnostic", GetParam(), "--frames", "60"});
  expectEqualToMame({"--diagnostic", GetParam(), "--frames", "5", "--bus"});
}

INSTANTIATE_TEST_SUITE_P(Written, DiagnosticInMame, testing::ValuesIn(diagnosticNames()));
INSTANTIATE_TEST_SUITE_P(Generated, DiagnosticInMame,
                         testing::Values("random-1", "random-2", "random-3", "random-189", "random-link-8"));

TEST(CompareMame, TheBotsGameIsEqual) {
  REQUIRE_PROGRAM("mame");
  std::vector<std::string> options{"--replay", sourcePath("roms_free/helix/demos/bot.replay")};
  if (!fullRun()) options.insert(options.end(), {"--frames", "2000"});
  expectEqualToMame(options);
}

// Board timing is the fault: one access to shared RAM costs the video CPU one cycle, which MAME does not
// charge. The video CPU's loop is 83 cycles, so it meets the 82-cycle line in every phase.
TEST(CompareMame, FindsAFaultOfOneCycle) {
  REQUIRE_PROGRAM("mame");
  const TemporaryFolder folder;
  const std::string roms =
      exportRoms(testRoms(" lda #$34\n sta $9003\n ldx #9000\nwait leax -1,x\n bne wait\n lda $8000", R"(
        ldx #$9000
pens    stb ,x+
        incb
        bne pens
        ldx #0
again   lda $9800
        sta ,x+
        ldb #13
wait    decb
        bne wait
        nop
        bra again)"),
                 folder.path());
  const std::vector<std::string> sound{"--roms", roms, "--frames", "8"};
  expectEqualToMame(sound);

  std::vector<std::string> faulty = sound;
  faulty.insert(faulty.end(), {"--timing", "board"});
  const CommandResult frames = compareMame(folder, faulty);
  EXPECT_EQ(frames.status, 1);
  // A newer MAME starts its CPUs and its CRTC later than board timing does, which is found first.
  const bool startsAlike = timingToFollow(findMame()) == Timing::Mame;
  EXPECT_THAT(frames.out, testing::ContainsRegex(startsAlike ? "frame [34] differs" : "frame 2 differs"));
  EXPECT_EQ(decodePng(readFile(folder / "qixlab-difference.png", 1 << 20), "picture").width, 3 * 256 + 8);

  faulty.emplace_back("--bus");
  const CommandResult bus = compareMame(folder, faulty);
  EXPECT_EQ(bus.status, 1);
  EXPECT_THAT(bus.out, testing::HasSubstr(startsAlike ? "the video CPU's bus differs in frame 3"
                                                      : "the data CPU's bus differs in frame 0"));
  EXPECT_THAT(bus.out, testing::HasSubstr(startsAlike ? "decb" : "lda #$34"));
}

TEST(CompareMame, TheScreenIsUprightUntilCb2IsFirstSetUp) {
  REQUIRE_PROGRAM("mame");
  for (const char* data : {"", " clr $9003"}) {
    const TemporaryFolder folder;
    const RomSet roms = testRoms(data, " lda #$C3\n sta $90C3\n sta $0A00");
    expectEqualToMame({"--roms", exportRoms(roms, folder.path()), "--frames", "4"});
  }
}

TEST(CompareMame, NarrowingThePictureCropsTheLinesAlreadyDrawn) {
  REQUIRE_PROGRAM("mame");
  const RomSet roms = testRoms("", R"(
        lda #$FF
        sta $9000
        ldx #12000
wait    leax -1,x
        bne wait
beam    lda $9800
        cmpa #100
        bne beam
        sta $0000
        ldd #$011E
        std $9C00)");
  const TemporaryFolder folder;
  expectEqualToMame({"--roms", exportRoms(roms, folder.path()), "--frames", "8"});
}

// Real MAME spins so on R0 = 0, and this stand-in ignores SIGTERM as it does.
TEST(CompareMame, NoticesAStallAndEndsIt) {
  const TemporaryFolder folder;
  writeFile(folder / "mame",
            "#!/bin/sh\ntrap '' TERM\necho $$ >" + folder / "pid" + "\nwhile :; do :; done\n");
  std::filesystem::permissions(folder / "mame", std::filesystem::perms::owner_all);
  MameRun run(folder / "mame", loadSetup({}), {.frames = 3, .longestSilence = std::chrono::seconds(2)});
  std::array<uint8_t, 1> byte{};
  EXPECT_THAT([&] { run.read(byte); }, testing::ThrowsMessage<InputError>(testing::HasSubstr("stalled")));
  EXPECT_FALSE(std::filesystem::exists("/proc/" + std::to_string(std::stoi(readFile(folder / "pid", 20)))));
}

TEST(SaveInp, FollowsTheMameThatItIsGivenAndTheFileSaysWhich) {
  const TemporaryFolder folder;
  for (const auto& [version, timing] :
       {std::pair("0.251", Timing::Mame), {"0.276", Timing::Mame276}, {"0.270", Timing::Mame276}}) {
    writeFile(folder / "mame", std::string("#!/bin/sh\necho ") + version + " '(unknown)'\n");
    std::filesystem::permissions(folder / "mame", std::filesystem::perms::owner_all);
    SetupOptions options;
    options.replay = folder / "game.inp";
    const CommandResult result =
        runQixlab({"run", "--frames", "9", "--save-inp", options.replay, "--mame", folder / "mame"});
    EXPECT_EQ(result.err.find("has not been measured") != std::string::npos, version == std::string("0.270"));
    EXPECT_EQ(loadSetup(options).timing, timing) << version;

    // Its times tell, even against its header.
    writeFile(
        options.replay,
        readFile(options.replay, 9999).replace(32, 24, std::string("MAME 0.263 (unknown)\0\0\0\0", 24)));
    EXPECT_EQ(loadSetup(options).timing, timing) << version;
  }
}

TEST(CompareMame, SaysWhenThereIsNoMame) {
  EXPECT_TRUE(
      refusedWith(compareMame(TemporaryFolder(), {"--mame", "no/mame"}), "no/mame: there is no MAME"));
}

TEST(CompareMame, EachSetsChipsSitWhereMamePutsThem) {
  REQUIRE_PROGRAM("mame");
  for (const ChipList& list : chipLists()) {
    // Each 6809 reads a byte from every 256 of its ROM addresses. The programs sit in the top chips.
    const std::string scan =
        " ldx #$A000\nagain lda ,x\n leax 256,x\n bne again\nhalt bra halt\n org $FFFE\n fdb $F800\n";
    RomSet roms;
    roms.mameName = list.mameName;
    for (const Chip& chip : list.chips)
      std::fill_n(&roms.of(chip.cpu)[chip.address], chip.size, chip.address >> 8);
    for (const CpuId cpu : {CpuId::Data, CpuId::Video})
      roms.place(cpu, assembleText(" org $F800\n" + scan, "scan").romImage(0xF800));
    roms.place(CpuId::Sound, assembleTestRom(CpuId::Sound, "").romImage(0xF800));
    const TemporaryFolder folder;
    expectEqualToMame({"--roms", exportRoms(roms, folder.path()), "--frames", "1", "--bus"});
  }
}

TEST(CompareMame, NvramFilesAreInterchangeable) {
  REQUIRE_PROGRAM("mame");
  qixlab::Setup setup;
  setup.program = Program("test", testRoms("", " ldd $8400\n mul\n std $87FE"));
  setup.nvram = {20, 30};
  MameRun run(findMame(), setup, {.frames = 120});
  run.finish();
  Nvram expected = setup.nvram;
  expected[0x3FE] = 600 / 256;
  expected[0x3FF] = 600 % 256;
  EXPECT_EQ(loadNvram(run.folder() / "nvram/qixb/nvram"), expected);
}

std::vector<int16_t> wavSamples(const std::string& path) {
  const std::string bytes = readFile(path, 1 << 26);
  const size_t start = bytes.find("data") + 8;
  std::vector<int16_t> samples((bytes.size() - start) / 2);
  std::memcpy(samples.data(), &bytes[start], samples.size() * 2);
  return samples;
}

TEST(CompareMame, TheSoundCorrelatesAtTheSameLevel) {
  REQUIRE_PROGRAM("mame");
  SetupOptions options;
  options.replay = sourcePath("roms_free/helix/demos/first_capture.replay");
  constexpr int kFrames = 700;
  options.timing = timingName(timingToFollow(findMame()));
  MameRun run(findMame(), loadSetup(options), {.frames = kFrames, .arguments = {"-wavwrite", "mame.wav"}});
  run.finish();
  runQixlab({"run", "--replay", options.replay, "--frames", std::to_string(kFrames), "--timing",
             options.timing, "--wav", run.folder() / "ours.wav"});
  const std::vector<int16_t> ours = wavSamples(run.folder() / "ours.wav");
  const std::vector<int16_t> mame = wavSamples(run.folder() / "mame.wav");

  constexpr int kMostLag = 8;  // samples of either channel
  const int64_t count = static_cast<int64_t>(std::min(ours.size(), mame.size())) - 2 * kMostLag;
  ASSERT_GT(count, 1'000'000);
  const auto product = [&](const int16_t* left, const int16_t* right) {
    double sum = 0;
    for (int64_t i = 0; i < count; ++i) sum += left[i] * right[i];
    return sum;
  };
  const double ourEnergy = product(&ours[kMostLag], &ours[kMostLag]);
  const double mameEnergy = product(&mame[kMostLag], &mame[kMostLag]);
  double correlation = 0;
  for (int shift = 0; shift <= 2 * kMostLag; shift += 2) {
    correlation =
        std::max(correlation, product(&ours[kMostLag], &mame[shift]) / std::sqrt(ourEnergy * mameEnergy));
  }
  const double decibels = 10 * std::log10(ourEnergy / mameEnergy);
  std::cout << "correlation " << correlation << ", level " << decibels << " dB\n";
  EXPECT_GT(correlation, 0.98);
  EXPECT_NEAR(decibels, 0, 1);
}

// A quick run takes the first screen's opening; the rest takes MAME minutes.
TEST(HelixBotDemo, EqualsMameFrameForFrame) {
  REQUIRE_PROGRAM("mame");
  std::vector<std::string> command{"compare", "mame", "--replay",
                                   sourcePath("roms_free/helix/demos/bot.replay")};
  if (!fullRun()) command.insert(command.end(), {"--frames", "600"});
  const CommandResult result = runQixlab(command);
  EXPECT_EQ(result.status, 0) << result.out << result.err;
}

}  // namespace
}  // namespace qixlab
