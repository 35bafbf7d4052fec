// The tables of a game's frames, for the terminal and the HTML report.
#pragma once

#include "frontend/profile/report_tables.h"

namespace qixlab {

std::string frameAnchor(CpuId cpu, int64_t frame);

// Such as "capture 3 (frame 372)" or "boot"; empty for an ordinary frame.
std::string occasionOf(const ProfileResult& result, const NotedFrame& frame);

// The budget, the worst frames, up to `rows` overruns, and boot and screen changes.
std::vector<report::Table> frameTables(const ProfileResult& result, const PlaySummary& play, size_t rows);

}  // namespace qixlab
