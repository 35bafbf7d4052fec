#include "frontend/profile/profile_figures.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/board/timing.h"
#include "core/io/files.h"
#include "frontend/profile/data_reports.h"
#include "frontend/report/short_paths.h"

namespace qixlab {
namespace {

using FiguresJson = nlohmann::ordered_json;

// The bound keeps sums and differences from overflowing.
int64_t countIn(const FiguresJson& number) {
  constexpr uint64_t kLargest = uint64_t{1} << 44;
  if (!number.is_number_unsigned() || number.get<uint64_t>() > kLargest)
    throw std::invalid_argument("a count is not a whole number in range");
  return number.get<int64_t>();
}

ProfileFigures::Cpu cpuFiguresIn(const FiguresJson& json) {
  ProfileFigures::Cpu cpu{0, countIn(json.at("busiest_cycles"))};
  if (json.contains("play_overruns")) cpu.overruns = countIn(json.at("play_overruns"));
  if (json.contains("longest_pass") && !json.at("longest_pass").is_null()) {
    cpu.passes = countIn(json.at("passes"));
    cpu.passCycles = countIn(json.at("pass_cycles"));
    cpu.longestPass = countIn(json.at("longest_pass"));
  }
  for (const std::string_view name : kCycleClassNames)
    cpu.work += name == "waiting" ? 0 : countIn(json.at("cycles").at(std::string(name)));
  return cpu;
}

ProfileFigures::Run runFiguresIn(const FiguresJson& json, const FiguresJson& captures) {
  ProfileFigures::Run run{json.at("fill").get<std::string>(), countIn(json.at("cycles"))};
  for (const FiguresJson& capture : captures) {
    // A game's strategy may change from one capture to the next.
    const FiguresJson& fills = capture.at("fills");
    const FiguresJson& record = fills.size() == 1 ? fills.front() : fills.at(run.fill);
    run.captures.push_back({capture.at("label").get<std::string>(), countIn(record.at("cycles")),
                            countIn(record.value("expected_pixels", FiguresJson(0U)))});
  }
  for (const CpuId id : kCpus) {
    const std::string cpu(cpuName(id));
    if (!json.contains(cpu)) continue;
    for (const FiguresJson& routine : json.at(cpu).at("routines"))
      run.routines[{cpu, routine.at("name").get<std::string>()}] = countIn(routine.at("cycles"));
    for (const FiguresJson& line : json.at(cpu).at("lines")) {
      run.lines.push_back({cpu, line.value("routine", ""), line.at("place").get<std::string>(),
                           line.at("source").get<std::string>(), countIn(line.at("cycles")),
                           line.value("copied", false), line.value("waiting", false)});
    }
  }
  return run;
}

// A profile from before 1.2 may have absolute paths, and a comparison quotes it.
void shortenStoredPaths(std::vector<ProfileFigures::Run>& runs) {
  std::vector<std::string> fills(runs.size());
  std::ranges::transform(runs, fills.begin(), &ProfileFigures::Run::fill);
  const ShortPaths paths(fills);
  for (ProfileFigures::Run& run : runs) {
    run.fill = paths(run.fill);
    for (ProfileFigures::Line& line : run.lines) line.place = shortPath(line.place);
  }
}

ProfileFigures figuresIn(const FiguresJson& json) {
  if (json.at("format") != kProfileJsonFormat)
    throw std::invalid_argument("its format is from a later qixlab");
  ProfileFigures figures;
  figures.timing = json.at("timing").get<std::string>();
  if (json.contains("play")) {
    const FiguresJson& play = json.at("play");
    figures.frames = countIn(play.at("frames"));
    figures.firstFrame = countIn(play.value("first_frame", FiguresJson(0U)));
    for (const CpuId id : kCpus) {
      if (const std::string cpu(cpuName(id)); play.contains(cpu))
        figures.cpus[cpu] = cpuFiguresIn(play.at(cpu));
    }
  }
  for (const FiguresJson& run : json.at("ranking"))
    figures.runs.push_back(runFiguresIn(run, json.at("captures")));
  if (figures.runs.empty()) throw std::invalid_argument("its ranking is empty");
  shortenStoredPaths(figures.runs);
  return figures;
}

}  // namespace

ProfileFigures parseProfileFigures(std::string_view json, const std::string& name) {
  const auto limitDepth = [](int depth, FiguresJson::parse_event_t, FiguresJson&) {
    if (depth > ProfileFigures::kDeepest)
      throw std::invalid_argument(fmt::format("it is nested over {} deep", ProfileFigures::kDeepest));
    return true;
  };
  const auto refusal = [&](std::string_view cause) {
    return InputError(name, fmt::format("this is not what `profile --json` writes: {}", cause));
  };
  try {
    return figuresIn(FiguresJson::parse(json, limitDepth));
  } catch (const FiguresJson::parse_error& error) {
    throw refusal(fmt::format("its JSON breaks off or goes wrong at byte {}", error.byte));
  } catch (const FiguresJson::exception& error) {
    const std::string_view cause = error.what();
    throw refusal(cause.substr(cause.find(' ') + 1));
  } catch (const std::invalid_argument& error) {
    throw refusal(error.what());
  }
}

}  // namespace qixlab
