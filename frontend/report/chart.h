// A chart in SVG. It takes the width that the page gives it, and its lettering keeps one size.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "core/profile/colours.h"

namespace qixlab::report {

// Colours are 0xRRGGBB, and core/profile/colours.h has the others.
inline constexpr uint32_t kAlarm = 0xFF8577;

struct Axis {
  double low = 0;
  double high = 1;
};

struct Point {
  double x = 0;
  double y = 0;
};

// Marks are placed by value, and kept inside the axes. A tip shows under the pointer.
class Chart {
 public:
  // `height` is that of the plot, in the page's pixels.
  Chart(std::string caption, int height, Axis x, Axis y);

  // From `from` to `to`, in the column that runs from x to x + 1.
  void bar(double x, double from, double to, uint32_t colour, std::string_view tip = {});
  // An alarm above the column.
  void flag(double x);
  void dot(Point point, uint32_t colour, std::string_view tip = {});
  void line(std::span<const Point> points, uint32_t colour);
  // A line across the chart. A tick is labelled on the left, and a limit, which is dashed, above its right
  // end.
  void tick(double y, std::string_view label = {});
  void limit(double y, std::string_view label = {});
  // Beneath the chart.
  void label(double x, std::string_view text);
  // Makes the column a link.
  void link(double x, std::string_view anchor, std::string_view tip);

  [[nodiscard]] std::string html() const;

 private:
  [[nodiscard]] double percentAcross(double x) const;
  [[nodiscard]] double down(double y) const;
  [[nodiscard]] double columnPercent() const { return 100 / (x_.high - x_.low); }

  std::string caption_;
  int height_;
  Axis x_, y_;
  size_t longestTick_ = 0;
  std::string marks_;
};

}  // namespace qixlab::report
