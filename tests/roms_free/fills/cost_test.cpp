// Costs as the profiler counts them. Emulated cycles are exact, so these hold on any host.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "core/helix/bench_run.h"
#include "core/helix/random_captures.h"
#include "tests/roms_free/fills/bench_runner.h"
#include "tests/support/environment.h"

namespace qixlab {
namespace {

std::vector<CaptureRecord> timedCaptures(FillStrategy strategy, const CaptureList& list) {
  std::vector<CaptureRecord> records;
  runBench(list, {strategy}, {}, [&](CaptureRecord record) { records.push_back(std::move(record)); });
  EXPECT_EQ(records.size(), list.captures.size());
  return records;
}

TEST(FillCost, TheDefaultIsTheCheapestOnTheBuiltinSet) {
  std::map<Cycles, FillStrategy> byTotal;
  const std::map<FillStrategy, Cycles> targets{{defaultFill(), 359'432},
                                               {FillStrategy::ParityBounded, 2'400'000}};
  for (const FillStrategy strategy : everyFillStrategy()) {
    Cycles total = 0;
    for (const CaptureRecord& record : timedCaptures(strategy, builtinCaptures())) total += record.cycles();
    RecordProperty(std::string(fillName(strategy)), std::to_string(total));
    if (targets.contains(strategy)) {
      EXPECT_LE(total, targets.at(strategy)) << fillName(strategy);
    }
    if (strategy != FillStrategy::Smaller) byTotal.emplace(total, strategy);
  }
  EXPECT_EQ(fillName(byTotal.begin()->second), fillName(defaultFill()));
}

TEST(FillCost, TheDefaultIsTheCheapestOnRandomCaptures) {
  const std::vector<FillStrategy> rivals =
      fullRun() ? everyFillStrategy() : std::vector{FillStrategy::Alternate};
  for (uint32_t seed = 1; seed <= (fullRun() ? 10U : 1U); ++seed) {
    const CaptureList list = randomCaptures(seed, 300);
    const auto totalOf = [&](FillStrategy strategy) {
      Cycles total = 0;
      for (const CaptureRecord& record : timedCaptures(strategy, list)) total += record.cycles();
      RecordProperty(fmt::format("{}_{}", fillName(strategy), seed), std::to_string(total));
      return total;
    };
    const Cycles ours = totalOf(defaultFill());
    if (seed == 1) {
      EXPECT_LE(ours, 20'000'000);
    }
    for (const FillStrategy rival : rivals) {
      if (rival == defaultFill()) continue;
      EXPECT_LT(ours, totalOf(rival)) << fillName(rival) << ", seed " << seed;
    }
  }
}

TEST(FillCost, HalfTheFieldTakesUnder1Point8CyclesAPixel) {
  const CaptureList list = parseCaptureList(R"(
      fast qix 51,101 line 112,200 112,0
      screen
      fast qix 173,101 line 112,200 112,0
      screen
      slow qix 51,101 line 112,0 112,200
  )",
                                            "halves");
  for (const CaptureRecord& record : timedCaptures(defaultFill(), list)) {
    ASSERT_EQ(record.correct, true) << record.mistake;
    ASSERT_EQ(record.pixels, 111 * 199);
    EXPECT_LE(record.cycles(), 1.8 * 111 * 199);
    EXPECT_GE(record.cycles(), 1.5 * 111 * 199);
  }
}

// The sides of a box that are off the border, in order. Empty unless they make one line from wall to wall.
std::vector<FieldPoint> lineRound(FieldPoint from, FieldPoint to) {
  const std::array<FieldPoint, 4> corners{from, {to.x, from.y}, to, {from.x, to.y}};
  const std::array onBorder{from.y == 0, to.x == 224, to.y == 200,
                            from.x == 0};  // the side after each corner
  std::vector<FieldPoint> line;
  for (size_t first = 0; first < 4; ++first) {
    if (onBorder[first] || !onBorder[(first + 3) % 4]) continue;
    if (!line.empty()) return {};
    line.push_back(corners[first]);
    for (size_t side = first; !onBorder[side % 4]; ++side) line.push_back(corners[(side + 1) % 4]);
  }
  return line;
}

// Each way round, with one Qix and with two. They are in the box's columns where there is room, since those
// are the dearest to test.
void addBox(CaptureList& list, FieldPoint from, FieldPoint to) {
  std::vector<FieldPoint> line = lineRound(from, to);
  if (line.empty()) return;
  const FieldPoint qix = to.y < 200   ? FieldPoint{from.x + 1, 199}
                         : from.y > 0 ? FieldPoint{from.x + 1, 1}
                                      : FieldPoint{from.x > 0 ? 1 : 223, 1};
  const FieldPoint second = to.y - from.y < 200 ? FieldPoint{to.x - 1, qix.y} : FieldPoint{qix.x, 199};
  const bool slow = list.captures.size() / 4 % 2 == 1;
  for (int way = 0; way < 2; ++way, std::ranges::reverse(line)) {
    for (const auto& qixes : {std::vector{qix}, std::vector{qix, second}}) {
      Capture& capture = list.captures.emplace_back();
      capture.startsScreen = true;
      capture.slow = slow;
      capture.qix = qixes;
      capture.line = line;
      capture.overlay = std::make_shared<const FieldOverlay>();
    }
  }
}

// The widest boxes of a height that hold at most a fifth of the field: strips from wall to wall, in each
// corner, and on each wall, both at its middle and next to its ends.
CaptureList widestBoxes(int height) {
  const auto places = [](int room) {
    return std::set{0, std::min(2, room), room / 2 & ~1, std::max(room - 2, 0), room};
  };
  const int widest = (Field::kInteriorPixels / 5 / (height - 1) + 1) & ~1;
  CaptureList list{"boxes", {}};
  for (const int width : std::set{std::min(widest, 220), std::min(widest, 222), std::min(widest, 224)}) {
    for (const int x : places(224 - width)) {
      for (const int y : places(200 - height)) addBox(list, {x, y}, {x + width, y + height});
    }
  }
  return list;
}

TEST(FillCost, EveryBoxOfAFifthOfTheFieldFitsInAFrame) {
  std::vector<int> heights{2, 40, 42, 44, 46, 56, 70, 102, 196, 200};  // the dearest, and the extremes
  if (fullRun()) {
    heights.clear();
    for (int height = 2; height <= 200; height += 2) heights.push_back(height);
  }
  std::map<std::string, Cycles> worst;
  for (const int height : heights) {
    const CaptureList list = widestBoxes(height);
    const std::vector<CaptureRecord> records = timedCaptures(defaultFill(), list);
    for (size_t i = 0; i < records.size(); ++i) {
      SCOPED_TRACE(formatCaptureList({"", {list.captures[i]}}));
      ASSERT_EQ(records[i].correct, true) << records[i].mistake;
      ASSERT_GT(records[i].pixels, 0);
      EXPECT_LE(records[i].cycles(), kFrameCycles);
      EXPECT_EQ(records[i].frames(), 1);  // even after the command that starts it
      const std::vector<FieldPoint>& line = list.captures[i].line;
      const char* family = line.size() == 2         ? "strip"
                           : line.size() == 3       ? "corner"
                           : line[0].y == line[1].y ? "side_wall"
                                                    : "top_or_bottom_wall";
      worst[family] = std::max(worst[family], records[i].cycles());
    }
  }
  EXPECT_EQ(worst.size(), 4U);
  for (const auto& [family, cycles] : worst) RecordProperty(family, std::to_string(cycles));
}

}  // namespace
}  // namespace qixlab
