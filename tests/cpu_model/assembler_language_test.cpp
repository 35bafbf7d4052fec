#include "tests/cpu_model/assembler_support.h"

namespace qixlab::assembler_test {
namespace {

TEST(AssemblerLanguage, NumbersAndOperators) {
  expectOutcomes(
      {{" fcb 10,&10,$1f,0x1F,1Fh,%101,101b,@17,17q,'A,'A',' ,';", "0A 0A 1F 1F 1F 05 05 0F 0F 41 41 20 3B"},
       {" fdb \"AB,-1,~$8000", "41 42 FF FF 7F FF"},
       {" fcb 2+3*4,(2+3)*4,10-3-2,7/2,7%4,-7/2,--1", "0E 14 05 03 03 FD 01"},
       {" fcb 6&3,6|3,6!3,6^3,~$80,^1,1+1&2,1|2&4", "02 07 07 05 7F FE 02 00"},
       {" fcb 1<2,2<=1,2>1,1>=2,1==1,1!=1,1<>2,1&&0,1||0", "01 00 01 00 01 00 01 00 01"},
       {" org 3\n fcb *,*,.,***", "03 03 03 09"},
       {" fcb 10-late*2,late/2-1\nlate equ 4", "02 01"},
       {" fcb $80000000/-1==$80000000", "01"}});
}

TEST(AssemblerLanguage, DataDirectives) {
  expectOutcomes({{" fcc /a; b/\n fcn \"a\"\n fcs 'ab'", "61 3B 20 62 61 00 61 E2"},
                  {" fill $AA,2\n zmb 1\n zmd 1", "AA AA 00 00 00"},
                  {" fcb 1\n align 4\n align 4\n fcb 2\n align 2,$EE", "01 00 00 00 02 EE"},
                  {" nam demo\n ttl a title\n page\n spc 2\n nop", "12"}});
}

TEST(AssemblerLanguage, ReservedSpaceIsNotWritten) {
  const Assembly assembly =
      assembleSource(" org $8400\none rmb 1\ntwo rmd 2\nnext\nrom org $FFFE\n fdb next");
  EXPECT_EQ(assembly.symbol("two"), 0x8401);
  EXPECT_EQ(assembly.symbol("rom"), 0xFFFE);
  EXPECT_EQ(assembly.writtenCount(), 2);
  EXPECT_THAT(assembly.romImage(0xFFFD), testing::ElementsAre(0xFF, 0x84, 0x05));
  EXPECT_THAT(
      [&] { return assembly.romImage(0xFFFF); },
      testing::ThrowsMessage<AssemblyError>("main.asm:6: writes $FFFE, outside the ROM at $FFFF-$FFFF"));
}

TEST(AssemblerLanguage, LabelsAndComments) {
  expectOutcomes(
      {{"* star\n  * star\n# hash\n; semicolon\n nop bare words\n lda #1 more\n lda #2;tight",
        "12 86 01 86 02"},
       {"one: nop\n  two: nop\nthree:nop\nfour * comment\n fcb one,two,three,four", "12 12 12 00 01 02 03"},
       {" LDA ,X+\n Fcb $aB", "A6 80 AB"},
       {" lda #1 * one\n lda #2 - or 3 if slow", "86 01 86 02"},
       {"n equ 1\nN = 2\nm=3\n fcb n,N,m", "01 02 03"}});
}

TEST(AssemblerLanguage, SetHoldsItsValueAtEachUse) {
  EXPECT_EQ(outcome("n set 1\n fcb n+late\nn set n+1\n fcb n+late\nn set 9\nlate equ $10"), "11 12");
}

TEST(AssemblerLanguage, EndStopsReadingAndNamesTheEntry) {
  const Assembly assembly = assembleSource(" org $100\nstart nop\n end start\n not assembly");
  EXPECT_EQ(assembly.entry, 0x100);
  EXPECT_EQ(assembly.writtenCount(), 1);
}

TEST(AssemblerLanguage, ProseAfterTheOperandIsAComment) {
  expectOutcomes(
      {{" fcb 7 *3 bytes\n lda #1 * $20 on the old board\n lda #2 * 2 * 3 is six", "07 86 01 86 02"},
       {" lda #1 , roughly\n lda #2 *\n lda #3 *****\n lda #4 ---", "86 01 86 02 86 03 86 04"},
       {" fcb 1 2nd\n fcb 2 3 if slow\n fdb 3 RESET\n fcb 'A = 65", "01 02 00 03 41"},
       {" pshs a a copy\n lda ,x+ 6\n lda ,x * 2\n tfr a,b - 1", "34 02 A6 80 A6 84 1F 89"},
       {"n equ 2 * twice\n if n * always\n fcc /a/ *1\n endc * 2\n asla * 2", "61 48"},
       {"n@ equ 1\n\n lda #1 * n@", "86 01"}});
}

TEST(AssemblerLanguage, TextThatWouldContinueTheOperandIsRefused) {
  const SourceCase cases[] = {{" if N == 2\n endc", "N==2"},
                              {" if N == MISSPELT\n endc", "N==MISSPELT"},
                              {" if N = 2 * the second\n endc", "N=2"},
                              {" ifdef N | later\n endc", "N|later"},
                              {" lda #1 << 2 ; four", "#1<<2"},
                              {" lda #8 * 2", "#8*2"},
                              {" lda #8 *later", "#8*later"},
                              {" lda #8 / (N + $10) - 'a'", "#8/(N+$10)-'a'"},
                              {" lda #8 & %101", "#8&%101"},
                              {" fdb later - *", "later-*"},
                              {"M equ 2 * N", "2*N"},
                              {" rmb 2 * 8", "2*8"},
                              {" pshs a b", "a,b"},
                              {" PULS A ,B PC", "A,B,PC"},
                              {" fcb 1 2 $3", "1,2,$3"},
                              {" fdb 1 later", "1,later"},
                              {" lda ,x +", ",x+"},
                              {" ldd ,x+ +", ",x++"},
                              {" lda 1 , x", "1,x"},
                              {" fcc /a/ ,0", "/a/,0"},
                              {" use2 1 * 2", "1*2"},
                              {" use2 1, 2", "1,2"}};
  for (const auto& [line, joined] : cases) {
    const std::string message = outcome(fmt::format("use2 macro\n endm\nN equ 1\n{}\nlater equ 2", line));
    EXPECT_THAT(message, testing::StartsWith("main.asm:4: a space ends the operand before")) << line;
    EXPECT_THAT(message, testing::EndsWith(fmt::format("write '{}', or start the comment with ;", joined)));
  }
}

std::vector<std::string> errorsOf(const std::string& source) {
  try {
    assembleSource(source);
  } catch (const AssemblyError& error) {
    std::vector<std::string> all = error.others();
    all.insert(all.begin(), error.what());
    return all;
  }
  return {};
}

TEST(AssemblerLanguage, OneRunReportsEachWrongLineAndNothingThatFollowsFromThem) {
  using testing::StartsWith;
  EXPECT_THAT(errorsOf(" jmp lost\ngo lad #1\n bra far\nN equ $G\n lda #N\n jmp go\n rmb 200\nfar lda #300\n"
                       "go nop\n jsr gone\n lda #8 * 2"),
              testing::ElementsAre(
                  StartsWith("main.asm:1: undefined symbol 'lost'"), StartsWith("main.asm:2: 'lad' is not"),
                  StartsWith("main.asm:3: the target is"), StartsWith("main.asm:4: 'G' is not"),
                  StartsWith("main.asm:8: 300 does not fit"), StartsWith("main.asm:9: 'go' is already"),
                  StartsWith("main.asm:10: undefined"), StartsWith("main.asm:11: a space ends")));
  EXPECT_THAT(errorsOf(" lad\n include lost.inc\n jmp in_that_file"),
              testing::ElementsAre(StartsWith("main.asm:1: 'lad'"), StartsWith("main.asm:2: cannot read")));
  EXPECT_EQ(errorsOf(repeated(" lad\n", 1000)).size(), assembler_limits::kErrors);
}

TEST(AssemblerLanguage, LineNumbersAreSkipped) {
  EXPECT_EQ(outcome("00010 * title\n00020 top nop\n00030\n00040  bra top"), "12 20 FD");
}

TEST(AssemblerLanguage, AnonymousLabels) {
  expectOutcomes({{"! deca\n bne <\n beq >\n nop\n! rts", "4A 26 FD 27 01 12 39"},
                  {"! nop\n! bra <\n! bra >\n\n!\n", "12 20 FD 20 00"},
                  {" nop\n !: ldx #>\n fdb <,>+1\n! lbra < * back", "12 8E 00 08 00 01 00 09 16 FF F6"},
                  {"m macro\n! decb\n bne <\n endm\n m\n m", "5A 26 FD 5A 26 FD"},
                  {" bra >\n if 0\n! nop\n endc\n nop\n! rts", "20 00 12 39"},
                  {"! bra <", "main.asm:1: '<' has no ! label on an earlier line"},
                  {"! nop\n bra >", "main.asm:2: '>' has no ! label on a later line"},
                  {"! lda #<top", "main.asm:1: expected a value at '<top'"}});
  EXPECT_THAT(assembleSource("! bra >\n! rts").symbols, testing::IsEmpty());
}

TEST(AssemblerLanguage, OtherConditionals) {
  expectOutcomes({{"b equ 1\n ifdef a|b\n nop\n endc\n ifdef a|c\n rts\n endc", "12"},
                  {" ifp1\n nop\n endc\n ifp2\n rts\n endc", "12 39"},
                  {" ifstr like,a,b", "main.asm:1: 'like' is not a test of IFSTR"},
                  {" iffy 1", "main.asm:1: 'iffy' is not a 6809 instruction, a directive or a macro"}});
  const auto holds = [](const char* test) {
    return outcome(fmt::format(" ifstr {}\n nop\n endc", test)) == "12";
  };
  for (const char* test :
       {"eq,a,a", "eq,\"a b\",'a b'", "eq,,\"\"", "ieq,Ab,aB", "ne,a,A", "peq,2,abc,abd", "iseq,2,xAB,ab"}) {
    EXPECT_TRUE(holds(test)) << test;
  }
  for (const char* test : {"eq,a,A", "ine,a,A", "peq,3,abc,abd", "sne,1,ax,bx"}) {
    EXPECT_EQ(outcome(fmt::format(" ifstr {}\n nop\n endc", test)), "") << test;
  }
}

TEST(AssemblerLanguage, ASemicolonInAMacroArgumentIsTextOnlyInAString) {
  expectOutcomes({{"m macro\n fcc \"\\1\"\n endm\n m a;b", "61 3B 62"},
                  {"m macro\n fcc \\*\n endm\nn macro\n m \\1\n endm\n n /a;b/", "61 3B 62"},
                  {"m macro\n lda #\\1+1\n endm\n m ';\n m 'a';letter", "86 3C 86 62"},
                  {"m macro\n lda \\1,x\n endm\n m 1;comment", "A6 01"},
                  {"m macro\n fcb \\1,\\2\n endm\nn macro\n m \\1,\\1+1\n endm\n n 1;comment", "01 02"},
                  {"m macro\n fcb \\#\n endm\n m ;comment\n m 1 ;a,b", "00 01"}});
}

TEST(AssemblerLanguage, MacroNames) {
  expectOutcomes(
      {{"Say macr\n fcc /\\0/\n endm\n say", "53 61 79"},
       {"nop macro\n ??nop\n ??nop\n endm\n nop", "12 12"},
       {"msg macro\n fcb 1\n endm\nfqb macro\n fcb 2\n endm\n msg\n fqb", "01 02"},
       {"ldx msg", "main.asm:1: 'ldx' in the first column is a label; indent it, or add a colon"}});
}

TEST(AssemblerLanguage, Conditionals) {
  const auto results = [](const char* test) {
    std::string source;
    for (const int value : {-1, 0, 1})
      source += fmt::format(" {} {}\n fcb 1\n else\n fcb 0\n endc\n", test, value);
    return outcome(source);
  };
  EXPECT_EQ(results("if"), "01 00 01");
  EXPECT_EQ(results("ifne"), "01 00 01");
  EXPECT_EQ(results("ifeq"), "00 01 00");
  EXPECT_EQ(results("ifgt"), "00 00 01");
  EXPECT_EQ(results("ifge"), "00 01 01");
  EXPECT_EQ(results("iflt"), "01 00 00");
  EXPECT_EQ(results("ifle"), "01 01 00");
  expectOutcomes({{" fcb n\n ifdef n\n fcb 1\n endc\nn equ 7\n ifndef n\n fcb 2\n endif", "07"},
                  {" if 0\n if unknown\n error one\n else\n error two\n endc\n else\n nop\n endc", "12"},
                  {" if 0\nm macro\n endc\n endm\n endc\n nop", "12"}});
}

TEST(AssemblerLanguage, DefinesComeFromOutside) {
  const auto build = [](const char* source) {
    return assembleFiles({{"main.asm", source}}, InstructionSet::M6809, {{"SIZE", 5}}).bytes();
  };
  EXPECT_THAT(build(" ifndef SIZE\nSIZE equ 1\n endc\n fcb SIZE"), testing::ElementsAre(5));
  EXPECT_THAT(
      [&] { return build("SIZE equ 1"); },
      testing::ThrowsMessage<AssemblyError>("main.asm:1: 'SIZE' is already defined from outside the source"));
}

TEST(AssemblerLanguage, Macros) {
  expectOutcomes({{"pair macro\n fcb \\2,{1}0\n endm\n pair 1,2 comment\n PAIR 3,4", "02 0A 04 1E"},
                  {"all macro\n fcb \\#,\\*\n fcc /\\0\\4/\n endm\n all 7,8,9", "03 07 08 09 61 6C 6C"},
                  {"get macro\n lda \\1\n endm\n get 1\\,x", "A6 01"},
                  {"m macro\n fcb {10}\n endm\n m 1,2,3,4,5,6,7,8,9,$AA", "AA"},
                  {"down macro\n ifgt \\1\n fcb \\1\n down \\1-1\n endc\n endm\n down 3", "03 02 01"},
                  {"m macro\n endm\n nop\nhere m\n fcb here", "12 01"}});
}

TEST(AssemblerLanguage, AMacrosLinesKnowTheirUseAndTheirBodyLine) {
  const Assembly assembly =
      assembleFiles({{"main.asm", " include m.inc\nouter macro\n inner\n incb\n endm\n outer\n rts"},
                     {"m.inc", "\ninner macro\n if 0\n nop\n endc\n inca\n endm"}});
  const auto places = [&](uint16_t address) {
    const AssembledLine& line = *assembly.lineAt(address);
    return fmt::format("{} {}:{}", assembly.place(line), assembly.files[line.bodyFile], line.bodyLine);
  };
  EXPECT_EQ(places(0), "main.asm:6 m.inc:6");
  EXPECT_EQ(places(1), "main.asm:6 main.asm:4");
  EXPECT_EQ(places(2), "main.asm:7 main.asm:7");
}

TEST(AssemblerLanguage, LocalLabelsEndAtABlankLine) {
  expectOutcomes({{"a@ bra a@\n; still the same scope\n bra a@\n \t\na@ bra a@", "20 FE 20 FC 20 FE"},
                  {" bra ?on\n?on\n\n bra ?on\n?on", "20 00 20 00"},
                  {"m macro\na@ bra a@\n endm\na@ m\n m\n bra a@", "20 FE 20 FE 20 FA"}});
}

TEST(AssemblerLanguage, IncludesAreRelativeToTheIncludingFile) {
  EXPECT_EQ(
      outcomeOfFiles({{"main.asm", " include \"lib/one file.inc\"\n INCLUDE .\\two.inc comment\n fcb 3"},
                      {"lib/one file.inc", " fcb 1\n include ../two.inc"},
                      {"two.inc", " fcb 2"}}),
      "01 02 02 03");
}

TEST(AssemblerErrors, NameTheLineAndCause) {
  expectOutcomes({
      {" nop\n lda nowhere\n nop", "main.asm:2: undefined symbol 'nowhere'"},
      {"Size equ 1\n lda SIZE", "main.asm:2: undefined symbol 'SIZE' (letter case matters: there is 'Size')"},
      {"a@ nop\n\n bra a@",
       "main.asm:3: undefined symbol 'a@' (a blank line or a macro bounds a local label's scope)"},
      {"n nop\nn nop", "main.asm:2: 'n' is already defined at main.asm:1"},
      {"n equ m\nm equ n", "main.asm:2: 'm' has a circular definition"},
      {"k equ n\nn equ m\nm equ n", "main.asm:2: 'n' has a circular definition"},
      {"n equ 1/m\nm equ 0", "main.asm:1: division by zero"},
      {" fcb n\nn set 1", "main.asm:1: 'n' is used before its first SET"},
      {" lda #n\n nop\nn equ 300", "main.asm:1: 300 does not fit in a byte (-128 to 255)"},
      {" org n\nn equ 1", "main.asm:1: 'n' must have its value before this line"},
      {" rmb -1", "main.asm:1: the count is negative (-1)"},
      {" align 0", "main.asm:1: the alignment must be at least 1"},
      {" equ 1", "main.asm:1: a name is needed in the first column"},
      {"1st nop", "main.asm:1: '1st' is not a valid name"},
      {"lda #1", "main.asm:1: 'lda' in the first column is a label; indent it, or add a colon"},
      {"rts", "main.asm:1: 'rts' in the first column is a label; indent it, or add a colon"},
      {" fcb $1G", "main.asm:1: '1G' is not a 32-bit number in base 16"},
      {" fcb 1<<2", "main.asm:1: there is no shift operator; multiply or divide instead"},
      {" fcb 1, 2", "main.asm:1: expected a value (a space ends the operand)"},
      {" fcb 1 + 2",
       "main.asm:1: a space ends the operand before '+ 2'; write '1+2', or start the comment with ;"},
      {" lda 1 ,x",
       "main.asm:1: a space ends the operand before ',x'; write '1,x', or start the comment with ;"},
      {" fcc \"open", "main.asm:1: the string has no closing \""},
      {" fdb 0\n org 1\n nop", "main.asm:3: $0001 was already written at main.asm:1"},
      {" org $FFFF\n fdb 0", "main.asm:2: output runs past $FFFF"},
      {" org $FFFF\n rmb 2", "main.asm:2: reserved space runs past $FFFF"},
      {" if 1\n nop", "main.asm:1: this conditional has no ENDC"},
      {" endc", "main.asm:1: 'endc' has no IF"},
      {" if 1\n else\n else", "main.asm:3: a second ELSE for one IF"},
      {"m macro\n nop", "main.asm:1: MACRO has no ENDM"},
      {" endm", "main.asm:1: ENDM has no MACRO"},
      {"m macro\n endm\nM macro", "main.asm:3: macro 'M' is already defined"},
      {"m macro\n lda #\\1\n endm\n m 256",
       "main.asm:4: 256 does not fit in a byte (-128 to 255), in the macro line 'lda #256'"},
      {" error the table is too long ", "main.asm:1: the table is too long"},
      {" include gone.inc", "main.asm:1: cannot read 'gone.inc'"},
  });
  EXPECT_EQ(outcomeOfFiles({{"main.asm", " include sub/a.inc"}, {"sub/a.inc", "\n jmp lost"}}),
            "sub/a.inc:2: undefined symbol 'lost'");
  EXPECT_EQ(outcomeOfFiles({}), "main.asm: cannot read the file");
}

TEST(AssemblerScopes, AScopedFileKeepsTheNamesThatItSharesAndOffersTheRest) {
  const std::map<std::string, std::string> files{
      {"main.asm",
       "early equ 1\nput macro\n fcb 2\n endm\nmine includescoped own.inc\nlate equ 3\n fcb "
       "early,late,offered\n put\n"},
      {"own.inc",
       " fcb early,late\n put\nput macro\n fcb 4\n endm\n put\nearly equ 5\nlate equ 6\noffered equ 7\n "
       "end\n nop\n"}};
  const Assembly assembly =
      assemble("main.asm", {.readSource = [&](const std::string& path) { return files.at(path); }});
  EXPECT_EQ(assembly.bytes(), (std::vector<uint8_t>{5, 6, 2, 4, 1, 3, 7, 2}));
  EXPECT_EQ(assembly.symbol("early"), 1);
  EXPECT_EQ(assembly.symbol("mine.early"), 5);
  EXPECT_EQ(outcomeOfFiles({{"main.asm", "mine includescoped main.asm"}}),
            "main.asm:1: INCLUDESCOPED cannot be used in a scoped file");
}

}  // namespace
}  // namespace qixlab::assembler_test
