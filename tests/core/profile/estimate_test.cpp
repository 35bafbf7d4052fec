#include <fmt/core.h>

#include "core/helix/roms.h"
#include "core/profile/bench_rom.h"
#include "core/profile/random_captures.h"
#include "tests/support/profiled_board.h"

namespace qixlab {
namespace {

// The video CPU's waiting cycles in a frame spent going round `loop`.
Cycles estimatedWaitingIn(const std::string& loop) {
  ProfiledBoard rig(testRoms("", " lds #$8700\n ldu #$8500\nagain\n" + loop + "\n jmp again\nhelper rts\n"),
                    {});
  return rig.run(3).cpus.video.cycles[CycleClass::Waiting];
}

TEST(Estimates, LoopsThatOnlyPollAreWaiting) {
  for (const char* loop : {
           " sync",
           " bra again",
           " lda $8000\n beq again",
           " tst ,u\n lbeq again",
           " ldb $8400\n cmpb $8000\n beq again",
           " lda $8000\n asla\n bcc again",
           " inc $8410\n lda $8000\n beq again",             // stirring a random number
           " leax 1,x\n stx $8410\n ldd $8000\n beq again",  // counting idle time
           " jsr helper\n ldx #$8000\n lda ,x+\n ora ,x\n beq again",
       }) {
    EXPECT_EQ(estimatedWaitingIn(loop), kFrameCycles) << loop;
  }
}

TEST(Estimates, DelayLoopsAreWaiting) {
  EXPECT_EQ(estimatedWaitingIn(busyFor(60000)), kFrameCycles);
  EXPECT_GT(estimatedWaitingIn(" clrb\ndelay nop\n decb\n bne delay"), kFrameCycles * 99 / 100);
}

TEST(Estimates, LoopsThatGetSomewhereAreWork) {
  for (const char* loop : {
           " ldx #0\nscan tst ,x+\n bpl next\nnext cmpx #$4000\n bne scan",
           " ldb #200\nsum adda ,u\n decb\n bne sum",
           "count dec $8410\n bne count",
           " ldy #9000\ncopy lda $8000\n sta $8001\n leay -1,y\n bne copy",
           " leax 1,x\n stx $9402\n lda $9400\n beq again",  // searching the picture through the latch
           " ldx #0\nnear abx\n incb\n tfr x,d\n anda #$7F\n bpl near",
           " pshu a\n pulu a\n inca\n bne again",
       }) {
    EXPECT_EQ(estimatedWaitingIn(loop), 0) << loop;
  }
}

TEST(Estimates, AWaitForTheBeamIsToldFromTheWorkAfterIt) {
  const std::string video =
      "beam lda $9800\n cmpa #100\n bne beam\n"
      " ldx #500\nwork mul\n leax -1,x\n bne work\n bra beam\n";
  ProfiledBoard rig(testRoms("", video), {});
  const CpuBudget& budget = rig.run(4).cpus.video;
  EXPECT_EQ(budget.busy(), 3 + 500 * (11 + 5 + 3) + 3);
  EXPECT_FALSE(budget.overrun);
}

// The same frames, seen with and without symbols.
struct EstimateScore {
  void play(const RomSet& roms, const RomSymbols& symbols, const Nvram& nvram, const Replay& replay,
            int64_t count) {
    ProfiledBoard known(roms, symbols, Timing::Mame, nvram);
    Profiler blind(known.board, {});
    std::vector<CaptureRecord> guesses;
    for (int64_t frame = 0; frame < count; ++frame, ++frames) {
      known.run(1, replay);
      blind.addFrame(known.board, known.log);
      guesses.insert(guesses.end(), blind.justFinished().begin(), blind.justFinished().end());
      for (const CpuId cpu : k6809s) {
        const ClassCycles& guess = blind.budget().cpus[cpu].cycles;
        ASSERT_EQ(guess.total(), known.log.end - known.log.start);
        const Cycles error =
            std::abs(blind.budget().cpus[cpu].busy() - known.profiler.budget().cpus[cpu].busy());
        worstWaiting = std::max(worstWaiting, error);
        waitingError += error;
        framesOff += error > kFrameCycles / 50 ? 1 : 0;
      }
    }
    const auto overlap = [](const CaptureRecord& a, const CaptureRecord& b) {
      return a.start < b.end && b.start < a.end;
    };
    for (const CaptureRecord& real : known.captures) {
      if (real.pixels * 100 <= Field::kInteriorPixels) continue;
      ++large;
      found += std::ranges::any_of(guesses, [&](const CaptureRecord& guess) {
        return guess.estimated && overlap(guess, real) &&
               std::abs(guess.pixels - real.pixels) * 10 <= real.pixels;
      });
    }
    for (const CaptureRecord& guess : guesses) {
      invented += std::ranges::none_of(known.captures,
                                       [&](const CaptureRecord& real) { return overlap(guess, real); });
    }
  }

  void check() const {
    fmt::print(
        "found {} of {} captures, invented {}; waiting off by {:.1f} cycles a frame, {} at worst, and by "
        "over "
        "2% in {} of {} frames\n",
        found, large, invented, static_cast<double>(waitingError) / static_cast<double>(2 * frames),
        worstWaiting, framesOff, frames);
    EXPECT_GE(large, 20);
    EXPECT_GE(found * 100, large * 95);
    EXPECT_LE(waitingError, frames * kFrameCycles / 50);
  }

  int64_t frames = 0, framesOff = 0;
  Cycles waitingError = 0, worstWaiting = 0;
  int large = 0, found = 0, invented = 0;
};

TEST(Estimates, FindHelixsCapturesAndWaitingWithoutItsSymbols) {
  EstimateScore score;
  const Replay replay = demoReplay("bot");
  score.play(helixRoms(), helixSymbols(), replay.nvram.value_or(Nvram{}), replay, replay.length());
  score.check();
  EXPECT_EQ(score.framesOff, 0);
}

TEST(Estimates, FindTheCapturesOfEveryStrategy) {
  EstimateScore score;
  for (size_t number = 0; number < kFillNames.size(); ++number) {
    const CaptureList list = randomCaptures(number, fullRun() ? 100 : 8);
    BenchRom bench = makeBenchRom(list, {.strategies = {static_cast<FillStrategy>(number)}});
    Board board(bench.roms);
    while (bench.stepsDone(board) < bench.steps.size()) board.runFrame();
    score.play(bench.roms,
               {std::make_shared<const CodeMap>(std::move(bench.data)), helixCodeMap(CpuId::Video)}, {}, {},
               board.state().frame + FillFinder::kLongestPause);
  }
  score.check();
}

}  // namespace
}  // namespace qixlab
