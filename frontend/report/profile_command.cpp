#include "frontend/report/profile_command.h"

#include <fmt/format.h>

#include <list>
#include <sstream>

#include "core/profile/played_captures.h"
#include "frontend/report/data_reports.h"
#include "frontend/report/html_report.h"
#include "frontend/report/measure_profile.h"
#include "frontend/report/text_report.h"

namespace qixlab {
namespace {

// A user's file is ranked beside all of HELIX's strategies, unless some are named with it.
std::vector<FillChoice> fillsToCompare(const std::string& names) {
  std::vector<FillChoice> fills;
  const auto add = [&](const FillChoice& fill) {
    const auto same = std::ranges::find(fills, fill.name(), &FillChoice::name);
    if (same == fills.end()) return fills.push_back(fill);
    if (fill.own) throw InputError("--fill " + names, "two of these files are called " + fill.name());
  };
  const auto addAll = [&] {
    for (size_t i = 0; i < kFillNames.size(); ++i) add({static_cast<FillStrategy>(i)});
  };

  std::error_code unreadable;
  const bool oneFile = OwnFill::isPath(names) && std::filesystem::exists(names, unreadable);
  std::istringstream list(names);
  for (std::string name; std::getline(list, name, oneFile ? '\0' : ',');) {
    name == "all" ? addAll() : add(loadFill(name));
  }
  if (!fills.empty() &&
      std::ranges::all_of(fills, [](const FillChoice& fill) { return fill.own != nullptr; }))
    addAll();
  return fills;
}

bool profilesAGame(const ProfileOptions& options) {
  return !options.setup.replay.empty() || options.frames != 0 || options.noSymbols ||
         (!options.setup.roms.empty() && options.captures.empty());
}

std::vector<std::string> outputPaths(const ProfileOptions& options) {
  std::vector<std::string> paths{options.json, options.csv,         options.framesCsv,
                                 options.html, options.chromeTrace, options.saveCaptures};
  std::erase(paths, "");
  return paths;
}

void refuseClashingPaths(const ProfileOptions& options, const std::vector<FillChoice>& fills) {
  const auto resolved = [](const std::string& path) {
    std::error_code unreadable;
    return path == "-"
               ? path
               : std::filesystem::weakly_canonical(std::filesystem::absolute(path), unreadable).string();
  };
  std::vector<std::string> taken;
  for (const std::string& input :
       {options.captures, options.setup.replay, options.setup.nvram, options.setup.roms}) {
    if (!input.empty()) taken.push_back(resolved(input));
  }
  for (const FillChoice& fill : fills) {
    if (!fill.own) continue;
    for (const std::string& source : fill.code()->assembly().files) taken.push_back(resolved(source));
  }
  for (const std::string& output : outputPaths(options)) {
    if (std::ranges::count(taken, resolved(output)) != 0 && !std::filesystem::is_character_file(output)) {
      throw InputError(output, "this is already an input or another output");
    }
    taken.push_back(resolved(output));
  }
}

ProfileResult profileGame(Setup setup, const ProfileOptions& options, const ProfileTaps& taps) {
  const std::string& replay = options.setup.replay;
  int64_t frames = options.frames;
  if (frames == 0) {
    frames = replay.empty() ? ProfileOptions::kFramesWithoutReplay
                            : setup.replay.length() + ProfileOptions::kFramesAfterReplay;
  }
  if (options.noSymbols) setup.isHelix = false;
  ProfileResult result = profilePlay(setup, frames, taps);
  result.source = replay.empty() ? "from power-on, with no controls" : replay;
  return result;
}

CaptureList capturesOfGame(const ProfileResult& game) {
  std::vector<CaptureRecord> played;
  for (const ReportedCapture& capture : game.runs.front().captures) played.push_back(capture.record);
  CaptureList list = listOfPlayed(played, game.source);
  if (list.captures.empty())
    throw InputError(game.source, "no line was closed, so there are no captures to list");
  if (list.captures.size() < played.size()) {
    warn(fmt::format("{}: {} of its {} captures are left out: they follow a wrong fill, or the list is full",
                     game.source, played.size() - list.captures.size(), played.size()));
  }
  return list;
}

// No output is replaced until all of them have been written.
struct ProfileOutputs {
  explicit ProfileOutputs(const ProfileOptions& options) {
    const auto open = [&](const std::string& path) {
      return path.empty() ? nullptr : &files.emplace_back(path);
    };
    json = open(options.json);
    csv = open(options.csv);
    framesCsv = open(options.framesCsv);
    html = open(options.html);
    captures = open(options.saveCaptures);
    if (!options.chromeTrace.empty()) trace.emplace(options.chromeTrace);
    if (framesCsv != nullptr) framesCsv->write(framesCsvHeader());
  }

  ProfileTaps taps() { return {html != nullptr, trace ? &*trace : nullptr, framesCsv}; }

  void commit() {
    for (OutputFile& file : files) file.commit();
    if (!trace) return;
    trace->commit();
    if (trace->cutShort()) warn(fmt::format("the trace ends early, at {} events", ChromeTrace::kMostEvents));
  }

  std::list<OutputFile> files;
  OutputFile *json, *csv, *framesCsv, *html, *captures;  // null if not wanted
  std::optional<ChromeTrace> trace;
};

}  // namespace

CaptureList loadCaptureList(const std::string& path) {
  return parseCaptureList(readFile(path, CaptureList::kMaxBytes), path);
}

void runProfile(const ProfileOptions& options) {
  std::vector<FillChoice> fills = fillsToCompare(options.setup.fill);
  const bool game = profilesAGame(options);
  // A game goes its own way once a fill takes a different time, so strategies meet on its list of captures.
  const bool onList = !game || fills.size() > 1;
  SetupOptions setupOptions = options.setup;
  setupOptions.fill = onList || fills.empty() ? "" : fills.front().name();
  const Setup setup = loadSetup(setupOptions);
  if ((!setup.isHelix || options.noSymbols) && (onList || !options.saveCaptures.empty())) {
    throw InputError(options.noSymbols ? "--no-symbols" : options.setup.roms,
                     "capture lists and comparisons of fills need HELIX and its symbols");
  }
  if (!game && !options.framesCsv.empty()) throw InputError("--frames-csv", "it needs --replay or --frames");
  refuseClashingPaths(options, fills);

  ProfileOutputs outputs(options);
  ProfileResult result;
  CaptureList list;
  if (game) {
    result =
        profileGame(setup, options, onList ? ProfileTaps{.framesCsv = outputs.framesCsv} : outputs.taps());
    if (onList || outputs.captures != nullptr) list = capturesOfGame(result);
  } else {
    list = options.captures.empty() ? builtinCaptures() : loadCaptureList(options.captures);
  }
  if (onList) {
    if (fills.empty()) fills.push_back({defaultFill()});
    result = profileList(list, fills, setup.timing, outputs.taps());
  }

  if (outputs.json != nullptr) outputs.json->write(jsonReport(result));
  if (outputs.csv != nullptr) outputs.csv->write(csvReport(result));
  if (outputs.html != nullptr) outputs.html->write(htmlReport(result, options.top));
  if (outputs.captures != nullptr) outputs.captures->write(formatCaptureList(list));
  outputs.commit();
  if (std::ranges::count(outputPaths(options), "-") == 0) fmt::print("{}", textReport(result, options.top));
}

}  // namespace qixlab
