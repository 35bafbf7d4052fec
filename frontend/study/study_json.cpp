#include <nlohmann/json.hpp>

#include "core/study/fill_routines.h"
#include "frontend/findings/findings.h"
#include "frontend/profile/data_reports.h"
#include "frontend/study/study_report.h"

namespace qixlab {
namespace {

using StudyJson = nlohmann::ordered_json;

template <class Value>
StudyJson valueOrNull(const std::optional<Value>& value) {
  return value ? StudyJson(*value) : StudyJson();
}

StudyJson studiedJson(const StudiedCapture& capture) {
  const CaptureRecord& record = capture.record();
  const CycleBounds bounds = record.bounds.value_or(CycleBounds{});
  StudyJson parts, cpus, line = StudyJson::array();
  for (const Activity part : kFillParts) parts[std::string(activityName(part))] = record.parts[part];
  for (const CpuId cpu : k6809s) cpus[std::string(cpuName(cpu))] = capture.account->cycles[cpu].total();
  for (const FieldPoint corner : cornersOf(capture.account->seen.line)) line.push_back({corner.x, corner.y});
  return {{"experiment", capture.trial ? StudyJson(describe(capture.trial->experiment)) : StudyJson()},
          {"first_frame", record.firstFrame},
          {"pixels", record.pixels},
          {"cycles", record.cycles()},
          {"cycles_least", bounds.least},
          {"cycles_most", bounds.most},
          {"parts", parts},
          {"cpus", cpus},
          {"frames", record.frames()},
          {"standstill", valueOrNull(capture.standstill())},
          {"marked_pixels", record.markedPixels},
          {"line", line},
          {"slow", capture.trial ? StudyJson(capture.trial->slow) : StudyJson()},
          {"correct", capture.trial ? StudyJson(!capture.trial->qixWasBuried) : StudyJson()}};
}

StudyJson methodJson(const StudyResult& result) {
  constexpr std::array kReadings{"nothing", "blocks", "filled side", "a side first", "box", "whole field"};
  constexpr std::array kMarkings{"nothing", "edges", "scattered", "filled side", "qix side"};
  if (!result.method) return {{"nearest", nullptr}, {"sentences", {whyItCannotTell(result.study)}}};
  const Method& method = *result.method;
  StudyJson sentences = StudyJson::array();
  for (const report::Fact& fact : findingsOf(result.study, method))
    sentences.push_back(fact.topic + ": " + fact.text);
  return {{"nearest", method.nearest ? StudyJson(fillName(*method.nearest)) : StudyJson()},
          {"acts_alike", method.actsAlike},
          {"correct", method.fillsSmallerSide ? StudyJson(!*method.fillsSmallerSide) : StudyJson()},
          {"decided_by", cpuName(method.decider)},
          {"follows_wall", method.followsWall},
          {"reads", kReadings[static_cast<size_t>(method.reading)]},
          {"marks", kMarkings[static_cast<size_t>(method.marking)]},
          {"sentences", sentences}};
}

}  // namespace

std::string studyJson(const StudyResult& result) {
  constexpr int kFormat = 1;
  StudyJson captures = StudyJson::array();
  for (const StudiedCapture& capture : result.study.captures) captures.push_back(studiedJson(capture));
  StudyJson routines = StudyJson::array();
  for (const FillAccount::Routine& routine : fillRoutinesOf(result.study)) {
    routines.push_back({{"name", nameOf(routine)},
                        {"cpu", cpuName(routine.cpu)},
                        {"address", routine.address},
                        {"cycles", routine.cycles.total()},
                        {"shared", routine.shared}});
  }
  const StudyJson json{{"format", kFormat},
                       {"budget", kFrameCycles},
                       {"source", result.name},
                       {"timing", timingName(result.timing)},
                       {"found_game", result.study.foundGame},
                       {"frames", result.study.replay.length()},
                       {"method", methodJson(result)},
                       {"captures", captures},
                       {"routines", routines},
                       {"ranking", result.ranking ? StudyJson::parse(jsonReport(*result.ranking))["ranking"]
                                                  : StudyJson::array()}};
  return json.dump(-1, ' ', false, StudyJson::error_handler_t::replace) + "\n";
}

}  // namespace qixlab
