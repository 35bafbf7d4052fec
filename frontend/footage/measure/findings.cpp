// What follows from the figures, and the words for it.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/rules/game_facts.h"
#include "frontend/footage/measure/report.h"

namespace qixlab {
namespace {

TimelineEntry entryFor(const MeasuredCapture& seen) {
  const std::string area = formatFigure(percentOfField(seen), 1);
  if (seen.split) return {seen.time, "split", "a line parts the two Qix", seen.claimed};
  if (!seen.watched)
    return {seen.time, "unwatched", fmt::format("{} percent was claimed out of sight", area), seen.claimed};
  return {seen.time, "capture",
          fmt::format("{} capture, {} percent", seen.capture.slow ? "slow" : "fast", area), seen.claimed};
}

TimelineEntry entryFor(const SeenEvent& event) {
  const std::string seconds = formatFigure(Figure{event.frames}.times(1 / kFrameRate), 1);
  switch (event.kind) {
    case SeenEvent::Kind::Death: return {event.time, "death", "death"};
    case SeenEvent::Kind::Pause:
      return {event.time, "pause", fmt::format("the video pauses for {} s", seconds), {}, event.frames};
    case SeenEvent::Kind::Cut:
      return {
          event.time,
          "cut",
          event.frames ? fmt::format("a cut leaves out {} s of play, by the time line", seconds) : "a cut",
          {},
          event.frames};
    default:
      return {event.time,
              "no_field",
              fmt::format("no field for {} s: a fade, a title card or another screen", seconds),
              {},
              event.frames};
  }
}

}  // namespace

std::string formatFigure(const Figure& figure, int decimals) {
  if (!figure.estimate) return figure.doubt == Doubt::None ? "not seen" : "withheld";
  // Doubts and limits are rounded up, and take in the rounding of the value.
  const double scale = std::pow(10, decimals);
  const auto up = [&](double value) { return std::abs(std::ceil(value * scale - 1e-6)) / scale; };
  const Estimate& estimate = *figure.estimate;
  if (estimate.upperBound) return fmt::format("at most {:.{}f}", up(estimate.atMost()), decimals);
  const double rounded = std::round(estimate.value * scale) / scale;
  return fmt::format("{:.{}f} ± {:.{}f}", rounded, decimals,
                     up(estimate.uncertainty + std::abs(rounded - estimate.value)), decimals);
}

std::string_view describeDoubt(Doubt doubt) {
  switch (doubt) {
    case Doubt::Unsteady:
      return "what was seen does not agree with itself; try one screen, with --from and --to";
    case Doubt::Faint: return "it was seen too briefly or too faintly; try a longer part, or a better copy";
    case Doubt::Edited: return "the video is cut there; try an uncut copy";
    case Doubt::Untraced: return "an earlier line of that screen could not be traced; try a better copy";
    default: return "";
  }
}

std::string_view describeSweep(Sweep sweep) {
  constexpr std::string_view kWays[] = {"not seen",  "rightwards", "leftwards",
                                        "downwards", "upwards",    "no one way"};
  return kWays[static_cast<int>(sweep)];
}

Figure percentOfField(const MeasuredCapture& capture) {
  return capture.pixels.times(100.0 / kGame.interiorPixels());
}

Figure elapsedCyclesPerPixel(const Figure& frames, const Figure& pixels) {
  if (!frames.estimate) return frames;
  if (!pixels.estimate) return pixels;
  const double fewest = pixels.estimate->value - pixels.estimate->uncertainty;
  if (fewest <= 0) return {};
  Estimate cycles = frames.estimate->times(kFrameCycles / pixels.estimate->value);
  cycles.uncertainty = frames.estimate->atMost() * kFrameCycles / fewest - cycles.value;
  return {cycles};
}

std::optional<Estimate> commonSpeed(const PlayFigures& footage, const PlayFigures& helix) {
  constexpr int kSeveral = 2;
  // The speeds that every row allows.
  double least = 0;
  double most = 100;
  int differing = 0;
  for (const FigureRow& row : kFigureRows) {
    const std::optional<Estimate>& theirs = (footage.*row.figure).estimate;
    const std::optional<Estimate>& ours = (helix.*row.figure).estimate;
    if (row.hastePower == 0 || !theirs || !ours) continue;
    const double speed = std::pow(theirs->value / ours->value, row.hastePower);
    const double doubt = speed * (theirs->uncertainty / theirs->value + ours->uncertainty / ours->value);
    least = std::max(least, speed - doubt);
    most = std::min(most, speed + doubt);
    differing += theirs->agreesWith(*ours) ? 0 : 1;
  }
  if (differing < kSeveral || least > most) return std::nullopt;
  return Estimate{(least + most) / 2, (most - least) / 2};
}

std::vector<TimelineEntry> timelineOf(const GameFigures& figures) {
  std::vector<TimelineEntry> entries;
  for (const SeenScreen& screen : figures.screens) {
    entries.push_back({screen.start, "screen", fmt::format("screen {}", entries.size() + 1), 0});
  }
  for (const SeenEvent& event : figures.events) entries.push_back(entryFor(event));
  for (const MeasuredCapture& capture : figures.captures) entries.push_back(entryFor(capture));
  std::ranges::stable_sort(entries, {}, &TimelineEntry::time);
  return entries;
}

}  // namespace qixlab
