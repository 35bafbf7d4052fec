// What the reports of `compare footage` and `measure` share.
#pragma once

#include <string>
#include <string_view>

#include "frontend/footage/read/survey.h"
#include "frontend/report/report.h"

namespace qixlab {

// The file, where its picture is, and what has been done to that.
report::Facts describeView(const Footage& footage, const FootageView& view, bool drifted);

// What makes footage run at `speed` times the board's, and how to undo it. It goes on a sentence.
std::string causeOfSpeed(const Footage& footage, double speed, double uncertainty);

// A text about the footage, such as FFmpeg's complaint, without the absolute path that it may quote.
std::string withoutFolder(const Footage& footage, const std::string& text);

// The title is the file's name, and then `how`.
std::string footagePage(const Footage& footage, std::string_view how, const report::Blocks& blocks);

// The board's picture, in the shape of its screen.
report::Picture screenPicture(std::string png, std::string caption);

}  // namespace qixlab
