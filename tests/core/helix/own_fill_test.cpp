#include "core/helix/own_fill.h"

#include <gmock/gmock.h>

#include "core/helix/bench_run.h"
#include "core/helix/fill_guard.h"
#include "core/helix/random_captures.h"
#include "core/helix/reference_fill.h"
#include "core/helix/roms.h"
#include "roms_free/free_roms.h"
#include "tests/core/helix/support.h"

namespace qixlab {
namespace {

class OwnFillTest : public testing::Test {
 protected:
  std::string save(const std::string& text, const std::string& name = "mine.asm") {
    writeFile(folder_.path() / name, text);
    return folder_.path() / name;
  }

  static std::vector<CaptureRecord> bench(const std::string& path, const CaptureList& list) {
    std::vector<CaptureRecord> records;
    runBench(list, {.own = std::make_shared<const OwnFill>(path)}, {},
             [&](CaptureRecord record) { records.push_back(std::move(record)); });
    return records;
  }
  CaptureRecord onHalfField(const std::string& text) {
    return bench(save(text), parseCaptureList("fast qix 51,101 line 112,200 112,0", "half.txt")).front();
  }

  // What stopped it, or nothing.
  std::string faultOf(const std::string& text) {
    try {
      onHalfField(text);
    } catch (const std::runtime_error& error) {
      return error.what();
    }
    return "";
  }

 private:
  TemporaryFolder folder_;
};

constexpr const char* kFillLikelierSide = " jsr line_sides\n tfr x,d\n jmp paint_region\n";

TEST_F(OwnFillTest, TheWalkThroughsFinalExampleIsAlwaysRight) {
  const CaptureList list = randomCaptures(5, fullRun() ? 2000 : 60);
  const std::vector<CaptureRecord> records = bench(sourcePath("docs/examples/seeker.asm"), list);
  ASSERT_EQ(records.size(), list.captures.size());
  for (const CaptureRecord& record : records) {
    EXPECT_EQ(record.correct, true) << record.mistake;
    EXPECT_EQ(record.fill, "seeker.asm");
  }
}

TEST_F(OwnFillTest, AfterAWrongResultTheNextCaptureStartsFromTheRightField) {
  const CaptureList& list = builtinCaptures();
  const std::vector<CaptureRecord> records = bench(sourcePath("docs/examples/guess.asm"), list);
  ASSERT_EQ(records.size(), list.captures.size());
  Field field;
  int rightAfterWrong = 0;
  for (size_t i = 0; i < records.size(); ++i) {
    EXPECT_EQ(records[i].expectedPixels, referenceFill(field, list.captures[i]).pixels) << i;
    if (i > 0 && !list.captures[i].startsScreen && records[i - 1].correct == false &&
        records[i].correct == true) {
      ++rightAfterWrong;
    }
  }
  EXPECT_GT(rightAfterWrong, 0);
}

TEST_F(OwnFillTest, ItsCyclesAndMemoryAreCountedWhateverItsAnnotationsSay) {
  const CaptureRecord plain = onHalfField(std::string("user_capture\n") + kFillLikelierSide);
  const CaptureRecord padded =
      onHalfField("user_capture\n;@class waiting\n;@event capture_end" + busyFor(1000) +
                  " std FILL_WORK+300\n std FILL_WORK+300\n sta FILL_DIRECT\n clr LATCH_COLUMN\n ldd "
                  "#$8080\n std >FILL_MARGIN\n" +
                  kFillLikelierSide);
  EXPECT_EQ(padded.correct, true);
  EXPECT_EQ(padded.cycles() - plain.cycles(), busyCycles(1000) + 6 + 6 + 4 + 7 + 3 + 6);
  EXPECT_EQ(padded.memory.scratch - plain.memory.scratch, 2);
  EXPECT_EQ(padded.memory.lasting - plain.memory.lasting, 3);
  EXPECT_EQ(onHalfField("user_capture leas -40,s\n clr ,s\n leas 40,s\n rts\n").memory.stack, 2 + 40);
}

TEST_F(OwnFillTest, WrongAnswersAreDescribed) {
  EXPECT_EQ(onHalfField("user_capture rts\n").mistake, "pixel 113,1 is open and should be fast fill");
  EXPECT_EQ(onHalfField(std::string("user_capture inc <qix_split\n") + kFillLikelierSide).mistake,
            "qix_split is set, but the line did not part two Qix");
  EXPECT_EQ(onHalfField(std::string("user_capture inc <filled_pixels+1\n") + kFillLikelierSide).mistake,
            "filled_pixels is 22090 and should be 22089");
}

TEST_F(OwnFillTest, AFaultStopsItWithItsSourceLine) {
  const std::pair<const char*, const char*> faults[] = {
      {"spin bra spin", "mine.asm:3: the fill hangs"},
      {" jmp $1234", "mine.asm:3: the fill runs wild: it went to 1234"},
      {" jmp reset", "mine.asm:3: the fill runs wild"},
      {" pshs a\n rts", "mine.asm:4: the fill runs wild"},
      {" clr GAME_RAM", "mine.asm:3: the fill damages the game's memory: it wrote 00 to 8500"},
      {" std FILL_DIRECT_END-1", "mine.asm:3: the fill damages the game's memory"},
      {" clr video_busy", "mine.asm:3: the fill damages the game's memory"},
      {" clr <fill_entry", "mine.asm:3: the fill damages the game's memory"},
      {" clr 2,s", "mine.asm:3: the fill damages its callers' stack"},
      {" clr CRTC_DATA", "mine.asm:3: the fill damages the board's set-up"},
      {" clr LATCH_COLUMN\n clr $40F0",
       "mine.asm:4: the fill damages the picture: it wrote 00 to pixel 48,-24,"},
      {"deep bsr deep", "mine.asm:3: the fill overflows the stack"},
      {" clr user_capture", "mine.asm:3: the fill writes to ROM"},
      {" ldd #$F001\n std <rect_column\n ldd #$E0F0\n std <rect_floor\n jsr paint_rectangle",
       "mine.asm:7: the fill damages the picture"},
      {" clra\n tfr a,dp\n rts", "mine.asm:5: the fill returned with DP = 00"},
      {" jsr capture", "mine.asm:3: the fill runs wild"},
  };
  for (const auto& [code, message] : faults) {
    EXPECT_THAT(faultOf(std::string("user_capture\n nop\n") + code + "\n"), testing::HasSubstr(message))
        << code;
  }
  EXPECT_THAT(faultOf("user_capture rts\nuser_adopt clr GAME_RAM\n rts\n"),
              testing::HasSubstr("mine.asm:2: the fill damages"));
  EXPECT_THAT(faultOf("user_capture rts\nuser_adopt andcc #$BF\n rts\n"),
              testing::HasSubstr("mine.asm:3: the fill unmasked FIRQ"));
}

TEST_F(OwnFillTest, TheGuardLetsAGoodFillPlayAPacedGame) {
  const std::string slow = "user_capture allow_pauses" + busyFor(9000) + " jmp fill_by_tracing\n";
  for (const std::string& path : {std::string(sourcePath("docs/examples/seeker.asm")), save(slow)}) {
    const auto fill = std::make_shared<const OwnFill>(path);
    const Replay replay = demoReplay("first_capture");
    ProfiledBoard rig(fill->program().roms(), {helixCodeMap(CpuId::Data), fill->code()}, Timing::Board);
    FillGuard guard(fill, rig.board);
    for (int frame = 0; frame < 600; ++frame) {
      FillGuard afterRewind(fill, rig.board);
      const bool overran = rig.run(1, replay).cpus.video.overrun;
      ASSERT_EQ(guard.check(rig.board, rig.log), std::nullopt);
      ASSERT_EQ(afterRewind.check(rig.board, rig.log), std::nullopt);
      if (fill->name() == "mine.asm" && rig.profiler.captureInProgress() != nullptr) {
        EXPECT_FALSE(overran) << frame;
      }
    }
    ASSERT_EQ(rig.captures.size(), 2);
    EXPECT_EQ(rig.captures.back().correct, true);
  }
}

TEST_F(OwnFillTest, ItHasOver5KiBAndItsOwnIncludes) {
  save(kFillLikelierSide, "body.inc");
  EXPECT_EQ(
      onHalfField("\xEF\xBB\xBFuser_capture\r\n\tINCLUDE \"body.inc\"\r\n\tFILL 0,5500\r\n\tEND\r\n").correct,
      true);
}

TEST_F(OwnFillTest, ItsNamesAreItsOwn) {
  EXPECT_EQ(
      onHalfField("door_test equ FILL_DIRECT\nadd_corner macro\n clr <door_test\n endm\n"
                  "user_capture bra paint_span\npaint_span add_corner\nkeep_no_state jmp fill_by_tracing\n")
          .correct,
      true);
  EXPECT_THAT(faultOf("user_capture\npainted\npainted rts\n"),
              testing::HasSubstr("mine.asm:3: 'painted' is already defined"));
}

std::string polygonAsOwnFill() {
  std::string source = "user_close jmp polygon_capture\nuser_adopt jmp polygon_adopt\n";
  for (const char* file : {"fills/polygon.asm", "fills/polygon_paint.asm", "fills/polygon_box.asm"})
    source += freeSource(file).value_or("");
  return source;
}

TEST_F(OwnFillTest, PolygonsSourceCostsWhatPolygonDoes) {
  const CaptureList wideBox = parseCaptureList("fast qix 211,101 line 0,20 200,20 200,60 0,60", "wide box");
  for (const CaptureList& list : {builtinCaptures(), wideBox, randomCaptures(1, 40)}) {
    const std::vector<CaptureRecord> own = bench(save(polygonAsOwnFill()), list);
    size_t index = 0;
    runBench(list, {FillStrategy::Polygon}, {}, [&](const CaptureRecord& builtIn) {
      const CaptureRecord& record = own.at(index++);
      EXPECT_EQ(record.correct, true) << record.mistake;
      EXPECT_EQ(record.cycles(), builtIn.cycles() + 4);  // the JMP
    });
  }
}

TEST_F(OwnFillTest, UserCaptureDoesWhatUserCloseLeaves) {
  const std::string capture = "user_capture jmp fill_by_tracing\n";
  for (const char* close : {"user_close rts\n", "user_close jmp recolour_line\n",
                            "user_close jsr recolour_line\n jmp fill_by_tracing\n"}) {
    const CaptureRecord record = onHalfField(close + capture);
    EXPECT_EQ(record.correct, true) << close << record.mistake;
  }
  // It finds the line still unfinished.
  EXPECT_THAT(
      faultOf("user_close ldd <line_start\n incb\n std LATCH\n lda PIXEL\n anda #PEN_BITS\n sta GAME_RAM\n"),
      testing::HasSubstr("it wrote 48 to 8500"));
  EXPECT_THAT([&] { OwnFill(save("user_close rts\n"), *findHelixNamed("helix-1.1")); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("does not call user_close")));
}

TEST_F(OwnFillTest, SourceErrorsNameTheUsersFile) {
  EXPECT_THAT(faultOf("user_capture\n lda #\n"), testing::HasSubstr("mine.asm:2: "));
  EXPECT_THAT(faultOf("other_name rts\n"), testing::EndsWith("mine.asm: it does not define user_capture"));
  EXPECT_THAT(faultOf("user_capture rts\n fill 0,9000\n"), testing::HasSubstr("mine.asm:"));
  EXPECT_THAT(faultOf("user_capture\n;@class panit\n rts\n"),
              testing::HasSubstr("mine.asm:2: unknown class"));
}

}  // namespace
}  // namespace qixlab
