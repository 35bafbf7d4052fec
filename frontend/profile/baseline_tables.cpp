#include "frontend/profile/baseline_tables.h"

#include <fmt/format.h>

#include <algorithm>

namespace qixlab {
namespace {

report::Table changesTable(const std::string& title, const std::string& heading,
                           std::span<const CostChange> changes, size_t rows) {
  report::Table table{
      title, "lrrrrl", {heading, "before", "now", "change", "", heading == "line" ? "source" : ""}};
  for (const CostChange& change : changes.first(std::min(rows, changes.size()))) {
    const int64_t rise = change.after - change.before;
    const std::string sign = rise > 0 ? "+" : "";
    const std::string share = rise == 0            ? "same"
                              : change.before == 0 ? "new"
                              : change.after == 0  ? "gone"
                                                   : sign + percentOf(rise, change.before);
    table.add({change.name, groupedDigits(change.before), groupedDigits(change.after),
               sign + groupedDigits(rise), share, change.source});
  }
  if (changes.size() > rows) table.notes = {fmt::format("{} more changed, by less.", changes.size() - rows)};
  return table;
}

}  // namespace

std::vector<report::Table> baselineTables(const BaselineComparison& baseline, size_t rows) {
  std::vector<report::Table> tables{
      changesTable("Against " + baseline.file, "total", baseline.totals, baseline.totals.size())};
  if (!baseline.mismatch.empty()) tables.front().notes = {"NOT LIKE FOR LIKE: " + baseline.mismatch + "."};
  for (const std::string& cpu : baseline.byPass) {
    tables.front().notes.push_back(fmt::format(
        "The {} CPU made another number of passes, so its routines and lines are compared in cycles a pass.",
        cpu));
  }
  for (const RunChanges& run : baseline.runs) {
    const std::string scope = baseline.runs.size() > 1 ? ": " + run.fill : "";
    const auto add = [&](const std::string& unit, const std::vector<CostChange>& changes) {
      if (rows != 0 && !changes.empty())
        tables.push_back(changesTable(fmt::format("Changes by {}{}", unit, scope), unit, changes, rows));
    };
    add("capture", run.captures);
    add("routine", run.routines);
    add("line", run.lines);
  }
  return tables;
}

}  // namespace qixlab
