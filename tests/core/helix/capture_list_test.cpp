#include "core/helix/capture_list.h"

#include <gmock/gmock.h>

#include "core/helix/field_overlay.h"
#include "core/helix/random_captures.h"
#include "core/helix/reference_fill.h"
#include "core/io/files.h"
#include "tests/support/environment.h"

namespace qixlab {
namespace {

std::string captureListError(const std::string& text) {
  try {
    parseCaptureList(text, "list");
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(CaptureList, OpensAVersion1File) {
  const CaptureList list =
      parseCaptureList(readFile(sourcePath("tests/fixtures/captures_v1.txt"), 1000), "v1");
  ASSERT_EQ(list.captures.size(), 3U);
  const Capture& second = list.captures[1];
  EXPECT_TRUE(list.captures[0].startsScreen);
  EXPECT_FALSE(second.startsScreen);
  EXPECT_TRUE(second.slow);
  EXPECT_EQ(second.sourceLine, 4);
  EXPECT_EQ(second.line, (std::vector<FieldPoint>{{0, 160}, {40, 160}, {40, 200}}));
  EXPECT_EQ(list.captures[2].screenName, "two qix");
  EXPECT_EQ(list.captures[2].qix, (std::vector<FieldPoint>{{51, 101}, {171, 33}}));
}

TEST(CaptureList, OpensAVersion2FileAndWritesItsOverlaysBack) {
  const CaptureList list =
      parseCaptureList(readFile(sourcePath("tests/fixtures/captures_v2.txt"), 1000), "v2");
  const std::pair<FieldPoint, int> some[] = {{{51, 101}, 0x21}, {{54, 96}, 0x01}, {{43, 90}, 0x01},
                                             {{44, 90}, 0x03},  {{112, 0}, 0x20}, {{114, -1}, 0x10}};
  for (const CaptureList& read : {list, parseCaptureList(formatCaptureList(list), "again")}) {
    ASSERT_EQ(read.captures.size(), 3U);
    const FieldOverlay& overlay = *read.captures[0].overlay;
    EXPECT_EQ(overlay.size(), 15U);
    for (const auto& [at, bits] : some) EXPECT_EQ(overlayBitsAt(overlay, Field::videoAddress(at)), bits);
    EXPECT_TRUE(read.captures[1].overlay->empty());
    EXPECT_EQ(read.captures[2].overlay, nullptr);
  }
}

TEST(CaptureList, ReadsAListAsPeopleSaveIt) {
  const std::string untidy = "\xEF\xBB\xBF\r\n FAST\tQix 51, 101  Line 112 ,200 112 , 0 112,0 # half\r\n\r\n";
  EXPECT_EQ(formatCaptureList(parseCaptureList(untidy, "untidy")),
            "version 2\nscreen\nfast qix 51,101 line 112,200 112,0\n");
}

TEST(CaptureList, ASplitEndsTheScreen) {
  const std::string split = "fast qix 51,101 qix 171,33 line 112,200 112,0\n";
  EXPECT_TRUE(parseCaptureList(split + split, "splits").captures[1].startsScreen);
}

TEST(CaptureList, NamesTheLineAndTheCause) {
  const std::string half = "fast qix 51,101 line 112,200 112,0\n";
  const std::pair<std::string, std::string> cases[] = {
      {"quick qix 1,1 line 2,0 2,200", "expected 'fast', 'slow' or 'screen', not 'quick'"},
      {"fast line 2,0 2,200", "expected 'qix', not 'line'"},
      {"fast qix 1,1", "expected 'line' or another 'qix' before the end of the line"},
      {"fast qix 1 1 line 2,0 2,200", "'1' is not a point such as 112,200"},
      {"fast qix 1,1 line 2,0 2,202", "'202' is not a y from 0 to 200"},
      {"fast qix 1,1 line -2,0 2,200", "'-2' is not an x from 0 to 224"},
      {"fast qix 1,1 qix 3,3 qix 5,5 line 2,0 2,200", "a capture has one Qix or two"},
      {"fast qix 1,1 line 2,0", "a line needs at least two different points"},
      {"fast qix 1,1 line 3,0 3,200", "3,0 is off the grid: corners are even"},
      {"fast qix 1,1 line 2,0 4,200", "the line runs diagonally to 4,200"},
      {"fast qix 1,1 line 2,2 2,200", "the line starts at 2,2, which is not on a wall"},
      {"fast qix 1,1 line 2,0 2,100", "the line ends at 2,100, which is not on a wall"},
      {"fast qix 1,1 line 2,0 8,0 8,200",
       "the line must leave its wall into open space, but 3,0 is not open"},
      {"fast qix 1,1 line 120,0 120,200",
       "the line must leave its wall into open space, but 120,1 is not open"},
      {"fast qix 1,1 line 0,10 224,10", "the line reaches a wall at 112,10, before its end"},
      {"fast qix 1,1 line 8,0 8,8 12,8 12,4 0,4", "the line meets itself at 8,4"},
      {"fast qix 2,7 line 2,0 2,200", "the Qix at 2,7 is on the line"},
      {"fast qix 151,7 line 2,0 2,200", "the Qix at 151,7 is not in open space"},
      {"version 3", "the list is version '3'; qixlab reads up to version 2"},
      {"overlay fuse red 1,1", "expected 'qix', 'sprite' or 'none', not 'fuse'"},
      {"overlay qix white 1,1", "expected 'red', 'green' or 'blue', not 'white'"},
      {"overlay qix red", "expected a point such as 112,200 before the end of the line"},
      {"overlay qix red 110,5/66", "the Qix's line at 112,5 is not in open space"},
      {"overlay qix red 1,1/65", "a stroke's steps are 1-4 and 6-9, not '5'"},
      {"overlay sprite red -4,1/4", "-5,1 is over 4 pixels outside the field"},
      {"screen " + half, "a capture needs a line of its own, after 'screen'"},
      {"screen " + std::string(81, 'x'), "a screen's name can have at most 80 bytes"},
  };
  for (const auto& [line, cause] : cases) EXPECT_EQ(captureListError(half + line), "list:2: " + cause);
  EXPECT_EQ(captureListError("# nothing\nscreen\n"), "list: the list has no captures");
  EXPECT_EQ(captureListError(std::string(CaptureList::kMaxBytes + 1, ' ')),
            "list: a capture list can have at most 32 MiB");
  EXPECT_EQ(captureListError(half + "screen\noverlay none"),
            "list:3: an overlay must follow the capture that it belongs to");
}

TEST(CaptureList, RandomListsAreValidAndSurviveWriting) {
  const std::string text = formatCaptureList(randomCaptures(11, 200));
  EXPECT_EQ(formatCaptureList(parseCaptureList(text, "random")), text);
  EXPECT_EQ(formatCaptureList(randomCaptures(11, 200)), text);
  EXPECT_NE(formatCaptureList(randomCaptures(12, 200)), text);
}

TEST(CaptureList, RandomListsHoldTheNastyCases) {
  int splits = 0;
  int loops = 0;
  int buryingTheQix = 0;
  size_t mostCorners = 0;
  Field field;
  for (const Capture& capture : randomCaptures(1981, 100).captures) {
    const ReferenceResult result = referenceFill(field, capture);
    splits += result.split;
    buryingTheQix += result.qixInSmallerSide();
    loops += capture.line.front() == capture.line.back();
    mostCorners = std::max(mostCorners, capture.line.size());
  }
  EXPECT_GT(splits, 0);
  EXPECT_GT(loops, 0);
  EXPECT_GT(buryingTheQix, 0);
  EXPECT_GT(mostCorners, 500U);
}

TEST(ReferenceFill, FillsTheSideWithoutAQix) {
  const CaptureList list =
      parseCaptureList(readFile(sourcePath("tests/fixtures/captures_v1.txt"), 1000), "v1");
  Field field;
  const ReferenceResult half = referenceFill(field, list.captures[0]);
  EXPECT_EQ(half.pixels, 111 * 199);
  EXPECT_EQ(half.linePixels, 199);
  EXPECT_FALSE(half.qixInSmallerSide());
  EXPECT_EQ(referenceFill(field, list.captures[1]).pixels, 39 * 39);
  EXPECT_EQ(field.count(FieldPixel::Slow), 39 * 39);
  EXPECT_EQ(field.count(FieldPixel::Open), 111 * 199 - 40 * 40);
  EXPECT_EQ((field[{113, 1}]), FieldPixel::Fast);
  EXPECT_EQ((field[{40, 160}]), FieldPixel::Wall);

  const ReferenceResult split = referenceFill(field, list.captures[2]);
  EXPECT_TRUE(split.split);
  EXPECT_EQ(split.pixels, 0);
  EXPECT_EQ(field.count(FieldPixel::Open), 222 * 199);
}

}  // namespace
}  // namespace qixlab
