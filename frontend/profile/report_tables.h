// The tables that the terminal and the HTML report both show.
#pragma once

#include "frontend/profile/profile_result.h"
#include "frontend/report/report.h"
#include "frontend/report/words.h"

namespace qixlab {

// A source line without its comment, and with single spaces.
// What follows a semicolon stays if `place` is in C, or in a disassembly, which has the address there.
std::string squeezedSource(const std::string& text, std::string_view place = {});

// A capture's card on the page, or its row of a table if it has no card.
std::string captureAnchor(size_t index);
// Empty for a place that is only an address.
std::string lineAnchor(const FillRun& run, CpuId cpu, const std::string& place);

// "1,000 to 9,000", or nothing unless an estimate is far from sure.
std::string describeBounds(const CaptureRecord& record);

// The sentence that says what was measured.
std::string describeProfile(const ProfileResult& result);

report::Table rankingTable(const ProfileResult& result);
// Of ordinary play and of mazes, if the list has both.
std::vector<report::Table> rankingsApart(const ProfileResult& result);
report::Table partsTable(const ProfileResult& result);
// Each strategy's cycles on each capture of the list, or on each screen.
report::Table screensTable(const ProfileResult& result);
report::Table capturesTable(const ProfileResult& result, const FillRun& run);
// By routine and by source line, for each CPU that was profiled.
std::vector<report::Table> hotSpotTables(const ProfileResult& result, const FillRun& run, size_t rows);

// A line for each strategy's first wrong result.
std::vector<std::string> firstMistakes(const ProfileResult& result);

}  // namespace qixlab
