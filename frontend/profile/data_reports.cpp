#include "frontend/profile/data_reports.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "frontend/profile/baseline.h"
#include "frontend/report/words.h"

namespace qixlab {
namespace {

using ReportJson = nlohmann::ordered_json;

std::string dumpReportJson(const ReportJson& json) {
  return json.dump(-1, ' ', false, ReportJson::error_handler_t::replace);
}

ReportJson ratioOrNull(double ratio) { return ratio == 0 ? ReportJson() : ReportJson(ratio); }

ReportJson partsJson(const ActivityCycles& parts) {
  ReportJson json;
  for (const Activity part : kFillParts) json[std::string(activityName(part))] = parts[part];
  return json;
}

ReportJson recordJson(const CaptureRecord& record) {
  ReportJson json{{"cycles", record.cycles()},
                  {"per_frame", record.perFrame},
                  {"pixels", record.pixels},
                  {"correct", record.correct ? ReportJson(*record.correct) : ReportJson()},
                  {"parts", partsJson(record.parts)},
                  {"budget_share", record.budgetShare()},
                  {"first_frame", record.firstFrame},
                  {"frames", record.frames()},
                  {"frames_over_budget", record.framesOverBudget()},
                  {"cycles_per_pixel", ratioOrNull(record.cyclesPerPixel())},
                  {"floor_ratio", ratioOrNull(record.cyclesPerPixel() / kFloorCyclesPerPixel)},
                  {"estimated", record.estimated}};
  json["marked_pixels"] = record.markedPixels;
  json["split"] = record.split;
  if (record.bounds)
    json.update({{"cycles_least", record.bounds->least}, {"cycles_most", record.bounds->most}});
  if (record.estimated) return json;
  const WorkingMemory& memory = record.memory;
  json["memory"] = {{"total", memory.total()},
                    {"scratch", memory.scratch},
                    {"lasting", memory.lasting},
                    {"stack", memory.stack}};
  json["expected_pixels"] = record.expectedPixels;
  if (!record.mistake.empty()) json["mistake"] = record.mistake;
  return json;
}

ReportJson linesJson(const HotSpots& spots, const CodeMap* code = nullptr) {
  ReportJson lines = ReportJson::array();
  for (const LineCost& cost : spots.lines) {
    lines.push_back({{"place", cost.place},
                     {"cycles", cost.cycles},
                     {"runs", cost.runs},
                     {"source", cost.text},
                     {"routine", cost.routine}});
    if (cost.copied) lines.back()["copied"] = true;
    if (code != nullptr && code->activityAt(cost.address) == Activity::Waiting)
      lines.back()["waiting"] = true;
  }
  return lines;
}

ReportJson hotSpotsJson(const HotSpots& spots, const CodeMap* code) {
  ReportJson routines = ReportJson::array();
  for (const RoutineCost& cost : spots.routines) {
    routines.push_back({{"name", cost.name},
                        {"cycles", cost.cycles},
                        {"calls", cost.calls},
                        {"with_callees", cost.inCalls}});
  }
  return {{"asleep", spots.asleep},
          {"interrupt_entry", spots.interruptEntry},
          {"routines", std::move(routines)},
          {"lines", linesJson(spots, code)}};
}

ReportJson runJson(const FillRun& run) {
  const FillTotals totals = run.totals();
  ReportJson json{{"fill", run.name},
                  {"cycles", totals.cycles()},
                  {"median", totals.median},
                  {"ordinary_cycles", totals.cycles() - totals.inMazes},
                  {"maze_cycles", totals.inMazes},
                  {"pixels", totals.pixels},
                  {"wrong", totals.wrong},
                  {"frames_over_budget", totals.framesOverBudget},
                  {"cycles_per_pixel", ratioOrNull(totals.cyclesPerPixel())},
                  {"memory", totals.memory},
                  {"parts", partsJson(totals.parts)}};
  for (const FillRun::Cpu& cpu : run.cpus) {
    if (!cpu.spots.routines.empty())
      json[std::string(cpuName(cpu.id))] = hotSpotsJson(cpu.spots, cpu.code.get());
  }
  return json;
}

ReportJson framesJson(const ProfileResult& result, const NotedFrames& frames) {
  ReportJson json = ReportJson::array();
  for (const std::shared_ptr<NotedFrame>& frame : frames) {
    ReportJson routines = ReportJson::array();
    for (const RoutineCost& cost : frame->spots.routines)
      routines.push_back({{"name", cost.name}, {"cycles", cost.cycles}});
    const std::optional<size_t> capture = result.captureOf(*frame);
    json.push_back({{"frame", frame->frame},
                    {"cycles", frame->budget.busy()},
                    {"overrun", frame->budget.overrun},
                    {"phase", phaseName(frame->phase)},
                    {"capture", capture ? ReportJson(*capture) : ReportJson()},
                    {"routines", std::move(routines)},
                    {"lines", linesJson(frame->spots)}});
  }
  return json;
}

ReportJson playJson(const ProfileResult& result, const PlaySummary& play) {
  ReportJson json{{"frames", play.frames()}, {"first_frame", play.firstFrame}};
  for (const CpuSummary& cpu : play.cpus) {
    ReportJson classes;
    for (size_t i = 0; i < kCycleClassCount; ++i)
      classes[std::string(kCycleClassNames[i])] = cpu.cycles.cycles[i];
    ReportJson named = ReportJson::object();
    for (size_t i = 0; i < cpu.namedClasses.size(); ++i) named[cpu.namedClasses[i]] = cpu.named[i];
    const std::optional<Pass>& pass = cpu.passes.longest;
    json[std::string(cpuName(cpu.cpu))] = {
        {"cycles", classes},
        {"named_classes", named},
        {"overruns", cpu.play.overruns + cpu.apart.overruns},
        {"play_overruns", cpu.play.overruns},
        {"busiest_frame", cpu.busiest().frame},
        {"busiest_cycles", cpu.busiest().budget.busy()},
        {"passes", cpu.passes.count},
        {"pass_cycles", cpu.passes.cycles},
        {"longest_pass", pass ? ReportJson(pass->cycles) : ReportJson()},
        {"longest_pass_frames", pass ? ReportJson{pass->firstFrame, pass->lastFrame} : ReportJson()},
        {"worst_frames", framesJson(result, cpu.play.worst)},
        {"overrun_frames", framesJson(result, cpu.play.overrun)},
        {"boot_and_screen_changes",
         {{"worst_frames", framesJson(result, cpu.apart.worst)},
          {"overrun_frames", framesJson(result, cpu.apart.overrun)}}}};
  }
  return json;
}

ReportJson changesJson(const std::vector<CostChange>& changes) {
  ReportJson json = ReportJson::array();
  for (const CostChange& change : changes) {
    json.push_back({{"name", change.name}, {"before", change.before}, {"after", change.after}});
    if (!change.source.empty()) json.back()["source"] = change.source;
  }
  return json;
}

ReportJson baselineJson(const BaselineComparison& baseline) {
  ReportJson fills = ReportJson::array();
  for (const RunChanges& run : baseline.runs) {
    fills.push_back({{"fill", run.fill},
                     {"captures", changesJson(run.captures)},
                     {"routines", changesJson(run.routines)},
                     {"lines", changesJson(run.lines)}});
  }
  return {{"file", baseline.file},
          {"comparable", baseline.mismatch.empty()},
          {"by_pass", baseline.byPass},
          {"totals", changesJson(baseline.totals)},
          {"fills", std::move(fills)}};
}

std::string csvRatio(double ratio) { return ratio == 0 ? "" : fmt::format("{:.4f}", ratio); }

}  // namespace

std::string jsonString(const std::string& text) { return dumpReportJson(text); }

std::string jsonReport(const ProfileResult& result, const BaselineComparison* baseline) {
  ReportJson captures = ReportJson::array();
  for (size_t i = 0; i < result.labels.size(); ++i) {
    ReportJson fills;
    for (const FillRun& run : result.runs)
      fills[run.captures[i].record.fill] = recordJson(run.captures[i].record);
    captures.push_back({{"label", result.labels[i]}, {"fills", std::move(fills)}});
    const std::optional<CaptureShape>& shape = result.shapes[i];
    captures.back()["corners"] = shape ? ReportJson(shape->corners) : ReportJson();
    captures.back()["line_length"] = shape ? ReportJson(shape->lineLength) : ReportJson();
  }
  ReportJson ranking = ReportJson::array();
  for (const FillRun* run : result.ranking()) ranking.push_back(runJson(*run));

  ReportJson json{{"format", kProfileJsonFormat},
                  {"budget", kFrameCycles},
                  {"default", fillName(result.defaultStrategy)},
                  {"floor", kFloorCyclesPerPixel},
                  {"source", result.source},
                  {"timing", timingName(result.timing)},
                  {"estimated", result.estimated || result.estimatedCaptures}};
  if (result.play) json["play"] = playJson(result, *result.play);
  json["captures"] = std::move(captures);
  json["ranking"] = std::move(ranking);
  if (baseline != nullptr) json["baseline"] = baselineJson(*baseline);
  return dumpReportJson(json) + "\n";
}

std::string csvReport(const ProfileResult& result) {
  std::string csv = "capture,label,fill,cycles";
  for (const Activity part : kFillParts) csv += fmt::format(",{}", activityName(part));
  csv +=
      ",budget_share,frames,frames_over_budget,pixels,cycles_per_pixel,floor_ratio,memory,correct,estimated,"
      "per_frame,corners,line_length\n";
  for (size_t i = 0; i < result.labels.size(); ++i) {
    for (const FillRun& run : result.runs) {
      const CaptureRecord& record = run.captures[i].record;
      csv +=
          fmt::format("{},{},{},{}", i + 1, csvText(result.labels[i]), csvText(record.fill), record.cycles());
      for (const Activity part : kFillParts) csv += fmt::format(",{}", record.parts[part]);
      csv += fmt::format(",{:.4f},{},{},{},{},{},{},{},{},{}", record.budgetShare(), record.frames(),
                         record.framesOverBudget(), record.pixels, csvRatio(record.cyclesPerPixel()),
                         csvRatio(record.cyclesPerPixel() / kFloorCyclesPerPixel),
                         record.estimated ? "" : std::to_string(record.memory.total()),
                         record.correct ? fmt::to_string(*record.correct) : "", record.estimated,
                         fmt::join(record.perFrame, " "));
      const std::optional<CaptureShape>& shape = result.shapes[i];
      csv += shape ? fmt::format(",{},{}\n", shape->corners, shape->lineLength) : ",,\n";
    }
  }
  return csv;
}

}  // namespace qixlab
