#include "tests/core/check/planted.h"

namespace qixlab::check {
namespace {

const std::string kStack = " lds #$8700|";
const std::string kEachFrame = kStack + kArmVsync + "loop cwai #$EF|";
const std::string kHandler = "|irq lda $9002| rti";

TEST(StackUnset, IsReportedAtTheFirstUseAlone) {
  expectMarkedFaults({
      {.data = " bsr sub ;<- stack-unset| bra halt|sub pshs a| puls a,pc"},
      {.video = " leas -2,s| pshs a ;<- stack-unset"},
      {.data = " pshu a ;<- stack-unset"},
      {.data = kArmVsync + " cwai #$EF ;<- stack-unset" + kHandler},
      {.sound = " jsr sub ;<- stack-unset| bra halt|sub rts"},
      {.data = " ldx #$8700| tfr x,s| leau -32,x| pshs a| pshu a", .sound = " ldx #$80| txs| psha"},
  });
}

TEST(StackOverflow, IsFoundOverVariablesAndOutOfRam) {
  const std::string nested =
      " bsr one| bra halt|one pshs d,x| bsr two| puls d,x,pc|two pshs d,x,y,u ;<- stack-overflow| puls "
      "d,x,y,u,pc";
  const std::string recursion =
      " ldb #40| bsr deep| bra done|deep decb| beq out| bsr deep ;<- stack-overflow|out rts|done ";
  expectMarkedFaults({
      {.data = kStack + " clr $86F2|" + nested},
      {.data = " lds #top|" + nested,
       .variables = " org OWN|list rmb 16|room rmb 10|top",
       .needsSource = true},
      {.video = kStack + " clr $86D0|" + recursion + "nop"},
      {.data = kStack + " ldx #$86C0| clr ,x|" + recursion + "ldb #50|wait decb| bne wait| tst ,x| beq halt"},
      {.data = kStack + " ldx #OWN|clear clr ,x+| cmpx #$8700| bne clear|" + recursion + "inc $86C0"},
      {.data = " clr $86D0|" + kStack + recursion + "tst $86D0"},
      {.data = " clr lives| ldu #seed_stack+8| ldb #5|more pshu x ;<- stack-overflow| decb| bne more",
       .variables = " org OWN|lives rmb 1|seed_stack rmb 8",
       .needsSource = true},
      {.data = kStack + "deep bsr deep ;<- stack-overflow"},
      {.data = kStack + " clr $86F0| ldb #30|fill pshs b ;<- stack-overflow| decb| bne fill"},
      {.data = kStack + " bsr sub ;<- stack-overflow| bra halt|sub clr $86FF| rts"},
      {.data = kStack + " clr $86F8|" + kArmVsync +
               " andcc #$EF| bra halt|irq lda $9002 ;<- stack-overflow| rti"},
      {.data = kStack + " clr $86E0| bsr sub| bra halt|sub leas -40,s ;<- stack-overflow| leas 40,s| rts"},
      {.sound = " lds #$7F| clr $70| ldab" + recursion.substr(4) + "nop"},
      {.sound = " lds #$7F|deep bsr deep ;<- stack-overflow"},
      {.data = " lds #$8100| bsr sub| bra halt|sub ldx #900|wait leax -1,x| bne wait| rts",
       .video = " lds #$8100| bsr sub ;<- stack-overflow| bra halt|sub rts"},
  });
}

TEST(StackOverflow, IsNotABorrowedPointerOrReusedMemory) {
  expectMarkedFaults({
      {.data = " lds #$8800| ldx #0|wipe pshs x| cmps #OWN| bne wipe| lds #$8800| tst first| beq halt",
       .variables = " org OWN|first rmb 1"},
      {.data = kStack + " clr first| bsr wipe| tst first| bra halt|wipe sts $8500| lds #first+8| ldx #0| ldy "
                        "#0| pshs x,y| pshs x,y| lds $8500| rts",
       .variables = " org OWN|first rmb 1|rest rmb 7"},
      {.video = kStack + " bsr paint| bra halt|paint sts OWN| lds #$2000| ldb #9|run pshs a,x,y| leas "
                         "-251,s| decb| bne run| lds OWN| rts"},
      {.data = " sta $86FF| cmpa $86FF|" + kStack + " bsr sub| bra halt|sub rts"},
      {.data = "again ldu #OWN+10|wipe pshu x| cmpu #OWN| bne wipe| bra again",
       .variables = " org OWN|lives rmb 2|stack rmb 8"},
      {.data = " lds #top| bsr sub| bra halt|sub pshs d| puls d,pc",
       .variables = " org OWN|list rmb 16|room rmb 4|top"},
      {.sound = " lds #top| bsr sub| bra halt|sub psha| pula| rts| org $60| rmb 31|top rmb 1| org $F840",
       .needsSource = true},
      {.data = " ldx #$86C0| lda #$AA|mark sta ,x+| cmpx #$8700| bne mark|" + kStack +
               " bsr sub| ldb #99|wait decb| bne wait| ldx #$86C0|scan cmpa ,x+| beq scan| bra halt|sub rts"},
      {.data = kStack + " ldd #1| pshs d| bsr sub| leas 2,s| bra halt|sub pshs u| leas -3,s| leau ,s| ldd "
                        "7,u| std ,u| leas 3,u| puls u,pc"},
  });
}

TEST(StackLeak, IsBlamedOnWhatPilesUp) {
  expectMarkedFaults({
      {.data = kEachFrame + " pshs a ;<- stack-leak| bsr work| bra loop|work rts" + kHandler},
      {.data = kEachFrame + " bsr work ;<- stack-leak|work bra loop" + kHandler},
      {.data = " clr $86E0|" + kEachFrame + " pshs d ;<- stack-leak| bsr work| bra loop|work rts" + kHandler,
       .frames = 30},
      {.data = " clrb|" + kEachFrame + " pshs x ;<- stack-leak| incb| bitb #7| beq loop| puls x| bra loop" +
               kHandler,
       .frames = 50},
      {.data = kStack + kArmVsync + "loop andcc #$EF|idle bra idle|irq lda $9002 ;<- stack-leak| bra loop"},
      {.sound = " lds #$7F|loop psha ;<- stack-leak| ldx #3000|wait dex| bne wait| bra loop"},
      {.data = kStack + " bsr work| puls a ;<- stack-underflow| pshs b| puls b| bra halt|work rts"},
  });
}

TEST(StackLeak, IsNotWorkKeptOverFramesOrAStackThatIsReset) {
  expectMarkedFaults({
      {.data = kStack + kArmVsync +
               "again ldb #8| bsr deep| bra again|deep cwai #$EF| decb| beq out| bsr deep|out rts" + kHandler,
       .frames = 24},
      {.data = "again ldb #3|" + kEachFrame + " bsr dies|dies decb| bne loop| bra again" + kHandler,
       .frames = 30},
      {.data = kArmVsync + "loop lds #$8700| cwai #$EF|irq lda $9002| bra loop"},
  });
}

TEST(BadReturn, IsFoundWhateverUnbalancedTheStack) {
  const std::string call = kStack + " bsr sub| bra halt|sub ";
  expectMarkedFaults({
      {.data = call + "pshs a| rts ;<- bad-return"},
      {.data = call + "ldx #OWN| pshs x| rts ;<- bad-return"},
      {.data = call + "ldx #table| pshs x| rts ;<- bad-return|table fcb 1,2,3,4"},
      {.video = call + "pshs a,b| puls a,pc ;<- bad-return"},
      {.data = kStack + " bsr outer| bra halt|outer bsr sub| rts|sub puls a| rts ;<- bad-return"},
      {.data = kStack + " jmp sub|sub rts ;<- bad-return"},
      {.data = call + "ldx #OWN|clear clr ,x+| cmpx #$8700| bne clear| rts ;<- bad-return"},
      {.data = call + "rti ;<- bad-return"},
      {.data = call + "pshs a| rts ;<- bad-return", .video = "loop inc $9001| bra loop", .frames = 4},
      {.data = kEachFrame + " bra loop|irq lda $9002| rts ;<- bad-return"},
      {.data = kPacemaker,
       .video = kStack + " andcc #$BF| bra halt|firq pshs a| lda $8C01| rti ;<- bad-return"},
      {.data = call + "ldx #wide+1| stx ,s| rts ;<- bad-return|wide ldx #$1212", .needsSource = true},
      {.sound = " lds #$7F| bsr sub| bra halt|sub psha| rts ;<- bad-return"},
  });
}

TEST(BadReturn, IsNotATrickWithTheReturnAddress) {
  const std::string task = " bsr yield| bra ";
  expectMarkedFaults({
      {.data = kStack + " ldx #halt| pshs x| rts"},
      {.data = kStack + " bsr print| fcb 1,2,3,0| bra halt|print puls x|next tst ,x+| bne next| pshs x| rts"},
      {.data = kStack + " bsr skip| fdb 1| bra halt|skip ldx ,s| leax 2,x| stx ,s| rts"},
      {.data = kStack + " bsr skip| fcb 1| bra halt|skip inc 1,s| rts"},
      {.data = kStack + " bsr outer| bra halt|outer bsr inner| fcb 1|inner leas 2,s| rts"},
      {.data = kStack + " bsr sub| bra halt|sub pshs cc| rti"},
      {.data = kStack + " swi| fcb 1| bra halt|soft ldx 10,s| leax 1,x| stx 10,s| rti"},
      {.data = kStack + " ldx #other| stx $85FE| ldx #$85FE| stx OWN|one" + task + "one|other" + task +
               "other|yield pshs d| puls d| ldx OWN| sts OWN| tfr x,s| rts"},
      {.data = " lds #$8600| ldx #other| pshs x| pshs d,x,y,u,dp| lda #$80| pshs a| sts OWN|" + kStack +
               kArmVsync +
               " andcc #$EF|one bsr sub| bra one|other bsr sub| bra other|sub rts|irq lda $9002| ldx OWN| "
               "sts OWN| leas ,x| rti"},
      {.data = " ldu #thread| pulu pc|thread fdb step,halt|step pulu pc"},
      {.sound = " lds #$7F| bsr skip| fcb 0| bra halt|skip pula| pulb| addb #1| adca #0| pshb| psha| rts"},
      {.sound = " lds #$7F| bsr skip| fcb 0| bra halt|skip tsx| ldx 0,x| ins| ins| jmp 1,x"},
  });
}

TEST(WildPc, IsBlamedOnTheLastInstructionOfTheCode) {
  expectMarkedFaults({
      {.data = " jmp $E000 ;<- wild-pc"},
      {.data = " jmp $9000 ;<- wild-pc"},
      {.data = " jmp OWN ;<- wild-pc"},
      {.data = " ldx #OWN|clear clr ,x+| cmpx #OWN+99| bne clear| jmp OWN ;<- wild-pc"},
      {.video = " ldx #table| ldb #4| jmp [b,x] ;<- wild-pc|table fdb halt,halt,0"},
      {.data = " jmp last| org $D000|last nop ;<- wild-pc| org $D100"},
      {.data = " clra ;<- wild-pc|table fcb $4F,$5F,$4C,$5C", .needsSource = true},
      {.data = " ldx #table| jmp ,x ;<- wild-pc| nop|table fcb $4F,$4C,$01,$01"},
      {.data = kStack + " bsr sub ;<- wild-pc| fdb 1,2,3|sub rts", .needsSource = true},
      {.data = kStack + " jsr text ;<- wild-pc| bra halt|text fcc 'HELLO'", .needsSource = true},
      {.sound = " jmp $0010 ;<- wild-pc"},
      {.sound = " clra ;<- wild-pc| fcb 2,3"},
  });
}

TEST(WildPc, MayBeTheResetVectorsDoing) {
  RomSet roms = testRoms("");
  roms.of(CpuId::Sound)[0xFFFE] = 0x10;
  const std::vector<Fault> faults = faultsOf(Program("bare", roms), {});
  ASSERT_EQ(faults.size(), 1);
  EXPECT_EQ(faults[0].at.cpu, CpuId::Sound);
  EXPECT_EQ(faults[0].message, "The reset vector leads to $1000, which is no memory.");
}

TEST(WildPc, IsNotCodeInRamOrAnOpcodeWrittenAsData) {
  expectMarkedFaults({
      {.video = kStack + " ldx #model| ldu #OWN|copy lda ,x+| sta ,u+| cmpx #past| bne copy| stb OWN+1| jsr "
                         "OWN| bra halt|model lda #0| rts|past"},
      {.data = " lda #1| fcb $8C|other lda #2| fcb $21| clra"},
      {.data = kStack + " jsr bytes| bra halt|bytes fcb $4F,$8D,$02,$4C,$39| rts"},
      {.data = " bra wide+1|wide cmpx #$8601"},
      {.data = " ldx #table| ldb #2| jmp [b,x]|table fdb halt,halt"},
      {.sound = " lds #$7F| ldaa #$39| staa $10| jsr $0010"},
  });
}

TEST(NoVector, IsBlamedOnWhatLetTheInterruptIn) {
  expectMarkedFaults({
      {.data = kStack + kArmVsync + " andcc #$EF ;<- no-vector"},
      {.data = kStack + kArmVsync + "loop cwai #$EF ;<- no-vector| bra loop|irq equ reset"},
      {.data = kPacemaker, .video = kStack + " andcc #$BF ;<- no-vector"},
      {.data = kStack + " swi ;<- no-vector"},
      {.data = " lda #$34| sta $9001", .sound = " lds #$7F| ldaa #5| staa $4001| cli ;<- no-vector"},
      {.data = kStack + " andcc #$AF"},
  });
}

TEST(Unacknowledged, IsFoundInHandlersAndInSync) {
  expectMarkedFaults({
      {.data = kEachFrame + " bra loop|irq nop| rti ;<- unacknowledged"},
      {.data = kEachFrame + " bra loop|irq lda $9000| lda $9003| sta $9002| rti ;<- unacknowledged"},
      {.data = kStack + " lda #$33| sta $9003| andcc #$EF| bra halt|irq lda $9002| rti ;<- unacknowledged"},
      {.data = kStack + " lda #5| sta $9001|" + kArmVsync +
               " andcc #$EF| bra halt|irq lda $9000| rti ;<- unacknowledged"},
      {.data = kPacemaker, .video = kStack + " andcc #$BF| bra halt|firq rti ;<- unacknowledged"},
      {.data = kPacemaker, .video = "loop sync ;<- unacknowledged| bra loop"},
      {.data = " lda #$34| sta $9001",
       .sound = " lds #$7F| ldaa #5| staa $4001| cli| bra halt|irq ldaa $4002| rti ;<- unacknowledged"},
      {.data = kPacemaker, .video = "loop sync| clr $8C01| bra loop"},
      {.data = kPacemaker,
       .video = kStack + "loop cwai #$BF| tst $8FFF| bra loop|firq lda ,s| ora #$40| sta ,s| rti"},
      {.data = kEachFrame + " bra loop|irq lda $9002| ldx #3000|slow leax -1,x| bne slow| rti"},
      {.data = kPacemaker},
  });
}

}  // namespace
}  // namespace qixlab::check
