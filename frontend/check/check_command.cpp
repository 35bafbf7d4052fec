#include "frontend/check/check_command.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/check/checker.h"
#include "core/io/destination.h"
#include "core/io/files.h"
#include "frontend/check/first_fault.h"
#include "frontend/system/progress.h"

namespace qixlab {
namespace {

using check::Fault;

constexpr int kCheckJsonVersion = 1;

struct CheckResult {
  int64_t frames = 0;
  std::vector<Fault> faults;
};

CheckResult checkRun(const Setup& setup, const CheckOptions& options) {
  CheckResult result;
  result.frames = options.frames != 0          ? options.frames
                  : setup.replay.length() == 0 ? CheckOptions::kFramesWithoutReplay
                                               : setup.replay.length() + CheckOptions::kFramesAfterReplay;
  Runner runner(setup);
  const check::Checker& checker = runner.observe(check::checkerOf(setup.program, options.allowed));
  Progress progress("frame", result.frames);
  while (runner.frames() < result.frames) {
    runner.step();
    progress.update(runner.frames());
  }
  result.faults = checker.verdict();
  if (checker.framesSkipped() != 0)
    warn(fmt::format("{} frames could not be followed, so faults may have been missed",
                     checker.framesSkipped()));
  if (result.faults.size() >= check::Findings::kMostFaults)
    warn(fmt::format("only the first {} faults are listed", check::Findings::kMostFaults));
  std::ranges::stable_sort(result.faults, {}, [](const Fault& fault) { return fault.at.cycle(); });
  return result;
}

std::string checkText(const CheckResult& result, const SetupOptions& options) {
  std::string text;
  for (const Fault& fault : result.faults) {
    text +=
        fmt::format("{}: {}: {} CPU, frame {}{}\n", fault.place, faultName(fault.kind), cpuName(fault.at.cpu),
                    fault.at.frame, fault.routine.empty() ? "" : ", in " + fault.routine);
    if (!fault.source.empty()) text += fmt::format("  | {}\n", fault.source);
    text += fmt::format("  {}\n  {}\n\n", fault.message, debugCommand(options, fault));
  }
  const size_t count = result.faults.size();
  return text + fmt::format("{} fault{} in {} frame{}.\n", count == 0 ? "No" : std::to_string(count),
                            count == 1 ? "" : "s", result.frames, result.frames == 1 ? "" : "s");
}

std::string checkJson(const CheckResult& result, const Setup& setup, const SetupOptions& options) {
  using Json = nlohmann::ordered_json;
  Json faults = Json::array();
  for (const Fault& fault : result.faults) {
    faults.push_back({{"kind", faultName(fault.kind)},
                      {"cpu", cpuName(fault.at.cpu)},
                      {"frame", fault.at.frame},
                      {"place", fault.place},
                      {"message", fault.message},
                      {"certain", fault.certain},
                      {"address", fault.at.pc},
                      {"cycle", fault.at.cycle()},
                      {"routine", fault.routine},
                      {"source", fault.source},
                      {"command", debugCommand(options, fault)}});
  }
  const Json json{{"format", "qixlab-check"},        {"version", kCheckJsonVersion},
                  {"program", setup.program.name()}, {"timing", timingName(setup.timing)},
                  {"frames", result.frames},         {"faults", faults}};
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace

bool runCheck(const CheckOptions& options) {
  const Setup setup = loadSetup(options.setup);
  refuseClashes(setup.inputs, {options.json});
  std::optional<OutputFile> json;
  if (!options.json.empty()) json.emplace(options.json);
  const CheckResult result = checkRun(setup, options);
  if (json) {
    json->write(checkJson(result, setup, options.setup));
    json->commit();
  }
  if (!json || destinationOf(options.json).descriptor != 1)
    fmt::print("{}", checkText(result, options.setup));
  return result.faults.empty();
}

}  // namespace qixlab
