// Which files a program's sources are read from, and what of them goes into an exported set.
#include <gmock/gmock.h>

#include "core/formats/debug_file.h"
#include "core/formats/png.h"
#include "tests/support/commands.h"
#include "tests/support/stored_files.h"

namespace qixlab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;
using testing::Not;

class OwnSources : public testing::Test {
 protected:
  static std::string program(const std::string& lines, const std::string& origin = "$C000") {
    return " org " + origin + "\n" + lines + "\nstart bra start\n org $FFFE\n fdb start\n";
  }
  void store(const FilesByPath& files) const { storeFiles(folder_.path(), files); }
  CommandResult run(const std::vector<std::string>& words) const {
    return runQixlab(words, {.folder = folder_.path()});
  }
  std::string contents(const std::string& name) const { return readFile(folder_ / name, 1 << 24); }
  std::string exportedVideoBytes(size_t count) const {
    return contents("set/qixb/lk10.bin").substr(0, count);
  }
  ProgramSources packed() const { return parseDebugFile(contents("set/qixb/qixlab.debug"), "").sources; }
  // A warning would say that they no longer give the chips.
  void expectSymbolsKept(const std::string& set = "set") const {
    const CommandResult result = run({"profile", "--roms", set, "--frames", "2"});
    EXPECT_EQ(result.err, "");
    EXPECT_THAT(result.out, HasSubstr(" video/main.asm:"));
  }

  TemporaryFolder folder_;
};

TEST_F(OwnSources, NamesMayBeInAnyLetterCase) {
  store({{"game/Video/Main.ASM", program(" fcc /here/")}});
  ASSERT_EQ(run({"roms", "export", "set", "--source", "game"}).err, "");
  EXPECT_EQ(exportedVideoBytes(4), "here");
}

TEST_F(OwnSources, AMisnamedSourcePutsNoCpuToSleep) {
  for (const std::string name : {"video/mian.asm", "video/main.s", "video/main.asm.txt", "video.asm"}) {
    store({{"game/data/main.asm", program(" include ../sound/notes.asm")},
           {"game/sound/notes.asm", ""},
           {"game/" + name, program("")}});
    EXPECT_TRUE(
        refusedWith(run({"run", "--source", "game", "--frames", "1"}), name + ": nothing reads this"));
    std::filesystem::remove(folder_ / ("game/" + name));
  }
  EXPECT_EQ(run({"run", "--source", "game", "--frames", "1"}).status, 0);
}

TEST_F(OwnSources, DotsAfterALinkedFolderGoWhereTheSystemGoes) {
  store({{"game/video/main.asm", program(" include ../lib/draw.inc")},
         {"game/value.inc", " fcc /wrong/"},
         {"kit/value.inc", " fcc /right/"},
         {"kit/lib/draw.inc", " include ../value.inc"}});
  std::filesystem::create_directory_symlink("../kit/lib", folder_ / "game/lib");
  EXPECT_THAT(run({"asm", "game/video/main.asm", "-o", "-"}).out, testing::StartsWith("right"));
  ASSERT_EQ(run({"roms", "export", "set", "--source", "game"}).err, "");
  EXPECT_EQ(exportedVideoBytes(5), "right");
  expectSymbolsKept();
}

TEST_F(OwnSources, AnExportHoldsNoOutsidePathAndOnlyTheBytesUsed) {
  store({{"game/video/main.asm",
          program(" includebin ../diary.txt,7,4\r\n include \"" + folder_ / "private/a.inc\"")},
         {"game/diary.txt", "secret used secret"},
         {"game/unread.asm", "; secret"},
         {"private/a.inc", "take macro\n includebin \\1,-3,2\n endm\n take ../private/deep/a.inc"},
         {"private/deep/a.inc", "secret ok!"}});
  const CommandResult result = run({"roms", "export", "set", "--source", folder_ / "game"});
  EXPECT_THAT(result.out, testing::AllOf(HasSubstr("Packed 6 source files"), HasSubstr("--no-sources")))
      << result.err;
  EXPECT_EQ(exportedVideoBytes(6), "usedok");
  EXPECT_THAT(packed().files,
              ElementsAre(Key("asleep/data.asm"), Key("asleep/sound.asm"), Key("diary.txt"),
                          Key("external/2/a.inc"), Key("external/a.inc"), Key("video/main.asm")));
  for (const std::string& leak : {folder_.path().string(), std::string("secret"), std::string("private")})
    EXPECT_THAT(contents("set/qixb/qixlab.debug"), Not(HasSubstr(leak)));
  expectSymbolsKept();

  EXPECT_THAT(run({"roms", "export", "set", "--source", "game", "--no-sources"}).out,
              Not(HasSubstr("Packed")));
  EXPECT_EQ(packed(), ProgramSources{});
  EXPECT_EQ(exportedVideoBytes(6), "usedok");
}

TEST_F(OwnSources, AnExportedFillHoldsNoPathEither) {
  store({{"mine/fill.asm", " include part.inc\n"}, {"mine/part.inc", "user_capture rts\n"}});
  ASSERT_EQ(run({"roms", "export", "set", "--fill", "mine/fill.asm"}).err, "");
  EXPECT_THAT(contents("set/qixb/qixlab.debug"), Not(HasSubstr(folder_.path().string())));
  EXPECT_EQ(packed().files.at("external/part.inc"), "user_capture rts\n");
  EXPECT_EQ(run({"profile", "--roms", "set", "--frames", "2"}).err, "");
}

TEST_F(OwnSources, ALargerProgramTakesTheSetThatHasRoom) {
  store({{"game/video/main.asm", program(" fcc /low/", "$A000")}});
  ASSERT_EQ(run({"roms", "export", "set", "--source", "game"}).err, "");
  EXPECT_EQ(contents("set/complexx/cx5.bin").substr(0, 3), "low");
  expectSymbolsKept("set/complexx");
  store({{"game/video/main.asm", program(" nop", "$9FFF")}});
  EXPECT_TRUE(
      refusedWith(run({"run", "--source", "game", "--frames", "1"}), "outside the ROM at $A000-$FFFF"));
}

TEST_F(OwnSources, IncludeFoldersAreTriedInOrderAfterTheFilesOwn) {
  store({{"src/main.asm", " include a\n include b\n includebin c"},
         {"src/a", " fcc /a/"},
         {"one/a", " fcc /x/"},
         {"one/b", " fcc /b/"},
         {"two/b", " fcc /y/"},
         {"two/c", "c"}});
  EXPECT_EQ(run({"asm", "-I", "one", "-Itwo", "src/main.asm", "-o", "-"}).out, "abc");
  EXPECT_TRUE(refusedWith(run({"asm", "-I", "one", "src/main.asm", "-o", "-"}), "no include folder has it"));
}

TEST_F(OwnSources, APictureBecomesPensInTheOrderOfVideoRam) {
  Image image(3, 2);  // black, white, red above red, black, nearly white
  image.set(1, 0, 0xFFFFFF);
  image.set(2, 0, 0xFF4949);
  image.set(0, 1, 0xFF4949);
  image.set(2, 1, 0xFEFEFE);
  store({{"game/art.png", encodePng(image)},
         {"all.asm", "p includepng game/art.png\nc includepal game/art.png\n fcb p.width,p.height,c.count"},
         {"outside.asm", " includepng game/art.png,1,1,3,1"},
         {"text.asm", " includepng all.asm"},
         {"game/video/main.asm", program(" includepng ../art.png,2,0,1,2")}});
  EXPECT_THAT(run({"asm", "all.asm", "-o", "-"}).out,
              ElementsAre(2, 0, 0, 1, 1, 2, 0, '\xFF', '\xC3', 3, 2, 3));
  EXPECT_TRUE(refusedWith(run({"asm", "outside.asm", "-o", "-"}), "outside.asm:1: that part is not within"));
  EXPECT_TRUE(refusedWith(run({"asm", "text.asm", "-o", "-"}), "text.asm:1: all.asm: "));

  ASSERT_EQ(run({"roms", "export", "set", "--source", "game"}).err, "");
  EXPECT_EQ(exportedVideoBytes(2), "\1\2");
  EXPECT_EQ(packed().files.at("art.png"), "");
  EXPECT_EQ(packed().files.at("art.png.pens").substr(4, 6), std::string("\0\0\2\0\0\1", 6));
  expectSymbolsKept();
}

// Four pixels of two bits, 3 1 2 0, whose palette is white, red, white and a transparent green.
TEST_F(OwnSources, APictureWithAPaletteKeepsItsNumbers) {
  const std::string path = QIXLAB_SOURCE_DIR "/tests/fixtures/four_pens.png";
  store({{"main.asm", " includepng \"" + path + "\"\n includepal \"" + path + "\""}});
  EXPECT_THAT(run({"asm", "main.asm", "-o", "-"}).out, ElementsAre(3, 1, 2, 0, '\xFF', '\xC3', '\xFF', 0));
}

}  // namespace
}  // namespace qixlab
