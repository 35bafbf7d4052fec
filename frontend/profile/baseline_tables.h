#pragma once

#include "frontend/profile/baseline.h"
#include "frontend/profile/report_tables.h"

namespace qixlab {

// The totals, and then the `rows` largest changes by capture, routine and line.
std::vector<report::Table> baselineTables(const BaselineComparison& baseline, size_t rows);

}  // namespace qixlab
