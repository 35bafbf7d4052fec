#include <gmock/gmock.h>

#include "core/board/board.h"
#include "core/formats/png.h"
#include "core/formats/rom_export.h"
#include "core/io/files.h"
#include "tests/support/commands.h"
#include "tests/support/test_roms.h"

namespace qixlab {
namespace {

constexpr size_t kRawFrameBytes = size_t{256} * 256 * 3;

TEST(RunCommand, RawVideoIsEachFrameUprightAndTheScreenshotIsTheLast) {
  const TemporaryFolder folder;
  const std::string roms = exportRoms(
      testRoms(" lda #$34\n sta $9003", " lda #$C3\n sta $9001\n lda #1\n sta $0A00"), folder.path());
  const CommandResult result = runQixlab(
      {"run", "--roms", roms, "--frames", "3", "--raw-video", "-", "--screenshot", folder / "last.png"});
  ASSERT_EQ(result.out.size(), 3 * kRawFrameBytes);
  EXPECT_THAT(result.err, testing::HasSubstr("differ from the originals"));
  const Image last = decodePng(readFile(folder / "last.png", 1 << 20), "last.png");
  EXPECT_EQ(last.at(10, 255), 0xFF4949);
  EXPECT_TRUE(asText(last.rgb) == result.out.substr(2 * kRawFrameBytes));
}

TEST(RunCommand, TheTraceHasTimesCodeAndWritesAndAnUndocumentedOpcodeWarnsOnce) {
  const TemporaryFolder folder;
  const std::string roms =
      exportRoms(testRoms(" lda #7\n sta $8400\nagain fcb $41\n bra again"), folder.path());
  const CommandResult result = runQixlab({"run", "--roms", roms, "--frames", "2", "--trace", "-"});
  EXPECT_THAT(result.out.substr(0, 1000), testing::ContainsRegex("\n2 data +C002 +sta \\$8400 +8400=07\n"));
  EXPECT_THAT(
      result.err,
      testing::EndsWith("lists them\nqixlab: warning: the data CPU ran an undocumented opcode at C005\n"));
}

TEST(RunCommand, RamStartsAsTheOptionOrElseTheReplaySays) {
  const TemporaryFolder folder;
  const std::string roms = exportRoms(testRoms("", " lda $8000\n sta $8400"), folder.path());
  const auto firstByte = [&](std::vector<std::string> options) {
    options.insert(options.begin(),
                   {"run", "--roms", roms, "--frames", "1", "--save-nvram", folder / "out.nv"});
    EXPECT_EQ(runQixlab(options).status, 0);
    return static_cast<uint8_t>(readFile(folder / "out.nv", 1024).at(0));
  };
  EXPECT_EQ(firstByte({}), 0);
  EXPECT_EQ(firstByte({"--ram", "FF"}), 0xFF);
  EXPECT_EQ(firstByte({"--ram", "random:5489"}), 3499211612 % 256);  // the Mersenne Twister's first value
  writeFile(folder / "ones.replay", "ram ff\n0 -\n");
  EXPECT_EQ(firstByte({"--replay", folder / "ones.replay"}), 0xFF);
  EXPECT_EQ(firstByte({"--replay", folder / "ones.replay", "--ram", "zero"}), 0);
  EXPECT_TRUE(refusedWith(runQixlab({"run", "--frames", "1", "--ram", "ones"}), "--ram ones: use zero, ff"));
}

TEST(RunCommand, BadInputIsOneLineAndStatusTwo) {
  const TemporaryFolder folder;
  writeFile(folder / "bad.replay", "1 up\n2 sideways\n");
  writeFile(folder / "short.nv", "abc");
  const auto runWith = [](const std::string& option, const std::string& value) {
    return runQixlab({"run", "--frames", "1", option, value});
  };
  EXPECT_TRUE(refusedWith(runWith("--replay", folder / "bad.replay"), "bad.replay:2: 'sideways'"));
  EXPECT_TRUE(refusedWith(runWith("--replay", folder / "none"), "none: cannot read"));
  EXPECT_TRUE(refusedWith(runWith("--replay", "/dev/zero"), "larger than the limit"));
  EXPECT_TRUE(refusedWith(runWith("--nvram", folder / "short.nv"), "short.nv: NVRAM is 1024 bytes"));
  EXPECT_TRUE(refusedWith(runWith("--timing", "fast"), "--timing"));
  EXPECT_TRUE(refusedWith(runWith("--diagnostic", "nothing"), "no such diagnostic"));
  EXPECT_TRUE(refusedWith(runWith("--screenshot", folder / "no/such.png"), "such.png: cannot write"));
  EXPECT_TRUE(refusedWith(runWith("--raw-video", "/dev/full"), "No space left"));
  EXPECT_TRUE(refusedWith(runQixlab({"run", "--frames", "999999999999"}), "--frames"));
}

TEST(RunCommand, AFailedWriteLeavesTheOldFileAndNothingElse) {
  const TemporaryFolder folder;
  writeFile(folder / "sound.wav", "old");
  const CommandResult result = runProgram(
      {"prlimit", "--fsize=2000", QIXLAB_PROGRAM, "run", "--frames", "50", "--wav", folder / "sound.wav"});
  EXPECT_TRUE(refusedWith(result, "sound.wav: cannot write"));
  EXPECT_EQ(readFile(folder / "sound.wav", 100), "old");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(RunCommand, StandardOutputByItsNameAddsToALog) {
  const TemporaryFolder folder;
  writeFile(folder / "log", "earlier\n");
  const std::string script = R"("$0" run --frames 1 --trace /dev/stdout >>log && echo later >>log)";
  EXPECT_EQ(runProgram({"sh", "-c", script, QIXLAB_PROGRAM}, {.folder = folder.path()}).status, 0);
  EXPECT_EQ(readFile(folder / "log", 1 << 24),
            "earlier\n" + runQixlab({"run", "--frames", "1", "--trace", "-"}).out + "later\n");
}

TEST(RunCommand, ARecordingGoesByFfmpegsExitStatus) {
  REQUIRE_PROGRAM("ffmpeg");
  const TemporaryFolder folder;
  const auto recordAfter = [&](const std::string& prelude, const std::string& name) {
    writeFile(folder / "ffmpeg",
              "#!/bin/sh\n" + prelude + "\nexec " + findProgram("ffmpeg").value().string() + " \"$@\"\n");
    std::filesystem::permissions(folder / "ffmpeg", std::filesystem::perms::owner_all);
    return runQixlab({"run", "--frames", "10", "--video", folder / name},
                     {.environment = {"PATH=" + folder.path().string()}});
  };
  // So short a file is only written as FFmpeg finishes it, which is where a full disk is easiest to miss.
  for (const char* name : {"full.mkv", "full.mp4", "full.avi", "full.webm"}) {
    EXPECT_TRUE(refusedWith(recordAfter("trap '' XFSZ; ulimit -f 1", name), "FFmpeg could not write it"));
    EXPECT_FALSE(std::filesystem::exists(folder / name));
  }
  EXPECT_EQ(recordAfter("export LD_PRELOAD=/no/such.so", "kept.mkv").status, 0);
  EXPECT_GT(std::filesystem::file_size(folder / "kept.mkv"), 1000);
}

TEST(RomsCommand, ExportsASetThatChecksAsHelixAndNamesAMissingChip) {
  const TemporaryFolder folder;
  const CommandResult exported = runQixlab({"roms", "export", folder / "it's here"});
  EXPECT_THAT(exported.out, testing::HasSubstr("qixb -rompath '" + folder / "it'\\''s here'"));
  const std::string set = folder / "it's here/qixb";
  const CommandResult checked = runQixlab({"roms", "check", set});
  EXPECT_EQ(checked.status, 0);
  EXPECT_THAT(checked.out, testing::HasSubstr("set qixb, holding HELIX"));
  std::filesystem::remove(set + "/lk12.bin");
  EXPECT_TRUE(refusedWith(runQixlab({"roms", "check", set}), "lk12.bin: missing"));
}

}  // namespace
}  // namespace qixlab
