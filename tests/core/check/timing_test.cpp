// Faults that depend on when something happens: races, tears, and the real board's rules.
#include "tests/core/check/planted.h"

namespace qixlab::check {
namespace {

const std::string kClear = " clr SHARED| clr SHARED+1| clr SHARED+2| clr SHARED+3| clra|";
const std::string kByHalves = kClear + "loop inca| sta SHARED| nop| sta SHARED+1| brn loop| bra loop";
const std::string kAsWord = kClear + "loop inca| tfr a,b| std SHARED| mul| tfr b,a| lda SHARED| bra loop";

TEST(Race, IsAValueReadHalfOldAndHalfNew) {
  expectMarkedFaults({
      {.data = kByHalves, .video = "loop ldx SHARED ;<- race| stx OWN| bra loop"},
      {.data = kAsWord, .video = "loop lda SHARED ;<- race| ldb SHARED+1| std OWN| bra loop"},
      {.data = kClear + "loop ldx SHARED ;<- race| stx OWN| bra loop",
       .video = "loop inc SHARED+1| bne loop| inc SHARED| bra loop",
       .frames = 30},
      {.data =
           " lds #$8700|" + kClear + kArmVsync +
           "loop cwai #$EF| inc SHARED| tst $8C00| mul| mul| mul| inc SHARED+1| bra loop|irq lda $9002| rti",
       .video = "loop sync| tst $8C01| ldx SHARED ;<- race| stx LATCH| bra loop"},
      {.data = kByHalves,
       .video = "loop lda score ;<- race| ldb score+1| std OWN| bra loop",
       .variables = " org SHARED|score rmb 2",
       .needsSource = true},
      {.data = kClear + "loop inca| tfr a,b| std SHARED| std SHARED+2| bra loop",
       .video = "loop ldx score ;<- race| ldy score+2| stx OWN| bra loop",
       .variables = " org SHARED|score rmb 4",
       .needsSource = true},
  });
}

TEST(Race, IsNotAFlagAHandshakeOrACarefulReader) {
  expectMarkedFaults({
      {.data = kAsWord, .video = "loop ldx SHARED| stx OWN| bra loop"},
      {.data = kByHalves,
       .video = "loop lda one| ldb two| std OWN| bra loop",
       .variables = " org SHARED|one rmb 1|two rmb 1"},
      // Each byte is changed under a handshake of its own.
      {.data = " lds #$8700|" + kClear +
               "loop inc SHARED| bsr ask| inc SHARED+1| bsr ask| bra loop|ask inc SHARED+2|wait tst "
               "SHARED+2| bne wait| rts",
       .video = "loop tst SHARED+2| beq loop| ldx SHARED| stx OWN| clr SHARED+2| bra loop"},
      // A command and its argument are polled as one word.
      {.data = kClear + "loop inc SHARED+1| nop| inc SHARED|wait tst SHARED| bne wait| bra loop",
       .video = "loop ldd SHARED| tsta| beq loop| stb OWN| clr SHARED| bra loop"},
      // A count of changes is odd during each.
      {.data = kClear + "loop inc SHARED+3| inca| sta SHARED| sta SHARED+1| inc SHARED+3| mul| mul| mul| lda "
                        "SHARED| bra loop",
       .video = "loop lda SHARED+3| bita #1| bne loop| ldx SHARED| stx OWN| cmpa SHARED+3| bne loop| stx "
                "LATCH| bra loop"},
      {.data = kAsWord, .video = "loop lda SHARED| ldb SHARED+1| cmpa SHARED| bne loop| std OWN| bra loop"},
  });
}

// Each frame, once the beam is at that line, a bar over columns 100 to 115 changes its pen.
std::string barDrawnAt(int line, const std::string& mark) {
  return fmt::format(
      " clrb|loop sync| tst $8C01|beam lda $9800| cmpa #{}| bne beam| incb| ldx #$7300|bar stb ,x {}| mul| "
      "tfr x,d| ldb OWN| leax -256,x| cmpx #$6300| bne bar| inc OWN| ldb OWN| bra loop",
      line, mark);
}

TEST(Tear, IsADrawingThatTheBeamKeepsCrossing) {
  const std::string start = " clr OWN|";
  expectMarkedFaults({
      {.data = kPacemaker, .video = start + barDrawnAt(105, ";<- tear")},
      // With no thought for the beam at all.
      {.video =
           " clra|loop inca| ldx #$1000|dot sta ,x ;<- tear| leax 256,x| cmpx #$7000| bne dot| bra loop"},
      // It starts in blanking, but is too slow for the left edge.
      {.data = kPacemaker,
       .video = " clra|loop sync| tst $8C01| inca| ldx #$0A00|column ldb #30|dot stx LATCH| sta PIXEL ;<- "
                "tear| leax 1,x| decb| bne dot| leax 226,x| cmpx #$1400| bne column| bra loop"},
      {.data = kPacemaker, .video = start + barDrawnAt(120, "")},
      {.data = kPacemaker, .video = start + barDrawnAt(60, "")},
      {.data = kPacemaker, .video = start + barDrawnAt(105, ";@allow tear"), .needsSource = true},
      // The screen is upside down, so those columns are shown much later.
      {.data = " lds #$8700| lda #$3F| sta $9003|pace cwai #$EF| lda $8C00| bra pace|irq lda $9002| rti",
       .video = start + barDrawnAt(105, "")},
      {.video = " clra|loop inca| ldx #0|dot sta ,x+| cmpx #$8000| bne dot| bra loop", .frames = 100},
      {.video = " lda #1|loop ldx #$1000|dot sta ,x| leax 256,x| cmpx #$7000| bne dot| bra loop"},
  });
}

TEST(BoardRules, PaletteRamIsForRetrace) {
  const std::string atLine = "loop sync| tst $8C01|beam lda $9800| cmpa #100| bne beam|";
  const std::string load =
      " ldx #7000|idle leax -1,x| bne idle| ldx #$9000|pen stb ,x+ {}| cmpx #$9400| bne pen";
  expectMarkedFaults({
      {.data = kPacemaker, .video = atLine + " sta $9001 ;<- palette| bra loop"},
      {.video = "loop stb $9001 ;<- palette| mul| bra loop"},
      {.video = fmt::format(fmt::runtime(load), ";<- palette"), .timing = Timing::Board},
      {.video = fmt::format(fmt::runtime(load), "")},
      {.data = kPacemaker, .video = "loop sync| tst $8C01| sta $9001| bra loop", .timing = Timing::Board},
      // In horizontal retrace, which is the last 18 cycles of a line.
      {.data = kPacemaker,
       .video = atLine + " mul| mul| mul| mul| nop| sta $9001| bra loop",
       .timing = Timing::Board},
  });
}

TEST(BoardRules, GuardedNvramNeedsTheDoorOpen) {
  expectMarkedFaults({
      {.video = " lda #1| sta $8700 ;<- coin-door"},
      {.video = " lds #$8800| bsr sub ;<- coin-door| bra halt|sub pshs d| puls d,pc"},
      {.video = " clr $87FF ;<- coin-door", .timing = Timing::Board},
      {.data = " lda #1| sta $8700", .video = " clr $87FF| inca| sta $86FF"},
  });
  const Program program = programOf({.video = "loop inc $8700| bra loop"});
  Runner runner({.program = program, .timing = Timing::Board});
  runner.takeControls(control::kDoor);
  const Checker& checker = runner.observe(checkerOf(program));
  runner.runTo(5);
  EXPECT_THAT(checker.verdict(), testing::IsEmpty());
}

TEST(BoardRules, PollingIsAFaultWhereItStealsCycles) {
  expectMarkedFaults({
      {.data = " clr SHARED|wait tst SHARED ;<- polling| beq wait", .video = " nop", .timing = Timing::Board},
      {.data = " clr SHARED|wait tst SHARED| beq wait", .video = " nop"},
      {.data = " clr SHARED|wait tst SHARED| beq wait", .timing = Timing::Board},
  });
}

}  // namespace
}  // namespace qixlab::check
