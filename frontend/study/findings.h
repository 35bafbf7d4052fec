// What a study found, in plain sentences.
#pragma once

#include "frontend/report/report.h"
#include "frontend/study/study_result.h"

namespace qixlab {

// Which CPU decides, what it reads and marks, how it paints, how the cost grows, and the nearest strategy.
report::Facts findingsOf(const Study& study, const Method& method);

}  // namespace qixlab
