#include "frontend/report/chart.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "frontend/report/words.h"

namespace qixlab::report {
namespace {

std::string closedWithTip(std::string_view element, std::string_view tip) {
  return tip.empty() ? "/>" : fmt::format("><title>{}</title></{}>", htmlText(tip), element);
}

double shareOf(Axis axis, double value) {
  return axis.high > axis.low ? std::clamp((value - axis.low) / (axis.high - axis.low), 0.0, 1.0) : 0;
}

std::string lettering(const std::string& x, double y, std::string_view anchor, std::string_view text) {
  if (text.empty()) return "";
  return fmt::format(R"(<text x="{}" y="{:.1f}" text-anchor="{}">{}</text>)", x, y, anchor, htmlText(text));
}

}  // namespace

Chart::Chart(std::string caption, int height, Axis x, Axis y)
    : caption_(std::move(caption)), height_(height), x_(x), y_(y) {}

double Chart::percentAcross(double x) const { return 100 * shareOf(x_, x); }
double Chart::down(double y) const { return height_ * (1 - shareOf(y_, y)); }

void Chart::bar(double x, double from, double to, uint32_t colour, std::string_view tip) {
  constexpr double kWideEnoughForGap = 1;
  if (from == to) return;
  const double width = columnPercent() * (columnPercent() >= kWideEnoughForGap ? 0.92 : 1);
  marks_ += fmt::format(R"(<rect fill="#{:06x}" x="{:.3f}%" y="{:.1f}" width="{:.3f}%" height="{:.1f}"{})",
                        colour, percentAcross(x), down(std::max(from, to)), width,
                        std::abs(down(from) - down(to)), closedWithTip("rect", tip));
}

void Chart::flag(double x) {
  marks_ += fmt::format(R"(<rect class="flag" x="{:.3f}%" y="-4" width="{:.3f}%" height="2"/>)",
                        percentAcross(x), columnPercent());
}

void Chart::dot(Point point, uint32_t colour, std::string_view tip) {
  marks_ += fmt::format(R"(<circle fill="#{:06x}" cx="{:.2f}%" cy="{:.1f}" r="3"{})", colour,
                        percentAcross(point.x), down(point.y), closedWithTip("circle", tip));
}

// A polyline takes no percentages, so it is stretched by a view box of its own.
void Chart::line(std::span<const Point> points, uint32_t colour) {
  marks_ += fmt::format(R"(<svg viewBox="0 0 100 {}" preserveAspectRatio="none">)"
                        R"(<polyline stroke="#{:06x}" points=")",
                        height_, colour);
  for (const auto [x, y] : points) marks_ += fmt::format("{:.2f},{:.1f} ", percentAcross(x), down(y));
  marks_ += "\"/></svg>";
}

void Chart::tick(double y, std::string_view label) {
  marks_ += fmt::format(R"(<line x2="100%" y1="{0:.1f}" y2="{0:.1f}"/>)", down(y));
  marks_ += lettering("-6", down(y) + 4, "end", label);
  longestTick_ = std::max(longestTick_, label.size());
}

void Chart::limit(double y, std::string_view label) {
  marks_ += fmt::format(R"(<line class="limit" x2="100%" y1="{0:.1f}" y2="{0:.1f}"/>)", down(y));
  marks_ += lettering("100%", down(y) - 7, "end", label);
}

void Chart::label(double x, std::string_view text) {
  const char* anchor = x <= x_.low ? "start" : x >= x_.high ? "end" : "middle";
  marks_ += lettering(fmt::format("{:.2f}%", percentAcross(x)), height_ + 14, anchor, text);
}

void Chart::link(double x, std::string_view anchor, std::string_view tip) {
  marks_ += fmt::format(R"(<a href="#{}"><rect x="{:.3f}%" y="-4" width="{:.3f}%" height="{}"{}</a>)",
                        htmlText(anchor), percentAcross(x), columnPercent(), height_ + 4,
                        closedWithTip("rect", tip));
}

std::string Chart::html() const {
  constexpr size_t kLetterWidth = 8;
  return fmt::format(R"(<figure class="chart" style="padding-left:{0}px"><svg height="{1}" role="img" )"
                     R"(aria-label="{2}">{3}</svg><figcaption>{2}</figcaption></figure>)",
                     longestTick_ == 0 ? 0 : (longestTick_ + 1) * kLetterWidth, height_, htmlText(caption_),
                     marks_);
}

}  // namespace qixlab::report
