#include "frontend/study/study_command.h"

#include <fmt/format.h>

#include <list>

#include "core/io/files.h"
#include "core/study/fill_routines.h"
#include "frontend/profile/fill_list.h"
#include "frontend/profile/measure_profile.h"
#include "frontend/study/study_report.h"
#include "frontend/system/progress.h"

namespace qixlab {
namespace {

ProfileResult rankBesideOurs(const StudyResult& result) {
  ProfileResult ranking =
      profileList(result.list, fillsToCompare("all", true, helixProgram()).fills, result.timing);
  FillRun& game = ranking.runs.emplace_back();
  game.name = StudyResult::kGameName;
  for (const Capture& listed : result.list.captures) {
    const StudiedCapture& capture =
        *std::ranges::find(result.study.captures, listed.frame,
                           [](const StudiedCapture& one) { return one.record().firstFrame; });
    CaptureRecord& record = game.captures.emplace_back().record = capture.record();
    record.fill = game.name;
    record.correct = capture.trial && !capture.trial->qixWasBuried;
  }
  return ranking;
}

std::unique_ptr<StudyResult> studyAndRank(const Setup& setup) {
  auto result = std::make_unique<StudyResult>();
  result->name = shortPath(setup.program.name());
  result->roms = setup.program.roms();
  result->timing = setup.timing;
  {
    Progress progress("frame", 0);
    int64_t frames = 0;
    result->study = studyGame(setup, [&](const Board&) { progress.update(++frames); });
  }
  result->method = methodOf(result->study);
  result->list = listOfStudied(result->study, "the study's captures");
  if (!result->list.captures.empty()) result->ranking = rankBesideOurs(*result);
  return result;
}

struct StudyOutput {
  std::string StudyOptions::*path;
  std::string (*bytes)(const StudyResult&);
  bool needsCaptures = false;
};

constexpr std::array<StudyOutput, 6> kStudyOutputs{{
    {&StudyOptions::html,
     [](const StudyResult& result) {
       return report::asPage("How " + result.name + " fills", studyReport(result, true));
     }},
    {&StudyOptions::json, studyJson},
    {&StudyOptions::saveReplay, [](const StudyResult& result) { return formatReplay(result.study.replay); }},
    {&StudyOptions::saveSymbols,
     [](const StudyResult& result) { return formatSymbolFile(symbolsOf(result.study, result.roms)); }, true},
    {&StudyOptions::saveCaptures, [](const StudyResult& result) { return formatCaptureList(result.list); },
     true},
    {&StudyOptions::saveNvram,
     [](const StudyResult& result) {
       return std::string(result.study.nvram.begin(), result.study.nvram.end());
     },
     true},
}};

}  // namespace

bool runStudy(const StudyOptions& options) {
  const Setup setup = loadSetup(options.setup);
  Paths paths;
  for (const StudyOutput& output : kStudyOutputs) {
    if (!(options.*output.path).empty()) paths.emplace_back(options.*output.path);
  }
  refuseClashes(setup.inputs, paths);
  // Opened first, so that a bad path costs no study. None is replaced until all have been written.
  std::list<OutputFile> files;
  for (const std::filesystem::path& path : paths) files.emplace_back(path);

  const std::unique_ptr<StudyResult> result = studyAndRank(setup);
  auto file = files.begin();
  for (const StudyOutput& output : kStudyOutputs) {
    const std::string& path = options.*output.path;
    if (path.empty()) continue;
    if (output.needsCaptures && result->list.captures.empty()) {
      warn(path + ": not written, since no capture was made");
      file = files.erase(file);
    } else {
      (file++)->write(output.bytes(*result));
    }
  }
  for (OutputFile& written : files) written.commit();
  if (std::ranges::count(paths, "-") == 0) fmt::print("{}", report::asText(studyReport(*result, false)));
  return result->method.has_value();
}

}  // namespace qixlab
