#include "core/run/symbols/listing_notes.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/formats/rom_image.h"
#include "core/io/files.h"
#include "core/run/labels.h"
#include "core/run/packed_sources.h"
#include "core/run/symbols/rom_source.h"
#include "cpu_model/assembler/output.h"
#include "tests/support/environment.h"

namespace qixlab {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

std::string samplePath(const std::string& name) { return sourcePath("tests/fixtures/toolchains/" + name); }
std::string sample(const std::string& name) { return readFile(samplePath(name), 1 << 20); }

class Listings : public testing::Test {
 protected:
  void loadImage(const std::string& name) {
    const RomImage image = parseRomImage(sample(name), name);
    for (int address = 0xC000; address < 0x10000; ++address)
      roms_.of(CpuId::Video)[address] = image.bytes[address].value_or(0xFF);
  }
  void loadMap(const std::string& name) { map_ = parseLinkMap(sample(name), name); }
  void list(const std::string& text, const std::string& path) {
    addListing(notes_, parseToolListing(text, path), path, map_.sections, roms_, CpuId::Video);
  }
  void listSample(const std::string& name) { list(sample(name), samplePath(name)); }
  void finish() {
    if (!map_.names.empty()) addLinkMap(notes_, map_);
    program_ = programWithNotes({Program("sample", roms_)}, {std::nullopt, notes_, std::nullopt});
  }

  const Assembly& assembly() const { return *program_.symbols(CpuId::Video); }
  std::string placeOf(uint16_t address) const { return assembly().place(*assembly().lineAt(address)); }
  std::string near(uint16_t address) const { return Labels(&assembly()).near(address); }

  RomSet roms_;
  LinkMap map_;
  RomNotes notes_;
  Program program_;
};

TEST_F(Listings, ObjectsAreMovedToWhereTheLinkerPutThem) {
  loadImage("linked.s19");
  loadMap("linked.map");
  listSample("start.lst");
  list(sample("draw.lst"), samplePath("renamed.lst"));
  finish();
  EXPECT_EQ(placeOf(0xC004), samplePath("start.s:5"));
  EXPECT_EQ(placeOf(0xC016), samplePath("draw.s:11"));
  EXPECT_EQ(assembly().lineAt(0xC016)->text, "        inc     count");
  EXPECT_EQ(near(0xC010), "draw+7");
  EXPECT_EQ(near(0x8400), "count");
}

TEST_F(Listings, AListingOfOtherBytesOrWithNoMapIsRefused) {
  loadImage("linked.s19");
  EXPECT_THAT(
      [&] { listSample("whole.lst"); },
      testing::ThrowsMessage<InputError>(HasSubstr("whole.lst:4: the video CPU's ROM does not hold")));
  EXPECT_THAT([&] { listSample("draw.lst"); },
              testing::ThrowsMessage<InputError>(HasSubstr("give the linker's map")));
}

TEST_F(Listings, CompiledCodeBelongsToItsLinesOfC) {
  loadImage("square.s19");
  loadMap("square.map");
  listSample("square.lst");
  finish();
  for (const auto& [address, line] :
       {std::pair(0xC000, 7), {0xC004, 9}, {0xC00D, 9}, {0xC010, 8}, {0xC012, 3}, {0xC01A, 4}})
    EXPECT_EQ(placeOf(address), samplePath(fmt::format("square.c:{}", line)));
  EXPECT_EQ(assembly().lineAt(0xC01A)->bodyLine, 28);
  EXPECT_EQ(near(0xC006), "_main+6");
  EXPECT_EQ(near(0xC012), "_square");
  EXPECT_EQ(assembly().symbol("square"), 0xC012);

  program_ = Program("packed", roms_, std::make_shared<ProgramSources>(packSources(program_, "")));
  EXPECT_EQ(placeOf(0xC01A), "external/square.c:4");
  for (const auto& [name, text] : program_.sources()->files)
    EXPECT_THAT(text, Not(HasSubstr(samplePath(""))));
}

TEST_F(Listings, SourcesThatAreNotThereAreRebuilt) {
  loadImage("square.s19");
  loadMap("square.map");
  list(sample("square.lst"), "gone/square.lst");
  finish();
  EXPECT_EQ(placeOf(0xC01A), "square.c:4");
  EXPECT_THAT(program_.sources()->files.at("square.c"), HasSubstr("\n// return with value\n"));
  EXPECT_THAT(program_.sources()->files.at("square.s"), HasSubstr("\n        MUL\n"));
}

TEST_F(Listings, LwasmsCutNamesMacrosCycleCountsAndLongLinesAreFollowed) {
  roms_.place(
      CpuId::Video,
      romImageOf(
          CpuId::Video,
          assembleText(" org $C000\n clra\n clrb\n nop\n bra *\n fcc /abcdefghij/\n org $FFFE\n fdb $C000",
                       "")));
  const TemporaryFolder folder;
  writeFile(folder / "a_long_name_for_it.asm",
            "\torg $C000\nstart\tzero\n\tinclude a_long_name_for_a_part.inc\n;@class waiting\nidle\tbra "
            "idle\n\tfcc /abcdefghij/\n");
  list(
      "                      (a_long_name_for_i):00001                         org $C000\n"
      "C000                  (a_long_name_for_i):00002                 start   zero\n"
      "C000 4F               (             zero):00001 [2]     2               clra\n"
      "C001 5F               (             zero):00002 [2]     4               clrb\n"
      "                      (a_long_name_for_i):00003                         include "
      "a_long_name_for_a_part.inc\n"
      "Warning: not a line\n"
      "C002 12               (a_long_name_for_a):00001 [2]     6               nop\n"
      "                      (a_long_name_for_i):00004                 ;@class waiting\n"
      "C003 20FE             (a_long_name_for_i):00005 [3]     9       idle    bra idle\n"
      "C005 6162636465666768 (a_long_name_for_i):00006                         fcc /abcdefghij/\n"
      "     696A\n"
      "\nSymbol Table:\n[ G] idle                             C003\n",
      folder / "out.lst");
  finish();
  EXPECT_EQ(placeOf(0xC001), folder / "a_long_name_for_it.asm:2");
  EXPECT_EQ(placeOf(0xC002), "a_long_name_for_a_part.inc:1");
  EXPECT_EQ(assembly().lineAt(0xC002)->text, "        nop");
  EXPECT_EQ(placeOf(0xC00E), folder / "a_long_name_for_it.asm:6");
  EXPECT_EQ(near(0xC004), "idle+1");
  EXPECT_EQ(assembly().annotations.back().value, "waiting");
  EXPECT_EQ(assembly().annotations.back().address, 0xC003);
}

TEST_F(Listings, Asm6809sHasNoLineNumbersOfItsOwn) {
  loadImage("whole.hex");
  list(
      "8400                  count   equ     $8400\n"
      "C000                          org     $C000\n"
      "C000  10CE8700        reset   lds     #$8700\n"
      "                              section \"code\"\n"
      "C004  8D0220FC8E1000C6C8 1       fcb $8D,2,$20,$FC,$8E,$10,0,$C6,200\n"
      "C00D  E780            plot    stb     ,x+\n",
      "gone/mine.lst");
  finish();
  EXPECT_EQ(placeOf(0xC00D), "mine.lst:6");
  EXPECT_EQ(near(0xC00E), "plot+1");
  EXPECT_EQ(near(0xC005), "reset+5");
  EXPECT_EQ(assembly().symbol("count"), 0x8400);
}

TEST_F(Listings, OurOwnGivesEveryInstructionItsLineAgain) {
  const Assembly original = assemble(sourcePath("tests/games/birch/video/main.asm"));
  installRom(roms_, CpuId::Video, romImageOf(CpuId::Video, original));
  list(formatListing(original), "birch.lst");
  finish();
  for (const AssembledLine& line : original.lines) {
    if (!line.isInstruction) continue;
    ASSERT_THAT(placeOf(line.address), EndsWith(original.place(line)));
  }
}

}  // namespace
}  // namespace qixlab
