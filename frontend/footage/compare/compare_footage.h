// `qixlab compare footage`: finds the picture and the start, compares, and writes the reports.
#pragma once

#include <string>

#include "frontend/footage/compare/comparison.h"
#include "frontend/setup/setup.h"

namespace qixlab {

enum class TimingChoice : uint8_t { AsGiven, WhicheverMameFits };

struct FootageComparisonOptions {
  FootageOptions footage;
  int64_t search = 0;  // frames of the run in which the footage may start; 0 for the replay and two minutes
  int tolerance = PictureJudge::kChosenByFootage;
  std::string html{};
  std::string json{};
  std::string video{};
  TimingChoice timing = TimingChoice::AsGiven;
  std::string replay{};  // its path, for the reports
};

// Throws if the footage shows nothing like the board.
FootageComparison compareFootage(const Footage& footage, const Setup& setup, int64_t search = 0,
                                 int tolerance = PictureJudge::kChosenByFootage,
                                 TimingChoice timing = TimingChoice::AsGiven);

// Prints the findings and writes the files.  A damaged file is compared as far as
// it goes, and then reported by throwing.
FootageVerdict runFootageComparison(const Setup& setup, const FootageComparisonOptions& options);

}  // namespace qixlab
