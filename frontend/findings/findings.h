// What a study found, in plain sentences, for the command and the lab alike.
#pragma once

#include "core/study/method.h"
#include "frontend/report/report.h"

namespace qixlab {

// Which CPU decides, what it reads and marks, how it paints, how the cost grows, and the nearest strategy.
report::Facts findingsOf(const Study& study, const Method& method);

// Why there is no method.
std::string whyItCannotTell(const Study& study);

}  // namespace qixlab
