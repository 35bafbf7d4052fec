#include "tests/core/check/planted.h"

namespace qixlab::check {
namespace {

TEST(Uninitialised, IsBlamedOnTheReadWhereverItIsUsed) {
  expectMarkedFaults({
      {.data = " tst OWN ;<- uninitialised| beq halt"},
      {.data = " ldb OWN ;<- uninitialised| ldx #reset| lda b,x"},
      {.data = " ldx SHARED ;<- uninitialised| stx OWN| ldy OWN| leay 3,y| cmpy #5| blo halt"},
      {.data = "loop inc OWN ;<- uninitialised| lda OWN| cmpa #10| bne loop"},
      {.data = " lda OWN ;<- uninitialised| adda #3| tfr a,b| stb $9002"},
      {.data = " clr OWN| ldd OWN ;<- uninitialised| subd #1| bmi halt"},
      {.data = " lds #$8700| lda OWN ;<- uninitialised| pshs a| clra| puls b| tstb| bne halt"},
      {.data = " lda OWN ;<- uninitialised| lsra| lda #0| adca #0| bne halt"},
      {.data = " ldx #OWN|clear clr ,x+| cmpx #OWN+15| bne clear| ldb #16|sum adda ,-x| lda 15,x ;<- "
               "uninitialised| bne halt"},
      {.data = " lds #$8700| leas -2,s| ldd ,s ;<- uninitialised| beq halt"},
      {.sound = " ldaa $10 ;<- uninitialised| staa $4002"},
      {.sound = " ldx $10 ;<- uninitialised| inx| ldaa 0,x"},
      {.sound = " ldab $10 ;<- uninitialised| clra| aba| tab| decb| bne halt"},
      {.video = " lda SHARED ;<- uninitialised| sta PIXEL"},
      {.video = " lda $1234 ;<- uninitialised| bne halt"},
  });
}

TEST(Uninitialised, FollowsAValueToTheOtherCpu) {
  const Planted planted{.data = " lda OWN ;<- uninitialised| sta SHARED", .video = " ldb SHARED| stb LATCH"};
  expectMarkedFaults(planted);
  EXPECT_THAT(
      onlyMessageOf(planted),
      testing::MatchesRegex(
          "This reads OWN ..8400., which was never written. The value is stored to .9402 at video:[0-9]+."));
}

TEST(Uninitialised, IsNoFaultUntilItMatters) {
  expectMarkedFaults({
      {.data = " clr OWN| tst OWN| beq halt"},
      {.data = " lds #$8700| pshs a| puls a| tsta| beq halt"},
      {.data = " lda OWN| lda #1| beq halt"},
      {.data = " ldx #OWN| ldu #SHARED| clr 1,x|copy lda ,x+| sta ,u+| cmpx #OWN+8| bne copy| tst SHARED+1| "
               "beq halt"},
      {.data = " lds #$8700| ldx OWN| bsr saves| bra halt|saves pshs x,cc| ldx #1| puls x,cc,pc"},
      {.data = " clr OWN| ldd OWN| bmi halt| tsta| beq halt"},
      {.data = " lda OWN| ora #1| sta OWN| lda #1| bita OWN| beq halt"},
      {.data = " lda OWN| anda #$F0| ora #5| sta OWN| ldb OWN| andb #$0F| cmpb #5| beq halt"},
      {.data = " ldb #8|shift andcc #$FE| rol OWN| decb| bne shift| tst OWN| beq halt"},
      {.data = " ldb OWN| lda #$55| sta OWN| cmpa OWN| bne halt| stb OWN"},
      {.data = " lds #$8700| ldx OWN|" + kArmVsync +
               "loop cwai #$EF| bra loop|irq lda $9002| tsta| beq out|out rti"},
      {.data = " ldd OWN| cmpd #$C0DE| beq halt| ldd #$C0DE| std OWN"},
      {.data = " ldx #500|delay leax -1,x| bne delay| lda #$A5| sta SHARED",
       .video = "wait lda SHARED| cmpa #$A5| bne wait"},
      {.video = " ldb $1234| lda #5| sta $1234| stb $1234| eora $1235| sta $1235"},
      {.sound = " lds #$7F| ldaa $10| psha| clr $11| pula| ldab $11| beq halt"},
  });
}

TEST(Uninitialised, TellsTheVideoCpusVariablesFromWhatNvramKeeps) {
  Nvram kept{};
  kept[0x20] = 1;
  expectMarkedFaults({
      {.video = " lda OWN ;<- uninitialised| sta PIXEL"},
      {.video = "loop dec OWN ;<- uninitialised| bne loop"},
      {.video = " tst OWN ;<- uninitialised| bne halt"},
      {.video = "loop lda OWN ;<- uninitialised| inca| sta OWN| cmpa #9| bne loop"},
      {.video = "loop lda OWN ;<- uninitialised| cmpa #1| bne loop"},
      {.video = " lda OWN| cmpa #$5A| beq halt| ldx OWN+8 ;<- uninitialised| stx LATCH"},
      {.video = " ldx OWN| cmpx #$B12C| beq halt| clr OWN+2"},
      {.video = " lda OWN| cmpa #3| bhs halt| ldb OWN| stb PIXEL"},
      {.video = " ldx #OWN| clra|sum adda ,x+| cmpx #OWN+16| bne sum| tsta| bne halt| ldb OWN+3| stb PIXEL"},
      {.video = " inc OWN| tst $8710| beq halt"},
      {.video = " lda OWN| sta PIXEL", .nvram = kept},
  });
}

TEST(UnmappedRead, IsAFaultOnlyIfItsValueIsUsed) {
  expectMarkedFaults({
      {.data = " lda $1000 ;<- unmapped-read| beq halt"},
      {.video = " inc LATCH+1 ;<- unmapped-read"},
      {.sound = " ldaa $0080 ;<- unmapped-read| staa $4002"},
      {.data = " lda $8C01| tst $8C01| inc $8C01| ldx $1000| lds #$8800| bsr sub| bra halt|sub rts"},
      {.video = " clr LATCH| clr LATCH+1| clr PIXEL| ldd PIXEL| tsta| beq halt| clr $8800"},
  });
}

TEST(StrayStore, IsFoundOnEachCpu) {
  expectMarkedFaults({
      {.data = " sta value ;<- rom-store| bra halt|value fcb 0"},
      {.video = " ldx #reset| inc 3,x ;<- rom-store"},
      {.video = " ldu #2| pshu d,x ;<- rom-store"},
      {.sound = " stx $F900 ;<- rom-store"},
      {.data = " sta $10 ;<- unmapped-store"},
      {.data = " ldx #OWN|clear clr ,x+ ;<- unmapped-store| cmpx #$8801| bne clear"},
      {.data = " std $87FF ;<- unmapped-store"},
      {.video = " sta $9800 ;<- unmapped-store"},
      {.sound = " staa $80 ;<- unmapped-store"},
      {.data = " lds #$1000| pshs a ;<- unmapped-store| pshs b"},
      {.data = " sta $8C01| sta $9800", .video = " sta $8800| std PIXEL", .sound = " staa $2000"},
  });
}

TEST(PastRam, IsBlamedOnTheLineThatCrossesTheEnd) {
  expectMarkedFaults({
      {.data = " sta last| bra halt| org $87F0|first rmb 8|big rmb 9 ;<- past-ram|last rmb 1| org $C020",
       .needsSource = true},
      {.video = " bra halt| org $8400|all rmb $400|more rmb 1 ;<- past-ram| org $C080", .needsSource = true},
      {.sound = " bra halt| org 0|wave rmb 129 ;<- past-ram| org $F810", .needsSource = true},
      {.variables = " org $8300|list rmb $101 ;<- past-ram data", .needsSource = true},
      {.data = " bra halt| org $8000|all rmb $800| org $9000|pia rmb 4| org 0|field rmb 2| org $C010",
       .needsSource = true},
  });
}

TEST(DirectPage, MustBeWhatTheSourceAssumed) {
  const std::string page = " lda #$84| tfr a,dp|";
  expectMarkedFaults({
      {.data = " setdp $84| clr OWN ;<- direct-page| tst >OWN| beq halt", .needsSource = true},
      {.video = " setdp $85|" + page + " sta $8500 ;<- direct-page", .needsSource = true},
      {.video = " setdp $84|" + page + " lda #$94| tfr a,dp| ldb OWN ;<- direct-page", .needsSource = true},
      {.data = " setdp $84|" + page + " sta <$8501 ;<- direct-page", .needsSource = true},
      {.video = " sta <OWN ;<- direct-page", .needsSource = true},
      {.video = page + " setdp 0| sta $10 ;<- direct-page", .needsSource = true},
      {.data = " setdp $84|" + page + " clr OWN| clr <3"},
      {.data = page + " clr $10| clr <OWN| inca| tfr a,dp| clr <OWN"},
      {.video = " setdp $84| lda #$94| tfr a,dp| sta <PIXEL| sta >OWN"},
  });
}

TEST(Allow, CoversALineAVariableAMacroOrARoutine) {
  expectMarkedFaults({
      {.data = ";@allow rom-store a watchdog| sta $FFFF| sta $FFFE ;<- rom-store", .needsSource = true},
      {.data = " sta $FFFF ;@ALLOW Tear, Rom-Store: for luck", .needsSource = true},
      {.data = ";@allow tear| sta $FFFF ;<- rom-store", .needsSource = true},
      {.data = " tst seed| beq next|next tst other ;<- uninitialised| beq halt",
       .variables = " org OWN|;@allow uninitialised|seed rmb 1|other rmb 1",
       .needsSource = true},
      {.data = " tst seed| beq halt",
       .variables = "seed equ OWN+1 ;@allow uninitialized",
       .needsSource = true},
      {.data = "poke macro| nop| sta $FFFF| endm|;@allow rom-store| poke| sta $FFFE ;<- rom-store",
       .needsSource = true},
      {.data = ";@allow rom-store|first| nop|in@ sta $FFFF|second| sta $FFFE ;<- rom-store",
       .needsSource = true},
  });
}

TEST(Allow, RefusesAnUnknownKind) {
  for (const std::string annotation : {";@allow", ";@allow rom_store"}) {
    EXPECT_THAT([&] { checkerOf(programOf({.data = annotation + "| nop"})); },
                testing::ThrowsMessage<std::runtime_error>(
                    testing::StartsWith("data:8: ;@allow takes a kind of fault")));
  }
}

}  // namespace
}  // namespace qixlab::check
