// The comparison as one page with no scripts, which fetches nothing.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/formats/png.h"
#include "frontend/footage/compare/report.h"

namespace qixlab {
namespace {

using report::Layout;

void addTimelines(const Footage& footage, const FootageComparison& result, report::Blocks& blocks) {
  using Span = FootageComparison::Moment;
  constexpr size_t kMostSpans = 800;
  if (!result.last) return;
  const size_t each = result.course.size() / kMostSpans + 1;
  std::vector<Span> spans((result.course.size() + each - 1) / each);
  for (size_t i = 0; i < result.course.size(); ++i)
    spans[i / each] = {std::max(spans[i / each].peak, result.course[i].peak), result.course[i].lead};
  const auto chartOf = [&](const std::string& caption, double low, double high) {
    const auto end = static_cast<double>(spans.size());
    report::Chart chart(caption, 130, {0, end}, {low, high});
    for (const double edge : {low, high}) chart.tick(edge, fmt::format("{:.0f}", edge));
    const auto moment = [&](int64_t frame) {
      return footage.rate() > 0 ? fmt::format("{:.2f} s", frame / footage.rate())
                                : nameFootageFrame(footage, frame);
    };
    chart.label(0, moment(result.firstFootageFrame));
    chart.label(end, moment(result.last->footageFrame));
    return chart;
  };
  const int highest = std::ranges::max(spans, {}, &Span::peak).peak;
  report::Chart peaks = chartOf("The largest in each frame, out of 255. Red is over the tolerance.", 0,
                                std::max({highest, 2 * result.tolerance, 10}));
  const auto [least, most] = std::ranges::minmax(spans, {}, &Span::lead);
  report::Chart leads =
      chartOf("Board frames that the footage has gained on true speed.",
              std::floor(std::min(least.lead, -5.0F)), std::ceil(std::max(most.lead, 5.0F)));
  for (size_t i = 0; i < spans.size(); ++i) {
    peaks.bar(i, 0, spans[i].peak, spans[i].peak > result.tolerance ? report::kAlarm : look::kSky);
    leads.bar(i, 0, spans[i].lead, look::kOrange);
  }
  if (result.tolerance > 0) peaks.limit(result.tolerance, fmt::format("tolerance: {}", result.tolerance));
  leads.tick(0, "0");
  blocks.emplace_back(report::Group{Layout::Illustration, "Difference", {peaks}});
  if (footage.rate() > 0) blocks.emplace_back(report::Group{Layout::Illustration, "Drift", {leads}});
}

report::Group pairPictures(const std::string& title, const FramePair& pair, const Footage& footage) {
  return {Layout::Columns,
          title,
          {screenPicture(encodePng(pair.footage), nameFootageFrame(footage, pair.footageFrame)),
           screenPicture(encodePng(pair.ours), fmt::format("our frame {}", pair.runFrame)),
           screenPicture(encodePng(differencePicture(pair.footage, pair.ours, pair.marks)),
                         fmt::format("{} pixels differ, in magenta; the largest difference is {}",
                                     pair.mismatch.pixels, pair.mismatch.peak))}};
}

}  // namespace

std::string formatFootageHtml(const Footage& footage, const FootageComparison& result) {
  report::Facts facts = footageFindings(footage, result);
  std::rotate(facts.begin(), facts.end() - 1, facts.end());
  report::Blocks blocks{facts};
  addTimelines(footage, result, blocks);
  const auto addPair = [&](const std::string& title, const std::optional<FramePair>& pair) {
    if (pair) blocks.emplace_back(pairPictures(title, *pair, footage));
  };
  addPair("The first difference", result.firstDifference);
  if (result.tolerance > 0) addPair("The noisiest match", result.noisiestMatch);
  addPair("The last frame", result.last);
  return footagePage(footage, "against qixlab", blocks);
}

}  // namespace qixlab
