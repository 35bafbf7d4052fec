#include "frontend/profile/gates.h"

#include <fmt/format.h>

#include <algorithm>

#include "frontend/report/words.h"

namespace qixlab {
namespace {

void checkCaptures(const ProfileGates& gates, const ProfileResult& result, const FillRun& run,
                   std::vector<std::string>& failures) {
  const auto check = [&](std::string_view gate, auto fails, auto describe) {
    const auto first = std::ranges::find_if(run.captures, fails, &ReportedCapture::record);
    if (first == run.captures.end()) return;
    const size_t index = first - run.captures.begin();
    const auto others = std::ranges::count_if(run.captures, fails, &ReportedCapture::record) - 1;
    failures.push_back(fmt::format("{}: capture {} ({}){} {}{}", gate, index + 1, result.labels[index],
                                   run.name.empty() ? "" : " with " + run.name, describe(first->record),
                                   others == 0 ? "" : fmt::format("; {} more also fail", others)));
  };
  const auto cost = [](const CaptureRecord& record) {
    return "takes " + groupedDigits(record.cycles()) + " cycles";
  };
  if (gates.wrong) {
    check(
        "--fail-on wrong", [](const CaptureRecord& record) { return record.correct == false; },
        [](const CaptureRecord& record) { return "is wrong: " + record.mistake; });
  }
  if (gates.overrun && !result.play)
    check(
        "--fail-on overrun", [](const CaptureRecord& record) { return record.framesOverBudget() != 0; },
        cost);
  if (const std::optional<Cycles> most = gates.maxCycles; most && result.marksCaptures) {
    check(
        fmt::format("--max-cycles {}", *most),
        [&](const CaptureRecord& record) { return record.cycles() > most; }, cost);
  }
}

void checkFrames(const ProfileGates& gates, const ProfileResult& result, const CpuSummary& cpu,
                 std::vector<std::string>& failures) {
  if (gates.overrun && cpu.play.overruns != 0) {
    failures.push_back(fmt::format("--fail-on overrun: the {} CPU overruns in {} frame{}, first in frame {}",
                                   cpuName(cpu.cpu), cpu.play.overruns, cpu.play.overruns == 1 ? "" : "s",
                                   cpu.play.overrun.front()->frame));
  }
  const auto check = [&](std::string_view gate, std::optional<Cycles> most) {
    if (!most) return;
    if (const std::optional<Pass>& pass = cpu.passes.longest) {
      if (pass->cycles <= *most) return;
      failures.push_back(
          fmt::format("{} {}: the {} CPU works for {} cycles in one pass, {}", gate, *most, cpuName(cpu.cpu),
                      groupedDigits(pass->cycles),
                      pass->firstFrame == pass->lastFrame
                          ? fmt::format("in frame {}", pass->firstFrame)
                          : fmt::format("in frames {} to {}", pass->firstFrame, pass->lastFrame)));
      return;
    }
    if (cpu.play.worst.empty() || cpu.busiest().budget.busy() <= *most) return;
    failures.push_back(fmt::format("{} {}: the {} CPU works for {} cycles in frame {}", gate, *most,
                                   cpuName(cpu.cpu), groupedDigits(cpu.busiest().budget.busy()),
                                   cpu.busiest().frame));
  };
  check("--max-frame-cycles", gates.maxFrameCycles);
  if (!result.marksCaptures) check("--max-cycles", gates.maxCycles);
}

}  // namespace

std::vector<std::string> failedGates(const ProfileGates& gates, const ProfileResult& result,
                                     const BaselineComparison* baseline) {
  std::vector<std::string> failures;
  for (const FillRun& run : result.runs) {
    if (run.asked) checkCaptures(gates, result, run, failures);
  }
  // The sound CPU is not tied to the frame.
  for (const CpuId cpu : k6809s) {
    if (result.play) checkFrames(gates, result, result.play->cpus[cpuIndex(cpu)], failures);
  }
  if (!gates.slower || baseline == nullptr) return failures;
  for (const CostChange& change : baseline->slower) {
    failures.push_back(fmt::format("--fail-on slower: {} went from {} to {} cycles", change.name,
                                   groupedDigits(change.before), groupedDigits(change.after)));
  }
  return failures;
}

}  // namespace qixlab
