// The parts of a profile that only its page has. Picking a frame, a capture or a line is following a link.
#pragma once

#include "frontend/profile/report_tables.h"

namespace qixlab {

// The CPU's chart, with a panel for each frame that can be picked.
report::Group framesIllustration(const ProfileResult& result, const FillRun::Cpu& cpu);

report::Legend fillLegend(const std::string& text);
report::Group growthIllustration(const ProfileResult& result);
report::Group capturesIllustration(const ProfileResult& result);

// The lines that ran and those around them, with their cycles.
report::Group sourceIllustration(const ProfileResult& result, const FillRun& run, const FillRun::Cpu& cpu);

}  // namespace qixlab
