// A capture's reads, marks and paint, played back on the report's page.
#pragma once

#include "core/profile/pricing/fill_account.h"
#include "frontend/report/report.h"

namespace qixlab {

report::Animation animationOf(const FillAccount& account);
report::Legend animationLegend();

}  // namespace qixlab
