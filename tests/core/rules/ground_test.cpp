#include "core/rules/ground.h"

#include <gtest/gtest.h>

namespace qixlab {
namespace {

FieldPath through(const std::vector<FieldPoint>& corners) {
  FieldPath path{corners.front()};
  for (const FieldPoint corner : corners) {
    while (path.back() != corner) path.push_back(path.back() + stepTowards(path.back(), corner));
  }
  return path;
}

TEST(Ground, ALinePartsTheFieldInTwo) {
  const std::vector<FieldPoint> corners{{10, 200}, {10, 180}, {14, 180}, {14, 190}, {20, 190}, {20, 200}};
  const FieldPath line = through(corners);
  const Area field = Area::wholeField();
  EXPECT_EQ(field.pixels(), 223 * 199);
  EXPECT_TRUE(cornersOf(line) == corners);

  const int inside = 3 * 10 + 9 * 9;
  EXPECT_EQ(sideOf(field, line, 1).pixels(), inside);
  EXPECT_EQ(sideOf(field, line, -1).pixels(), 223 * 199 - inside - (std::ssize(line) - 2));
}

TEST(Ground, ALineThatDoublesBackOneCellAwayKeepsItsSidesApart) {
  const FieldPath line = through({{0, 100}, {40, 100}, {40, 102}, {2, 102}, {2, 104}, {40, 104}, {40, 200}});
  EXPECT_EQ(sideOf(Area::wholeField(), line, 1).cells(), 20 + 1 + 20 * 48);
}

TEST(Ground, TheWallGoesRoundAFillAndNotUnderIt) {
  const Area field = Area::wholeField();
  const Area open = field.without(sideOf(field, through({{10, 200}, {10, 196}, {14, 196}, {14, 200}}), 1));
  const std::vector<FieldPoint> clockwise{{15, 200}, {14, 200}, {14, 196}, {10, 196},  {10, 200},
                                          {0, 200},  {0, 0},    {224, 0},  {224, 200}, {16, 200}};
  EXPECT_TRUE(cornersOf(wallFrom(open, {15, 200}, 1)) == clockwise);
  EXPECT_EQ(wallFrom(open, {15, 200}, -1).size(), 2 * (224 + 200) + 8);
  EXPECT_TRUE(wallFrom(open, {12, 200}, 1).empty());
  EXPECT_TRUE(wallFrom(open, {100, 100}, 1).empty());
}

}  // namespace
}  // namespace qixlab
