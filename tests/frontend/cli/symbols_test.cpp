// --image, --symbols and disasm, as commands.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/helix/roms.h"
#include "frontend/setup/source_folder.h"
#include "tests/support/commands.h"
#include "tests/support/stored_files.h"

namespace qixlab {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

class SymbolOptions : public testing::Test {
 protected:
  SymbolOptions() {
    std::filesystem::copy(sourcePath("tests/fixtures/toolchains"), folder_.path());
    std::filesystem::create_directory_symlink(sourcePath("tests/games/birch"), folder_ / "birch");
  }

  CommandResult shell(const std::string& arguments, const std::string& input = "") const {
    return runProgram(
        {"sh", "-c", fmt::format("printf '{}' | {} {}", input, shellQuoted(QIXLAB_PROGRAM), arguments)},
        {.folder = folder_.path()});
  }
  nlohmann::json profile(const std::string& arguments) const {
    const CommandResult result = shell("profile --json - " + arguments);
    EXPECT_EQ(result.status, 0) << result.err;
    return nlohmann::json::parse(result.out);
  }

  static constexpr const char* kLinked =
      " --image video=linked.s19 --symbols linked.map --symbols start.lst --symbols draw.lst";
  TemporaryFolder folder_;
};

TEST_F(SymbolOptions, EachOfLwasmsFilesNamesTheRoutines) {
  for (const std::string file : {"whole.map", "whole.sym", "video=whole.lst"}) {
    const CommandResult result = shell("profile --frames 3 --image VIDEO=whole.hex --symbols " + file);
    EXPECT_THAT(result.out, ContainsRegex("\n +draw +[0-9,]+ +99\\.[0-9]%")) << result.err;
    EXPECT_THAT(result.out, ContainsRegex("inc +count"));
  }
}

TEST_F(SymbolOptions, ALinkedProgramIsDebuggedAndExportedByNameAndLine) {
  const std::string script = "break draw.s:11\\nrun\\nbacktrace\\n";
  const auto expected = testing::AllOf(HasSubstr("<plot+2>"), ContainsRegex("<draw\\+5>.*draw.s:5"),
                                       ContainsRegex("<again>.*start.s:5"));
  EXPECT_THAT(shell(std::string("debug") + kLinked, script).out, expected);
  ASSERT_EQ(shell(std::string("roms export set") + kLinked).err, "");
  EXPECT_THAT(shell("debug --roms set", script).out, expected);
}

TEST_F(SymbolOptions, CIsProfiledAndDebuggedByItsOwnLines) {
  EXPECT_THAT(
      shell("profile --frames 2 --image video=square.s19 --symbols square.map --symbols square.lst").out,
      ContainsRegex("square.c:8 .* for \\(;;\\)\n"));
  const CommandResult result =
      shell("debug --image video=square.s19 --symbols square.map --symbols square.lst",
            "break square.c:4\\nrun\\nbacktrace\\nfinish\\nnext\\nnext\\nprint [total]\\n");
  EXPECT_THAT(result.out, ContainsRegex("square.c:4 +return n \\* n;")) << result.err;
  EXPECT_THAT(result.out, HasSubstr("square.c:9"));
  EXPECT_THAT(result.out, ContainsRegex("square.c:8 +for \\(;;\\)"));
  EXPECT_THAT(result.out, HasSubstr("49"));
}

TEST_F(SymbolOptions, AnImageIsTheSameInMameInEitherSet) {
  REQUIRE_PROGRAM("mame");
  EXPECT_EQ(shell(std::string("compare mame --bus --frames 2") + kLinked).status, 0);
  storeFiles(folder_.path(),
             {{"low.asm",
               " org $A000\ngo lda #4\n sta $9401\n sta $9C01\npoll lda $9400\n ldb $9C00\n bra poll\n"
               " org $FFFE\n fdb go"},
              {"keys.replay", "1 fast up p2-left\n2 p2-fast p2-down\n"}});
  ASSERT_EQ(shell("asm low.asm -o low.bin").status, 0);
  const CommandResult result =
      shell("compare mame --bus --frames 4 --image data=low.bin@A000 --replay keys.replay");
  EXPECT_EQ(result.status, 0) << result.out << result.err;
}

TEST_F(SymbolOptions, AnEditorGivesTheSameFiles) {
  std::string requests;
  for (
      const std::string body :
      {R"({"seq":1,"type":"request","command":"initialize","arguments":{}})",
       R"({"seq":2,"type":"request","command":"launch","arguments":{"image":"video=linked.s19","symbols":["linked.map"],"window":false}})",
       R"({"seq":3,"type":"request","command":"evaluate","arguments":{"expression":"plot"}})"})
    requests += fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body);
  EXPECT_THAT(shell("dap", requests).out, HasSubstr("$C014"));
}

TEST_F(SymbolOptions, MistakesAreNamed) {
  storeFiles(folder_.path(), {{"packed.bin", std::string("\x20\xFE\xC0\x00", 4)},
                              {"class.symbols", "cpu video\nC000 class decide slowly"}});
  for (const auto& [arguments, message] :
       {std::pair("--image whole.hex", "write data=FILE"),
        {"--image sound=whole.hex", "outside the sound CPU's ROM"},
        {"--image data=packed.bin", "its reset vector is C000, where it has no code"},
        {"--image data=packed.bin@C000", "it has no reset vector"},
        {"--image data=whole.hex --image data=linked.s19", "an earlier image has another byte at C004"},
        {"--symbols whole.map", "which CPU is this for?"},
        {"--image video=whole.hex --symbols whole.asm", "whole.asm:2: not a line of a symbol file"},
        {"--image video=whole.hex --symbols class.symbols", "class.symbols:2: unknown class"}})
    EXPECT_TRUE(refusedWith(shell(fmt::format("run --frames 1 {}", arguments)), message)) << arguments;
}

TEST_F(SymbolOptions, GeneratedNamesWorkInTheDebuggerWithNoFile) {
  // The first stop is at a fault: this image stores to video RAM, which the data CPU lacks.
  const std::string out =
      shell("debug --image video=linked.s19 --image data=whole.hex", "break sub_C014\\nrun\\ncontinue\\n")
          .out;
  EXPECT_THAT(out, HasSubstr("sub_C014 (video $C014)"));
  EXPECT_THAT(out, HasSubstr("video CPU at $C014"));
}

TEST_F(SymbolOptions, NamesAloneChangeNoEstimateAndAClassChangesOnlyItsOwnCode) {
  ASSERT_EQ(shell("roms export set --source birch --no-sources").status, 0);
  ASSERT_EQ(shell("asm birch/video/main.asm -o /dev/null --symbols video.sym").status, 0);
  const std::string run = "--roms set --replay birch/replays/1.replay --frames 900";
  const nlohmann::json bare = profile(run);
  const nlohmann::json named = profile(run + " --symbols video=video.sym");
  ASSERT_FALSE(bare["captures"].empty());
  EXPECT_EQ(named["captures"], bare["captures"]);
  for (const char* cpu : {"data", "video"})
    EXPECT_EQ(named["play"][cpu]["cycles"], bare["play"][cpu]["cycles"]);

  // The loop at C00E takes 7 + 6 + 7 + 5 + 2 + 3 cycles a turn, of which `plot` has 18.
  writeFile(folder_ / "plot.symbols", "C014 name plot\nC014 class sprites\n");
  const nlohmann::json cycles =
      profile("--image video=linked.s19 --symbols plot.symbols --frames 5")["play"]["video"]["cycles"];
  EXPECT_NEAR(cycles["sprites"].get<double>() / cycles["other"].get<double>(), 18.0 / 12, 0.02);
}

TEST_F(SymbolOptions, ADisassemblyAssemblesToTheSameRomsAndTakesNoDataForCode) {
  Paths inputs;
  const std::pair<Program, std::string> games[] = {
      {helixProgram(), "--replay " + shellQuoted(sourcePath("roms_free/helix/demos/first_capture.replay"))},
      {assembleSourceFolder(folder_ / "birch", inputs), "--source birch --replay birch/replays/1.replay"}};
  for (const auto& [original, options] : games) {
    std::filesystem::remove_all(folder_ / "out");
    ASSERT_EQ(shell("disasm -o out --frames 700 " + options).err, "");
    const Program again = assembleSourceFolder(folder_ / "out", inputs);
    EXPECT_TRUE(again.roms().spaces == original.roms().spaces);
    for (const CpuId cpu : kCpus) {
      const Assembly& truth = *original.symbols(cpu);
      const auto isInstruction = [](const AssembledLine& line) { return line.isInstruction; };
      for (const AssembledLine& line : again.symbols(cpu)->lines) {
        const AssembledLine* source = line.isInstruction ? truth.lineAt(line.address) : &line;
        EXPECT_TRUE(source != nullptr && source->isInstruction == line.isInstruction &&
                    source->address == line.address)
            << line.text;
      }
      EXPECT_GT(std::ranges::count_if(again.symbols(cpu)->lines, isInstruction),
                std::ranges::count_if(truth.lines, isInstruction) / 3);
    }
  }
  EXPECT_TRUE(refusedWith(shell("disasm -o out --frames 1"), "already there"));
}

TEST_F(SymbolOptions, OneRunPrintsSeveralErrors) {
  storeFiles(folder_.path(), {{"game/video/main.asm", " lad #1\n jmp lost\n"}});
  for (const char* command : {"asm game/video/main.asm -o -", "run --frames 1 --source game"}) {
    const CommandResult result = shell(command);
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, ContainsRegex("main.asm:1: 'lad'.*\n.*main.asm:2: undefined symbol 'lost'\n"));
  }
}

}  // namespace
}  // namespace qixlab
