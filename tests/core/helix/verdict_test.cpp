// Verdicts on a list must hold in the real game, and name the real mistake.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/helix/bench_run.h"
#include "core/helix/field_overlay.h"
#include "core/helix/played_captures.h"
#include "tests/core/helix/support.h"

namespace qixlab {
namespace {

constexpr const char* kHalfField = "fast qix 51,101 line 112,200 112,0\n";

class Verdict : public testing::Test {
 protected:
  std::vector<CaptureRecord> judge(const std::string& source, const CaptureList& list,
                                   const Program& helix = helixProgram()) {
    writeFile(folder_.path() / "mine.asm", "user_capture\n" + source);
    std::vector<CaptureRecord> records;
    runBench(list, {.own = std::make_shared<const OwnFill>(folder_.path() / "mine.asm", helix)}, {},
             [&](CaptureRecord record) { records.push_back(std::move(record)); });
    return records;
  }
  CaptureRecord judge(const std::string& source, const std::string& list) {
    return judge(source, parseCaptureList(list, "list")).front();
  }

 private:
  TemporaryFolder folder_;
};

// Goes from the Qix to the first pixel with any of `bits`, and fills nothing unless that is solid.
std::string fillMisledBy(std::string_view bits, std::string_view step) {
  return fmt::format(R"(
        ldd     <qix_points
look@   {}
        std     LATCH
        tfr     d,x
        lda     PIXEL
        bita    #SOLID_BIT
        lbne    fill_by_tracing
        bita    #{}
        tfr     x,d
        beq     look@
        rts
)",
                     step, bits);
}

TEST_F(Verdict, AFillThatTheQixMisleadsIsWrongWhicheverWayItLooks) {
  for (const Program& helix : everyHelix()) {
    for (const char* step : {"inca", "deca", "incb", "decb"}) {
      const std::string fill = fillMisledBy("QIX_BITS", step);
      EXPECT_EQ(judge(fill, parseCaptureList(kHalfField, "half"), helix).front().correct, false) << step;
      EXPECT_EQ(judge(fill, parseCaptureList(kHalfField + std::string("overlay none"), "bare"), helix)
                    .front()
                    .correct,
                true)
          << step;
    }
  }
}

TEST_F(Verdict, AFillThatSpritesMisleadIsWrongOnEveryBuiltinCapture) {
  const std::string fill =
      " ldd <line_end\n inca\n subb #2\n std LATCH\n lda PIXEL\n"
      " bita #SPRITE_BITS\n lbeq fill_by_tracing\n rts\n";
  for (const CaptureRecord& record : judge(fill, builtinCaptures())) EXPECT_EQ(record.correct, false);
}

TEST_F(Verdict, TheMistakeIsNamedWithItsPixel) {
  const std::string list = std::string(kHalfField) + "overlay qix green 7,9\noverlay sprite red 9,9";
  const auto expect = [&](FieldPoint at, int pen, const std::string& mistake) {
    const CaptureRecord record = judge(
        fmt::format(
            " jsr fill_by_tracing\n jsr paint_rectangle\n ldd #{}\n std LATCH\n lda #{}\n sta PIXEL\n rts\n",
            Field::videoAddress(at), pen),
        list);
    EXPECT_EQ(record.mistake, mistake);
    EXPECT_EQ(record.wrongPixel, Field::videoAddress(at));
  };
  expect({3, 5}, 0x0C, "pixel 3,5 is a stray pen, $0C, and should be open: SCRATCH_BIT is set");
  expect({0, 5}, 0x46, "pixel 0,5 is a stray pen, $46, and should be wall: MARK_BIT is set");
  expect({151, 5}, 0x48, "pixel 151,5 is a stray pen, $48, and should be fast fill: SCRATCH_BIT is set");
  expect({151, 5}, 0x80,
         "pixel 151,5 is a stray pen, $80, and should be fast fill: MARGIN_BIT is set, SOLID_BIT is clear");
  expect({7, 9}, 0x00, "pixel 7,9 has lost its QIX_BITS: its pen is $00");
  expect({9, 9}, 0x04, "pixel 9,9 has lost its SPRITE_BITS: its pen is $04");
  expect({3, 5}, 0x01, "pixel 3,5 has gained QIX_BITS: its pen is $01");
  expect({151, 5}, 0x50, "pixel 151,5 has gained SPRITE_BITS: its pen is $50");
  expect({4, 5}, 0x04, "pixel 4,5 has MARK_BIT, and is not a cell");
  expect({3, 6}, 0x04, "pixel 3,6 has MARK_BIT, and is not a cell");
  expect({-11, 88}, 0x43, "pixel -11,88 shows in FILL_MARGIN: its pen, $43, lacks MARGIN_BIT");
  expect({225, 7}, 0x02, "pixel 225,7 is outside the border and should be open: its pen is $02");
  expect({7, -1}, 0xC0, "pixel 7,-1 is outside the border and should be open: its pen is $C0");
  expect({7, -1}, 0x10, "pixel 7,-1 has gained SPRITE_BITS: its pen is $10");
  EXPECT_EQ(judge(" jmp fill_by_tracing\n", list).wrongPixel, std::nullopt);
}

TEST_F(Verdict, AWrongCountOfTheLineIsAMistake) {
  EXPECT_EQ(judge(" ldd #30000\n std <line_pixels\n jmp fill_by_tracing\n", kHalfField).mistake,
            "line_pixels is 30000 and should be 199");
}

TEST_F(Verdict, EveryCycleOfACaptureCountsWhoeversCodeItIs) {
  const std::string adopting = " jsr fill_by_tracing\n jsr paint_rectangle\n jmp adopt_field\n";
  for (const Program& helix : everyHelix()) {
    const CaptureRecord record =
        judge(adopting, parseCaptureList("fast qix 51,101 line 0,4 4,4 4,0", "tiny"), helix).front();
    EXPECT_EQ(record.correct, true) << record.mistake;
    EXPECT_EQ(record.cycles(), record.end - record.start) << helix.name();
    EXPECT_EQ(std::reduce(record.perFrame.begin(), record.perFrame.end()), record.cycles());
    EXPECT_GT(record.cycles(), 112 * 100 * 18);  // adopt_field's loop over the cells
  }
}

TEST_F(Verdict, AWrongAnswerAboutASplitComesBeforeThePixelsThatItCauses) {
  EXPECT_EQ(judge(" inc <qix_split\n rts\n", kHalfField).mistake,
            "qix_split is set, but the line did not part two Qix");
  EXPECT_EQ(
      judge(" ldd <qix_points\n jmp paint_region\n", "fast qix 51,101 qix 171,33 line 112,200 112,0").mistake,
      "qix_split is not set, but the line parted two Qix");
}

// The overlay in video RAM as each capture of a list has just ended, less what was filled.
std::vector<FieldOverlay> qixLeftByBench(const CaptureList& list) {
  std::vector<FieldOverlay> overlays;
  FieldOverlay latest;
  runBench(list, {defaultFill()},
           {.onFrame = [&](const Board& board, const FrameLog&, const Profiler&,
                           const CaptureRecord&) { latest = readOverlay(board.state().video.ram); }},
           [&](const CaptureRecord& record) {
             EXPECT_EQ(record.correct, true) << record.mistake;
             overlays.push_back(latest);
           });
  return overlays;
}

FieldOverlay withoutSprites(FieldOverlay overlay) {
  for (OverlayPixel& pixel : overlay) pixel.bits &= helix_pen::kQixBits;
  std::erase_if(overlay, [](OverlayPixel pixel) { return pixel.bits == 0; });
  return overlay;
}

TEST(PlayedOverlays, GoThroughASavedListBackOntoTheField) {
  ProfiledBoard rig(helixRoms(), helixSymbols());
  rig.run(540, demoReplay("first_capture"));
  ASSERT_EQ(rig.captures.size(), 2);
  const CaptureList list =
      parseCaptureList(formatCaptureList(listOfPlayed(rig.captures, "played")), "played");
  const std::vector<FieldOverlay> benched = qixLeftByBench(list);
  for (size_t i = 0; i < 2; ++i) {
    const FieldOverlay played = *rig.captures[i].capture.value_or(Capture{}).overlay;
    EXPECT_GT(withoutSprites(played).size(), 50);
    EXPECT_GT(played.size(), withoutSprites(played).size() + 13);
    EXPECT_TRUE(*list.captures[i].overlay == played);
    EXPECT_TRUE(withoutSprites(benched[i]) == withoutSprites(played));
  }
}

TEST(BenchRun, AScreenOfManyRomsCostsWhatItDoesInOne) {
  std::string crowded;
  std::string bare;
  for (int x = 2; x < 200; x += 2) {
    const std::string capture = fmt::format("fast qix 211,101 line {0},0 {0},20 {1},20\n", x, x - 2);
    crowded += capture;
    bare += capture + "overlay none\n";
  }
  const auto costs = [](const std::string& text, bool oneRom) {
    const CaptureList list = parseCaptureList(text, "strips");
    EXPECT_EQ(makeBenchRom(list, {{FillStrategy::Quadtree}}).next == list.captures.size(), oneRom);
    std::vector<Cycles> cycles;
    runBench(list, {FillStrategy::Quadtree}, {}, [&](const CaptureRecord& record) {
      EXPECT_EQ(record.correct, true) << record.mistake;
      cycles.push_back(record.cycles());
    });
    return cycles;
  };
  EXPECT_EQ(costs(crowded, false), costs(bare, true));
}

}  // namespace
}  // namespace qixlab
