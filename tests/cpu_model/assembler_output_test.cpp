#include "cpu_model/assembler/output.h"
#include "tests/cpu_model/assembler_support.h"

namespace qixlab::assembler_test {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

TEST(AssemblerOutput, SymbolsKnowWhatTheyName) {
  const Assembly assembly = assembleSource("N equ -2\nram rmb 1\nentry\nalias nop\nloop@ nop\ntable fcb 0");
  using enum SymbolKind;
  EXPECT_THAT(assembly.symbols, ElementsAre(FieldsAre("N", -2, Constant), FieldsAre("ram", 0, Data),
                                            FieldsAre("entry", 1, Code), FieldsAre("alias", 1, Code),
                                            FieldsAre("loop@", 2, Local), FieldsAre("table", 3, Data)));
  EXPECT_EQ(assembly.findSymbol("loop@"), std::nullopt);
  EXPECT_EQ(outcome(formatSymbols(assembly) + " fcb N,ram,entry,table"), "FE 00 01 03");
}

TEST(AssemblerOutput, AddressesMapToLines) {
  const Assembly assembly = assembleFiles(
      {{"main.asm", " include a.inc\n\n twice"}, {"a.inc", "twice macro\n nop\n nop\n endm\n ldd #0"}});
  EXPECT_EQ(assembly.place(*assembly.lineAt(2)), "a.inc:5");
  EXPECT_EQ(assembly.place(*assembly.lineAt(4)), "main.asm:3");
  EXPECT_EQ(assembly.lineAt(5), nullptr);
}

TEST(AssemblerOutput, AnnotationsTakeTheAddressOfTheNextByte) {
  const Assembly assembly = assembleSource(
      ";@class decide  count \n org $C000\n nop ;@not one\n if 0\n;@event skipped\n endc\n\t;@event done\n "
      "rts");
  EXPECT_THAT(assembly.annotations, ElementsAre(FieldsAre("class", "decide  count", 0xC000, "main.asm", 1),
                                                FieldsAre("event", "done", 0xC001, "main.asm", 7)));
  EXPECT_EQ(assembleSource(" org $8400\n;@class paint\n rmb 9\n nop").annotations.at(0).address, 0x8400);
}

TEST(AssemblerOutput, ListingShowsBytesAndCycles) {
  EXPECT_EQ(
      formatListing(assembleSource(" org $C000\nm macro\n rti\n endm\ngo lda [$C000]\n lbne go\n m\n zmb 6")),
      "File main.asm\n"
      "C000                         1  org $C000\n"
      "                             2 m macro\n"
      "                             3  rti\n"
      "                             4  endm\n"
      "C000 A6 9F C0 00       9     5 go lda [$C000]\n"
      "C004 10 26 FF F8     5/6     6  lbne go\n"
      "                             7  m\n"
      "C008 3B             6/15     7+ rti\n"
      "C009 00 00 00 00 00          8  zmb 6\n"
      "C00E 00\n");
}

// GNU objcopy reads these records back, checksums included.
TEST(AssemblerOutput, SRecordsSkipGaps) {
  EXPECT_EQ(formatSRecords(assembleSource(" org $1000\n fill 1,17\n org $FFFE\n fdb $1000\n end $1000")),
            "S0030000FC\n"
            "S113100001010101010101010101010101010101CC\n"
            "S104101001DA\n"
            "S105FFFE1000ED\n"
            "S9031000EC\n");
}

}  // namespace
}  // namespace qixlab::assembler_test
