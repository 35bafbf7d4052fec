#pragma once

#include <string>

#include "frontend/footage/compare/comparison.h"
#include "frontend/footage/read/page.h"

namespace qixlab {

// What the text and the page both say. The last is the verdict.
report::Facts footageFindings(const Footage& footage, const FootageComparison& result);

// "footage frame 31 (1.03 s)", or a snapshot's name.
std::string nameFootageFrame(const Footage& footage, int64_t frame);

std::string formatFootageText(const Footage& footage, const FootageComparison& result);
std::string formatFootageJson(const Footage& footage, const FootageComparison& result);
std::string formatFootageHtml(const Footage& footage, const FootageComparison& result);

}  // namespace qixlab
