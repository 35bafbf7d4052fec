#include "core/run/symbols/rom_source.h"

#include <gmock/gmock.h>

#include <random>

namespace qixlab {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using Note = SymbolEntry::Kind;

Assembly reassembled(const RomCode& code, const RomNotes& notes) {
  return assembleText(formatRomSource(code, notes), "rom.asm", {instructionSetOf(code.cpu)});
}

void expectSameBytes(const RomCode& code, const RomNotes& notes) {
  const std::vector<uint8_t> image = reassembled(code, notes).romImage(code.first);
  EXPECT_EQ(std::ranges::mismatch(image, std::span(code.bytes).subspan(code.first)).in1 - image.begin(),
            std::ssize(image));
}

TEST(RomSource, RandomBytesWithRandomNotesAssembleBackToThemselves) {
  constexpr std::array kNames{"a",  "X",  "pcr", "rts", "loop", "loop@",
                              "@1", "_f", "_x",  "f",   ".dot", "sub_F800"};
  for (unsigned seed = 0; seed < 6; ++seed) {
    std::mt19937 random(seed);
    const CpuId cpu = kCpus[seed % kCpus.size()];
    RomSet roms;
    CodeTrace trace;
    RomNotes notes{.hasLinkMap = seed == 1};
    for (int address = firstAssembledAddress(cpu); address < 0x10000; ++address) {
      roms.of(cpu)[address] = random();
      trace.ran[address] = random() % (seed < 3 ? 7 : 200) == 0;
    }
    for (int i = 0; i < 400; ++i) {
      const auto address = static_cast<uint16_t>(random() | (i % 2 == 0 ? 0xF800 : 0));
      notes.entries.push_back({static_cast<Note>(random() % 6), address, kNames[random() % kNames.size()]});
    }
    SCOPED_TRACE(seed);
    expectSameBytes(RomCode(roms, cpu, trace, notes, seed % 2 == 0 ? Guessing::On : Guessing::Off), notes);
  }
}

TEST(RomSource, EveryPostbyteAssemblesBackToItself) {
  RomSet roms;
  CodeTrace trace;
  int address = 0xC000;
  for (const std::vector<uint8_t>& opcode :
       {std::vector<uint8_t>{0xA6}, {0x10, 0xAE}, {0x1F}, {0x34}, {0x37}}) {
    for (int postbyte = 0; postbyte < 0x200; ++postbyte) {
      trace.ran[address] = true;
      for (const uint8_t byte : opcode) roms.of(CpuId::Data)[address++] = byte;
      roms.of(CpuId::Data)[address++] = postbyte / 2;
      for (int i = 0; i < 2; ++i) roms.of(CpuId::Data)[address++] = postbyte % 2 == 0 ? 0 : 0xFF;
    }
  }
  expectSameBytes(RomCode(roms, CpuId::Data, trace, {}, Guessing::Off), {});
}

class SmallRom : public testing::Test {
 protected:
  SmallRom() {
    RomSet roms;
    for (const CpuId cpu : {CpuId::Data, CpuId::Video}) installRom(roms, cpu, romImageOf(cpu, original_));
    setup_.program = Program("small", roms);
  }

  uint16_t at(std::string_view name) const { return original_.symbol(name); }
  RomCode code(const RomNotes& notes, Guessing guessing) const {
    return {setup_.program.roms(), CpuId::Data, traceCode(setup_, 1, false)[0], notes, guessing};
  }

  const Assembly original_ = assembleText(R"(
        org     $C000
reset   lds     #$8700
        ldx     #table
        jsr     [,x]
        bsr     print
text    fcc     "MODEL LOW"
        fcb     0
after   tst     $8400
        bne     rare
idle    bra     idle
rare    inc     $8400
        bra     idle
print   puls    x
next@   tst     ,x+
        bne     next@
        jmp     ,x
table   fdb     first
decoy   fcb     $86,$01,$39
first   clra
        rts
second  clrb
        rts
        org     $FFFE
        fdb     reset
)",
                                          "small.asm");
  RunSetup setup_;
};

TEST_F(SmallRom, CodeIsWhatRanAndWhatThatLeadsTo) {
  const RomCode found = code({}, Guessing::Off);
  for (const AssembledLine& line : original_.lines) {
    if (line.size == 0) continue;
    EXPECT_EQ(found.instructions.contains(line.address), line.isInstruction && line.address < at("second"))
        << line.text;
  }
  const std::string source = formatRomSource(found, {});
  EXPECT_THAT(source, ContainsRegex("fcc +\"MODEL LOW\""));
  EXPECT_THAT(source, ContainsRegex("ldx +#dat_C029"));
  EXPECT_THAT(source, HasSubstr("\nsub_C02E:\n"));
  EXPECT_THAT(source, ContainsRegex("fdb +sub_C000 +; FFFE  RESET"));
  expectSameBytes(found, {});
}

TEST_F(SmallRom, NotesSettleWhatIsCodeAndGuessingFindsARoutineThatNeverRan) {
  EXPECT_TRUE(code({{{Note::Code, at("second")}}}, Guessing::Off).instructions.contains(at("second") + 1));
  EXPECT_TRUE(code({}, Guessing::On).instructions.contains(at("second")));
  EXPECT_FALSE(code({{{Note::Data, at("rare")}}}, Guessing::On).instructions.contains(at("rare")));
}

TEST_F(SmallRom, NotesBecomeLabelsCommentsAndAnnotations) {
  const RomNotes notes{{{Note::Name, 0x8400, "flag", 0x8401},
                        {Note::Name, at("print"), "print"},
                        {Note::Comment, at("print"), "text follows the call"},
                        {Note::Class, at("print"), "sprites"},
                        {Note::Class, at("idle"), "waiting", at("idle") + 1},
                        {Note::Class, at("reset"), "boot", at("rare") - 1},
                        {Note::Event, at("after"), "frame_done"}}};
  const Assembly assembly = reassembled(code(notes, Guessing::Off), notes);
  EXPECT_THAT(assembly.lineAt(at("after"))->text, ContainsRegex("tst +flag "));
  EXPECT_THAT(assembly.lineAt(at("print"))->text, HasSubstr("text follows the call"));
  std::vector<std::pair<uint16_t, std::string>> marks;
  for (const Annotation& note : std::span(assembly.annotations).subspan(1))
    marks.emplace_back(note.address, note.value);
  using testing::Pair;
  EXPECT_THAT(marks, testing::ElementsAre(Pair(at("reset"), "boot"), Pair(at("after"), "frame_done"),
                                          Pair(at("idle"), "waiting"), Pair(at("rare"), "other"),
                                          Pair(at("print"), "sprites"), Pair(at("first"), "other")));
}

}  // namespace
}  // namespace qixlab
