#include <nlohmann/json.hpp>

#include "frontend/footage/measure/report.h"
#include "frontend/footage/measure/tuning.h"
#include "frontend/report/short_paths.h"

namespace qixlab {
namespace {

using MeasureJson = nlohmann::ordered_json;

// A figure that is withheld is null, and the reason goes in the object's "withheld".
void putFigure(MeasureJson& object, std::string_view name, const Figure& figure) {
  const std::string key(name);
  object[key] = nullptr;
  if (figure.doubt != Doubt::None) object["withheld"][key] = describeDoubt(figure.doubt);
  if (!figure.estimate) return;
  object[key] = {{"value", figure.estimate->value}, {"uncertainty", figure.estimate->uncertainty}};
  if (figure.estimate->upperBound) object[key]["at_most"] = figure.estimate->atMost();
}

MeasureJson playJson(const PlayFigures& figures) {
  MeasureJson json;
  for (const FigureRow& row : kFigureRows) putFigure(json, row.key, figures.*row.figure);
  return json;
}

MeasureJson pointsJson(const std::vector<FieldPoint>& points) {
  MeasureJson json = MeasureJson::array();
  for (const FieldPoint point : points) json.push_back({point.x, point.y});
  return json;
}

// Only the footage's own captures have a time, and have been replayed.
MeasureJson gameJson(const GameFigures& figures, const MeasureReport* ofFootage) {
  MeasureJson json = playJson(figures);
  json["captures"] = MeasureJson::array();
  for (size_t i = 0; i < figures.captures.size(); ++i) {
    const MeasuredCapture& seen = figures.captures[i];
    if (!seen.watched || seen.split) continue;
    MeasureJson capture{{"speed", seen.capture.slow ? "slow" : "fast"}};
    putFigure(capture, "pixels", seen.pixels);
    putFigure(capture, "percent", percentOfField(seen));
    putFigure(capture, "still_frames", seen.still);
    putFigure(capture, "still_cycles_per_pixel", elapsedCyclesPerPixel(seen.still, seen.pixels));
    putFigure(capture, "paint_frames", seen.paint);
    putFigure(capture, "paint_cycles_per_pixel", elapsedCyclesPerPixel(seen.paint, seen.pixels));
    capture["sweep"] = seen.sweep == Sweep::NotSeen ? MeasureJson() : MeasureJson(describeSweep(seen.sweep));
    capture["line"] = pointsJson(seen.capture.line);
    capture["qix"] = seen.qixSeen ? pointsJson(seen.capture.qix) : MeasureJson();
    if (ofFootage != nullptr) {
      capture["seconds"] = ofFootage->seconds(seen.time);
      capture["screen"] = seen.screen + 1;
      for (const StrategyTime& strategy : ofFootage->strategies) {
        if (strategy.cycles.contains(i)) capture["cycles"][strategy.name] = strategy.cycles.at(i);
      }
    }
    json["captures"].push_back(capture);
  }
  return json;
}

}  // namespace

std::string formatMeasurementJson(const MeasureReport& report) {
  const Measurement& measurement = report.measurement;
  const auto textOrNull = [](const std::string& text) {
    return text.empty() ? MeasureJson() : MeasureJson(text);
  };
  MeasureJson json{{"format", 1},
                   {"file", shortPath(report.footage.name())},
                   {"rate", report.footage.rate()},
                   {"damage", textOrNull(withoutFolder(report.footage, measurement.damage))},
                   {"cannot_tell", textOrNull(measurement.tooPoor)},
                   {"footage", gameJson(measurement.figures, &report)},
                   {"helix", gameJson(report.helix, nullptr)},
                   {"screens", MeasureJson::array()},
                   {"timeline", MeasureJson::array()},
                   {"tuning", formatTuning(measurement.figures, report.helix)}};
  putFigure(json, "common_speed", {commonSpeed(measurement.figures, report.helix)});
  for (const SeenScreen& screen : measurement.figures.screens) {
    MeasureJson one{{"from_seconds", report.seconds(screen.start)},
                    {"to_seconds", report.seconds(screen.end)},
                    {"claimed_percent", screen.traced ? MeasureJson(screen.claimed) : MeasureJson()}};
    one.update(playJson(screen.figures));
    json["screens"].push_back(one);
  }
  for (const TimelineEntry& entry : timelineOf(measurement.figures)) {
    MeasureJson one{{"seconds", report.seconds(entry.time)}, {"event", entry.kind}};
    if (entry.claimed) one["claimed_percent"] = *entry.claimed;
    if (entry.frames) putFigure(one, "frames", {entry.frames});
    json["timeline"].push_back(one);
  }
  for (const StrategyTime& strategy : report.strategies) {
    json["strategies"][strategy.name] = {{"timed_captures", strategy.timed},
                                         {"too_slow_for", strategy.tooSlow}};
  }
  return json.dump(2, ' ', false, MeasureJson::error_handler_t::replace) + "\n";
}

}  // namespace qixlab
