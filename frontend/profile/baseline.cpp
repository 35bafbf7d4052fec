#include "frontend/profile/baseline.h"

#include <fmt/format.h>

#include <algorithm>

#include "frontend/profile/data_reports.h"
#include "frontend/profile/run_changes.h"

namespace qixlab {
namespace {

using RunFigures = ProfileFigures::Run;

const RunFigures* runNamed(const ProfileFigures& figures, const std::string& fill) {
  const auto found = std::ranges::find(figures.runs, fill, &RunFigures::fill);
  return found == figures.runs.end() ? nullptr : &*found;
}

// The run of that name, or else the only one that it can have replaced.
const RunFigures* counterpartOf(const std::string& fill, bool asked, const ProfileFigures& old,
                                const ProfileFigures& now) {
  if (const RunFigures* same = runNamed(old, fill); same != nullptr || !asked) return same;
  if (old.runs.size() == 1) return &old.runs.front();
  const auto isGone = [&](const RunFigures& run) { return !findFill(run.fill) && !runNamed(now, run.fill); };
  return std::ranges::count_if(old.runs, isGone) == 1 ? &*std::ranges::find_if(old.runs, isGone) : nullptr;
}

std::string mismatchOf(const ProfileFigures& old, const ProfileFigures& now) {
  const auto& before = old.runs.front().captures;
  const auto& after = now.runs.front().captures;
  if ((old.frames == 0) != (now.frames == 0)) return "one is of a game, and the other of a capture list";
  if (old.timing != now.timing)
    return fmt::format("the timing was {}, and is now {}", old.timing, now.timing);
  if (old.frames != now.frames || old.firstFrame != now.firstFrame) {
    return fmt::format("it has {} frames from frame {}, and this run has {} from frame {}", old.frames,
                       old.firstFrame, now.frames, now.firstFrame);
  }
  if (before.size() != after.size())
    return fmt::format("it has {} captures, and this run has {}", before.size(), after.size());
  for (size_t i = 0; i < before.size(); ++i) {
    if (before[i].expectedPixels != after[i].expectedPixels)
      return fmt::format("capture {} is of another shape", i + 1);
  }
  return "";
}

// Play resumes sooner after a cheaper fill and so does more, which is why `gated` may be false. The 6802
// works for as long as a sound lasts, however good its code.
void compareCpus(const ProfileFigures& old, const ProfileFigures& now, bool gated,
                 BaselineComparison& found) {
  for (const auto& [name, after] : now.cpus) {
    const auto same = old.cpus.find(name);
    if (same == old.cpus.end()) continue;
    const ProfileFigures::Cpu& before = same->second;
    const bool judged = gated && name != "sound";
    const bool hasPasses = before.passes != 0 && after.passes != 0;
    found.totals.push_back({name + " CPU: work", before.work, after.work});
    // Fewer passes are less work, and more are more, so it takes the same number to compare that.
    const bool worksMore = after.work > before.work && (!hasPasses || before.passes == after.passes);
    if (judged && worksMore) found.slower.push_back(found.totals.back());
    if (hasPasses) {
      found.totals.push_back({name + " CPU: passes", before.passes, after.passes});
      found.totals.push_back({name + " CPU: mean pass", before.meanPass(), after.meanPass()});
      if (judged && !worksMore && after.meanPass() > before.meanPass())
        found.slower.push_back(found.totals.back());
    }
    if (before.longestPass != 0 && after.longestPass != 0) {
      found.totals.push_back({name + " CPU: longest pass", before.longestPass, after.longestPass});
      // A pass that never ends is in no mean.
      const bool stalls = after.passes < before.passes && after.longestPass > before.longestPass;
      if (judged && stalls) found.slower.push_back(found.totals.back());
    }
    found.totals.push_back({name + " CPU: busiest frame", before.busiest, after.busiest});
    if (before.overruns && after.overruns && *before.overruns + *after.overruns != 0)
      found.totals.push_back({name + " CPU: overruns", *before.overruns, *after.overruns});
  }
}

}  // namespace

BaselineComparison compareWithBaseline(const ProfileResult& result, const ProfileFigures& baseline,
                                       const std::string& file) {
  const ProfileFigures now = parseProfileFigures(jsonReport(result), "this profile");
  BaselineComparison found{file, mismatchOf(baseline, now), {}, {}, {}};
  // A fill's routines run once in a capture, however many passes there are.
  const PassesByCpu passes = result.labels.empty() ? differingPasses(baseline, now) : PassesByCpu{};
  for (const auto& [cpu, counts] : passes) found.byPass.push_back(cpu);
  bool fillsAreCheaper = false;
  const std::vector<const FillRun*> ranked = result.ranking();
  for (size_t i = 0; i < ranked.size(); ++i) {
    const RunFigures& run = now.runs[i];
    const RunFigures* old = counterpartOf(run.fill, ranked[i]->asked, baseline, now);
    if (old == nullptr) {
      if (ranked[i]->asked && found.mismatch.empty())
        found.mismatch = "it has nothing to set beside " + run.fill;
      continue;
    }
    if (!run.captures.empty() || !old->captures.empty()) {
      const std::string name = run.fill.empty() ? "captures" : run.fill;
      found.totals.push_back({old->fill == run.fill ? name : fmt::format("{} (was {})", name, old->fill),
                              old->cycles, run.cycles});
      if (ranked[i]->asked && run.cycles > old->cycles) found.slower.push_back(found.totals.back());
      fillsAreCheaper |= run.cycles < old->cycles;
    }
    if (ranked[i]->asked) found.runs.push_back(runChanges(*old, run, passes));
  }
  compareCpus(baseline, now, !fillsAreCheaper, found);
  return found;
}

}  // namespace qixlab
