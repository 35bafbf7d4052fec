// A study's report, for the terminal and the page, and its JSON. docs/study.md lists the fields.
#pragma once

#include "frontend/report/report.h"
#include "frontend/study/study_result.h"

namespace qixlab {

// The page's has the animations and the disassembly too.
report::Blocks studyReport(const StudyResult& result, bool forPage);

std::string studyJson(const StudyResult& result);

}  // namespace qixlab
