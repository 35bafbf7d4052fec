#include "frontend/profile/run_changes.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <tuple>

#include "frontend/profile/report_tables.h"

namespace qixlab {
namespace {

using RunFigures = ProfileFigures::Run;

std::vector<CostChange> largestFirst(std::vector<CostChange> changes) {
  std::erase_if(changes, [](const CostChange& change) { return change.before == change.after; });
  std::ranges::stable_sort(changes, std::greater(),
                           [](const CostChange& change) { return std::abs(change.after - change.before); });
  return changes;
}

std::vector<CostChange> captureChanges(const RunFigures& old, const RunFigures& now) {
  std::vector<CostChange> changes;
  for (size_t i = 0; i < std::min(old.captures.size(), now.captures.size()); ++i) {
    const auto& before = old.captures[i];
    const auto& after = now.captures[i];
    if (before.expectedPixels == after.expectedPixels)
      changes.push_back({fmt::format("{}. {}", i + 1, after.label), before.cycles, after.cycles});
  }
  return largestFirst(std::move(changes));
}

// Code is no different if it costs the same in all, as boot and interrupts do, or the same in each pass. A
// run's ends hold parts of up to two more passes than it counts. A difference that they could make is still
// shown if it is a good part of the change in the mean pass, which is exact.
CostChange inEachPass(CostChange change, const PassesByCpu& passes, const std::string& cpu) {
  constexpr int kPartPasses = 2;
  constexpr int kGoodPart = 4;
  const auto counts = passes.find(cpu);
  if (counts == passes.end() || change.before == change.after) return change;
  const auto [before, after, meanChange] = counts->second;
  const auto each = [](int64_t cycles, int64_t count) {
    return static_cast<double>(cycles) / static_cast<double>(count);
  };
  const int64_t was = std::llround(each(change.before, before + 1));
  const int64_t is = std::llround(each(change.after, after + 1));
  bool same = each(change.before, before + kPartPasses) <= each(change.after, after) &&
              each(change.after, after + kPartPasses) <= each(change.before, before) &&
              (meanChange == 0 || kGoodPart * std::abs(is - was) < std::abs(meanChange));
  for (int64_t then = before; then <= before + kPartPasses; ++then) {
    for (int64_t now = after; now <= after + kPartPasses; ++now)
      same |= each(change.before, then) == each(change.after, now);
  }
  change.before = was;
  change.after = same ? was : is;
  return change;
}

// Before 1.2, the cycles of code that was copied to RAM went to the line that reserves its routine there.
void countCopiesAsTheBaselineDid(const RunFigures& old, RunFigures& now) {
  using Line = ProfileFigures::Line;
  if (std::ranges::any_of(old.lines, &Line::copied)) return;
  for (const Line& reserving : old.lines) {
    const std::string label = reserving.source.substr(0, reserving.source.find_first_of(" \t:"));
    const auto runsThere = [&](const Line& line) {
      return line.cpu == reserving.cpu && line.routine == label;
    };
    if (std::ranges::none_of(now.lines, [&](const Line& line) { return line.copied && runsThere(line); }))
      continue;
    Line whole{reserving.cpu, label, reserving.place, reserving.source};
    for (const Line& line : now.lines) whole.cycles += runsThere(line) ? line.cycles : 0;
    std::erase_if(now.lines, runsThere);
    now.lines.push_back(whole);
  }
}

struct LineChange {
  CostChange change;
  std::string cpu, routine;
  bool waiting = false;
};

// An edit moves the lines after it, so a line is known by its routine, its words and its place among equals.
std::vector<LineChange> pairedLines(RunFigures old, RunFigures now) {
  countCopiesAsTheBaselineDid(old, now);
  const bool byRoutine = old.lines.empty() || !old.lines.front().routine.empty();  // 1.0 did not give it
  using Words = std::tuple<std::string, std::string, std::string>;
  std::map<std::pair<Words, int>, LineChange> pairs;
  for (RunFigures* run : {&old, &now}) {
    std::ranges::sort(run->lines, {},
                      [](const auto& line) { return std::pair(line.place.size(), line.place); });
    std::map<Words, int> seen;
    for (const ProfileFigures::Line& line : run->lines) {
      const std::string file =
          std::filesystem::path(line.place.substr(0, line.place.rfind(':'))).filename().string();
      const Words words{line.cpu, byRoutine ? line.routine : file, squeezedSource(line.source)};
      LineChange& pair = pairs[{words, seen[words]++}];
      pair = {{line.place, pair.change.before, 0, std::get<2>(words)}, line.cpu, line.routine, line.waiting};
      (run == &old ? pair.change.before : pair.change.after) = line.cycles;
    }
  }
  std::vector<LineChange> lines;
  lines.reserve(pairs.size());
  for (const auto& [key, pair] : pairs) lines.push_back(pair);
  return lines;
}

}  // namespace

PassesByCpu differingPasses(const ProfileFigures& old, const ProfileFigures& now) {
  PassesByCpu counts;
  for (const auto& [name, after] : now.cpus) {
    const auto same = old.cpus.find(name);
    const int64_t before = same == old.cpus.end() ? 0 : same->second.passes;
    if (before != 0 && after.passes != 0 && before != after.passes)
      counts[name] = {before, after.passes, after.meanPass() - same->second.meanPass()};
  }
  return counts;
}

// Waiting is left out: it only takes up what the rest leaves.
RunChanges runChanges(const RunFigures& old, const RunFigures& now, const PassesByCpu& passes) {
  std::map<std::pair<std::string, std::string>, CostChange> byRoutine;
  for (const auto& [key, cycles] : old.routines) byRoutine[key].before = cycles;
  for (const auto& [key, cycles] : now.routines) byRoutine[key].after = cycles;
  std::vector<CostChange> routines, lines;
  for (const LineChange& line : pairedLines(old, now)) {
    if (!line.waiting) {
      lines.push_back(inEachPass(line.change, passes, line.cpu));
      continue;
    }
    byRoutine[{line.cpu, line.routine}].before -= line.change.before;
    byRoutine[{line.cpu, line.routine}].after -= line.change.after;
  }
  for (auto& [key, change] : byRoutine) {
    change.name = key.first == "video" ? key.second : fmt::format("{} ({} CPU)", key.second, key.first);
    routines.push_back(inEachPass(change, passes, key.first));
  }
  return {now.fill, captureChanges(old, now), largestFirst(routines), largestFirst(lines)};
}

}  // namespace qixlab
