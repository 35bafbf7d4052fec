#include "frontend/report/svg_charts.h"

#include <fmt/format.h>

#include <utility>

#include "frontend/report/report_tables.h"

namespace qixlab {
namespace {

// Bars stand on a baseline, with the budget line near the top and a row of labels beneath.
class BudgetChart {
 public:
  BudgetChart(int width, int budgetHeight, size_t slots)
      : width_(width),
        baseline_(kHeadroom + budgetHeight),
        slotWidth_(1.0 * width / static_cast<double>(slots)) {}

  void addBar(size_t slot, Cycles from, Cycles to, std::string_view style, const std::string& tip = "") {
    constexpr double kWideEnoughForGap = 4;
    if (from == to) return;
    const double gap = slotWidth_ >= kWideEnoughForGap ? 1 : 0;
    body_ += fmt::format(R"(<rect class="{}" x="{:.2f}" y="{:.1f}" width="{:.2f}" height="{:.1f}")", style,
                         static_cast<double>(slot) * slotWidth_, heightOf(to), slotWidth_ - gap,
                         heightOf(from) - heightOf(to));
    body_ += tip.empty() ? "/>" : "><title>" + tip + "</title></rect>";
  }

  void addOverrunMark(size_t slot) {
    body_ += fmt::format(R"(<rect class="overrun" x="{:.2f}" y="{}" width="{:.2f}" height="3"/>)",
                         static_cast<double>(slot) * slotWidth_, kHeadroom - 4, slotWidth_);
  }

  [[nodiscard]] std::string svg(std::string_view description, const std::string& left,
                                const std::string& right) const {
    return fmt::format(R"(<svg class="chart" viewBox="0 0 {0} {1}" role="img" aria-label="{2}">{3})"
                       R"(<path class="axis" d="M0 {4}H{0}"/><path class="budget" d="M0 {5}H{0}"/>)"
                       R"(<text x="{0}" y="{6}" text-anchor="end">budget: {7} cycles</text>)"
                       R"(<text y="{8}">{9}</text><text x="{0}" y="{8}" text-anchor="end">{10}</text></svg>)",
                       width_, baseline_ + kHeadroom, description, body_, baseline_, kHeadroom, kHeadroom - 7,
                       groupedDigits(kFrameCycles), baseline_ + kHeadroom - 5, left, right);
  }

 private:
  static constexpr int kHeadroom = 18;

  [[nodiscard]] double heightOf(Cycles cycles) const {
    return std::max(0.0, baseline_ - (baseline_ - kHeadroom) * static_cast<double>(cycles) / kFrameCycles);
  }

  int width_;
  int baseline_;
  double slotWidth_;
  std::string body_;
};

}  // namespace

std::string captureChart(const CaptureRecord& record, int slots) {
  constexpr int kFewestSlots = 12;
  slots = std::max({slots, record.frames(), kFewestSlots});
  BudgetChart chart(460, 48, slots);
  for (size_t frame = 0; frame < record.perFrame.size(); ++frame) {
    chart.addBar(frame, 0, record.perFrame[frame], "fill",
                 fmt::format("frame {}: {} cycles", frame + 1, groupedDigits(record.perFrame[frame])));
  }
  return chart.svg("Fill cycles in each frame", "frame 1", std::to_string(slots));
}

std::string playChart(const PlaySummary& play, CpuId cpu) {
  const std::vector<CpuBudget>& columns = play.cpus[cpu].chart;
  BudgetChart chart(1024, 130, columns.size());
  for (size_t column = 0; column < columns.size(); ++column) {
    Cycles stacked = 0;
    for (size_t i = 0; i < kCycleClassCount; ++i) {
      if (static_cast<CycleClass>(i) == CycleClass::Waiting) continue;
      const Cycles below = std::exchange(stacked, stacked + columns[column].cycles.cycles[i]);
      chart.addBar(column, below, stacked, kCycleClassNames[i]);
    }
    if (columns[column].overrun) chart.addOverrunMark(column);
  }
  return chart.svg("Cycles by class in each frame", "frame 0", groupedDigits(play.frames - 1));
}

std::string rankingBar(const FillTotals& totals, Cycles longest) {
  const auto percent = [&](Cycles cycles) {
    return 100 * static_cast<double>(cycles) / static_cast<double>(std::max<Cycles>(longest, 1));
  };
  const ClassCycles classes = byClass(totals.parts);
  return fmt::format(R"(<svg class="bar" viewBox="0 0 100 1" preserveAspectRatio="none">)"
                     R"(<rect class="paint" width="{0:.2f}" height="1"/>)"
                     R"(<rect class="decide" x="{0:.2f}" width="{1:.2f}" height="1"/></svg>)",
                     percent(classes[CycleClass::Paint]), percent(classes[CycleClass::Decide]));
}

}  // namespace qixlab
