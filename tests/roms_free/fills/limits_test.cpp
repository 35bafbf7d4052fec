// Each list and stack is made to fill up, and the slower way on must be both taken and right.
#include "roms_free/free_roms.h"
#include "tests/roms_free/fills/bench_runner.h"

namespace qixlab {
namespace {

// Teeth that rise from the bottom wall, with a notch every 4 pixels on both sides: 4 corners a notch.
Capture serratedComb(int teeth, int notches, FieldPoint qix) {
  Capture capture{.startsScreen = true, .screenName = {}, .qix = {qix}, .line = {{4, 200}}};
  const auto move = [&](FieldPoint by) { capture.line.push_back(capture.line.back() + by); };
  move({0, -2});
  for (int side = 0; side < 2 * teeth; ++side) {
    const int rise = side % 2 == 0 ? -2 : 2;
    for (int notch = 0; notch < notches; ++notch) {
      for (const FieldPoint by : {FieldPoint{0, rise}, {2, 0}, {0, rise}, {-2, 0}}) move(by);
    }
    move({0, rise});
    move({4, 0});
  }
  move({0, 2});
  return capture;
}

constexpr FieldPoint kAboveTheComb{3, 1};
constexpr FieldPoint kInsideTheComb{5, 199};

// A plain capture follows, to show that the strategy's state is still sound.
void expectSlowerWay(FillStrategy strategy, const Capture& capture, std::string_view label) {
  const bool inside = capture.qix.front() == kInsideTheComb;
  const Capture after{.screenName = {},
                      .qix = capture.qix,
                      .line = inside ? std::vector<FieldPoint>{{10, 200}, {10, 198}}
                                     : std::vector<FieldPoint>{{220, 0}, {220, 200}}};
  BenchRunner runner{.options = {{strategy}}, .logged = true};
  expectReferenceResults(runner, {"serrated comb", {capture, after}});
  EXPECT_TRUE(runner.reached(label)) << fillName(strategy) << " never reached " << label;
}

TEST(FillLimits, FloodsSpillDoorsIntoThePicture) {
  for (const FillStrategy strategy : {FillStrategy::Flood, FillStrategy::Palette}) {
    expectSlowerWay(strategy, serratedComb(12, 48, kAboveTheComb), "spill_door");
  }
  expectSlowerWay(FillStrategy::Probe, serratedComb(12, 48, kInsideTheComb), "spill_door");
}

TEST(FillLimits, AStoppedFloodClearsItsSpilledDoors) {
  for (const FillStrategy strategy : {FillStrategy::Probe, FillStrategy::Smaller}) {
    // Ending in a hook to the left makes the side above the comb the first to be flooded.
    Capture capture = serratedComb(12, 48, {97, 1});
    capture.line.front() = {6, 200};
    capture.line.insert(capture.line.begin() + 1, {6, 198});
    BenchRunner runner{.options = {{strategy}}, .logged = true};
    expectReferenceResults(runner, {"serrated comb", {capture}});
    EXPECT_TRUE(runner.reached("spill_door")) << fillName(strategy);
  }
}

TEST(FillLimits, PolygonOutgrowsItsEdgesThenItsCorners) {
  expectSlowerWay(FillStrategy::Polygon, serratedComb(1, 40, kAboveTheComb), "flood_half");
  for (const char* label : {"left_side_holds", "polygon_untracked"}) {
    expectSlowerWay(FillStrategy::Polygon, serratedComb(3, 40, kAboveTheComb), label);
    expectSlowerWay(FillStrategy::Polygon, serratedComb(3, 40, kInsideTheComb), label);
  }
}

// Nibbling cells off the bottom and top walls grows the boundary two steps at a time, through every list's
// size.
TEST(FillLimits, PolygonIsRightOnBothSidesOfEachLimit) {
  std::string text;
  for (const int lastNibble : {57, 58, 59, 60, 61}) {
    text += "screen\n";
    for (int i = 0; i < lastNibble; ++i) {
      const int at = 4 + 4 * (i % 48);
      const std::array lines{fmt::format("{0},200 {0},198 {1},198 {1},200", at, at + 2),
                             fmt::format("{0},0 {0},2 {1},2 {1},0", at, at + 2)};
      text += "fast qix 223,1 line " + lines[i / 48] + "\n";
    }
    text += "slow qix 223,1 line 220,0 220,200\nfast qix 223,1 line 220,100 224,100\n";
  }
  text += "screen fifty spans at once\nfast qix 223,199 line 200,0";
  for (int y = 2; y < 198; y += 4) text += fmt::format(" 200,{0} 2,{0} 2,{1} 200,{1}", y, y + 2);
  BenchRunner runner{.options = {{FillStrategy::Polygon}}};
  expectReferenceResults(runner, parseCaptureList(text + " 200,198 0,198", "limits"));
}

// Each comb fits the line's list, and three of them fill the boundary's.
TEST(FillLimits, PolygonOutgrowsItsBoundary) {
  CaptureList list{"combs", {}};
  for (int i = 0; i < 5; ++i) {
    Capture& comb = list.captures.emplace_back(serratedComb(1, 45, kAboveTheComb));
    comb.startsScreen = i == 0;
    for (FieldPoint& corner : comb.line) corner.x += 10 * i;
  }
  BenchRunner runner{.options = {{FillStrategy::Polygon}}, .logged = true};
  expectReferenceResults(runner, list);
  EXPECT_TRUE(runner.reached("polygon_untracked"));
}

// From each corner of an island, each way round, with the Qix outside the loop and inside it.
TEST(FillLimits, PolygonKeepsItsBoundaryThroughALineThatEndsOnItsStart) {
  std::string text;
  for (const FieldPoint away : {FieldPoint{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
    const FieldPoint at = FieldPoint{110, 110} + away * 10;
    const FieldPoint far = at + away * 6;
    const FieldPoint inside = at + away;
    for (const std::string& qix : {std::string("1,1"), fmt::format("{},{}", inside.x, inside.y)}) {
      for (const char* loop : {"{2},{1} {2},{3} {0},{3}", "{0},{3} {2},{3} {2},{1}"}) {
        text += "screen\nfast qix 1,1 line 108,200 108,120 100,120 100,100 120,100 120,120 112,120 112,200\n";
        text += fmt::format("slow qix {0} line {1},{2} {3} {1},{2}\n", qix, at.x, at.y,
                            fmt::format(fmt::runtime(loop), at.x, at.y, far.x, far.y));
        text += qix == "1,1"
                    ? "fast qix 1,1 line 0,110 100,110\nfast qix 1,1 line 120,110 224,110\n"
                    : fmt::format("fast qix {0} line {1},{2} {1},{3}\n", qix, at.x + 2 * away.x, at.y, far.y);
      }
    }
  }
  BenchRunner runner{.options = {{FillStrategy::Polygon}}, .logged = true};
  expectReferenceResults(runner, parseCaptureList(text, "loops"));
  EXPECT_FALSE(runner.reached("lose_boundary"));
}

TEST(FillLimits, QuadtreeOutgrowsItsLeafList) {
  expectSlowerWay(FillStrategy::Quadtree, serratedComb(12, 48, kAboveTheComb), "fill_by_tracing");
  expectSlowerWay(FillStrategy::Quadtree, serratedComb(12, 48, kInsideTheComb), "fill_by_tracing");
}

TEST(FillLimits, EveryStrategyTakesALineOfTenThousandCorners) {
  const Capture capture = serratedComb(27, 48, kAboveTheComb);
  ASSERT_GT(capture.line.size(), 10'000U);
  for (const FillStrategy strategy : everyFillStrategy()) {
    BenchRunner runner{.options = {{strategy}}};
    expectReferenceResults(runner, {"serrated comb", {capture}});
  }
}

TEST(FillLimits, AUsersFillHas4KiBAndTheSharedRoutines) {
  const std::string source = "user_capture jmp fill_by_tracing\nuser_adopt rts\n fill 0,4096-4\n";
  const std::vector<uint8_t> rom =
      assembleFree(kHelixVideo.source, kHelixVideo.cpu, {{"fills/user_fill.asm", source}}, {{"USER_FILL", 1}})
          .romImage(kHelixVideo.firstAddress);
  const BenchRom bench =
      makeBenchRom(builtinCaptures(), {.strategies = {FillStrategy::Probe}, .videoRom = rom, .first = 5});
  Board board(bench.roms);
  for (int frame = 0; frame < 1000 && bench.stepsDone(board) < 12; ++frame) board.runFrame();
  Field expected;
  for (size_t i = 0; i < 12; ++i) referenceFill(expected, builtinCaptures().captures[i]);
  EXPECT_TRUE(Field(board.state().video.ram) == expected);
}

}  // namespace
}  // namespace qixlab
